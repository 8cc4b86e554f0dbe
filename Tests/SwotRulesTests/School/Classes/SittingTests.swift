import Testing

@testable import SwotRules

struct SittingTests {
    let start = Instant("2026-03-02T16:00:00Z")!
    let sections = [
        PaperSection(title: "A", seconds: 600, places: 0..<3), PaperSection(title: "B", seconds: 300, places: 3..<5),
    ]

    func answer(_ place: Int, _ text: String, after seconds: Int) -> SatAnswer {
        SatAnswer(place: place, given: .typed(text), at: start.adding(seconds: seconds))
    }

    @Test func aSectionEndsByItselfAndTheNextWaits() {
        var sitting = Sitting()
        sitting.begin(1, of: sections, extraPercent: 25, at: start)
        #expect(sitting.begunAt == nil)
        sitting.begin(0, of: sections, extraPercent: 25, at: start)
        sitting.begin(0, of: sections, extraPercent: 25, at: start.adding(seconds: 100))
        sitting.settle(sections, at: start.adding(seconds: 750 + Sitting.grace - 1))
        #expect(sitting.section == 0)
        sitting.settle(sections, at: start.adding(seconds: 9000))
        sitting.take(answer(3, "early", after: 1), in: sections, at: start.adding(seconds: 9000))
        #expect(sitting.section == 1 && sitting.begunAt == nil && sitting.secondsSpent == 750)
        #expect(sitting.answers.isEmpty && sitting.late.isEmpty && sitting.handedInAt == nil)
    }

    /// However the network repeats, delays and reorders them, the last answer to each question is the one that is kept.
    @Test func noOrderOfArrivalLosesAnAnswer() throws {
        var dice = Dice(seed: 3)
        for _ in 0..<300 {
            let given = (0..<12).map { answer(dice.roll(0...2), "try \(dice.roll(0...3))", after: $0) }
            let inTime = dice.roll(0...18)
            var sitting = Sitting()
            sitting.begin(0, of: sections, extraPercent: 0, at: start)
            var counted: [Int: SatAnswer] = [:]
            for (turn, each) in dice.shuffled(given + dice.pick(6, from: given)).enumerated() {
                let now = start.adding(seconds: turn < inTime ? 20 : 700)
                sitting.settle(sections, at: now)
                sitting.take(each, in: sections, at: now)
                sitting = try Sitting(json: sitting.json)
                if turn < inTime { counted = sitting.answers }
            }
            #expect(sitting.answers.mapValues(\.given) == counted.mapValues(\.given))
            sitting.countLateAnswers()
            for place in 0...2 { #expect(sitting.answers[place]?.given == given.last { $0.place == place }?.given) }
        }
    }

    @Test func aPupilGoesQuietOnlyWhileWorkWaits() {
        func isQuiet(setDaysAgo: Int, dueDaysAgo: Int?, activeDaysAgo: Int?, isFinished: Bool = false) -> Bool {
            func ago(_ days: Int) -> Instant { start.adding(seconds: -days * 86_400) }
            var attendance = Attendance(at: start)
            attendance.note(
                setAt: ago(setDaysAgo), dueAt: dueDaysAgo.map(ago), activeAt: activeDaysAgo.map(ago),
                isFinished: isFinished)
            return attendance.isQuiet
        }
        #expect(!isQuiet(setDaysAgo: 6, dueDaysAgo: nil, activeDaysAgo: nil))
        #expect(isQuiet(setDaysAgo: 7, dueDaysAgo: nil, activeDaysAgo: nil))
        #expect(isQuiet(setDaysAgo: 2, dueDaysAgo: 1, activeDaysAgo: nil))
        #expect(!isQuiet(setDaysAgo: 20, dueDaysAgo: 10, activeDaysAgo: 2))
        #expect(!isQuiet(setDaysAgo: 50, dueDaysAgo: 40, activeDaysAgo: 45, isFinished: true))
    }

    @Test func aBankIsDrawnEvenlyAndItsRightAnswersMove() {
        let pool = (0..<60).map { number in
            let topic = SetTopic(title: number < 55 ? "Many" : "Few", bank: "bank", name: "")
            let answer = Answer.single(options: ["right", "b", "c", "d"].map { .text($0) }, correct: 0)
            var question = Question(prompt: "Q", answer: answer, explanation: "")
            question.shuffles = true
            return (id: "\(number)", topic: topic, question: question)
        }
        var draw = QuestionDraw(withholding: ["59"], dice: Dice(seed: 1))
        draw.add(20, among: pool, met: Set((0..<39).map { "\($0)" }))
        #expect(draw.questions.map(\.identity) == (39..<59).map { "\($0)" })
        var even = QuestionDraw(withholding: [], dice: Dice(seed: 2))
        even.add(8, among: pool, met: [])
        #expect(even.questions.filter { $0.topic.title == "Few" }.count == 4)
        #expect(draw.questions.allSatisfy { $0.question.answer.rightOptions == [.text("right")] })
        #expect(Set(draw.questions.map(\.question.answer.right.json.text)).count == 4)
    }
}
