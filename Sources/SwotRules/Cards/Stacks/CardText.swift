/// A cell of a table that is neither a front nor a back. It becomes a field of the card's note.
struct ExtraField: Equatable, AutoConvertible {
    let name: String
    let text: String
}

/// A card's two sides: as they are typed or read from a table, or as its note draws them.
public struct CardText: Equatable, Sendable, JSONReadable, AutoWritable {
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
    /// Whether the sides are markup, as docs/cards.md describes it, and not plain text.
    public internal(set) var isRich = false  // json: "rich", omitted
    var more: [ExtraField] = []  // json: omitted

    /// Markup gets more room, since its tags count too.
    static func limit(of side: Side, isRich: Bool) -> TextLimit {
        let plain = side == .front ? frontLimit : backLimit
        return isRich ? TextLimit(plain.name, longest: 50_000) : plain
    }

    /// Checks and trims typed text.
    public init(front: String, back: String, tags: [String] = []) throws(Invalid) {
        try self.init(front: front, back: back, tags: tags, isRich: false)
    }

    /// Checks and trims text that may be markup.
    init(front: String, back: String, tags: [String], isRich: Bool) throws(Invalid) {
        self.front = try Self.limit(of: .front, isRich: isRich).check(front)
        self.back = try Self.limit(of: .back, isRich: isRich).check(back)
        self.tags = try Tags.check(tags)
        self.isRich = isRich
    }

    /// Text that was checked before it was stored.
    public init(storedFront front: String, back: String, tags: [String]) {
        self.init(storedFront: front, back: back, tags: tags, isRich: false)
    }

    /// Text or markup that was checked before it was stored.
    public init(storedFront front: String, back: String, tags: [String], isRich: Bool) {
        (self.front, self.back, self.tags, self.isRich) = (front, back, tags, isRich)
    }

    /// Reads and checks `front`, `back`, `tags` and `rich`.
    public init(json: JSON) throws(Invalid) {
        try self.init(
            front: json.read("front"), back: json.read("back"), tags: Tags.read(in: json) ?? [],
            isRich: json.read("rich", or: false))
        more = try json.read("more", or: [])
    }

    /// The same with other sides, which have been checked.
    package func with(front: String, back: String) -> CardText {
        var text = self
        (text.front, text.back) = (front, back)
        return text
    }

    /// Two cards with the same key say the same thing.
    var duplicateKey: String { front.folded + "\n" + back.folded }
}
