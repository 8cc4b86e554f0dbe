/// A change to a stack.
public enum StackEdit: Equatable, Sendable {
    case add(StackFields)
    /// Only the fields that are given change, so edits of different fields on two devices both hold.
    case change(StackFields)
    case delete

    /// The stack after this edit, or `nil` when there is no stack to edit. A deleted stack stays deleted.
    public func applied(to current: Stack?, id: ID<Stack>, at time: Instant) -> Stack? {
        switch (self, current) {
        case (.add(let fields), nil):
            var stack = Stack(id: id, addedAt: time)
            fields.fill(&stack)
            return stack
        case (.change(let fields), .some(var stack)) where !stack.isDeleted:
            fields.fill(&stack)
            return stack
        case (.delete, .some(let stack)):
            var marker = Stack(id: id, addedAt: stack.addedAt)
            marker.isDeleted = true
            return marker
        default:
            return current
        }
    }
}

/// Some of the fields of a ``Stack``, each checked against its limit.
public struct StackFields: Equatable, Sendable, JSONConvertible {
    var title: String?
    var description: String?
    var tags: [String]?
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
        description = try TextLimit("The description", longest: 2000, isOptional: true).read("description", in: json)
        tags = try Tags.read(in: json)
        frontLanguage = try Self.language("frontLanguage", in: json)
        backLanguage = try Self.language("backLanguage", in: json)
        newPerDay = json["newPerDay"].isNull ? nil : try json.read("newPerDay", in: 1...100_000)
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
        else { throw Invalid("badField", "“\(key)” must be a language tag such as fr or zh-Hans.") }
        return tag
    }

    func fill(_ stack: inout Stack) {
        stack.title = title ?? stack.title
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

    /// The fields that are given.
    public var json: JSON {
        .fields([
            "title": title.json, "description": description.json, "tags": tags.json,
            "frontLanguage": frontLanguage.json, "backLanguage": backLanguage.json, "newPerDay": newPerDay.json,
            "calendar": calendar.json, "starter": starter.json, "plan": plan.json, "bestMatch": bestMatch.json,
        ])
    }
}
