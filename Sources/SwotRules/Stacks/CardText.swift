/// What is written on a card, within its limits.
public struct CardText: Equatable, Sendable, JSONConvertible {
    static let frontLimit = TextLimit("The front", longest: 5000)
    static let backLimit = TextLimit("The back", longest: 5000)
    /// What is left of a card once its stack is deleted.
    public static let erased = CardText(storedFront: "", back: "", tags: [])

    /// The side that is shown first.
    public internal(set) var front: String
    /// The side to remember.
    public internal(set) var back: String
    /// Words to find it by.
    public internal(set) var tags: [String]

    /// Checks and trims typed text.
    public init(front: String, back: String, tags: [String] = []) throws(Invalid) {
        self.front = try Self.frontLimit.check(front)
        self.back = try Self.backLimit.check(back)
        self.tags = try Tags.check(tags)
    }

    /// Text that was checked before it was stored.
    public init(storedFront front: String, back: String, tags: [String]) {
        self.front = front
        self.back = back
        self.tags = tags
    }

    /// Reads and checks `front`, `back` and `tags`.
    public init(json: JSON) throws(Invalid) {
        try self.init(front: json.read("front"), back: json.read("back"), tags: Tags.read(in: json) ?? [])
    }

    /// `front`, `back` and `tags`.
    public var json: JSON { ["front": front.json, "back": back.json, "tags": tags.json] }

    /// Two cards with the same key say the same thing.
    var duplicateKey: String { front.folded + "\n" + back.folded }
}
