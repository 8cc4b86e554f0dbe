import CommunityArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

enum QuizPhase: String, CaseIterable, Codable, JSONConvertible {
    case gathering, asking, showing, over
}

/// A live quiz as it stands. All of it is in the database, so anyone can leave and come back.
struct LiveQuiz: Codable, Reply {
    struct Player: Codable {
        let id: ID<Account>
        let name: String
        let score: Int
        let hasAnswered: Bool
    }

    let title: String
    let classId: ID<Group>
    let isTutor: Bool
    let step: Int
    let phase: QuizPhase
    let place: Int
    let total: Int
    /// It has its answer only while that is being shown.
    let question: Verbatim?
    /// For the tutor, those who have joined. A pupil is told only about themselves.
    let players: [Player]
    let spread: [AnswerCount]
    /// The pupil's own answer, and once it is shown whether it was right.
    let given: Verbatim?
    let isRight: Bool?
    let mark: Mark?
}

extension Assignment {
    var phase: QuizPhase {
        !isLiveNow ? .over : step == 0 ? .gathering : step % 2 == 1 ? .asking : .showing
    }
    var place: Int { max(0, step - 1) / 2 }
}

extension Transaction {
    /// A class has one at a time.
    func endLiveQuizzes(in classroom: Classroom, at now: Instant) throws {
        let open = try all(
            """
            SELECT \(fixed: Assignment.columns) FROM assignments a
            WHERE class_id = \(classroom.id) AND kind = 'live' AND answers_shown = 'tutor'
            """
        ) { try Assignment(&$0) }
        for quiz in open { try endLiveQuiz(quiz, at: now) }
    }

    /// It is marked out of the questions that were asked, for those who were there.
    func endLiveQuiz(_ open: Assignment, at now: Instant) throws {
        guard open.isLiveNow else { return }
        guard open.step > 0 else { return try delete(open) }
        var quiz = open
        (quiz.total, quiz.answersShown) = (open.place + 1, .released)
        try save(quiz)
        try run("DELETE FROM class_work WHERE assignment_id = \(quiz.id) AND active_at IS NULL")
        let key = try answerKey(of: quiz)
        for var work in try everyonesWork(in: quiz) {
            work.sitting.collect(quiz.sections, at: now)
            try save(&work, key: key, at: now)
        }
    }

    func liveQuiz(_ id: ID<Assignment>, for learner: Learner) throws -> LiveQuiz {
        guard let quiz = try assignment(id), quiz.kind == .live else { throw Problem.notFound }
        let (isTutor, place, phase) = (quiz.tutor == learner.id, quiz.place, quiz.phase)
        let own = isTutor ? nil : try work(id, of: learner.id)
        let joined = try (own.map { [$0] } ?? everyonesWork(in: quiz)).filter { $0.progress.activeAt != nil }
        let names = isTutor ? try pupils(of: classroom(quiz.classroom)).names : [:]
        let question = [.asking, .showing].contains(phase) ? try questions(of: quiz, at: place..<place + 1).first : nil
        let shown = phase == .over ? quiz.total : quiz.step / 2
        let players = joined.map { work in
            LiveQuiz.Player(
                id: work.pupil, name: names[work.pupil] ?? "",
                score: (0..<shown).count { work.progress.marks[$0] == .right },
                hasAnswered: work.sitting.answers[place] != nil)
        }
        var spread: [AnswerCount] = []
        if isTutor, phase == .showing, let question {
            spread = AnswerCount.list(at: place, of: joined, to: question.question.answer)
        }
        let view = try question.map { try phase == .showing ? $0.shown(with: answerKey(of: quiz)[place]) : $0.asked }
        let entry = phase == .showing ? own?.progress.marks[place] : nil
        return LiveQuiz(
            title: quiz.title, classId: quiz.classroom, isTutor: isTutor, step: quiz.step, phase: phase, place: place,
            total: quiz.total, question: view.map { Verbatim($0) },
            players: players.sorted { ($1.score, $0.name) < ($0.score, $1.name) }, spread: spread,
            given: own?.sitting.answers[place].map { Verbatim($0.given.json) },
            isRight: entry.map { $0 == .right }, mark: entry?.mark)
    }
}
