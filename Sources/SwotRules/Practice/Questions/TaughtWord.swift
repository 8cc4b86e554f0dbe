/// A word that a question teaches, ready to become a card when the question is missed.
public struct TaughtWord: Equatable, Sendable, AutoConvertible {
    /// The word as a dictionary would list it.
    public var word: String
    /// What it means, for a ten-year-old.
    public var meaning: String
    /// A sentence that uses it, or nothing.
    public var example: String
}
