import SwotRules
import Testing

private func cards(in bytes: [UInt8]) throws -> [[String]] {
    let found = try CardReading(text: String(decoding: bytes, as: UTF8.self), choices: ImportChoices())
    if let fault = found.faults.first { throw fault }
    return found.cards.map { [$0.text.front, $0.text.back] }
}

private func cards(in text: String) throws -> [[String]] { try cards(in: Array(text.utf8)) }

@Suite struct TableTests {
    static let clean = [["le café", "coffee"], ["l’œuf", "egg"], ["le thé", "tea"]]

    @Test(arguments: [
        "le café\tcoffee\nl’œuf\tegg\nle thé\ttea",
        "\u{FEFF}Front,Back\r\nle café,coffee\r\nl’œuf,egg\r\nle thé,tea\r\n\r\n",
        "le café;coffee\rl’œuf;egg\rle thé;tea\r",
        "sep=;\nTerm;Definition\nle café;coffee\nl’œuf;egg\nle thé;tea",
        "My words, week 1\n\nFrench\tEnglish\nle café\tcoffee\n\nl’œuf\tegg\nle thé\ttea\n\nPrinted on Monday",
        "Food,,\nExported,today,\n,,\nWord,Meaning,\nle café,coffee,\nl’œuf,egg,\n,,\nle thé,tea,\n",
        "\"le café\", \"coffee\"\n \"l’œuf\" , egg \nle thé\u{A0},\"tea\"",
        "le café - coffee\nl’œuf - egg\nle thé - tea",
        "le café = coffee\nl’œuf = egg\nle thé=tea",
        "le café: coffee\nl’œuf: egg\nle thé: tea",
        "le café    coffee\nl’œuf      egg\nle thé     tea",
        "le café,coffee;l’œuf,egg;le thé,tea;",
        "| Word | Meaning |\n|---|:---|\n| le café | coffee |\n| l’œuf | egg |\n| le thé | tea |",
        "```csv\nle café,coffee\nl’œuf,egg\nle thé,tea\n```",
        "1,le café,coffee\n2,l’œuf,egg\n3,le thé,tea",
        "id,Meaning,Notes,Word\n7,coffee,,le café\n9,egg,hard,l’œuf\n4,tea,,le thé",
        "#separator:tab\n#html:false\nle café\tcoffee\n# drinks\nl’œuf\tegg\nle thé\ttea",
        "\t\tle café\tcoffee\n\t\tl’œuf\tegg\n\t\tle thé\ttea",
        "le café -> coffee\nl’œuf -> egg\nle thé -> tea",
        "le café---coffee\nl’œuf---egg\nle thé---tea",
        "le café<~>coffee;;l’œuf<~>egg;;le thé<~>tea",
        "le café@@coffee##\nl’œuf@@egg##\nle thé@@tea##\n",
        "Q: le café\nA: coffee\n\nQ: l’œuf\nA: egg\nQ: le thé A: tea",
        "# Food\n\n**Question 1:** le café\n\n**Answer:** coffee\n\n---\n2. Q. l’œuf\nA. egg\n### Q3: le thé\nA3: tea",
        "# Food: week 1\n\n- le café: coffee\n- l’œuf: egg\n\n## Drink\n1. le thé: tea",
        "- le café\n  - coffee\n- l’œuf\n  - egg\n- le thé\n    tea",
        "# Food\n## le café\ncoffee\n## l’œuf\n\negg\n\n## le thé\ntea",
        "le café\ncoffee\n\nl’œuf\negg\n\nle thé\ntea",
        "le café\n---\ncoffee\n\nl’œuf\n---\negg\n\nle thé\n---\ntea",
        "Learn these.\n\n|A|B|\n|-|-|\n|le café|coffee|\n\nAnd these.\n\n|A|B|\n|-|-|\n|l’œuf|egg|\n|le thé|tea|",
        "---\ntags: flashcards\n---\nSome prose.\n\nle café::coffee\n<!--SR:!2026-03-01,4,270-->\n\nl’œuf\n?\negg\n\n- le thé #card\n  - tea",
        "Question,Question text,Answer\n1,le café,coffee\n2,l’œuf,egg\n3,le thé,tea",
        "41.\tle café\tcoffee\n42.\tl’œuf\tegg\n43.\tle thé\ttea",
        "ipa,word,english\nkafe,le café,coffee\nœf,l’œuf,egg\nte,le thé,tea",
        "Mot,Sens\nle café,coffee\nl’œuf,egg\nle thé,tea",
        "Front,Back\nle café,coffee\nFront,Back\nl’œuf,egg\nle thé,tea",
    ])
    func aMessyTableReadsLikeACleanOne(text: String) throws { #expect(try cards(in: text) == Self.clean) }

    @Test(arguments: [
        ("a,\"one\r\ntwo\"\nb,\"say \"\"hi\"\"\"", [["a", "one\ntwo"], ["b", "say \"hi\""]]),
        ("\"Hi\" he said\tx\n5\" nail\ty", [["\"Hi\" he said", "x"], ["5\" nail", "y"]]),
        (
            "chat,cat, tomcat\nchien,dog, hound\nrat,rat",
            [["chat", "cat, tomcat"], ["chien", "dog, hound"], ["rat", "rat"]]
        ),
        ("big - large, huge\nsmall - tiny, wee", [["big", "large, huge"], ["small", "tiny, wee"]]),
        ("half;0,5\nquarter;0,25", [["half", "0,5"], ["quarter", "0,25"]]),
        ("2 x 2 =\t4\n2 x 3 =\t6", [["2 x 2 =", "4"], ["2 x 3 =", "6"]]),
        ("question,question\nmot,word", [["question", "question"], ["mot", "word"]]),
        ("a\t\"one\ntwo\nb\tthree\"\nc\t\"four", [["a", "\"one\ntwo"], ["b", "three\""], ["c", "\"four"]]),
        ("German\tDeutsch\nFrench\tFranzösisch", [["German", "Deutsch"], ["French", "Französisch"]]),
        ("Q: 2*3*4, in $?\nA: $24 or $25\nno more", [["2*3*4, in $?", "$24 or $25\nno more"]]),
        (
            "#flashcards\n**H**<sub>2</sub>O:::`a<b` $x^2$",
            [
                ["<b>H</b><sub>2</sub>O", "<code>a&lt;b</code> \\(x^2\\)"],
                ["<code>a&lt;b</code> \\(x^2\\)", "<b>H</b><sub>2</sub>O"],
            ]
        ),
        (
            "A ==wren== sings.",
            [["A <span class=\"gap\">[…]</span> sings.", "A <span class=\"gap\">wren</span> sings."]]
        ),
        ("## Why?\nSay.\n%\nSo.\n## How?\nThus.", [["Why?\nSay.", "So."], ["How?", "Thus."]]),
        ("a\n\nb\n\n\nc\n\nd\n\n\ne\nf", [["a", "b"], ["c", "d"], ["e", "f"]]),
        (
            "Q: A {{c1::jay}}\nA: Blue",
            [["A <span class=\"gap\">[…]</span>", "A <span class=\"gap\">jay</span><br>Blue"]]
        ),
        ("Q; a?\nA: b\nQ: c?\nA: d\nQ:\u{A0}e?\nA: f", [["c?", "d"], ["e?", "f"]]),
        ("قطة\tcat\n猫\tcat", [["قطة", "cat"], ["猫", "cat"]]),
    ])
    func marksInsideCellsStayText(text: String, expected: [[String]]) throws {
        #expect(try cards(in: text) == expected)
    }

    @Test func namedColumnsGiveTheSidesAndTheTags() throws {
        let text = "expression,reading,meaning,tags,guid\n山,やま,\"hill, mountain\",nature N5,x1\n"
        let found = try CardReading(text: text, choices: ImportChoices())
        let more: JSON = [["name": "reading", "text": "やま"], ["name": "guid", "text": "x1"]]
        let card = try CardText(json: ["front": "山", "back": "hill, mountain", "tags": ["nature", "N5"], "more": more])
        #expect(found.cards.map(\.text) == [card])
    }

    @Test(arguments: [
        ("a,b\nc,\"d\ne,f\n", "Row 2 opens a quotation mark"), ("a,\"b\nb\"\n\nc,\nd,e", "Row 3 (“c”) has no back"),
        ("a,b\n\"c,d\ne,\"f\"\n", "Row 2 opens a quotation mark"), ("one\ntwo\n", "Row 1 has only one column"),
        ("Word,Meaning,Tags\na,b,c\nd,e,f,g", "Row 3 has more cells"), (" \n\n", "There is nothing here"),
        ("Word,Meaning,Tags\n,coffee,drink", "Row 2 (“coffee”) has no front"),
        ("Meaning,Tags\ncoffee,drink", "Row 2 (“coffee”) has no front"),
        ("Front,Back\n", "There are headings but no cards"),
        ("a,b\nc," + String(repeating: "x", count: 50_001), "Row 2: The back is longer"),
    ])
    func aBadTableNamesItsRowAndCause(text: String, start: String) {
        let refusal = #expect(throws: Invalid.self) { try cards(in: text) }
        #expect(refusal?.message.hasPrefix(start) == true, "\(refusal?.message ?? "")")
    }

    @Test func aDamagedCharacterIsNotTakenForAnotherEncoding() {
        let bytes = Array("猫,cat\n犬,dog\n".utf8) + [0xE7, 0x8C] + Array(",x".utf8)
        #expect(
            #expect(throws: Invalid.self) { try cards(in: bytes) }?.message.hasPrefix("Row 3 has a damaged") == true)
    }

    @Test func whateverASpreadsheetWritesIsReadBack() throws {
        var dice = Dice(seed: 5)
        let pieces = ["cat", "é", "猫", " ", ",", ";", "\"", "\n", " - ", ":", "12"]
        for _ in 0..<300 {
            let mark = dice.pick([",", ";", "\t"])
            let rows = (0..<dice.roll(3...8)).map { _ in
                (0..<2).map { _ in "x" + (0..<dice.roll(0...3)).map { _ in dice.pick(pieces) }.joined() + "y" }
            }
            let lines = ([["Front", "Back"]] + rows).map { row in
                row.map { cell in
                    cell.contains(where: "\"\n\(mark)".contains) ? "\"\(cell.replacing("\"", with: "\"\""))\"" : cell
                }.joined(separator: mark)
            }
            let text = lines.joined(separator: dice.pick(["\n", "\r\n"]))
            #expect(try cards(in: text) == rows, "\(text.debugDescription)")
        }
    }

    @Test func randomBytesGiveCardsOrACause() {
        var dice = Dice(seed: 6)
        let bytes = Array("abQA:?*`[]{}<> ,;\t\"\n\r|-=#".utf8) + [0, 0xC3, 0xA9, 0xFF, 0xFE]
        for _ in 0..<2000 {
            let input = (0..<dice.roll(0...20)).map { _ in dice.pick(bytes) }
            do {
                #expect(try cards(in: input).allSatisfy { !$0[0].isEmpty && !$0[1].isEmpty })
            } catch {
                #expect(error is Invalid)
            }
        }
    }
}
