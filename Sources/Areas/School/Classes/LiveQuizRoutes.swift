import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct QuizStep: Decodable, RequestBody {
    /// The step that the tutor's screen shows, so that a second tap or a retry does not skip a question.
    let from: Int
    let isEnding: Bool?
}

extension API {
    static var liveQuizzes: [Endpoint] {
        [
            Endpoint("GET", "live-quizzes/:id", "See where a live quiz has got to") { call, learner in
                let id = try call.request.id(Assignment.self)
                return try await call.store.read { try $0.liveQuiz(id, for: learner) }
            },

            Endpoint("POST", "live-quizzes/:id/answers", "Join a live quiz, or answer it", takes: SentAnswers.self) {
                call, learner in
                let id = try call.request.id(Assignment.self)
                return try await call.store.write { db in
                    var work = try db.work(id, of: learner.id)
                    let quiz = work.assignment
                    for answer in call.body.answers where work.sitting.answers[answer.place] == nil {
                        guard quiz.phase == .asking, answer.place == quiz.place else {
                            throw Problem(409, .tooLate, "That question has closed.")
                        }
                        work.sitting.takeFirst(answer)
                    }
                    if quiz.isLiveNow {
                        work.progress.activeAt = call.now
                        try db.save(&work, at: call.now)
                    }
                    return try db.liveQuiz(id, for: learner)
                }
            },

            Endpoint("POST", "live-quizzes/:id/steps", "Move a live quiz on (tutor)", takes: QuizStep.self) {
                call, learner in
                let id = try call.request.id(Assignment.self)
                return try await call.store.write { db in
                    var quiz = try db.assignment(id, setBy: learner)
                    if quiz.isLiveNow, quiz.step == call.body.from {
                        if quiz.step > 0, call.body.isEnding == true || quiz.step == quiz.total * 2 {
                            try db.endLiveQuiz(quiz, at: call.now)
                        } else if call.body.isEnding != true {
                            quiz.step += 1
                            try db.save(quiz)
                        }
                    }
                    return try db.liveQuiz(id, for: learner)
                }
            },
        ]
    }
}
