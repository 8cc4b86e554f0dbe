import SwotRules
import Testing

@Suite struct FSRSTests {
    let phone = Phone()

    private func stack(_ fronts: [String], plan: JSON = [:], _ fields: JSON = [:]) throws -> JSON {
        try phone.stack(fronts, fields.adding(["plan": plan.adding(["scheduler": "fsrs"])]))
    }

    private func waits(in stack: JSON) throws -> [Int] { try phone.call("round", stack).read("waits") }

    @Test(arguments: ["fsrs", "leitner"])
    func aRoundsBarMovesWithEveryAnswer(scheduler: String) throws {
        let phone = Phone()
        let stack = try phone.stack(["a", "b", "c"], ["plan": ["scheduler": scheduler.json]])
        var (dice, last) = (Dice(seed: 5), -1)
        for answers in 0..<30 {
            let round = try phone.call("round", stack)
            let filled = try (round.read("done", as: Int.self) + round.read("later")) * 1000 + round.read("headway")
            #expect(try filled > last && round.read("answers") == answers)
            guard !round["card"].isNull else { break }
            last = filled
            try phone.call("answer", ["card": round["card"]["id"], "rating": dice.oneIn(3) ? "good" : "again"])
        }
    }

    @Test func aNewCardGoesThroughItsStepsAndComesBackWhenItsButtonSaid() throws {
        let stack = try stack(["a"])
        #expect(try waits(in: stack) == [60, 330, 600, 8 * 86_400])
        try phone.answer(.good, in: stack)
        #expect(try (waits(in: stack)[2], phone.call("round", stack).read("headway")) == (2 * 86_400, 500))
        try phone.answer(.good, in: stack)
        #expect(try phone.call("round", stack).read("done") == 1)
        phone.sleep(days: 1)
        #expect(try phone.top(of: stack) == nil)
        phone.sleep(days: 1)
        #expect(try phone.top(of: stack) == "a")
    }

    @Test func aNightsSleepIsADayThoughItIsNotTwentyFourHours() throws {
        func waitsNextMorning(afterStudyingAt time: String) throws -> [Int] {
            phone.now = try #require(Instant("2026-03-02T\(time):00Z"))
            let stack = try stack(["a"], plan: ["learningSteps": []])
            try phone.answer(.hard, in: stack)
            phone.now = try #require(Instant("2026-03-03T08:00:00Z"))
            return try waits(in: stack)
        }
        #expect(try waitsNextMorning(afterStudyingAt: "22:00") == waitsNextMorning(afterStudyingAt: "07:00"))
    }

    @Test func aStepThatIsDueComesFirstButNeverPushesInMidCard() throws {
        let stack = try stack(["a", "b", "c"])
        try phone.answer(.again, in: stack)
        phone.now = phone.now.adding(seconds: 120)
        #expect(try phone.answer(.easy, in: stack) == "b")
        #expect(try phone.top(of: stack) == "a")
    }

    @Test func aLongStepEndsTheRoundUntilLater() throws {
        let stack = try stack(["a"], plan: ["learningSteps": [60, 7200].json])
        try phone.answer(.good, in: stack)
        let round = try phone.call("round", stack)
        #expect(try (round.read("left"), round.read("later")) == (0, 1))
        #expect(try phone.call("today").read("done", as: [JSON].self).count == 1)
        phone.now = try round.read("backAt")
        #expect(try phone.top(of: stack) == "a")
    }

    @Test func theDailyLimitHoldsReviewsBack() throws {
        let stack = try stack(["a", "b", "c", "d", "e"], plan: ["reviewsPerDay": 2.json])
        try phone.finishRound(in: stack)
        phone.sleep(days: 5)
        #expect(try phone.call("round", stack).read("left") == 2)
        #expect(try phone.finishRound(in: stack).count == 2)
        #expect(try phone.call("round", stack).read("heldBack") == 3)
    }

    @Test func askingToRememberMoreBringsCardsBackSooner() throws {
        let stack = try stack(["a"])
        let usual = try waits(in: stack)[3]
        try phone.call("editPlan", stack.adding(["plan": ["retention": 97.json]]))
        #expect(try waits(in: stack)[3] < usual / 3)
    }

    @Test(
        arguments: [
            ["retention": 100.json], ["learningSteps": [0].json], ["reviewsPerDay": (-1).json],
            ["parameters": [1, 2].json],
            ["exam": "2026-03-02"], ["exam": "2031-01-01"], ["scheduler": "other"],
        ] as [JSON])
    func aBadPlanChangesNothing(plan: JSON) throws {
        let stack = try stack(["a"])
        let before = try phone.call("stack", stack).text
        #expect(throws: Invalid.self) { try phone.call("editPlan", stack.adding(["plan": plan])) }
        #expect(try phone.call("stack", stack).text == before)
    }

    @Test func switchingThereAndBackLosesNothing() throws {
        let stack = try phone.stack(["a", "b", "c"])
        for _ in 1...14 {
            phone.sleep(days: 1)
            try phone.finishRound(in: stack)
        }
        let before = try phone.call("stack", stack).text
        try phone.call("editPlan", stack.adding(["plan": ["scheduler": "fsrs"]]))
        let switched = try phone.call("stack", stack)
        #expect(try (switched.read("stages"), switched.read("left")) == ([0, 0, 0, 3], 0))
        try phone.call("editPlan", stack.adding(["plan": ["scheduler": "leitner"]]))
        #expect(try phone.call("stack", stack).text == before)
    }

    @Test(arguments: ["leitner", "fsrs"])
    func importedAnswersCountAsTheLearnersOwnDo(scheduler: String) throws {
        let stack = try phone.stack(["own"], ["plan": ["scheduler": scheduler.json]])
        let own = try phone.cards(in: stack)[0]
        var reviews: [EarlierReviews.Review] = []
        for rating in [Rating.good, .good, .again, .good, .easy] {
            try phone.call("answer", ["card": own["id"], "rating": rating.json])
            reviews.append(.init(at: phone.now, rating: rating))
            phone.sleep(days: 3)
        }
        var card = Card(
            id: ID { 9 }, stack: try stack.read("stack"), addedAt: phone.now,
            note: Note(try CardText(front: "a", back: "b"), of: ID { 9 }),
            position: 0)
        card.earlier = EarlierReviews(reviews)
        try phone.load([("card/\(card.id)", card.json.text)])
        let both = try [own["id"], card.id.json].map { try phone.call("card", ["card": $0]) }
        for key in ["level", "memory", "dueIn", "misses"] { #expect(both[0][key].text == both[1][key].text) }
        let standing = ReplayedCard(of: card, events: [], plan: StudyPlan(), utcOffset: 0)
        #expect((standing.level.number, standing.lapses, standing.reviews) == (3, 1, reviews))
    }

    @Test func practiceLiftsNoLeitnerCardBeforeItsDay() throws {
        let stack = try phone.stack(["a"])
        let card: JSON = ["card": try phone.cards(in: stack)[0]["id"]]
        for _ in 1...2 {
            try phone.call("practise", card.adding(["rating": "good"]))
            phone.sleep(days: 1)
        }
        #expect(try phone.levels(of: stack)[1] == 1)
        try phone.call("practise", card.adding(["rating": "again"]))
        #expect(try phone.levels(of: stack)[0] == 1)
    }

    @Test(arguments: 1...5 as ClosedRange<UInt64>)
    func whatIsOnScreenIsWhatARestartBringsBack(seed: UInt64) throws {
        var dice = Dice(seed: seed)
        let stacks = try [stack((1...8).map { "f\($0)" }), phone.stack((1...8).map { "l\($0)" })]
        func screens() throws -> String {
            try (stacks.flatMap { [try phone.call("round", $0), try phone.call("stack", $0)] } + phone.cards(in: [:]))
                .json.text
        }
        for step in 1...150 {
            let (stack, card) = (dice.pick(stacks), try dice.pick(phone.cards(in: [:]))["id"])
            switch dice.roll(1...12) {
            case 1: phone.sleep(days: dice.roll(1...3))
            case 2: _ = try? phone.call("undo", stack)
            case 3: try phone.call("moveCard", ["card": card, "level": dice.roll(1...8).json])
            case 4: try phone.call("reorderCard", ["card": card, "index": dice.roll(0...8).json])
            case 5, 6:
                let change = dice.pick(["move", "move", "suspend", "unsuspend", "delete"])
                let done = try phone.call("changeCards", stack.adding(["cards": [card], "change": change.json]))
                if dice.oneIn(2) { try phone.call("undoChanges", done) }
            default: try phone.call("answer", ["card": card, "rating": dice.pick(Rating.allCases).json])
            }
            guard step.isMultiple(of: 15) else { continue }
            let before = try screens()
            phone.restart()
            #expect(try screens() == before)
        }
    }
}
