import SwotRules
import Testing

@testable import SwotFormats

struct AnkiTextTests {
    private func read(_ text: String) throws -> (cards: [String], warnings: [String])? {
        guard let notes = try AnkiText(text, title: "Birds") else { return nil }
        var (cards, losses, maker) = ([String](), Losses(), CardMaker(media: []))
        func take(_ source: AnkiCard, losses: inout Losses) throws {
            let text = try maker.card(source, losses: &losses).text
            cards.append(text.front + " → " + text.back)
        }
        try notes.each(losses: &losses, expect: { _ in }, take)
        return (cards, losses.warnings)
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
