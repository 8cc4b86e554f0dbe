import Testing

@testable import SwotRules

/// What comes along with text from a web page, a word processor or a terminal.
struct PastedTextTests {
    private func cards(_ text: String) throws -> [String] {
        try CardReading(text: text, choices: ImportChoices()).cards.map { $0.text.front + " → " + $0.text.back }
    }

    @Test(arguments: [
        "chat\u{A0}-\u{A0}cat\nporte-clé\u{A0}- key-ring\nchien - dog", "chat - cat\nporte-clé – key-ring\nchien - dog",
        "chat\u{A0}\u{A0}cat\nporte-clé \u{A0}key-ring\nchien  dog", "chat cat\nporte-clé key-ring\nchien\u{A0}dog",
        "\u{A0}\"chat\"\u{A0},\u{A0}\"cat\"\nporte-clé\u{A0},key-ring\nchien,dog\u{A0}",
        "\u{1B}[1mchat\u{1B}[0m\tcat\n\u{1B}[32;1mporte-clé\tkey-ring\u{1B}[m\u{1B}[K\nchien\tdog",
    ])
    func noneOfItReachesACard(text: String) throws {
        #expect(try cards(text) == ["chat → cat", "porte-clé → key-ring", "chien → dog"])
    }

    @Test func aHeadingBetweenLabelledCardsJoinsNeither() throws {
        let text =
            "Q: Italy?\nA: Rome\n\nChapter 2\n\nQ: Longest?\nA: Nile\n\nIt is in Africa.\nQ: Peru?\nA:\n\nLima\nQ: Chad?\nA: N"
        let backs = try CardReading(text: text, choices: ImportChoices()).cards.map { $0.text.plain(.back) }
        #expect(
            backs.map { $0.pieces(between: "\n").filter { !$0.isEmpty } } == [
                ["Rome"], ["Nile", "It is in Africa."], ["Lima"], ["N"],
            ])
    }

    @Test(arguments: [
        "1. Capital of France?\na) Rome\nb) Paris\n\n2. Largest planet?\na) Jupiter\nb) Mars\n\nAnswers\n1. b  2. a",
        "Question #,Question Text,Answer 1,Answer 2,Correct Answer(s)\n1,France?,Rome,Paris,2\n2,Italy?,Rome,Paris,1",
    ])
    func questionsAreNotTakenForCardsUnasked(text: String) throws {
        let reading = try CardReading(text: text, choices: ImportChoices())
        #expect(reading.doubts.first?.question.english.holds("multiple-choice") == true)
    }

    @Test func oneSpaceAsTheSeparatorIsAskedAbout() throws {
        let text = "猫 cat\n犬 the dog, a hound\n鳥 bird\n魚 fish, to fish"
        #expect(try cards(text) == ["猫 → cat", "犬 → the dog, a hound", "鳥 → bird", "魚 → fish, to fish"])
        #expect(try CardReading(text: text, choices: ImportChoices()).doubts.map(\.key) == ["separator"])
        #expect(try CardReading(text: text, choices: ImportChoices(json: ["separator": " "])).doubts.isEmpty)
    }

    @Test(arguments: [
        ("<p>A <span style='color: red'>small</span> <strong>bird</strong></p>", "A small <b>bird</b>"),
        ("<ul>\n<li>caf&eacute;</li>\n<li><a href=x>&#x732B;</a></li>\n</ul>", "• café\n• 猫"),
        ("<div>one</div><div><img src=\"a.png\" alt=\"a wren\"></div>", "one\n[a wren]"),
        (
            "Use <p> if a < b, as R&D do; `<i>x</i>`",
            "Use &lt;p&gt; if a &lt; b, as R&amp;D do; <code>&lt;i&gt;x&lt;/i&gt;</code>"
        ),
    ])
    func htmlInAParagraphIsRead(back: String, kept: String) throws {
        #expect(try cards("Q: What?\nA: " + back) == ["What? → " + kept])
    }
}
