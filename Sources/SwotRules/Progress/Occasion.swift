/// How a question came to be asked, and what help there was with it.
public struct Occasion: Equatable, Sendable, JSONReadable, AutoWritable {
    /// Whether it is a mistake that has come back.
    var isRetry = false  // json: "retry"
    /// For a retry with fresh numbers, the key of the mistake that it stands in for.
    var mends: String?  // json: omitted
    /// Whether a hint was read before the answer was given.
    var isHelped = false  // json: "helped", omitted
    var isPlacement = false  // json: "placement", omitted
}

extension Occasion {
    /// Reads whichever of `retry`, `mends`, `helped` and `placement` are given.
    public init(json: JSON) throws(Invalid) {
        isRetry = try json.read("retry", or: false)
        mends = isRetry ? try TextLimit("“mends”", longest: 401).read("mends", in: json) : nil
        isHelped = try json.read("helped", or: false)
        isPlacement = try json.read("placement", or: false)
    }
}
