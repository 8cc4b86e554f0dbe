import SwotHTTP
import SwotRules
import SwotStore

struct NewAssignment: Decodable, RequestBody {
    struct ExtraTime: Decodable {
        let pupil: ID<Account>
        let percent: Int
    }

    /// Chosen by the sender, so that work which is sent twice is set once.
    let id: ID<Assignment>?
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
                .creating.taking(upTo: Classroom.mostBytesInList),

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
                try await call.services.wait(for: Chore(kind: .assignment, subject: id.description))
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
        let (known, draw) = try await call.store.read { db -> (Assignment?, QuestionDraw?) in
            let classroom = try db.classroom(id, taughtBy: tutor)
            if let known = try form.setAlready(in: classroom, db) { return (known, nil) }
            return (nil, form.kind.hasQuestions ? try db.draw(form, for: classroom, at: now) : nil)
        }
        if let known { return AssignmentSummary(known, at: now) }
        return try await call.store.write { db in
            let classroom = try db.classroom(id, taughtBy: tutor)
            if let known = try form.setAlready(in: classroom, db) { return AssignmentSummary(known, at: now) }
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

    fileprivate func setAlready(in classroom: Classroom, _ db: Transaction) throws -> Assignment? {
        guard let known = try id.flatMap(db.assignment) else { return nil }
        guard known.classroom == classroom.id else {
            throw Problem(409, "idTaken", "This id is in use. Choose another.")
        }
        return known
    }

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
            id: id ?? .new(), classroom: classroom.id, tutor: classroom.tutor, kind: kind,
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
        try run("DELETE FROM class_work WHERE assignment_id = \(assignment.id)")
        if try !begin(Chore(kind: .assignment, subject: assignment.id.description)) {
            try run("UPDATE assignments SET is_for_all = 0 WHERE id = \(assignment.id)")
        }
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
}
