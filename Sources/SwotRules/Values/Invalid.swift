/// Why some input was refused.
public struct Invalid: Error, Equatable, Sendable {
    /// One pointer, since every `try` compiles to a copy of the error, and the first load pays for each.
    private indirect enum Box: Equatable {
        case parts(code: ErrorCode, words: Sentence)
    }

    private let box: Box

    /// The name of its cause, for programs.
    public var code: String { cause.rawValue }

    /// What kind of refusal it is.
    public var cause: ErrorCode {
        switch box {
        case .parts(let code, _): code
        }
    }

    /// The cause and what to do about it, for people.
    public var words: Sentence {
        switch box {
        case .parts(_, let words): words
        }
    }

    /// The same in English.
    public var message: String { words.english }

    /// A refusal with its code and message.
    @inline(never) public init(_ code: ErrorCode, _ words: Sentence) { box = .parts(code: code, words: words) }
}

extension Invalid: JSONWritable {
    /// `code` and `words`.
    public var json: JSON { ["code": code.json, "words": words.json] }
}
