import SwotHTTP
import SwotRules
import SwotStore

private struct NewAssignment: Decodable, RequestBody {
    struct ExtraTime: Decodable {
        let pupil: ID<Account>
        let percent: Int
    }

    let kind: WorkKind
    let title: String
    let dueAt: Instant?
    /// Left out for the whole class, and for whoever joins it before the work is due.
    let pupils: [ID<Account>]?
    /// It is remembered for their later papers.
    let extraTime: [ExtraTime]?
    /// A stack's id or a course's.
    let subject: String?
    /// A ready-made paper, which takes the place of `sources` and `minutes`.
    let paper: String?
    let sources: [QuestionSource]?
    let minutes: Int?
    let answersShown: AnswersShown?
}

/// So many questions from a bank, or with no bank from generators. No topics means all of a bank's.
struct QuestionSource: Codable, Sendable {
    let bank: ID<Bank>?
    let topics: [String]
    let count: Int
}

private struct AssignmentChange: Decodable, RequestBody {
    let title: String?
    let dueAt: Instant?
    let hasNoDueDate: Bool?
    let answersShown: AnswersShown?
}

private struct WorkChoices: Codable, Reply {
    struct Named: Codable {
        let id: String
        let title: String
    }

    struct SubjectTopics: Codable {
        let id: String
        let title: String
        let topics: [Named]
    }

    struct ReadyPaper: Codable {
        let id: String
        let title: String
        let count: Int
        let minutes: Int
    }

    let subjects: [SubjectTopics]
    let papers: [ReadyPaper]
    let banks: [Bank]

    init(_ bank: QuestionBank, banks: [Bank]) {
        self.banks = banks.filter { $0.count > 0 }
        subjects = Subject.allCases.map { subject in
            let topics = bank.generators.filter { $0.subject == subject }.map { Named(id: $0.type, title: $0.title) }
            return SubjectTopics(id: subject.rawValue, title: subject.title, topics: topics)
        }
        papers = QuestionDraw.papers(in: bank).map {
            .init(id: $0.name, title: $0.title, count: $0.count, minutes: $0.minutes)
        }
    }
}

extension QuestionBank {
    /// The generators, with the word lists that are built into the program.
    package static let shipped = Result { () throws(Invalid) in
        let folder = "/content/questions/"
        let files = BundledFile.all.filter { $0.path.hasPrefix(folder) }
        return QuestionBank(
            words: try WordLists(files: files.map { (String($0.path.dropFirst(folder.count)), $0.text) }))
    }
}

extension RateLimits.Rule {
    fileprivate static let settingWork = Self(burst: 100, interval: 10, cause: "You have set a lot of work just now.")
}

extension API {
    static var setting: [Endpoint] {
        [
            Endpoint("GET", "work-choices", "List the banks, topics and papers that you can set") { call, learner in
                WorkChoices(
                    try QuestionBank.shipped.get(),
                    banks: try await call.store.read { try $0.banks(usableBy: learner.id) })
            },

            Endpoint("POST", "classes/:id/assignments", "Set work (tutor)", takes: NewAssignment.self, handle: setWork)
                .creating,

            Endpoint("PATCH", "assignments/:id", "Change work, or release its answers", takes: AssignmentChange.self) {
                call, learner in
                let (id, change) = (try call.request.id(Assignment.self), call.body)
                return try await call.store.write { db in
                    var assignment = try db.assignment(id, setBy: learner)
                    assignment.title = try Assignment.title.check(change.title ?? assignment.title)
                    if assignment.kind != .live {
                        assignment.dueAt = change.hasNoDueDate == true ? nil : change.dueAt ?? assignment.dueAt
                    }
                    if assignment.kind == .paper {
                        assignment.answersShown = change.answersShown ?? assignment.answersShown
                    }
                    try assignment.requireWayToRelease()
                    try db.save(assignment)
                    return AssignmentSummary(assignment, at: call.now)
                }
            },

            Endpoint("DELETE", "assignments/:id", "Delete work, with its marks (tutor)") { call, learner in
                let id = try call.request.id(Assignment.self)
                try await call.store.write { try $0.delete($0.assignment(id, setBy: learner)) }
                return Nothing()
            },
        ]
    }

    @Sendable private static func setWork(_ call: Call<NewAssignment>, _ tutor: Learner) async throws
        -> AssignmentSummary
    {
        let (id, form, now) = (try call.request.id(Group.self), call.body, call.now)
        try call.limits.take([(.settingWork, tutor.id.description)])
        // Drawing the questions takes a while, so it is done before the one writer is asked for.
        let draw = try await call.store.read { db in
            let pupils = try form.chosen(among: db.pupils(of: db.classroom(id, taughtBy: tutor)))
            return form.kind.hasQuestions ? try db.draw(form, for: pupils, by: tutor, at: now) : nil
        }
        return try await call.store.write { db in
            let classroom = try db.classroom(id, taughtBy: tutor)
            let everyone = try db.pupils(of: classroom)
            var assignment = try form.assignment(in: classroom, draw: draw, at: now)
            switch form.kind {
            case .stack: assignment.total = try db.shareForWork(form.subject, with: classroom, at: now)
            case .course: assignment.total = try db.quizCount(inCourse: form.subject)
            case .live: try db.endLiveQuizzes(in: classroom, at: now)
            case .paper, .practice: break
            }
            try db.add(assignment, questions: draw?.questions ?? [])
            for extra in form.extraTime ?? [] {
                guard everyone.contains(where: { $0.id == extra.pupil }) else { throw NewAssignment.stranger }
                try db.setExtraTime(extra.percent, for: extra.pupil, in: classroom)
            }
            for pupil in try form.chosen(among: everyone) { try db.give(assignment, to: pupil, at: now) }
            db.refreshClassScreens(of: [tutor.id])
            return AssignmentSummary(assignment, at: now)
        }
    }
}

extension NewAssignment {
    static let stranger = Invalid(
        "noSuchPupil", "One of those pupils is no longer in the class. Reload, and choose again.")

    var shown: AnswersShown { kind == .paper ? answersShown ?? .tutor : kind == .live ? .tutor : .released }

    func chosen(among everyone: [ClassPupil]) throws -> [ID<Account>] {
        guard let pupils else { return everyone.map(\.id) }
        guard !pupils.isEmpty else { throw Invalid("noPupils", "Choose at least one pupil, or the whole class.") }
        guard Set(pupils).isSubset(of: everyone.map(\.id)) else { throw Self.stranger }
        return pupils
    }

    func assignment(in classroom: Classroom, draw: QuestionDraw?, at now: Instant) throws -> Assignment {
        if let dueAt, dueAt <= now {
            throw Invalid("dueInPast", "The due date has passed already. Choose a later one.")
        }
        var assignment = Assignment(
            id: .new(), classroom: classroom.id, tutor: classroom.tutor, kind: kind,
            title: try Assignment.title.check(title), setAt: now, dueAt: kind == .live ? nil : dueAt,
            isForAll: pupils == nil, answersShown: shown)
        try assignment.requireWayToRelease()
        guard let draw else {
            assignment.subject = (kind == .stack ? subject?.lowercased() : subject) ?? ""
            return assignment
        }
        assignment.total = draw.questions.count
        var seconds: Int?
        if kind == .paper, draw.sections.isEmpty {
            guard let minutes, (1...240).contains(minutes) else {
                throw Invalid("outOfRange", "A paper lasts from 1 to 240 minutes.")
            }
            seconds = minutes * 60
        }
        let whole = PaperSection(title: assignment.title, seconds: seconds, places: 0..<assignment.total)
        assignment.sections = kind == .paper && !draw.sections.isEmpty ? draw.sections : [whole]
        return assignment
    }
}

extension Assignment {
    fileprivate func requireWayToRelease() throws {
        guard answersShown == .due, dueAt == nil else { return }
        throw Invalid("noDueDate", "To show the answers after the due date, choose a due date.")
    }
}

extension Transaction {
    func delete(_ assignment: Assignment) throws {
        let pupils = try pupils(given: assignment)
        for pupil in pupils {
            try withdrawNotice(.classWork, from: assignment.tutor, about: "\(assignment.id)", to: pupil)
        }
        try run("DELETE FROM assignments WHERE id = \(assignment.id)")
        refreshClassScreens(of: pupils + [assignment.tutor])
    }

    /// Shares the stack with the class, and gives its number of cards.
    fileprivate func shareForWork(_ subject: String?, with classroom: Classroom, at now: Instant) throws -> Int {
        guard let stack = subject.flatMap({ ID<Stack>($0) }) else {
            throw Invalid("noSuchStack", "Choose one of your stacks.")
        }
        try share(stack, of: classroom.tutor, with: classroom.id, at: now)
        let count = try cardCount(of: stack)
        guard count > 0 else { throw Invalid("emptyStack", "That stack has no cards yet. Add some first.") }
        return count
    }

    fileprivate func quizCount(inCourse course: String?) throws -> Int {
        let outline: JSON? = try first(
            """
            SELECT outline FROM course_versions v JOIN courses ON courses.id = course_id AND courses.version = v.version
            WHERE course_id = \(course ?? "")
            """
        ) { try $0.nextJSON() }
        guard let outline else { throw Invalid("noSuchCourse", "Choose one of this Swot's courses.") }
        return try outline.read("lessons", as: [JSON].self).count + 1
    }

    fileprivate func draw(_ form: NewAssignment, for pupils: [ID<Account>], by tutor: Learner, at now: Instant) throws
        -> QuestionDraw
    {
        let sources = form.paper == nil ? form.sources ?? [] : []
        guard form.paper != nil || !sources.isEmpty else {
            throw Invalid("noQuestions", "Choose some questions, from a bank or from the topics.")
        }
        guard sources.count <= 20, sources.allSatisfy({ (1...($0.bank == nil ? 100 : 200)).contains($0.count) }),
            sources.reduce(0, { $0 + $1.count }) <= QuestionDraw.mostQuestions
        else {
            throw Invalid(
                "outOfRange",
                "Choose from 1 to \(QuestionDraw.mostQuestions) questions, of which up to 100 are made by Swot.")
        }
        // Work that gives out its answers by itself must not give out those of a paper that are still secret.
        let isSealed = form.kind == .paper && form.shown == .tutor
        let secret = isSealed ? [] : try secretQuestions(of: Set(pupils), setBy: tutor, at: now)
        var draw = QuestionDraw(withholding: secret, dice: Dice(seed: .random(in: .min ... .max)))
        if let paper = form.paper { try draw.add(paper: paper, from: QuestionBank.shipped.get()) }
        var wasAnyFound = false
        for source in sources {
            guard let bank = source.bank else {
                try draw.add(source.count, of: source.topics, from: QuestionBank.shipped.get())
                continue
            }
            let topics = Set(source.topics)
            let pool = try questions(inBank: bank, ownedBy: tutor.id)
                .filter { topics.isEmpty || topics.contains($0.question.topic) }
                .map { each in
                    let topic = SetTopic(title: each.question.topic, bank: "\(bank)", name: each.question.topic)
                    return (id: "\(each.id)", topic: topic, question: each.question)
                }
            wasAnyFound = wasAnyFound || !pool.isEmpty
            draw.add(source.count, among: pool)
        }
        guard draw.questions.isEmpty else { return draw }
        throw wasAnyFound
            ? Problem(409, "stillSecret", "Those questions are all in a paper whose answers you have not released yet.")
            : Problem(409, "noQuestions", "The bank has no questions on those topics any more.")
    }

    /// The questions of the papers whose answers any of these pupils may not see yet.
    private func secretQuestions(of pupils: Set<ID<Account>>, setBy tutor: Learner, at now: Instant) throws -> Set<
        String
    > {
        let sitters: [(paper: ID<Assignment>, pupil: ID<Account>)] = try all(
            """
            SELECT a.id, w.account_id FROM \(fixed: Classroom.workOfPupils)
            WHERE a.tutor_id = \(tutor.id) AND kind = 'paper' AND (answers_shown = 'tutor'
                OR COALESCE(due_at, \(Int64.max)) > \(now)
                    AND (answers_shown = 'due' OR answers_shown = 'handIn' AND finished_at IS NULL))
            """
        ) { (try $0.next(), try $0.next()) }
        return Set(
            try Set(sitters.filter { pupils.contains($0.pupil) }.map(\.paper)).flatMap { paper in
                try all("SELECT identity FROM set_questions WHERE assignment_id = \(paper)") {
                    try $0.next(String.self)
                }
            })
    }
}
