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
    /// What is written on it.
    public var text: CardText  // json: flat
    /// Cards are listed by position, and then by id.
    public var position: Int64
    /// Wordings that were overwritten by an edit that had not seen them, kept until the learner chooses.
    public var otherWordings: [OtherWording]
    /// A deleted card keeps its text for a while, so that deleting can be undone.
    public var isDeleted: Bool  // json: "deleted"
    /// A suspended card keeps its history, and is never due.
    public var isSuspended = false  // json: "suspended", omitted
    /// `NOTE/NUMBER` for one of the cards that were made from one note, here or in Anki. Otherwise it is empty.
    public var origin = ""  // json: omitted
    /// The answers and the schedule that came with it from another program.
    public var earlier = EarlierReviews.empty

    /// Whether it is deleted for good, and only its id is left.
    public var isErased: Bool { isDeleted && text.front.isEmpty && text.back.isEmpty }

    /// A card with all of its parts.
    public init(
        id: ID<Card>, stack: ID<Stack>, addedAt: Instant, text: CardText, position: Int64,
        otherWordings: [OtherWording] = [], isDeleted: Bool = false
    ) {
        self.id = id
        self.stack = stack
        self.addedAt = addedAt
        self.text = text
        self.position = position
        self.otherWordings = otherWordings
        self.isDeleted = isDeleted
    }
}

/// Text that lost when two devices edited the same side of a card.
public struct OtherWording: Equatable, Sendable, AutoConvertible {
    let side: Side
    let text: String
}

extension Card: JSONConvertible {
    /// Reads a whole card.
    public init(json: JSON) throws(Invalid) {
        self.init(
            id: try json.read("id"), stack: try json.read("stack"), addedAt: try json.read("addedAt"),
            text: CardText(
                storedFront: try json.read("front"), back: try json.read("back"), tags: try json.read("tags"),
                isRich: try json.read("rich", or: false)),
            position: try json.read("position"), otherWordings: try json.read("otherWordings", or: []),
            isDeleted: try json.read("deleted", or: false))
        isSuspended = try json.read("suspended", or: false)
        origin = try json.read("origin", or: "")
        earlier = try EarlierReviews(among: json)
    }

    /// The whole card.
    public var json: JSON {
        .fields([
            "id": id.json, "stack": stack.json, "front": text.front.json, "back": text.back.json,
            "tags": text.tags.json, "position": position.json, "addedAt": addedAt.json,
            "otherWordings": otherWordings.json, "deleted": isDeleted.json,
            "rich": text.isRich ? true.json : .null, "suspended": isSuspended ? true.json : .null,
            "origin": origin.isEmpty ? .null : origin.json,
        ]).adding(earlier.members)
    }
}
