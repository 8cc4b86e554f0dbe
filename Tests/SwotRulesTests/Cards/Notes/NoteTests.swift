import Testing

@testable import SwotRules

func cardRules(_ call: String, _ arguments: JSON) throws -> JSON {
    let reply = CardModule.respond(to: arguments.adding(["call": call.json]).bytes, attachment: [])
    if !reply["error"].isNull {
        throw Invalid(
            try #require(ErrorCode(rawValue: reply["error"].read("code"))), try Sentence(json: reply["error"]["words"]))
    }
    return reply["result"]
}

extension Phone {
    fileprivate func open(_ card: JSON) throws -> JSON {
        try cardRules("openNote", ["cards": call("siblings", ["card": card["id"]])])
    }

    /// Saves a note as the editor does, and gives the stack's cards.
    @discardableResult
    func save(
        _ kind: String, _ front: String, _ back: String, tags: [String] = [], in stack: JSON, over card: JSON? = nil
    ) throws -> [JSON] {
        let note: JSON = ["kind": kind.json, "front": front.json, "back": back.json, "tags": tags.json]
        let family = try card.map { try call("siblings", ["card": $0["id"]]) } ?? []
        try call("saveNote", stack.adding(cardRules("noteChanges", ["cards": family, "note": note, "name": "n"])))
        return try cards(in: stack)
    }
}

private func sides(_ cards: [JSON]) throws -> [[String]] {
    try cards.map { [try $0.read("front"), try $0.read("back")] }
}
private func gap(_ number: Int, _ text: String) -> String {
    "<span class=\"gap\" data-card=\"\(number)\">\(text)</span>"
}
private func shown(_ text: String) -> String { "<span class=\"gap\">\(text)</span>" }
private let file = "0a1b2c3d-0000-4000-8000-000000000001"

struct NoteTests {
    let phone = Phone()

    @Test func aCardIsPlainUnlessItNeedsMarkup() throws {
        let stack = try phone.stack([])
        try phone.save("oneWay", "<br>1 &lt; 2<div>so</div><div><br></div><div>there</div>", "a &amp; b<br>", in: stack)
        try phone.save("oneWay", "1 &lt; 2", "<b>yes</b>", in: stack)
        let cards = try phone.save("oneWay", "half", "\\(\\frac12\\)", in: stack)
        #expect(
            try sides(cards) == [
                ["1 < 2\nso\n\nthere", "a & b"], ["1 &lt; 2", "<b>yes</b>"], ["half", "\\(\\frac12\\)"],
            ])
        #expect(try cards.map { try $0.read("rich", or: false) } == [false, true, true])
    }

    @Test func plainTextComesThroughTheEditorUnchanged() throws {
        var dice = Dice(seed: 1)
        for _ in 0..<300 {
            let text = (0..<12).map { _ in dice.pick(["a", " ", " ", "\n", "\t", "<b>", "&amp;", "\"", "猫", "&"]) }
            let card = try CardText(front: "x" + text.joined(), back: "back")
            #expect(try CardNote(card).cards().map(\.text) == [card])
        }
    }

    @Test func aReversedCardFollowsItsPartnerAndKeepsItsLanguages() throws {
        let stack = try phone.stack([], ["frontLanguage": "fr", "backLanguage": "en"])
        let first = try phone.save("bothWays", "chat", "cat", in: stack)
        #expect(try sides(first) == [["chat", "cat"], ["cat", "chat"]])
        let languages = try first.map {
            try phone.call("sides", ["card": $0["id"]])["front"].read("language") as String
        }
        #expect(languages == ["fr", "en"])

        #expect(try phone.open(first[1])["note"].read("kind") == "bothWays")
        let edited = try phone.save("bothWays", "the cat", "le chat", in: stack, over: first[1])
        #expect(try sides(edited) == [["le chat", "the cat"], ["the cat", "le chat"]])
        #expect(edited.map { $0["id"].text } == first.map { $0["id"].text })
        #expect(
            try sides(phone.save("oneWay", "le chat", "the cat", in: stack, over: first[0])) == [
                ["le chat", "the cat"]
            ])
    }

    @Test func eachGapKeepsItsOwnCardThroughAnEdit() throws {
        let stack = try phone.stack([])
        let first = try phone.save(
            "gaps", "\(gap(1, "Paris")) is in \(gap(2, "<b>France</b>")).", "A capital", in: stack)
        #expect(
            try sides(first) == [
                ["\(shown("[…]")) is in <b>France</b>.", "\(shown("Paris")) is in <b>France</b>.<br>A capital"],
                ["Paris is in \(shown("[…]")).", "Paris is in \(shown("<b>France</b>")).<br>A capital"],
            ])
        let note = try phone.open(first[1])["note"]
        #expect(try note.read("front") == "\(gap(2, "Paris")) is in \(gap(1, "<b>France</b>")).")
        #expect(try note.read("back") == "A capital")

        let edited = try phone.save(
            "gaps", "Paris \(gap(3, "lies")) in \(gap(1, "France")).", "", in: stack, over: first[1])
        #expect(
            try edited.map { try $0.read("front") } == [
                "Paris lies in \(shown("[…]")).", "Paris \(shown("[…]")) in France.",
            ])
        #expect(edited[0]["id"].text == first[1]["id"].text)
        #expect(try edited.map { try $0.read("origin", as: String.self).suffix(2) } == ["/1", "/2"])
    }

    @Test func anyNoteOfGapsIsFoundAgainFromItsCards() throws {
        var dice = Dice(seed: 2)
        for _ in 0..<200 {
            let words = ["猫", "a &amp; b", "<i>x</i>", "one<br>two", "é"]
            let text = (0..<6).map {
                $0 == 3 || dice.oneIn(3) ? gap(dice.roll(1...3), dice.pick(words)) : dice.pick(words)
            }
            let cards = try CardNote(kind: .gaps, front: text.joined(separator: " "), back: dice.pick(["", "more"]))
                .cards()
            #expect(try Gaps.note(behind: cards.map(\.text))?.cards().map(\.text) == cards.map(\.text))
        }
    }

    @Test func aCardThatNoNoteExplainsIsEditedAlone() throws {
        let stack = try phone.stack([])
        let back = "<table><tr><td>\(shown("Paris"))</td></tr></table><img src=\"\(file)\" alt=\"\"><br>"
        let texts: JSON = [
            ["front": shown("[a city]").json, "back": back.json, "rich": true.json, "origin": "7/0"],
            ["front": "Seine", "back": "river", "origin": "7/1"],
        ]
        try phone.call("saveNote", stack.adding(["cards": texts, "removed": []]))
        let card = try phone.cards(in: stack)[0]
        #expect(try phone.open(card).read("isAlone"))
        let tagged = try phone.save("oneWay", shown("[a city]"), back, tags: ["France"], in: stack, over: card)
        #expect(try sides(tagged) == [[shown("[a city]"), back], ["Seine", "river"]])
        #expect(try tagged.map { try $0.read("tags") } == [["France"], []])
        let edited = try phone.save("oneWay", "Where? " + shown("[a city]"), back, in: stack, over: card)
        #expect(try sides(edited) == [["Where? " + shown("[a city]"), String(back.dropLast(4))], ["Seine", "river"]])
    }

    @Test(arguments: [
        ("oneWay", "<b> </b><br>", "emptyText"), ("gaps", "No gap" + gap(1, " "), "noGaps"),
        ("gaps", "\\(x + \(gap(1, "2"))\\)", "gapInMaths"),
        ("oneWay", "<img src=\"\(file)\" alt=\" \">", "noDescription"),
        ("gaps", (1...51).map { gap($0, "x") }.joined(), "tooManyGaps"),
    ])
    func aNoteThatCannotBeSavedSaysWhy(kind: String, front: String, code: String) throws {
        let stack = try phone.stack([])
        #expect(#expect(throws: Invalid.self) { try phone.save(kind, front, "back", in: stack) }?.code == code)
        #expect(try phone.cards(in: stack).isEmpty)
    }

    @Test(arguments: [
        ("<ruby>猫<rt>māo</rt></ruby> &amp; \(shown("[…]"))<br>\\(x\\)", "猫 & …\nx"),
        ("<img src=\"\(file)\" alt=\"A &quot;cat&quot;\">", "A \"cat\""),
    ])
    func aSideIsReadWithoutItsMarkup(side: String, words: String) throws {
        #expect(try String(json: phone.call("words", ["text": side.json, "rich": true.json])) == words)
    }

    @Test func aDeviceKnowsWhichMediaItsCardsUse() throws {
        let stack = try phone.stack([])
        let card = try phone.save("oneWay", "Listen", "<audio src=\"\(file)\"></audio>", in: stack)[0]
        #expect(try [String](json: phone.call("media", stack)) == [file])
        try phone.call("deleteCard", ["card": card["id"]])
        #expect(try [String](json: phone.call("media")).isEmpty)
        #expect(try [String](json: phone.call("media", ["deleted": true.json])) == [file])
    }
}
