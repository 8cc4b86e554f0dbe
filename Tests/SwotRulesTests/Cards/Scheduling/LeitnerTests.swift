import SwotRules
import Testing

@Suite struct LeitnerTests {
    let phone = Phone()

    @Test func theStandardCalendarVisitsEachLevelAboutHalfAsOftenAsTheOneBelow() {
        let days = (1...64).map { LeitnerCalendar.standard.levels(on: $0) }
        #expect((1...7).map { level in days.count { $0.contains(level) } } == [64, 32, 16, 8, 4, 2, 1])
        #expect([days[0], days[12], days[55], days[58]] == [[2, 1], [4, 2, 1], [7, 1], [6, 2, 1]])
        #expect(LeitnerCalendar.standard.levels(on: 65) == [2, 1])
    }

    @Test func aMissedCardRepeatsUntilItIsCleared() throws {
        let stack = try phone.stack(["a", "b"])
        let order = try [.again, .good, .again, .good].map { try phone.answer($0, in: stack) }
        #expect(order == ["a", "b", "a", "a"])
        #expect(try phone.top(of: stack) == nil)
        #expect(try phone.levels(of: stack) == [0, 2, 0, 0, 0, 0, 0, 0])
        #expect(try phone.call("round", stack).read("firstTime") == 1)
    }

    @Test func aCardThatWasMissedComesBackNextDayAndKeepsItsLevel() throws {
        let stack = try phone.stack(["a", "b", "c"])
        try phone.answer(.again, in: stack)
        #expect(try phone.finishRound(in: stack) == ["b", "c", "a"])
        phone.sleep(days: 1)
        #expect(try phone.levels(of: stack) == [0, 3, 0, 0, 0, 0, 0, 0])
        #expect(try phone.answer(.again, in: stack) == "a")
        #expect(try phone.finishRound(in: stack) == ["a"])
        phone.sleep(days: 1)
        #expect(try phone.finishRound(in: stack).sorted() == ["a", "b", "c"])
        phone.sleep(days: 1)
        #expect(try phone.top(of: stack) == nil)
    }

    @Test func aMissedCardWaitsForSomeoneWhoStaysAway() throws {
        let stack = try phone.stack(["a", "b"])
        try phone.call("setCalendarDay", stack.adding(["day": 3.json, "levels": [1].json]))
        try phone.answer(.again, in: stack)
        try phone.finishRound(in: stack)
        phone.sleep(days: 2)
        #expect(try phone.finishRound(in: stack) == ["a"])
    }

    @Test func aCardThatIsAlwaysPassedGraduatesOnTheCalendarsDays() throws {
        let stack = try phone.stack(["a"])
        var days: [Int] = []
        for day in 1...130 {
            if try !phone.finishRound(in: stack).isEmpty { days.append(day) }
            phone.sleep(days: 1)
        }
        #expect(days == [1, 3, 6, 13, 28, 59, 120])
        #expect(try phone.levels(of: stack) == [0, 0, 0, 0, 0, 0, 0, 1])
    }

    @Test func aMissFromAHighLevelGoesBackToTheFirst() throws {
        let stack = try phone.stack(["a"])
        try phone.call("moveCard", ["card": phone.cards(in: stack)[0]["id"], "level": 2.json])
        try phone.answer(.again, in: stack)
        #expect(try phone.levels(of: stack)[0] == 1)
        #expect(try phone.top(of: stack) == "a")
    }

    @Test func aMissedWeekDoesNotPileUp() throws {
        let stack = try phone.stack(["a", "b"])
        try phone.answer(.good, in: stack)
        phone.sleep(days: 8)
        #expect(try phone.day(of: stack) == 2)
        #expect(try phone.finishRound(in: stack) == ["b"])
    }

    @Test func aDayWithNothingDuePassesButADayWithCardsWaits() throws {
        let stack = try phone.stack(["a"])
        try phone.finishRound(in: stack)
        phone.sleep(days: 1)
        #expect(try (phone.day(of: stack), phone.top(of: stack)) == (2, nil))
        phone.sleep(days: 30)
        #expect(try (phone.day(of: stack), phone.top(of: stack)) == (3, "a"))
    }

    @Test func theDayTurnsAtFourInTheLearnersMorning() throws {
        phone.utcOffset = 9 * 60
        phone.now = try #require(Instant("2026-03-02T23:50:00+09:00"))
        let stack = try phone.stack(["a", "b"])
        try phone.answer(.good, in: stack)
        phone.now = try #require(Instant("2026-03-03T03:58:00+09:00"))
        #expect(try phone.day(of: stack) == 1)
        phone.now = try #require(Instant("2026-03-03T04:00:00+09:00"))
        #expect(try phone.day(of: stack) == 2)
    }

    @Test func skipsAndUndosSurviveARestart() throws {
        let stack = try phone.stack(["a", "b", "c"])
        try phone.call("skip", ["card": phone.call("round", stack)["card"]["id"]])
        #expect(try phone.answer(.good, in: stack) == "b")
        phone.restart()
        #expect(try phone.top(of: stack) == "c")
        try phone.call("undo", stack)
        #expect(try (phone.top(of: stack), phone.levels(of: stack)[0]) == ("b", 3))
        try phone.call("undo", stack)
        #expect(try phone.top(of: stack) == "a")
        #expect(throws: Invalid.self) { try phone.call("undo", stack) }
        phone.sleep(days: 1)
        #expect(try phone.day(of: stack) == 1)
    }

    @Test func newCardsComeADaysWorthAtATime() throws {
        let stack = try phone.stack(["a", "b", "c", "d", "e"], ["newPerDay": 2.json])
        #expect(try phone.finishRound(in: stack) == ["a", "b"])
        try phone.call("moreNewCards", stack)
        #expect(try phone.finishRound(in: stack) == ["c", "d"])
        phone.sleep(days: 1)
        #expect(try phone.finishRound(in: stack) == ["e"])
    }

    @Test func anEditedCalendarDecidesWhatIsDueAndMayStrandNoLevel() throws {
        let stack = try phone.stack(["a"])
        try phone.finishRound(in: stack)
        try phone.call("setCalendarDay", stack.adding(["day": 2.json, "levels": [2].json]))
        phone.sleep(days: 1)
        #expect(try phone.top(of: stack) == "a")
        let refusal = #expect(throws: Invalid.self) {
            try phone.call("setCalendarDay", stack.adding(["day": 56.json, "levels": [1].json]))
        }
        #expect(refusal?.code == "levelNeverDue")
    }

    @Test(arguments: 1...5 as ClosedRange<UInt64>)
    func whatIsOnScreenIsWhatARestartBringsBack(seed: UInt64) throws {
        var dice = Dice(seed: seed)
        let stack = try phone.stack((1...8).map { "card \($0)" }, ["newPerDay": 3.json])
        for step in 1...120 {
            let (top, any) = (try phone.call("round", stack)["card"]["id"], try dice.pick(phone.cards(in: stack))["id"])
            switch dice.roll(1...10) {
            case 1: phone.sleep(days: dice.roll(1...3))
            case 2: _ = try? phone.call("undo", stack)
            case 3: try phone.call("moveCard", ["card": any, "level": dice.roll(1...8).json])
            case 4 where !top.isNull: try phone.call("skip", ["card": top])
            case _ where !top.isNull: try phone.answer(dice.pick(Rating.allCases), in: stack)
            default: phone.sleep(days: 1)
            }
            guard step.isMultiple(of: 10) else { continue }
            let before = try [phone.call("round", stack), phone.call("stack", stack)].json.text
            phone.restart()
            #expect(try [phone.call("round", stack), phone.call("stack", stack)].json.text == before)
        }
    }
}
