import SwotRules
import Testing

@testable import SwotCore

@Suite struct AdoptionTests {
    /// As a device loads a file, or with no keeper takes work over.
    private func bring(_ source: Gadget, to target: Gadget, keeper: JSON = .null) throws {
        var adoption = Adoption()
        _ = adoption.respond(to: try target.call("ids").adding(["call": "begin", "keeper": keeper]).bytes)
        let events = try source.call("history", ["from": [0, 0].json])["events"]
        let renamed = adoption.respond(to: (["call": "rename", "events": events] as JSON).bytes)
        try target.call("adopt", ["events": renamed["result"]])
    }

    private func shelf(of gadget: Gadget) throws -> [[String]] {
        try gadget.stacks().map { try gadget.cards(in: $0).map { "\($0["front"].text) \($0["level"].text)" }.sorted() }
    }

    @Test(arguments: 0..<6)
    func workIsThereOnceHoweverOftenAndByWhicheverWayItComes(order: Int) async throws {
        let school = try await School(on: .sqlite)
        let learner = try await school.learner()
        let (guest, otherGuest, own) = (Gadget(learner, seed: 1), Gadget(learner, seed: 2), Gadget(learner, seed: 3))
        func stack(_ fronts: [String]) throws -> JSON {
            let stack: JSON = ["stack": try guest.call("addStack", ["title": "Words"])]
            try guest.call("addCards", stack.adding(["cards": .array(fronts.map { ["front": $0.json, "back": "b"] })]))
            return stack
        }
        let (doomed, kept) = (try stack(["moved", "gone"]), try stack(["stays"]))
        let moved = try guest.cards(in: doomed)[0]["id"]
        try guest.call("answer", ["card": moved, "rating": "good"])
        try guest.call("changeCards", kept.adding(["cards": [moved], "change": "move"]))
        try guest.call("deleteStack", doomed)
        let expected = [["\"moved\" 2", "\"stays\" 1"]]
        for _ in 0..<2 { try bring(guest, to: otherGuest, keeper: ID<Device>.new().json) }
        #expect(try shelf(of: otherGuest) == expected)

        let account = try await learner.get("me").json["id"]
        let ways: [(Gadget, JSON)] = [(guest, account), (guest, .null), (otherGuest, .null)]
        for step in 0..<4 {
            let (source, keeper) = ways[(order + step * (order < 3 ? 1 : 2)) % 3]
            try bring(source, to: own, keeper: keeper)
            #expect(try shelf(of: own) == expected)
            try await Gadget.settle([own])
            #expect(try shelf(of: own) == expected)
        }
        let card: String = try own.cards(in: own.stacks()[0]).first { $0["front"] == "moved" }?.read("id") ?? ""
        #expect(try await learner.get("cards/\(card)/log").json.read("items", as: [JSON].self).count == 1)

        // A file brings back a stack that has been deleted, as often as that happens.
        for _ in 0..<2 {
            try own.call("deleteStack", own.stacks()[0])
            try await Gadget.settle([own])
            try bring(guest, to: own, keeper: account)
            try await Gadget.settle([own])
            #expect(try shelf(of: own) == expected)
        }
        #expect(try own.call("outbox")["rejected"].text == "[]")
    }
}
