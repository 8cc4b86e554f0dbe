import Testing

@testable import PracticeArea
@testable import SwotCore
@testable import SwotRules
@testable import SwotServer

@Suite struct DifficultyTests {
    @Test(arguments: Engine.allCases)
    func theServerLearnsWhichTopicsItsPupilsFindHard(on engine: Engine) async throws {
        let (school, bank) = (try await School(on: engine), try QuestionBank.shipped.get())
        var known = Difficulties.unknown
        for number in 1...Calibration.fewestPupils {
            #expect(known.topics.isEmpty)
            let caller = try await school.pupil("pupil\(number)").caller
            let events = try (0..<12).map { seed -> JSON in
                let type = seed % 2 == 0 ? "rounding" : "ratio"
                let question = try bank.question(type, seed: UInt32(seed), difficulty: .medium).1
                return caller.event([
                    "type": "questionAnswered", "question": question.json, "right": (type == "rounding").json,
                ])
            }
            _ = try await caller.sync(events)
            try await school.server.services.refineDifficulties()
            known = try Difficulties(json: try await caller.get("difficulties").json)
        }
        #expect(known.topics.map(\.type) == ["rounding", "ratio"])
        let newcomer = PupilRating(known)
        let chances = try ["rounding", "angles", "ratio"].map { newcomer.knowing(try #require(Syllabus.place(of: $0))) }
        #expect(chances[0] > chances[1] + 0.1 && chances[1] > chances[2] + 0.1)
    }
}
