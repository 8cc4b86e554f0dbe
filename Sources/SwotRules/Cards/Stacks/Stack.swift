/// A set of cards that are studied together.
public struct Stack: Equatable, Sendable {
    /// The stack's id, which the device that made it chose.
    public let id: ID<Stack>
    /// When it was made.
    public let addedAt: Instant
    /// Its name.
    public var title = ""
    /// The stack that it is inside.
    public var parent: ID<Stack>?
    /// What it is about.
    public var description = ""
    /// Words to find it by.
    public var tags: [String] = []
    /// The BCP 47 language of the fronts, or empty when none was chosen.
    public var frontLanguage = ""
    /// The BCP 47 language of the backs, or empty when none was chosen.
    public var backLanguage = ""
    /// How many cards that were never studied join each day's round, from it and the stacks inside it.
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
    public var isDeleted = false  // json: "deleted"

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

/// Some of the fields of a ``Stack``, each checked against its limit.
public struct StackFields: Equatable, Sendable, JSONReadable, AutoWritable {  // json: omitted
    var title: String?
    /// A stack's id, or empty for the top.
    var parent: String?
    var description: String?
    var tags: [String]?  // json: as TypedTags
    var frontLanguage: String?
    var backLanguage: String?
    var newPerDay: Int?
    var calendar: LeitnerCalendar?
    var starter: String?
    var plan: StudyPlan?
    var bestMatch: Int?

    /// Reads whichever fields are given.
    public init(json: JSON) throws(Invalid) {
        title = try TextLimit("The title", longest: 200).read("title", in: json)
        parent = try json.read("parent")
        if parent?.isEmpty == false { _ = try json.read("parent", as: ID<Stack>.self) }
        description = try TextLimit("The description", longest: 2000, isOptional: true).read("description", in: json)
        tags = try Tags.read(in: json)
        frontLanguage = try Self.language("frontLanguage", in: json)
        backLanguage = try Self.language("backLanguage", in: json)
        newPerDay = json["newPerDay"].isNull ? nil : try json.read("newPerDay", in: 0...100_000)
        calendar = try json.read("calendar")
        starter = try TextLimit("The starter's name", longest: 200, isOptional: true).read("starter", in: json)
        plan = try json.read("plan")
        bestMatch = json["bestMatch"].isNull ? nil : try json.read("bestMatch", in: 1...86_400_000)
    }

    /// Reads the fields of a new stack, which must have a title.
    public init(new json: JSON) throws(Invalid) {
        _ = try json.read("title", as: String.self)
        try self.init(json: json)
    }

    /// Every field of a stack, or only those in which it differs from an earlier version.
    init(_ stack: Stack, since earlier: Stack? = nil) {
        title = stack.title == earlier?.title ? nil : stack.title
        parent = stack.parent == earlier?.parent ? nil : stack.parent?.description ?? ""
        description = stack.description == earlier?.description ? nil : stack.description
        tags = stack.tags == earlier?.tags ? nil : stack.tags
        frontLanguage = stack.frontLanguage == earlier?.frontLanguage ? nil : stack.frontLanguage
        backLanguage = stack.backLanguage == earlier?.backLanguage ? nil : stack.backLanguage
        newPerDay = stack.newPerDay == earlier?.newPerDay ? nil : stack.newPerDay
        calendar = stack.calendar == earlier?.calendar ? nil : stack.calendar
        starter = stack.starter == earlier?.starter ? nil : stack.starter
        plan = stack.plan == earlier?.plan ? nil : stack.plan
        bestMatch = stack.bestMatch == earlier?.bestMatch ? nil : stack.bestMatch
    }

    private static func language(_ key: String, in json: JSON) throws(Invalid) -> String? {
        guard let tag = try json.read(key, as: String?.self) else { return nil }
        guard tag.utf8.count <= 35, tag.unicodeScalars.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit || $0 == "-" })
        else { throw Invalid(.badField, "“\(key)” must be a language tag such as fr or zh-Hans.") }
        return tag
    }

    func fill(_ stack: inout Stack) {
        stack.title = title ?? stack.title
        if let parent { stack.parent = ID(parent) }
        stack.description = description ?? stack.description
        stack.tags = tags ?? stack.tags
        stack.frontLanguage = frontLanguage ?? stack.frontLanguage
        stack.backLanguage = backLanguage ?? stack.backLanguage
        stack.newPerDay = newPerDay ?? stack.newPerDay
        stack.calendar = calendar ?? stack.calendar
        stack.starter = starter ?? stack.starter
        stack.plan = plan ?? stack.plan
        if let bestMatch { stack.bestMatch = min(bestMatch, stack.bestMatch ?? bestMatch) }
    }
}
