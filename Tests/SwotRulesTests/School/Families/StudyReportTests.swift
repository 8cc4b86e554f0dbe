import Testing

@testable import SwotRules

@Suite struct StudyReportTests {
    static let noon = Instant("2026-03-02T12:00:00Z")!

    static func answers(_ answers: [(second: Int, topic: String, isRight: Bool)]) throws -> [Event] {
        var dice = Dice(seed: 1)
        return try answers.map { second, topic, isRight in
            let ref = QuestionRef(type: "bank:id:" + topic, seed: 0, difficulty: .easy, key: "\(second)")
            return try Event(json: [
                "id": ID<Event> { dice.next() }.json, "device": ID<Device> { 1 }.json, "type": "questionAnswered",
                "at": noon.adding(seconds: second).json, "question": ref.json, "right": isRight.json,
                "retry": false.json,
            ])
        }
    }

    @Test func aBreakIsNotCountedAsStudy() throws {
        let events = try Self.answers([0, 60, 150, 4000, 4030, -7 * 86_400, -40 * 86_400].map { ($0, "Area", true) })
        let report = StudyReport(events: events, today: Self.noon.utcDay)
        #expect(report.week().totals.seconds == 15 + 60 + 90 + 15 + 30 && report.week().daysStudied == 1)
        #expect(report.week(ago: 1).totals.questions == 1 && report.days.reduce(0) { $0 + $1.questions } == 6)
    }

    @Test func aTopicIsWeakOnlyWithEnoughRecentMisses() throws {
        let marks: [(String, [Bool])] = [
            ("One slip", [false]), ("Too few", [false, false, false, false]),
            ("Hard", [false, false, false, true, false]), ("Shaky", [true, false, true, false, true]),
            ("Mended", Array(repeating: false, count: 20) + Array(repeating: true, count: 15)),
        ]
        let events = try Self.answers(marks.flatMap { topic, all in all.enumerated().map { ($0, topic, $1) } })
        #expect(StudyReport(events: events, today: Self.noon.utcDay).weakest.map(\.title) == ["Hard", "Shaky"])
    }

    @Test func timeNeverPassesTheClockWhateverOrderTheEventsCameIn() throws {
        var dice = Dice(seed: 4)
        for _ in 0..<50 {
            let events = try Self.answers((0..<40).map { _ in (dice.roll(0...3000), "Area", dice.oneIn(2)) })
            let seconds = [events, dice.shuffled(events)].map {
                StudyReport(events: $0, today: Self.noon.utcDay).week().totals.seconds
            }
            #expect(seconds[0] == seconds[1] && (15...3015).contains(seconds[0]))
        }
    }
}
