/// One flashcard.
public struct Card: Equatable, Sendable {
    /// The gap left between neighbours, so that moving a card rarely changes any other.
    public static let spacing: Int64 = 1 << 20

    /// The card's id, which the device that made it chose.
    public let id: ID<Card>
    /// The stack it is in.
    public var stack: ID<Stack>
    /// When it was made.
    public let addedAt: Instant
    /// What it is made from. Its siblings carry the same note.
    public var note: Note  // json: never
    /// Which of its note's cards it is, from 0: the place of its template, or one less than the number of its gap.
    public var ordinal = 0  // json: omitted
    /// Cards are listed by position, and then by id.
    public var position: Int64
    /// A deleted card keeps its text for a while, so that deleting can be undone.
    public var isDeleted: Bool  // json: "deleted"
    /// A suspended card keeps its history, and is never due.
    public var isSuspended = false  // json: "suspended", omitted
    /// `NOTE/NUMBER`, by which a card that was imported is known when its file is imported again.
    public var origin = ""  // json: omitted
    /// The answers and the schedule that came with it from another program.
    public var earlier = EarlierReviews.empty

    /// Whether it is deleted for good, and only its id is left.
    public var isErased: Bool { isDeleted && note.fields.isEmpty }

    /// A card with all of its parts.
    public init(
        id: ID<Card>, stack: ID<Stack>, addedAt: Instant, note: Note, position: Int64, isDeleted: Bool = false
    ) {
        self.id = id
        self.stack = stack
        self.addedAt = addedAt
        self.note = note
        self.position = position
        self.isDeleted = isDeleted
    }
}

extension Card: JSONConvertible {
    /// Reads a whole card.
    public init(json: JSON) throws(Invalid) {
        let id: ID<Card> = try json.read("id")
        self.init(
            id: id, stack: try json.read("stack"), addedAt: try json.read("addedAt"),
            note: try Note(stored: json, of: id), position: try json.read("position"),
            isDeleted: try json.read("deleted", or: false))
        note.otherWordings = try json.read("otherWordings", or: [])
        ordinal = try json.read("ordinal", in: 0...Note.mostCards - 1, or: 0)
        isSuspended = try json.read("suspended", or: false)
        origin = try json.read("origin", or: "")
        earlier = try EarlierReviews(among: json)
    }

    /// The whole card.
    public var json: JSON {
        .fields([
            "id": id.json, "stack": stack.json, "ordinal": ordinal == 0 ? .null : ordinal.json,
            "position": position.json, "addedAt": addedAt.json, "otherWordings": note.otherWordings.json,
            "deleted": isDeleted.json, "suspended": isSuspended ? true.json : .null,
            "origin": origin.isEmpty ? .null : origin.json,
        ]).adding(note.json(of: id)).adding(earlier.members)
    }
}
