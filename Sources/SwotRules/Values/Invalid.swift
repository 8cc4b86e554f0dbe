/// Why some input was refused.
public struct Invalid: Error, Equatable, Sendable {
    /// One pointer, since every `try` compiles to a copy of the error, and the first load pays for each.
    private indirect enum Box: Equatable {
        case parts(code: String, message: String)
    }

    private let box: Box

    /// A stable name for the cause, for programs.
    public var code: String {
        switch box {
        case .parts(let code, _): code
        }
    }

    /// The cause and what to do about it, for people.
    public var message: String {
        switch box {
        case .parts(_, let message): message
        }
    }

    /// A refusal with its code and message.
    @inline(never) public init(_ code: String, _ message: String) { box = .parts(code: code, message: message) }
}

extension Invalid: JSONWritable {
    /// `code` and `message`.
    public var json: JSON { ["code": code.json, "message": message.json] }
}
