import SwotRules
import Testing

@Suite struct ReschedulingTests {
    let phone = Phone()

    private func smart(cards: Int, _ plan: JSON = [:]) throws -> JSON {
        try phone.stack(
            (0..<cards).map { "\($0)" }, ["newPerDay": 1000.json, "plan": plan.adding(["scheduler": "fsrs"])])
    }

    @discardableResult
    private func mark(_ mark: String, _ card: JSON, _ more: JSON = [:]) throws -> JSON {
        try phone.call("markCards", more.adding(["mark": mark.json, "cards": [card["id"]]]))
    }

    private func details(_ card: JSON) throws -> JSON { try phone.call("card", ["card": card["id"]]) }

    @Test(arguments: ["leitner", "fsrs"])
    func eachStepHoldsAfterARestartAndCanBeUndone(scheduler: String) throws {
        let stack = try phone.stack(["a"], ["plan": ["scheduler": scheduler.json]])
        let card = try phone.cards(in: stack)[0]
        try phone.answer(.easy, in: stack)
        let before = try details(card).text
        let steps: [(String, JSON, String, String)] = [
            ("flag", ["flag": 3.json], "flag", "3"), ("bury", [:], "buried", "true"), ("reset", [:], "isNew", "true"),
            ("due", ["days": 40.json], "dueIn", "40"),
        ]
        for (name, more, key, value) in steps {
            let done = try mark(name, card, more)
            phone.restart()
            #expect(try details(card)[key].text == value)
            try phone.call("undoChanges", done)
            #expect(try details(card).text == before)
        }
    }

    @Test(arguments: ["leitner", "fsrs"])
    func aDueDayHoldsUntilTheNextAnswerAndABuriedCardComesTomorrow(scheduler: String) throws {
        let stack = try phone.stack(["a"], ["plan": ["scheduler": scheduler.json]])
        let card = try phone.cards(in: stack)[0]
        try phone.call("moveCard", ["card": card["id"], "level": 6.json])
        try mark("due", card, ["days": 2.json])
        try phone.call("editPlan", stack.adding(["plan": ["retention": 70.json]]))
        phone.sleep(days: 1)
        #expect(try phone.top(of: stack) == nil)
        phone.sleep(days: 1)
        #expect(try phone.top(of: stack) == "a")
        try mark("bury", card)
        #expect(try (phone.top(of: stack), phone.call("round", stack).read("buried")) == (nil, 1))
        phone.sleep(days: 1)
        #expect(try phone.finishRound(in: stack) == ["a"])
        #expect(try details(card).read("dueIn", as: Int.self) > 20)
    }

    @Test func aLeechIsPointedOutAndSuspendedUntilThatAnswerIsUndone() throws {
        let stack = try smart(cards: 1, ["leechAfter": 2.json, "suspendsLeeches": true.json])
        var warnings: [Bool] = []
        for rating in [Rating.easy, .again, .again, .good, .again] {
            try phone.call("answer", ["card": phone.cards(in: stack)[0]["id"], "rating": rating.json])
            warnings.append(try !phone.call("round", stack)["leech"].isNull)
        }
        #expect(
            try (warnings, phone.call("stack", stack).read("suspended")) == ([false, false, false, false, true], 1))
        #expect(try [JSON](json: phone.call("leeches", stack.adding(["limit": 5.json]))).count == 1)
        try phone.call("undo", stack)
        #expect(
            try (phone.call("stack", stack).read("suspended"), phone.call("stack", stack).read("leeches")) == (0, 0))
    }

    @Test(arguments: [(true, 36_500, [7, 8, 9]), (true, 8, [7, 8]), (false, 36_500, [8]), (false, 5, [5])])
    func cardsLearntTogetherAreSpreadAsTheirButtonsSaid(spreads: Bool, longest: Int, days: [Int]) throws {
        let stack = try smart(cards: 30, ["spreadsLoad": spreads.json, "longestWait": longest.json])
        var promised: [Int] = []
        for _ in 0..<30 {
            promised.append(try phone.call("round", stack).read("waits", as: [Int].self)[3] / 86_400)
            try phone.answer(.easy, in: stack)
        }
        phone.restart()
        #expect(try phone.cards(in: stack).map { try $0.read("dueIn") } == promised)
        let loads = days.map { day in promised.count { $0 == day } }
        #expect(loads.reduce(0, +) == 30 && loads.allSatisfy { abs($0 - 30 / days.count) <= 2 })
    }

    @Test func aBacklogIsSharedBetweenItsDaysWhileNewCardsWait() throws {
        let stack = try smart(cards: 60, ["reviewsPerDay": 5.json])
        for _ in 0..<60 { try phone.answer(.easy, in: stack) }
        try phone.call("addCards", stack.adding(["cards": [["front": "new", "back": "x"]]]))
        phone.sleep(days: 40)
        #expect(try phone.call("stack", stack).read("backlog") == 60)
        #expect(
            try [JSON](json: phone.call("catchUpChoices", stack)).map { try $0.read("cards") } == [60, 20, 9, 5, 2])
        try phone.call("catchUp", stack.adding(["days": 4.json]))
        var rounds: [Int] = []
        for pause in [1, 2, 1, 1] {
            rounds.append(try Set(phone.finishRound(in: stack)).count)
            phone.sleep(days: pause)
        }
        #expect(rounds == [15, 15, 30, 1])
    }

    @Test(arguments: [-480, 0, 840])
    func anotherProgramsDueDayHoldsInAnyZoneUntilTheNextAnswer(utcOffset: Int) throws {
        phone.utcOffset = utcOffset
        let stack = try smart(cards: 1)
        let card = try phone.cards(in: stack)[0]
        var schedule = EarlierSchedule()
        (schedule.at, schedule.phase) = (phone.now.adding(seconds: -86_400), .review)
        (schedule.dueOn, schedule.interval) = (phone.now.studyDay(utcOffset: utcOffset) + 1, 2)
        (schedule.lapses, schedule.flag, schedule.resetAt) = (3, 4, phone.now.adding(seconds: -2 * 86_400))
        let answers = [400, 380, 300, 100, 1].map {
            EarlierReviews.Review(at: phone.now.adding(seconds: -$0 * 86_400), rating: .good)
        }
        let earlier = EarlierReviews(answers, schedule: schedule, log: "")
        let edit: JSON = [
            "type": "cardEdited", "card": card["id"], "earlier": earlier.json, "id": ID<Event> { 9 }.json,
            "at": phone.now.json, "device": ID<Device> { 9 }.json,
        ]
        try phone.load([("outbox/\(ID<Event> { 9 })", JSON.fields(["place": .int(1 << 50), "event": edit]).text)])
        let arrived = try details(card)
        #expect(try [arrived.read("dueIn"), arrived.read("lapses"), arrived.read("flag")] == [1, 3, 4])
        phone.sleep(days: 1)
        try phone.answer(.good, in: stack)
        // Only the answers since its reset count.
        #expect(try (3...20).contains(details(card).read("dueIn", as: Int.self)))
    }
}
