/// A short course, as its author wrote it. It holds nothing about any learner.
public struct Course: Sendable, JSONConvertible {
    /// The kinds of student that a course can be meant for.
    public static let knownAudiences = ["primary", "secondary", "college", "university", "adult"]
    /// The goals that a course can serve.
    public static let knownGoals = ["exams", "money", "organised", "independence"]

    /// What a learner earns by finishing.
    public struct Badge: Equatable, Sendable, JSONConvertible {
        /// The badge's name.
        public var name: String
        /// The name of a media file.
        public var picture: String

        /// A badge and its picture.
        public init(name: String, picture: String) {
            self.name = name
            self.picture = picture
        }

        /// Reads `name` and `picture`.
        public init(json: JSON) throws(Invalid) {
            self.init(name: try json.read("name"), picture: try json.read("picture"))
        }

        /// `name` and `picture`.
        public var json: JSON { ["name": name.json, "picture": picture.json] }
    }

    /// A slug such as `time-management`, which stays the same when the course is updated.
    public var id: String
    /// The course's title.
    public var title: String
    /// What it teaches, in plain text.
    public var summary: String
    /// The heading that it is found under, such as "Money".
    public var topic: String
    /// Words to find it by.
    public var tags: [String]
    /// Any of ``knownAudiences``.
    public var audience: [String]
    /// Any of ``knownGoals``.
    public var goals: [String]
    /// Who or what made it. It may be empty.
    public var credit: String
    /// What finishing it earns.
    public var badge: Badge
    /// The lessons, in the order that they open.
    public var lessons: [Lesson]

    /// How long all the lessons take.
    public var minutes: Int { lessons.reduce(0) { $0 + $1.minutes } }

    /// A course of these lessons.
    public init(
        id: String, title: String, summary: String, topic: String, tags: [String] = [], audience: [String] = [],
        goals: [String] = [], credit: String = "", badge: Badge, lessons: [Lesson]
    ) {
        self.id = id
        self.title = title
        self.summary = summary
        self.topic = topic
        self.tags = tags
        self.audience = audience
        self.goals = goals
        self.credit = credit
        self.badge = badge
        self.lessons = lessons
    }

    /// Reads a whole course. Its `minutes` are worked out again from the lessons.
    public init(json: JSON) throws(Invalid) {
        self.init(
            id: try json.read("id"), title: try json.read("title"), summary: try json.read("summary"),
            topic: try json.read("topic"), tags: try json.read("tags", or: []),
            audience: try json.read("audience", or: []), goals: try json.read("goals", or: []),
            credit: try json.read("credit", or: ""), badge: try json.read("badge"), lessons: try json.read("lessons"))
    }

    /// The whole course, with the answers to its quizzes.
    public var json: JSON {
        [
            "id": id.json, "title": title.json, "summary": summary.json, "topic": topic.json, "tags": tags.json,
            "audience": audience.json, "goals": goals.json, "minutes": minutes.json, "credit": credit.json,
            "badge": badge.json, "lessons": lessons.json,
        ]
    }
}
