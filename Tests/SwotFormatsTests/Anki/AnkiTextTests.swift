import SwotRules
import Testing

@testable import SwotFormats

struct AnkiTextTests {
    private func read(_ text: String) throws -> (cards: [String], warnings: [String])? {
        guard let notes = try AnkiText(text, title: "Birds") else { return nil }
        let source = CardSource(format: "anki-text", content: .ankiText(notes))
        let file = try CardFile(source, name: "Birds", choices: ImportChoices())
        return (file.cards.map { $0.text.front + " → " + $0.text.back }, file.warnings)
    }

    @Test(arguments: [
        "wren\t<b>le</b>&nbsp;troglodyte\nrook\tle freux", "wren;<div>le troglodyte</div>\nrook;le freux",
        "Front,Back,Tags\nwren,le <i>troglodyte</i>,birds\nrook,le freux,birds",
    ])
    func notesNeedNoHeaderLines(text: String) throws {
        #expect(try read(text)?.cards == ["wren → le troglodyte", "rook → le freux"])
    }

    @Test(arguments: [
        "wren\tle troglodyte", CSV.line(["Front", "Back", "Tags"]) + CSV.line(["Bold?", "<b>like so</b>", ""]),
        "<br>\ta line break\n<b></b>\tbold",
        "Word\tSound\tMeaning\na\tb\t<b>c</b>",
    ])
    func otherTablesAreNotNotes(text: String) throws { #expect(try read(text) == nil) }

    @Test func mostNotesMustHaveABack() throws {
        let later = try read("#html:true\nwren\t\tle troglodyte\nrook\t\tle freux\njay\tx\tle geai")
        #expect(later?.cards == ["wren → le troglodyte", "rook → le freux", "jay → le geai"])
        #expect(later?.warnings.first?.holds("field 3 was taken as the back") == true)
        let refusal = #expect(throws: Invalid.self) { try read("#html:true\nwren\t\nrook\t\njay\tle geai") }
        #expect(refusal?.message.holds("Most rows have no back, such as row 2") == true)
    }

    @Test func aGapCountsInAnyField() throws {
        let cards = try read("#html:true\nk1\tbirds\tA {{c1::rook}} eats {{c2::grubs}}.\tOften")?.cards
        #expect(
            cards == [
                "A [...] eats grubs. → A rook eats grubs.\nOften", "A rook eats [...]. → A rook eats grubs.\nOften",
            ])
    }

    @Test func aCardThatIsTooLongIsLeftOutByName() throws {
        let found = try read("#html:true\nwren\t\(String(repeating: "a", count: 50_001))\nrook\tle freux")
        #expect(found?.cards == ["rook → le freux"] && found?.warnings.first?.holds("“wren”") == true)
    }
}
