import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer
@testable import SwotStore

/// The database goes back with nothing to say so, as when its file is copied back or its machine's snapshot resumed.
@Suite struct GoingBackTests {
    private func answers(in school: School) async throws -> Int? {
        try await school.server.services.store.read {
            try $0.value("SELECT COUNT(*) FROM events WHERE body LIKE '%cardReviewed%'")
        }
    }

    @Test(arguments: Engine.allCases)
    func aCursorIsVoidEvenWhenAnotherDeviceHasUsedItsNumber(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let id: String = try await learner.get("me").json.read("id")
        let card = try await learner.stack(["a"]).cards[0]
        func standing(_ cursor: JSON, of account: String) async throws -> String {
            let stranger = Caller(school: learner.school, headers: [("swot-account", account)])
            return try await stranger.post("sync/check", ["cursor": cursor]).json.read("standing")
        }
        let early = try await learner.sync([learner.review(card)])["cursor"]
        let goBack = try learner.school.snapshot()
        let afterAnswer = try await learner.sync([learner.review(card)], cursor: early)["cursor"]
        _ = try await learner.stack((1...30).map { "card \($0)" })
        let afterCards = try await learner.sync([], cursor: afterAnswer)["cursor"]
        // This has read no further than what the snapshot has, but was told that later work was stored.
        let firstPage = try await learner.sync([learner.review(card)])["cursor"]
        for cursor in [early, afterAnswer, afterCards, firstPage] {
            #expect(try await learner.sync([], cursor: cursor).read("startAgain") == false)
            #expect(try await standing(cursor, of: id) == "holds")
        }

        try goBack()
        _ = try await learner.sync([learner.review(card)])
        _ = try await learner.stack((1...30).map { "other \($0)" })
        _ = try await learner.sync([learner.review(card), learner.review(card)])
        for cursor in [afterAnswer, afterCards, firstPage] {
            #expect(try await learner.sync([], cursor: cursor).read("startAgain") == true)
            #expect(try await standing(cursor, of: id) == "lacks")
        }
        #expect(try await learner.sync([], cursor: early).read("startAgain") == false)
        #expect(try await standing(early, of: ID<Account>.new().description) == "noAccount")
    }

    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func noAnswerOrCardIsLostHoweverOftenItGoesBack(seed: UInt64) async throws {
        var dice = Dice(seed: seed)
        let learner = try await School(on: .sqlite).learner()
        let stack: JSON = ["stack": try await learner.stack(["a", "b"]).id.json]
        let gadgets = (1...3).map { Gadget(learner, seed: seed * 10 + $0) }
        try await Gadget.settle(gadgets)
        var snapshots = [try learner.school.snapshot()]
        var (given, cards) = (0, 2)
        for _ in 0..<200 {
            let gadget = dice.pick(gadgets)
            learner.school.wait(seconds: 1)
            switch dice.roll(1...30) {
            case 1...10:
                try gadget.call("answer", ["card": dice.pick(gadget.cards(in: stack))["id"], "rating": "good"])
                given += 1
            case 11...13:
                try gadget.call("addCards", stack.adding(["cards": [["front": "new", "back": "card"]]]))
                cards += 1
            case 14: snapshots.append(try learner.school.snapshot())
            case 15: try dice.pick(snapshots)()
            case 16: gadget.restart()
            default: try await gadget.exchange()
            }
        }
        let newcomer = Gadget(learner, seed: 99)
        try await Gadget.settle(gadgets + [newcomer])
        #expect(try await answers(in: learner.school) == given)
        #expect(try newcomer.cards(in: stack).count == cards)
        for gadget in gadgets {
            #expect(try gadget.everything() == newcomer.everything())
            #expect(try gadget.call("outbox")["rejected"].text == "[]")
        }
    }

    @Test func aLongHistoryGoesAgainInPagesAndStaysOnScreen() async throws {
        let learner = try await School(on: .sqlite).learner()
        let goBack = try learner.school.snapshot()
        let made = try await learner.stack((1...600).map { "card \($0)" })
        let stack: JSON = ["stack": made.id.json]
        _ = try await learner.sync((1...700).map { _ in learner.review(made.cards[0]) })
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        try gadget.call("editStack", stack.adding(["fields": ["title": "Second"]]))
        try await Gadget.settle([gadget])
        try gadget.call("answer", ["card": made.cards[1].json, "rating": "good"])
        let (before, records) = (try gadget.call("stack", stack).text, gadget.storedTexts.count)

        try goBack()
        var pages = 0
        while try await gadget.exchange(), try gadget.call("outbox").read("isResending") {
            gadget.restart()
            #expect(try gadget.call("stack", stack).text == before && gadget.storedTexts.count == records)
            pages += 1
        }
        try await Gadget.settle([gadget])
        #expect(try await answers(in: learner.school) == 701 && pages == 3)
        #expect(try gadget.call("stack", stack).text == before)
    }

    @Test func theEditThatFindsOutIsNotUndoneByOlderOnes() async throws {
        let learner = try await School(on: .sqlite).learner()
        let stack: JSON = ["stack": try await learner.stack(["a"]).id.json]
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        let goBack = try learner.school.snapshot()
        try gadget.call("editStack", stack.adding(["fields": ["title": "Second"]]))
        try await Gadget.settle([gadget])
        try goBack()
        try gadget.call("editStack", stack.adding(["fields": ["title": "Third"]]))
        try await Gadget.settle([gadget])
        #expect(try await learner.get("stacks").items.map { try $0.read("title") } == ["Third"])
    }
}

extension School {
    /// Gives what puts the database back to how it is now.
    func snapshot() throws -> () throws -> Void {
        let database = server.services.database
        guard case .sqlite(let path) = try Engine.sqlite.freshDatabase() else { return {} }
        try database.backUp(to: path, migrations: migrations)
        return { try database.restore(from: path, migrations: migrations) { _ in } }
    }
}
