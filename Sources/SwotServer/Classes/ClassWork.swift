import SwotHTTP
import SwotRules
import SwotStore

enum WorkState: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case notStarted, started, finished
}

/// How far one pupil is with one assignment.
struct WorkProgress: Sendable {
    static let columns: StaticString = "active_at, finished_at, done, secret_marks, late_answers"

    var activeAt: Instant?
    var finishedAt: Instant?
    /// Questions answered, cards passed or quizzes passed.
    var done: Int
    var marks: Marks
    var lateAnswers: Int

    init(_ row: inout Row) throws {
        (activeAt, finishedAt, done) = (try row.next(), try row.next(), try row.next())
        (marks, lateAnswers) = (Marks(text: try row.next()), try row.next())
    }

    var state: WorkState { finishedAt != nil ? .finished : activeAt != nil ? .started : .notStarted }

    func score(in assignment: Assignment) -> Score? {
        finishedAt != nil && assignment.kind.hasQuestions ? Score(right: marks.right, outOf: assignment.total) : nil
    }

    /// An answer on a paper can change until the paper is handed in.
    func isSettled(in assignment: Assignment) -> Bool { assignment.kind != .paper || finishedAt != nil }
}

/// One pupil's part in one assignment, with their answers.
struct ClassWork: Sendable {
    let pupil: ID<Account>
    let assignment: Assignment
    var progress: WorkProgress
    var sitting: Sitting

    /// Reads `account_id`, the progress and `sitting`.
    fileprivate init(_ row: inout Row, in assignment: Assignment) throws {
        (self.assignment, pupil, progress) = (assignment, try row.next(), try WorkProgress(&row))
        sitting = try row.next(String?.self).map { try Sitting(json: JSON(parsing: $0)) } ?? Sitting()
    }

    /// The one test of whether this pupil may be sent a mark or an answer.
    func isMarked(at now: Instant) -> Bool { progress.finishedAt != nil && assignment.isReleased(at: now) }
}

extension Transaction {
    func work(_ id: ID<Assignment>, of pupil: ID<Account>) throws -> ClassWork {
        guard let found = try workIfAny(id, of: pupil) else { throw Problem.notFound }
        return found
    }

    /// The work of a pupil who is still in the class. Someone who leaves and comes back finds it as it was.
    func workIfAny(_ id: ID<Assignment>, of pupil: ID<Account>) throws -> ClassWork? {
        try first(
            """
            SELECT \(fixed: Assignment.columns), w.account_id, \(fixed: WorkProgress.columns), sitting
            FROM \(fixed: Classroom.workOfPupils) WHERE a.id = \(id) AND w.account_id = \(pupil)
            """
        ) { row in
            let assignment = try Assignment(&row)
            return try ClassWork(&row, in: assignment)
        }
    }

    func everyonesWork(in assignment: Assignment) throws -> [ClassWork] {
        try all(
            """
            SELECT w.account_id, \(fixed: WorkProgress.columns), sitting FROM \(fixed: Classroom.workOfPupils)
            WHERE a.id = \(assignment.id)
            """
        ) { try ClassWork(&$0, in: assignment) }
    }

    /// Marks the answers and stores them. `key` saves reading it for each of many pupils.
    func save(_ work: inout ClassWork, key: [Answer]? = nil, at now: Instant) throws {
        let (assignment, sitting, before) = (work.assignment, work.sitting, work.progress)
        let marks = sitting.marks(by: try key ?? answerKey(of: assignment))
        (work.progress.marks, work.progress.done) = (marks, marks.answered)
        (work.progress.finishedAt, work.progress.lateAnswers) = (sitting.handedInAt, sitting.late.count)
        let isNewlyMarked = sitting.handedInAt != nil && (before.finishedAt == nil || before.marks != marks)
        let isLateAfterRelease = sitting.lateAt == now && work.isMarked(at: now)
        try run(
            """
            UPDATE class_work SET active_at = \(before.activeAt), finished_at = \(sitting.handedInAt),
                done = \(marks.answered), secret_marks = \(marks.text), late_answers = \(sitting.late.count),
                late_after_release = late_after_release | \(isLateAfterRelease), closes_at = \(sitting.closesAt),
                awaits_release = awaits_release | \(isNewlyMarked), sitting = \(sitting.json.text)
            WHERE assignment_id = \(assignment.id) AND account_id = \(work.pupil)
            """)
        refreshClassScreens(of: [assignment.tutor] + (isNewlyMarked ? [work.pupil] : []))
    }

    func refreshClassScreens(of accounts: [ID<Account>]) {
        for account in accounts { afterCommit(News(account: account, topic: "classes")) }
    }
}
