import PracticeArea
import SwotRules

/// The operator names the site, publishes a bank and drafts a course. Some questions are flagged.
struct OperatorStory: Story {
    private let cast: Cast

    init(_ cast: Cast) { self.cast = cast }

    func play(daysAgo: Int) async throws {
        let owner = cast.operator
        switch daysAgo {
        case 28:
            try await owner.post("operator", ["secret": cast.server.operatorInvitation().json])
            try await owner.put("site", ["name": "\(Demo.town) demo".json])
        case 24:
            let bank = try await owner.write(DemoQuestions.space, inBank: "Earth and space")
            try await owner.put("banks/\(bank)/publication", ["isPublished": true.json])
        case 5:
            try await owner.post("authors", ["username": Demo.tutor.username.json])
            try await owner.post(
                "operator/sign-up-links", ["label": "Year 5 families", "places": 30.json, "days": 30.json])
            try await owner.send("POST", "course-drafts", bytes: DemoCourse.zip())
        case 3: try await flag("ratio", as: "unclear", by: [cast.pupil, cast.tutor])
        case 1: try await flag("closest-meaning", as: "twoAnswers", by: [cast.parent])
        default: break
        }
    }

    private func flag(_ type: String, as reason: String, by readers: [Persona]) async throws {
        let ref = try QuestionBank.shipped.get().question(type, seed: 7, difficulty: .medium).1
        for reader in readers { try await reader.post("flags", ref.json.adding(["reason": reason.json])) }
    }
}

extension Persona {
    /// Starts a bank with these questions, and gives its id.
    func write(_ questions: [Question], inBank title: String) async throws -> String {
        let bank = try await make("banks", ["title": title.json])
        for question in questions { try await post("banks/\(bank)/questions", ["question": question.json]) }
        return bank
    }
}
