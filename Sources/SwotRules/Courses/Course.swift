/// A short course, as its author wrote it. It holds nothing about any learner.
public struct Course: Sendable, AutoConvertible {
    /// The kinds of student that a course can be meant for.
    public static let knownAudiences = ["primary", "secondary", "college", "university", "adult"]
    /// The goals that a course can serve.
    public static let knownGoals = ["exams", "money", "organised", "independence"]

    /// What a learner earns by finishing.
    public struct Badge: Equatable, Sendable, AutoConvertible {
        /// The badge's name.
        var name: String
        /// The name of a media file.
        var picture: String

        /// A badge and its picture.
        public init(name: String, picture: String) {
            self.name = name
            self.picture = picture
        }
    }

    /// A slug such as `time-management`, which stays the same when the course is updated.
    public var id: String
    /// The course's title.
    public var title: String
    /// What it teaches, in plain text.
    public var summary: String
    /// The heading that it is found under, such as "Money".
    var topic: String
    /// Words to find it by.
    public var tags: [String] = []
    /// Any of ``knownAudiences``.
    public var audience: [String] = []
    /// Any of ``knownGoals``.
    var goals: [String] = []
    /// How long all the lessons take.
    public var minutes: Int { lessons.reduce(0) { $0 + $1.minutes } }  // json
    /// Who or what made it. It may be empty.
    public var credit = ""
    /// What finishing it earns.
    public var badge: Badge
    /// The lessons, in the order that they open.
    public var lessons: [Lesson]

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
}
