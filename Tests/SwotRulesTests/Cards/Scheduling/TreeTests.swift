import SwotRules
import Testing

@Suite struct TreeTests {
    let phone = Phone()

    private func stack(_ name: String, cards: Int = 0, in parent: JSON? = nil, _ fields: JSON = [:]) throws -> JSON {
        let place: JSON = ["title": name.json, "parent": parent?["stack"] ?? .null]
        return try phone.stack((0..<cards).map { "\(name)\($0)" }, place.adding(fields))
    }

    private func left(_ stack: JSON) throws -> Int { try phone.call("stack", stack).read("left") }
    private func retention(_ stack: JSON) throws -> Int { try phone.call("stack", stack)["plan"].read("retention") }
    private func edit(_ stack: JSON, _ fields: JSON) throws {
        try phone.call("editStack", stack.adding(["fields": fields]))
    }
    private func plan(_ stack: JSON, _ plan: JSON) throws { try phone.call("editPlan", stack.adding(["plan": plan])) }

    @Test func aBranchIsOneTaskWithOneLimitHoweverItIsStudied() throws {
        let top = try stack("top", ["newPerDay": 5.json])
        let (a, b) = (try stack("a", cards: 4, in: top), try stack("b", cards: 4, in: top))
        let today = try phone.call("today")
        #expect(try (today.read("due", as: [JSON].self).count, today.read("cards")) == (1, 5))
        #expect(try phone.finishRound(in: b).count == 4)
        #expect(try (left(a), phone.finishRound(in: top)) == (1, ["a0"]))
        #expect(try phone.call("stack", top).read("moreNew") == 3)
        try phone.call("moreNewCards", a)
        #expect(try left(top) == 3)
    }

    @Test(arguments: [(false, ["a0", "a1", "a2"]), (true, ["a0", "a1", "b0", "b1"])])
    func newCardsComeStackByStackOrMixed(mixes: Bool, met: [String]) throws {
        let top = try stack("top", ["newPerDay": met.count.json, "plan": ["mixesStacks": mixes.json]])
        for name in ["a", "b"] { _ = try stack(name, cards: 4, in: top) }
        #expect(try phone.finishRound(in: top).sorted() == met)
    }

    @Test func aLimitOfZeroPausesAStackAndLeavesItsShareToTheOthers() throws {
        let top = try stack("top", ["newPerDay": 3.json])
        let paused = try stack("a", cards: 4, in: top, ["newPerDay": 0.json])
        _ = try stack("b", cards: 4, in: top)
        #expect(
            try (phone.finishRound(in: top), phone.call("stack", paused).read("moreNew")) == (["b0", "b1", "b2"], 0))
    }

    @Test func reviewsShareTheirParentsLimitAndCanLeaveNoRoomForNewCards() throws {
        let top = try stack("top", ["plan": ["scheduler": "fsrs"]])
        let (a, b) = (try stack("a", cards: 3, in: top), try stack("b", cards: 3, in: top))
        try phone.finishRound(in: top)
        _ = try stack("c", cards: 3, in: top)
        phone.sleep(days: 9)
        try plan(top, ["reviewsPerDay": 4.json])
        #expect(try (left(top), phone.call("stack", top).read("heldBack")) == (4 + 3, 2))
        try plan(top, ["countsNew": true.json])
        try phone.finishRound(in: a)
        #expect(try (left(top), left(b)) == (1, 1))
    }

    @Test func aSettingFollowsTheParentUntilItIsChanged() throws {
        let top = try stack("top", ["plan": ["scheduler": "fsrs"]])
        let middle = try stack("middle", in: top)
        let leaf = try stack("leaf", in: middle)
        try plan(top, ["retention": 80.json])
        #expect(try retention(leaf) == 80)
        let inherited = try phone.call("stack", middle)["plan"]["inherits"]
        try plan(middle, ["retention": 95.json])
        try plan(top, ["retention": 85.json, "longestWait": 9.json])
        #expect(try (retention(leaf), phone.call("stack", leaf)["plan"].read("longestWait")) == (95, 9))
        try plan(middle, ["inherits": inherited])
        try edit(top, ["newPerDay": 7.json])
        try edit(leaf, ["parent": ""])
        try plan(top, ["retention": 70.json])
        phone.restart()
        #expect(try (retention(middle), retention(leaf), phone.call("stack", leaf).read("newPerDay")) == (70, 85, 7))
    }

    @Test func aStackThatMovesInKeepsWhatWasChosenForIt() throws {
        let top = try stack("top", ["newPerDay": 5.json, "plan": ["retention": 80.json]])
        let loose = try stack("loose", ["plan": ["retention": 95.json]])
        try edit(loose, ["parent": top["stack"]])
        #expect(try (retention(loose), phone.call("stack", loose).read("newPerDay")) == (95, 5))
    }

    @Test func anExamCoversItsBranchAndTheStacksAboveLetItThrough() throws {
        let top = try stack("top", ["newPerDay": 1.json])
        let other = try stack("other", cards: 50, in: top)
        let module = try stack("module", in: top)
        let leaf = try stack("leaf", cards: 60, in: module)
        try plan(module, ["exam": "2026-03-10"])
        let seen = try phone.call("stack", leaf)
        #expect(try (seen.read("examIn"), seen["plan"].read("scheduler"), left(leaf)) == (8, "fsrs", 10))
        #expect(try (left(top), phone.call("stack", other)["examIn"].isNull) == (10, true))
        #expect(try phone.finishRound(in: top).allSatisfy { $0.hasPrefix("leaf") })
    }

    @Test func noStackGoesInsideItselfOrTooDeep() throws {
        var line = [try stack("0")]
        for depth in 1..<20 { line.append(try stack("\(depth)", in: line[depth - 1])) }
        #expect(throws: Invalid.self) { try edit(line[3], ["parent": line[5]["stack"]]) }
        #expect(throws: Invalid.self) { try edit(line[3], ["parent": line[3]["stack"]]) }
        #expect(throws: Invalid.self) { try stack("deeper", in: line[19]) }
        #expect(try [JSON](json: phone.call("parentChoices", line[3])).count == 3)
        try phone.call("deleteStack", line[2])
        #expect(try [JSON](json: phone.call("stacks")).map { try $0.read("path") } == [["0"], ["0", "1"]])
    }

    @Test func aFullNameMakesOnlyTheStacksThatAreMissing() throws {
        for name in ["French::Food", "French :: Verbs"] {
            try phone.call("addNamedStack", ["name": name.json, "fields": [:], "cards": []])
        }
        let paths: [[String]] = try [JSON](json: phone.call("stacks")).map { try $0.read("path") }
        #expect(paths == [["French"], ["French", "Food"], ["French", "Verbs"]])
    }
}
