/// What a timed paper is made of. Swot's own are in `content/exams.json`, and docs/papers.md describes the members.
public struct ExamFormat: Sendable, AutoConvertible {  // json: omitted
    /// So many questions from some topics.
    struct Block: Sendable, AutoConvertible {  // json: omitted
        /// Types, subjects, or the two halves of non-verbal reasoning, `patterns` and `spatial`.
        let from: [String]
        let count: Int  // json: in 1...100
        /// With this, so many of the types are chosen, and each is asked in a run. Without it they take turns.
        let types: Int?
    }

    /// A part with a clock of its own.
    struct Section: Sendable, AutoConvertible {
        let title: String
        let minutes: Int  // json: in 1...180
        /// Questions to try before the clock starts, which are not marked.
        var examples: Int = 0  // json: in 0...10
        let blocks: [Block]

        var count: Int { blocks.reduce(0) { $0 + $1.count } }
    }

    /// A task that is written by hand, and not marked.
    struct Writing: Sendable, AutoConvertible {
        let minutes: Int  // json: in 1...180
        /// So many of the minutes are for planning.
        var planning: Int = 0  // json: in 0...180
        /// Each paper sets one of these.
        let tasks: [String]
    }

    /// The most that its file may take.
    static let mostBytes = 20_000

    let id: String
    let title: String
    var about: String = ""
    /// Whether it stands for a whole exam.
    var isMock: Bool = false
    let sections: [Section]
    var writing: Writing?

    var minutes: Int { sections.reduce(0) { $0 + $1.minutes } }
    var count: Int { sections.reduce(0) { $0 + $1.count } }
}

/// One of Swot's formats by its id, someone's own `format`, or `custom` with the rest filled in.
struct PaperChoice: AutoReadable {  // json: omitted
    let paper: String
    var format: ExamFormat?
    var topics: [String]?
    var count: Int?
    var minutes: Int?
}

/// A format with its sums, as a list shows it.
struct FormatOutline: AutoWritable {
    struct Section: AutoWritable {
        let title: String
        let minutes: Int
        let count: Int
    }

    let format: ExamFormat
    var paper: String { format.id }  // json
    var title: String { format.title }  // json
    var isMock: Bool { format.isMock }  // json
    var minutes: Int { format.minutes }  // json
    var count: Int { format.count }  // json
    let sections: [Section]

    init(_ format: ExamFormat) {
        self.format = format
        sections = format.sections.map { Section(title: $0.title, minutes: $0.minutes, count: $0.count) }
    }
}
