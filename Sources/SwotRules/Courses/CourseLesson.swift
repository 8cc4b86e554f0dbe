/// One sitting of a course: pages to read, facts to keep and a quiz to pass.
public struct Lesson: Sendable, AutoConvertible {
    /// How many minutes a lesson may claim to take.
    public static let possibleMinutes = 1...240

    /// A slug that is unique in the course, and stays the same when lessons are reordered.
    public var id: String
    /// The lesson's title.
    var title: String
    /// How long it takes, quiz included.
    var minutes: Int  // json: in Self.possibleMinutes
    /// What it teaches, in order.
    public var pages: [LessonPage]
    /// The key facts, ready to become cards.
    public var facts: [CardText] = []
    /// The questions that open the next lesson.
    public var quiz: [QuizQuestion]

    /// A lesson of these pages.
    public init(id: String, title: String, minutes: Int, pages: [LessonPage], facts: [CardText], quiz: [QuizQuestion]) {
        self.id = id
        self.title = title
        self.minutes = minutes
        self.pages = pages
        self.facts = facts
        self.quiz = quiz
    }

    /// A listener opens on the lesson's first sound, and a watcher on its first video. The rest keep their order.
    func pageOrder(favouring medium: String) -> [Int] {
        let all = Array(pages.indices)
        guard medium == "audio" || medium == "video", let opening = pages.firstIndex(where: { $0.has(medium) }) else {
            return all
        }
        return [opening] + all.filter { $0 != opening }
    }
}

/// One screen of a lesson.
public struct LessonPage: Sendable, JSONReadable, AutoWritable {
    /// The page's title.
    public var title: String
    /// A list of nodes, never HTML. `docs/courses.md` lists the kinds of node.
    public var content: JSON  // json: as [PageNode]

    /// A page with its title.
    public init(title: String, content: JSON) {
        self.title = title
        self.content = content
    }

    /// Whether it has a node with this tag, however deep.
    func has(_ tag: String) -> Bool { content.text.holds("\"tag\":\"" + tag + "\"") }

    /// Reads `title` and `content`.
    public init(json: JSON) throws(Invalid) {
        self.init(title: try json.read("title"), content: .array(try json.read("content")))
    }
}

/// A question in a lesson's quiz.
public struct QuizQuestion: Equatable, Sendable, AutoConvertible {
    /// Unique in the course. It stays the same when questions are reordered or their options are edited.
    public var id: String
    /// A single choice, true or false, several answers, or matching.
    public var question: Question

    /// A question with its id.
    public init(id: String, question: Question) {
        self.id = id
        self.question = question
    }
}
