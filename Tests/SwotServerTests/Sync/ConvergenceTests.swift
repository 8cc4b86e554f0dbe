import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

/// Three devices with wrong clocks study and edit, over a network that shuffles, repeats and drops what they send.
@Suite struct ConvergenceTests {
    @Test(arguments: Engine.allCases, 1...8 as ClosedRange<UInt64>)
    func everyDeviceEndsInTheSameState(on engine: Engine, seed: UInt64) async throws {
        var dice = Dice(seed: seed)
        let learner = try await School(on: engine).learner()
        for _ in 1...3 { _ = try await learner.stack(["a", "b", "c", "d"]) }
        let gadgets = (1...3).map { Gadget(learner, seed: seed * 10 + $0) }
        for (gadget, error) in zip(gadgets, [0, 400 * 86_400, -3 * 86_400]) { gadget.clockError = error }
        var requests: [(gadget: Gadget, request: JSON)] = []
        var replies: [(gadget: Gadget, request: JSON, reply: JSON)] = []
        var answers = 0

        for _ in 0..<300 {
            let gadget = dice.pick(gadgets)
            learner.school.wait(seconds: dice.oneIn(40) ? 86_400 : dice.roll(0...5))
            switch dice.roll(1...20) {
            case 1...8: answers += try Self.act(on: gadget, dice: &dice)
            case 9...11: requests.append((gadget, try gadget.call("syncRequest")))
            case 12...15 where !requests.isEmpty:
                let index = dice.roll(0...requests.count - 1)
                let (sender, request) = dice.oneIn(3) ? requests[index] : requests.remove(at: index)
                if !dice.oneIn(5) { replies.append((sender, request, try await learner.post("sync", request).json)) }
            case 16...19 where !replies.isEmpty:
                let index = dice.roll(0...replies.count - 1)
                let (sender, request, reply) = dice.oneIn(3) ? replies[index] : replies.remove(at: index)
                if !dice.oneIn(5) { try sender.hear(reply, to: request) }
            case 20: gadget.restart()
            default: break
            }
        }

        let newcomer = Gadget(learner, seed: seed * 10)
        try await Gadget.settle(gadgets + [newcomer])
        for gadget in gadgets {
            #expect(try gadget.everything() == newcomer.everything())
            let outbox = try gadget.call("outbox")
            #expect(try (outbox.read("unsent"), outbox["rejected"].text) == (0, "[]"))
        }
        for stack in try newcomer.stacks() {
            let cards = try newcomer.cards(in: stack).map {
                try Card(json: newcomer.call("openNote", ["card": $0["id"]])["opened"])
            }
            #expect(
                Dictionary(grouping: cards.map(\.note), by: \.id).values.allSatisfy { notes in
                    notes.allSatisfy { $0 == notes[0] }
                })
        }
        let stored = try await learner.school.server.services.store.read {
            try $0.value("SELECT COUNT(*) FROM events WHERE body LIKE '%cardReviewed%'", as: Int.self)
        }
        #expect(stored == answers && answers > 10)
    }

    /// Writes a note of several cards, changes a second field or a kind, or makes or edits a type.
    private static func writeNotes(on gadget: Gadget, beside card: JSON, in stack: JSON, dice: inout Dice) throws {
        let word = "word \(dice.roll(1...99))"
        let types = try [JSON](json: gadget.call("noteTypes")).filter { $0["kind"].text != #""occlusion""# }
        let type = dice.pick(types)
        switch dice.roll(1...6) {
        case 1...3: try gadget.write(type["id"], ["{{c1::\(word)}} and {{c2::more}}", word], in: stack)
        case 4: try gadget.edit(card, fields: [1: word.json])
        case 5: try gadget.edit(card, fields: [0: "{{c1::a}} {{c3::\(word)}}".json, 1: word.json], type: type["id"])
        case _ where type["builtIn"].isNull:
            var templates: [JSON] = try gadget.call("noteType", ["type": type["id"]]).read("templates")
            templates = templates.count > 1 ? [templates[0]] : templates + templates
            try gadget.call(
                "editNoteType", ["type": type["id"], "fields": ["name": word.json, "templates": .array(templates)]])
        default: try gadget.call("addNoteType", ["name": word.json, "like": type["id"]])
        }
    }

    @Test(arguments: Engine.allCases)
    func ofMovesThatWouldMakeACircleTheLastToArriveIsLeftOut(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let gadgets = (1...3).map { Gadget(learner, seed: $0) }
        let stacks = try ["a", "b", "c"].map { try gadgets[0].call("addStack", ["title": $0]) }
        try await Gadget.settle(gadgets)
        for (place, gadget) in gadgets.enumerated() {
            try gadget.call("editStack", ["stack": stacks[place], "fields": ["parent": stacks[(place + 1) % 3]]])
        }
        try await Gadget.settle(Array(gadgets.prefix(2)))

        // The last device hears of the others' moves while its own is unsent, and still shows every stack.
        let request = JSON.fields(["events": []]).adding(try gadgets[2].call("syncRequest"))
        try await gadgets[2].hear(learner.post("sync", request).json, to: request)
        #expect(try gadgets[2].stacks().count == 3)

        try await Gadget.settle(gadgets)
        for gadget in gadgets {
            let paths: [[String]] = try [JSON](json: gadget.call("stacks")).map { try $0.read("path") }
            #expect(paths == [["c"], ["c", "b"], ["c", "b", "a"]])
        }
    }

    /// Does one thing that a learner might, and gives the number of answers given.
    private static func act(on gadget: Gadget, dice: inout Dice) throws -> Int {
        let word = "word \(dice.roll(1...99))".json
        let stacks = try gadget.stacks()
        guard !stacks.isEmpty, !dice.oneIn(30) else {
            try gadget.call(
                "addStack", ["title": word, "cards": [["front": word, "back": "x"], ["front": "y", "back": word]]])
            return 0
        }
        let stack = dice.pick(stacks)
        let cards = try gadget.cards(in: stack)
        guard !cards.isEmpty, !dice.oneIn(10) else {
            try gadget.call("addCards", stack.adding(["cards": [["front": word, "back": word]]]))
            return 0
        }
        let card = dice.pick(cards)
        let named: JSON = ["card": card["id"]]
        switch dice.roll(-7...28) {
        case ...0: try writeNotes(on: gadget, beside: card["id"], in: stack, dice: &dice)
        case 1...3:
            try gadget.edit(card["id"], front: (try String(json: word) + " {{c\(dice.roll(1...3))::gap}}").json)
        case 4: try gadget.call("deleteCard", named)
        case 5: try gadget.call("reorderCard", named.adding(["index": dice.roll(0...cards.count).json]))
        case 6: try gadget.call("moveCard", named.adding(["level": dice.roll(1...8).json]))
        case 7:
            try gadget.call("editStack", stack.adding(["fields": dice.oneIn(2) ? ["title": word] : ["tags": [word]]]))
        case 8: _ = try? gadget.call("undo", stack)
        case 9: try gadget.call(dice.oneIn(3) ? "deleteStack" : "moreNewCards", stack)
        case 10: try gadget.call("skip", named)
        case 11...13:
            let places = try [JSON](json: gadget.call("parentChoices", stack)).map { $0["id"] } + [""]
            try gadget.call("editStack", stack.adding(["fields": ["parent": dice.pick(places)]]))
        case 14:
            let plan: JSON = ["scheduler": dice.pick(["fsrs", "leitner"]), "retention": dice.roll(70...99).json]
            try gadget.call("editPlan", stack.adding(["plan": plan]))
        case 15...17:
            let mark: JSON = dice.pick(["flag", "bury", "unbury", "reset", "due"])
            let request: JSON = ["mark": mark, "flag": dice.roll(0...7).json, "days": dice.roll(0...3).json]
            let done = try gadget.call("markCards", request.adding(["cards": [card["id"]]]))
            if dice.oneIn(4) { try gadget.call("undoChanges", done) }
        default:
            try gadget.call("answer", named.adding(["rating": dice.pick(Rating.allCases).json]))
            return 1
        }
        return 0
    }
}
