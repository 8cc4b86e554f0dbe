/// Why some input was refused.
public struct Invalid: Error, Equatable, Sendable {
    /// A stable name for the cause, for programs.
    public let code: String
    /// The cause and what to do about it, for people.
    public let message: String

    /// A refusal with its code and message.
    public init(_ code: String, _ message: String) {
        self.code = code
        self.message = message
    }
}

extension Invalid: JSONWritable {
    /// `code` and `message`.
    public var json: JSON { ["code": code.json, "message": message.json] }
}
