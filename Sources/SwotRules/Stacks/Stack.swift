/// A set of cards that are studied together.
public struct Stack: Equatable, Sendable {
    /// The stack's id, which the device that made it chose.
    public let id: ID<Stack>
    /// When it was made.
    public let addedAt: Instant
    /// Its name.
    public var title = ""
    /// What it is about.
    public var description = ""
    /// Words to find it by.
    public var tags: [String] = []
    /// The BCP 47 language of the fronts, or empty when none was chosen.
    public var frontLanguage = ""
    /// The BCP 47 language of the backs, or empty when none was chosen.
    public var backLanguage = ""
    /// How many cards that were never studied join each day's round.
    public var newPerDay = 30
    /// Which levels are due on which day.
    public var calendar = LeitnerCalendar.standard
    /// The name of the model-written starter stack that this is a copy of, `course/ID` for a course's facts, or empty.
    /// A stack that the server made to save some cards has ``recovered``, until its owner has been told.
    public var starter = ""
    /// What stands in `starter` for such a stack.
    public static var recovered: String { "recovered" }
    /// Whether it is a copy of a starter stack.
    public var isModelWritten: Bool { !starter.isEmpty && starter != Self.recovered && !starter.hasPrefix("course/") }
    /// How its cards are brought back.
    public var plan = StudyPlan()
    /// The fastest game of match, in milliseconds.
    public var bestMatch: Int?
    /// Someone else's stack that this one keeps in step with. Only the server sets it, or changes such a stack's text.
    public var follows: ID<Stack>?
    /// A deleted stack stays as an empty marker, so that other devices learn of it.
    public var isDeleted = false

    /// A stack with nothing filled in.
    public init(id: ID<Stack>, addedAt: Instant) {
        self.id = id
        self.addedAt = addedAt
    }
}

extension Stack: JSONConvertible {
    /// Reads a whole stack.
    public init(json: JSON) throws(Invalid) {
        self.init(id: try json.read("id"), addedAt: try json.read("addedAt"))
        isDeleted = try json.read("deleted", or: false)
        follows = try json.read("follows")
        if !isDeleted { try StackFields(json: json).fill(&self) }
    }

    /// The whole stack.
    public var json: JSON {
        JSON.fields(["id": id.json, "addedAt": addedAt.json, "deleted": isDeleted.json, "follows": follows.json])
            .adding(StackFields(self).json)
    }
}
