/// The three ways of studying.
enum Pursuit: String, CaseIterable, JSONConvertible {
    case cards, practice, courses
}

/// What Today offers when nothing is due.
struct Idea: AutoWritable {
    enum Kind: String, JSONWritable {
        /// More of a stack's new cards, a test on a stack, or another stack.
        case newCards, test, starter
        case practice, course
    }

    /// What matters about one of the learner's stacks.
    struct Stack: AutoReadable {
        let cards: Int
        let suspended: Int
        let moreNew: Int
    }

    /// How many days of study show what kind of learner someone is.
    static let daysThatTell = 14

    let kind: Kind
    /// A stack's place in the list that was given.
    let stack: Int?
}

extension Idea {
    /// `hasCourse` says whether a course is left to begin.
    init(log: DeedLog, leads: Pursuit?, stacks: [Stack], hasCourse: Bool) {
        let pursuits = Self.ranked(log: log, leads: leads, hasStacks: !stacks.isEmpty)
        switch pursuits.first(where: { hasCourse || $0 != .courses }) {
        case .practice: self.init(kind: .practice, stack: nil)
        case .courses: self.init(kind: .course, stack: nil)
        case .cards, nil: self = Self.withCards(in: stacks, log: log)
        }
    }

    /// By the days on which each was done lately. What the survey says is worth a day and a half, so it leads at first
    /// and gives way to a habit. In a tie the latest leads.
    private static func ranked(log: DeedLog, leads: Pursuit?, hasStacks: Bool) -> [Pursuit] {
        let ranks = Pursuit.allCases.map { pursuit -> (Int, Int64) in
            var (days, lastDay) = (0, log.today + -daysThatTell)
            var latest: Int64 = pursuit == .cards && !hasStacks ? -1 : 0
            for deed in log.deeds where deed.kind.pursuit == pursuit {
                if deed.day > lastDay { (days, lastDay) = (days + 1, deed.day) }
                latest = deed.at.milliseconds
            }
            return (days * 2 + (pursuit == leads ? 3 : 0), latest)
        }
        return places(ranks.count) { ranks[$0] > ranks[$1] }.map { Pursuit.allCases[$0] }
    }

    /// Stacks take turns to be tested, and one test a day is enough.
    private static func withCards(in stacks: [Stack], log: DeedLog) -> Idea {
        if let place = stacks.firstIndex(where: { $0.moreNew > 0 }) { return Idea(kind: .newCards, stack: place) }
        let testable = stacks.indices.filter { stacks[$0].cards > stacks[$0].suspended }
        let hasPlayed = log.deeds.contains { $0.kind == .game && $0.day == log.today }
        guard !testable.isEmpty, !hasPlayed else { return Idea(kind: .starter, stack: nil) }
        return Idea(kind: .test, stack: testable[abs(log.today.number) % testable.count])
    }
}

extension Deed.Kind {
    fileprivate var pursuit: Pursuit {
        switch self {
        case .card, .game: .cards
        case .question, .newMark, .paper: .practice
        case .page, .quiz: .courses
        }
    }
}
