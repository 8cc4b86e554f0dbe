import SwotRules
import Testing

@Suite struct BrowsingTests {
    let phone = Phone()

    @discardableResult
    private func change(_ change: String, _ query: JSON, _ more: JSON = [:]) throws -> JSON {
        try phone.call("changeCards", more.adding(["change": change.json, "cards": phone.call("cardIDs", query)]))
    }

    @Test func searchFindsEveryWordInAnyOrderAndIgnoresAccentsAndMarkup() throws {
        let stack = try phone.stack(["le café noir", "thé", "我喜欢猫"])
        let rich: JSON = ["front": "<b>Zü</b>rich", "back": "city", "rich": true.json, "tags": ["Swiss"]]
        try phone.call("addCards", stack.adding(["cards": [rich]]))
        func found(_ search: String) throws -> Int { try phone.fronts(in: [:], ["search": search.json]).count }
        #expect(try ["NOIR cafe", "喜欢", "zurich swiss", "<b>", "cafe the"].map(found) == [1, 1, 1, 0, 0])
        #expect(try [JSON](json: phone.call("stacks", ["search": "zurich"])).count == 1)
        let card = try phone.cards(in: stack)[1]
        try phone.save("oneWay", "tisane", "x", in: stack, over: card)
        #expect(try [found("tisane"), found("thé")] == [1, 0])
    }

    @Test func cardsAreSortedFilteredAndPaged() throws {
        let stack = try phone.stack(["pear", "Éclair", "apple", "fig"])
        try phone.answer(.good, in: stack)
        try phone.answer(.again, in: stack)
        #expect(try phone.fronts(in: stack, ["sort": "front"]) == ["apple", "Éclair", "fig", "pear"])
        #expect(try phone.fronts(in: stack, ["sort": "front", "reversed": true.json, "offset": 3.json]) == ["apple"])
        #expect(try phone.fronts(in: stack, ["sort": "due"]) == ["Éclair", "pear", "apple", "fig"])
        #expect(try phone.fronts(in: stack, ["show": "new"]) == ["apple", "fig"])
        #expect(try phone.fronts(in: stack, ["show": "due"]) == ["Éclair"])
    }

    @Test func aMissedCardIsShakyUntilItIsRememberedOnALaterDay() throws {
        let stack = try phone.stack(["a", "b"])
        try phone.answer(.again, in: stack)
        try phone.finishRound(in: stack)
        #expect(try phone.fronts(in: [:], ["show": "shaky"]) == ["a"])
        phone.sleep(days: 2)
        try phone.finishRound(in: stack)
        #expect(try phone.fronts(in: [:], ["show": "shaky"]).isEmpty)
    }

    @Test(arguments: ["tag", "untag", "move", "suspend", "delete"])
    func everyBulkChangeCanBeUndone(name: String) throws {
        let (stack, other) = (try phone.stack(["a", "b", "c"]), try phone.stack(["z"]))
        try change("tag", ["search": "b"], ["tags": "old"])
        try phone.answer(.good, in: stack)
        let before = try phone.cards(in: [:]).json.text
        let done = try change(name, stack, other.adding(["tags": "old, new"]))
        #expect(try phone.cards(in: [:]).json.text != before)
        try phone.call("undoChanges", done)
        #expect(try phone.cards(in: [:]).json.text == before)
    }

    @Test func aMovedCardTakesItsProgressAndASuspendedOneIsNeverDue() throws {
        let (stack, other) = (try phone.stack(["a", "b"]), try phone.stack(["z"]))
        try phone.answer(.good, in: stack)
        try change("move", ["search": "a"], other)
        #expect(try (phone.fronts(in: other), phone.levels(of: other)[1]) == (["z", "a"], 1))
        try change("suspend", stack)
        #expect(try (phone.top(of: stack), phone.call("round", stack).read("moreNew")) == (nil, 0))
    }

    @Test func aCardWithTooManyTagsStopsTheWholeChange() throws {
        let stack = try phone.stack(["a", "b"])
        try change("tag", ["search": "b"], ["tags": (1...50).map { "t\($0)" }.json])
        #expect(throws: Invalid.self) { try change("tag", stack, ["tags": "more"]) }
        #expect(try phone.fronts(in: stack, ["tag": "more"]).isEmpty)
    }

    @Test func aFollowedStacksTextIsItsAuthorsAndItsProgressTheLearners() throws {
        var followed = Stack(id: ID { 1 }, addedAt: phone.now)
        (followed.title, followed.follows) = ("Theirs", ID { 2 })
        let card = Card(
            id: ID { 3 }, stack: followed.id, addedAt: phone.now,
            note: Note(try CardText(front: "a", back: "b"), of: ID { 3 }), position: 1
        )
        try phone.load([("stack/\(followed.id)", followed.json.text), ("card/\(card.id)", card.json.text)])
        let both: JSON = [
            "stack": followed.id.json, "card": card.id.json, "index": 0.json, "fields": ["title": "Mine"],
        ]
        for call in ["deleteCard", "reorderCard", "editStack"] {
            #expect(#expect(throws: Invalid.self) { try phone.call(call, both) }?.code == "followed")
        }
        #expect(try change("delete", [:]).read("followed") == 1)
        try phone.call("editPlan", both.adding(["plan": ["scheduler": "fsrs"]]))
        try change("suspend", [:])
        #expect(try phone.fronts(in: [:], ["show": "suspended"]) == ["a"])
    }
}
