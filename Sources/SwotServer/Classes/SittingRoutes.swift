import SwotHTTP
import SwotRules
import SwotStore

/// A piece of work in a pupil's list.
private struct SetTask: Codable {
    let assignment: AssignmentSummary
    let classId: ID<Group>
    let className: String
    let state: WorkState
    let done: Int
    /// Only once the answers are released.
    let score: Int?
    let outOf: Int?
    /// Answers that wait for the tutor, and are not yet in the score.
    let waiting: Int?
    let percent: Int?

    init(_ assignment: Assignment, _ progress: WorkProgress, className: String, extraPercent: Int, at now: Instant) {
        self.assignment = AssignmentSummary(assignment, at: now, extraPercent: extraPercent)
        (classId, self.className, state, done) = (assignment.classroom, className, progress.state, progress.done)
        let marked = assignment.isReleased(at: now) ? progress.score(in: assignment) : nil
        (score, outOf, percent) = (marked?.right, marked?.outOf, marked?.percent)
        waiting = marked.map { _ in progress.marks.count(of: .unsure) }
    }
}

/// All that a pupil is told about one piece of work.
private struct OpenTask: Codable, Reply {
    struct Section: Codable {
        let title: String
        let seconds: Int?
        let first: Int
        let count: Int
    }

    let task: SetTask
    let sections: [Section]
    let extraPercent: Int
    var sitting: SittingState
    /// The place of the first of `questions`.
    let first: Int
    /// A paper's come a section at a time, once its clock runs, and have no answers until those are released.
    /// In practice, each gains its answer once the first try at it has come.
    let questions: [Verbatim]
    let answers: [Verbatim]
    /// A letter for each question, as ``Marks`` has them, once the answers are shown.
    let marks: String?
    /// The course, or the pupil's own copy of the stack once they have started.
    let subject: String?
}

private struct SittingState: Codable, Reply {
    /// What answers name this sitting by.
    let number: Int
    let section: Int
    let endsAt: Instant?
    let handedInAt: Instant?
    let secondsSpent: Int
    let lateAnswers: Int
    let now: Instant
    /// In the reply to a change.
    var receipt: Receipt?

    init(_ work: ClassWork, at now: Instant, receipt: Receipt? = nil) {
        let sitting = work.sitting
        (number, self.receipt) = (work.sittingNumber, receipt)
        (section, endsAt, handedInAt) = (sitting.section, sitting.endsAt, sitting.handedInAt)
        (secondsSpent, lateAnswers, self.now) = (sitting.secondsSpent, sitting.late.count, now)
    }
}

private struct Start: Decodable, RequestBody {
    let section: Int?
}

struct SentAnswers: RequestBody {
    static let schema = Schema.object(
        "SentAnswers",
        [
            "answers": .list(.object("SentAnswer", ["place": .integer, "given": .optional(.anything), "at": .time])),
            "finishes": .optional(.integer), "sitting": .optional(.integer),
        ])

    let answers: [SatAnswer]
    /// The section that the pupil has finished, if they have.
    let finishes: Int?
    /// The number of the sitting that they belong to.
    let sitting: Int?

    init(body: [UInt8]) throws {
        let json = try JSON(parsing: body)
        (answers, finishes) = (try json.read("answers"), try json.read("finishes"))
        sitting = try json.read("sitting")
        guard answers.count <= QuestionDraw.mostQuestions else {
            throw Invalid("tooManyAnswers", "Send up to \(QuestionDraw.mostQuestions) answers at a time.")
        }
    }
}

extension API {
    static var sittings: [Endpoint] {
        [
            Endpoint("GET", "class-work", "List the work that you have been set, newest first") { call, learner in
                let page = try PageRequest(call.request)
                let (classroom, isToDo) = (call.request.query("class") ?? "", call.request.query("toDo") != nil)
                try await call.services.catchUp(on: .pupil(learner))
                return try await call.store.read { db in
                    let rows = try db.all(
                        """
                        SELECT \(fixed: Assignment.columns), \(fixed: WorkProgress.columns),
                            (SELECT name FROM groups WHERE id = a.class_id),
                            extra_percent, \(fixed: ClassWork.extraTimeNow)
                        FROM \(fixed: Classroom.workOfPupils)
                        WHERE w.account_id = \(learner.id) AND \(classroom) IN ('', a.class_id)
                            AND \(db.onlooker(learner.id, at: call.now).getsWorkOfTutor)
                            AND (\(isToDo) = 0 OR finished_at IS NULL) AND (set_at, a.id) < (\(page.ceiling), \(page.after.id))
                        ORDER BY set_at DESC, a.id DESC LIMIT \(page.rowsToFetch)
                        """
                    ) { row in
                        let (assignment, progress) = (try Assignment(&row), try WorkProgress(&row))
                        return SetTask(
                            assignment, progress, className: try row.next(),
                            extraPercent: progress.extraPercent(given: try row.next(), allowedNow: try row.next()),
                            at: call.now)
                    }
                    return Page(
                        rows.map { ($0, .init(number: $0.assignment.setAt.milliseconds, id: "\($0.assignment.id)")) },
                        for: page)
                }
            }.paged.asking("class", "Only this class's work.").asking("toDo", "Only work that is not finished."),

            Endpoint("GET", "class-work/:id", "Read a piece of your work") { call, learner in
                let id = try call.request.id(Assignment.self)
                try await call.services.catchUp(on: .pupil(learner))
                return try await call.store.read { try $0.open($0.work(id, of: learner.id), at: call.now) }
            },

            Endpoint("POST", "class-work/:id/start", "Start your work, or a section's clock", takes: Start.self) {
                call, learner in
                let id = try call.request.id(Assignment.self)
                let receipt = try await call.store.write {
                    try $0.start(id, section: call.body.section ?? 0, as: learner, at: call.now)
                }
                var task = try await call.store.read { try $0.open($0.work(id, of: learner.id), at: call.now) }
                task.sitting.receipt = receipt
                return task
            },

            Endpoint("POST", "class-work/:id/answers", "Save answers, and perhaps hand in", takes: SentAnswers.self) {
                call, learner in
                let id = try call.request.id(Assignment.self)
                return try await call.store.write { db in
                    var work = try db.work(id, of: learner.id)
                    try work.take(call.body, at: call.now)
                    try db.save(&work, at: call.now)
                    return SittingState(work, at: call.now, receipt: try db.receipt(for: work, at: call.now))
                }
            }.taking(upTo: 256 << 10),

            Endpoint("POST", "class-work-receipts", "Put back answers that the server has lost", takes: Receipt.self) {
                call, learner in
                try await call.store.write { try $0.putBack(work: call.body, of: learner.id, at: call.now) }
                return Nothing()
            }.taking(upTo: 2 << 20),
        ]
    }
}

extension ClassWork {
    fileprivate mutating func take(_ sent: SentAnswers, at now: Instant) throws {
        let sections = assignment.sections
        guard sent.answers.allSatisfy({ $0.place < assignment.total }) else {
            throw Invalid("noSuchQuestion", "This work has only \(assignment.total) questions.")
        }
        switch assignment.kind {
        case .paper:
            guard isOfThisSitting(sent) else {
                throw Problem(
                    409, "oldSitting",
                    "These answers belong to an earlier sitting. Send this one's number as “sitting”.")
            }
            guard progress.activeAt != nil else { throw Problem(409, "notStarted", "This paper has not been started.") }
            if showsAnswers(at: now) { sitting.endExcuses(upTo: sections.count) }
            sitting.settle(sections, at: now)
            for answer in sent.answers { sitting.take(answer, in: sections, at: now) }
            if let section = sent.finishes {
                sitting.finish(section, of: sections, at: now)
                sitting.endExcuses(upTo: section)
            }
        case .practice:
            for answer in sent.answers { sitting.takeFirst(answer) }
            if sitting.answers.count == assignment.total { sitting.collect(sections, at: now) }
        case .stack, .course, .live: throw Problem(409, "notAPaper", "Only a paper or practice is answered here.")
        }
        progress.activeAt = now
    }

    /// With no number, it must show by its answers' times that it is not from before the paper was set again.
    private func isOfThisSitting(_ sent: SentAnswers) -> Bool {
        if let number = sent.sitting { return number == sittingNumber }
        return setAgainAt.map { start in !sent.answers.isEmpty && sent.answers.allSatisfy { $0.at >= start } } ?? true
    }
}

extension Transaction {
    fileprivate func start(_ id: ID<Assignment>, section: Int, as pupil: Learner, at now: Instant) throws -> Receipt? {
        var work = try work(id, of: pupil.id)
        let assignment = work.assignment
        if assignment.kind == .stack {
            guard let stack = ID<Stack>(assignment.subject),
                try isShared(stack, throughGroupWith: onlooker(pupil.id, at: now))
            else {
                throw Problem(409, "stackGone", "Your tutor no longer shares this stack with the class.")
            }
            try follow(stack, as: pupil.id, at: now)
        }
        guard assignment.kind == .paper else { return nil }
        work.sitting.settle(assignment.sections, at: now)
        work.sitting.begin(section, of: assignment.sections, extraPercent: work.extraPercent, at: now)
        if work.sitting.begunAt != nil { work.progress.activeAt = now }
        try save(&work, at: now)
        return work.progress.activeAt == nil ? nil : try receipt(for: work, at: now)
    }

    fileprivate func open(_ work: ClassWork, at now: Instant) throws -> OpenTask {
        let (assignment, sitting, extra) = (work.assignment, work.sitting, work.extraPercent)
        let isShown = work.showsAnswers(at: now) || assignment.kind == .practice
        var (first, questions) = (0, [JSON]())
        if isShown {
            questions = zip(try self.questions(of: assignment), try answerKey(of: assignment)).enumerated().map {
                place, each in
                assignment.kind == .practice && sitting.answers[place] == nil
                    ? each.0.asked : each.0.shown(with: each.1)
            }
        } else if sitting.begunAt != nil {
            let places = assignment.sections[sitting.section].places
            (first, questions) = (places.lowerBound, try self.questions(of: assignment, at: places).map(\.asked))
        }
        let subject =
            switch assignment.kind {
            case .course: assignment.subject as String?
            case .stack: try ID(assignment.subject).flatMap { try stackFollowing($0, of: work.pupil) }?.description
            case .paper, .practice, .live: String?.none
            }
        let className = try classroom(assignment.classroom).name
        return OpenTask(
            task: SetTask(assignment, work.progress, className: className, extraPercent: extra, at: now),
            sections: assignment.sections.map {
                .init(
                    title: $0.title, seconds: $0.seconds(withExtra: extra), first: $0.places.lowerBound,
                    count: $0.places.count)
            }, extraPercent: extra, sitting: SittingState(work, at: now), first: first,
            questions: questions.map { Verbatim($0) }, answers: sitting.answers.values.map { Verbatim($0.json) },
            marks: isShown && assignment.kind.hasQuestions ? work.progress.marks.text : nil, subject: subject)
    }
}
