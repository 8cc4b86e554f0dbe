/// A paper that is being sat. Its clock is a time of day, so closing the page does not stop it.
struct Attempt: AutoWritable {
    struct Section: AutoWritable {
        let title: String
        let seconds: Int
        /// The places of its questions in the whole paper.
        let places: Range<Int>  // json: never
        var first: Int { places.lowerBound }  // json
        var count: Int { places.count }  // json
    }

    /// One thing that the learner does. With `wait` only the clock moves.
    enum Step: AutoReadable {  // json: tagged by do
        case begin, flag, finish, wait
        case answer(given: Given)
        case go(place: Int)
    }

    let paper: String
    let title: String
    private(set) var sections: [Section] = []
    private(set) var questions: [QuestionRef] = []
    private(set) var given: [Given?] = []
    private(set) var flagged: [Int] = []
    /// The section in hand. One past the last means that the paper is over.
    private(set) var section = 0
    /// When that section began, or `nil` while the learner has a breather before it.
    private(set) var begunAt: Instant?
    /// The question on screen.
    private(set) var place = 0
    private(set) var secondsSpent = 0

    init(paper: String, title: String, sections: [Section], questions: [QuestionRef]) {
        (self.paper, self.title) = (paper, title)
        (self.sections, self.questions) = (sections, questions)
        given = questions.map { _ in nil }
    }

    var isOver: Bool { section >= sections.count }

    /// The time left in the section. Putting the device's clock back cannot make it more than the section has.
    func secondsLeft(at now: Instant) -> Int {
        guard !isOver else { return 0 }
        let allowed = Int64(sections[section].seconds)
        let spent = begunAt.map { (now.milliseconds - $0.milliseconds) / 1000 } ?? 0
        return Int(allowed - min(max(spent, 0), allowed))
    }

    /// Takes one step, unless time has run out, in which case the section ends in its place.
    mutating func take(_ step: Step, at now: Instant) throws(Invalid) {
        guard !isOver else { return }
        guard begunAt != nil else {
            if case .begin = step { begunAt = now }
            return
        }
        let places = sections[section].places
        switch secondsLeft(at: now) > 0 ? step : .finish {
        case .answer(let answer): given[place] = answer.isBlank ? nil : answer
        case .flag: flagged = flagged.contains(place) ? flagged.filter { $0 != place } : flagged + [place]
        case .go(let wanted): place = try wanted.within(places.lowerBound...places.upperBound - 1, as: "place")
        case .finish:
            secondsSpent += sections[section].seconds - secondsLeft(at: now)
            (section, begunAt, place) = (section + 1, nil, min(places.upperBound, questions.count - 1))
        case .begin, .wait: break
        }
    }

    /// A paper that was sat away from the screen is taken to have used all of its time.
    func marked(against asked: AskedPaper, isKeyedIn: Bool) throws(Invalid) -> MarkedPaper {
        guard asked.questions.count == questions.count else { throw .expected("a whole paper") }
        let answers = questions.indices.map { place -> Marked<QuestionRef> in
            let given = self.given[place].flatMap { $0.isBlank ? nil : $0 }
            let isRight = given.flatMap { asked.questions[place]?.answer.accepts($0) } ?? false
            return Marked(question: questions[place], given: given, isRight: isRight)
        }
        return MarkedPaper(
            paper: paper, title: title, seconds: isKeyedIn ? sections.reduce(0) { $0 + $1.seconds } : secondsSpent,
            answers: answers, sections: sections.map { MarkedPaper.Section(title: $0.title, count: $0.count) },
            isKeyedIn: isKeyedIn)
    }
}

extension Attempt: JSONReadable {
    init(json: JSON) throws(Invalid) {
        (paper, title) = (try json.read("paper"), try json.read("title"))
        (questions, given, flagged) = (try json.read("questions"), try json.read("given"), try json.read("flagged"))
        guard !questions.isEmpty, given.count == questions.count else { throw .expected("a whole paper") }
        for section in try json.read("sections", as: [JSON].self) {
            let first = try section.read("first", in: 0...questions.count - 1)
            let places = first..<first + (try section.read("count", in: 1...questions.count - first))
            sections.append(
                Section(title: try section.read("title"), seconds: try section.read("seconds"), places: places))
        }
        section = try json.read("section", in: 0...sections.count)
        place = try json.read("place", in: 0...questions.count - 1)
        (begunAt, secondsSpent) = (try json.read("begunAt"), try json.read("secondsSpent"))
    }
}
