/// Enough to make a question again, or to find it in its course.
public struct QuestionRef: Equatable, Sendable, JSONReadable, AutoWritable {
    /// The `type` of a course's questions.
    public static let courseType = "course"
    /// Beyond this, a guess is as good as no answer.
    static let longestOdds = 1000

    /// The generator's type, or ``courseType``.
    public let type: String
    /// The generator's seed.
    public let seed: UInt32
    /// The difficulty that was asked for.
    public let difficulty: Difficulty
    /// The same for two questions that ask the same thing, whatever their seeds. In a course it is `course/question`.
    public let key: String
    /// The pattern within a generator's type.
    var skill = ""  // json: omitted
    /// How many different answers could be given, or 0 if the answer is typed.
    var odds: Int?  // json: omitted

    init(type: String, seed: UInt32, difficulty: Difficulty, key: String) {
        self.type = type
        self.seed = seed
        self.difficulty = difficulty
        self.key = key
    }

    init(course: String, question: String) {
        self.init(type: Self.courseType, seed: 0, difficulty: .medium, key: course + "/" + question)
    }

    /// Reads `type`, `seed`, `difficulty` and `key`.
    public init(json: JSON) throws(Invalid) {
        guard let seed = UInt32(exactly: try json.read("seed", as: Int64.self)) else {
            throw Invalid(.outOfRange, "“seed” must be from 0 to 4294967295.")
        }
        self.init(
            type: try json.name("type"), seed: seed, difficulty: try json.read("difficulty"), key: try json.name("key"))
        if !json["skill"].isNull { skill = try json.name("skill") }
        if !json["odds"].isNull { odds = try json.read("odds", in: 0...Self.longestOdds) }
    }

    /// What a miss is filed under. Misses of one skill are one mistake.
    var mistakeKey: String { skill.isEmpty ? key : type + "/" + skill }

    /// Whether a generator made it, and so can make another like it.
    var isGenerated: Bool { type != Self.courseType && !type.utf8.contains(UInt8(ascii: ":")) }
}

extension JSON {
    /// Reads a short name, such as a course's id.
    func name(_ key: String) throws(Invalid) -> String { try TextLimit("“\(key)”", longest: 200).check(read(key)) }
}
