import Foundation
import SwotRules
import Testing

private func cards(in bytes: [UInt8]) throws -> [[String]] {
    let found = TableCards(try Table(bytes: bytes))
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
        "Front,Back\nle café,coffee\nFront,Back\nl’œuf,egg\nle thé,tea",
    ])
    func aMessyTableReadsLikeACleanOne(text: String) throws { #expect(try cards(in: text) == Self.clean) }

    @Test(arguments: [String.Encoding.utf16, .utf16LittleEndian, .utf16BigEndian, .windowsCP1252])
    func otherEncodingsAreDetected(encoding: String.Encoding) throws {
        let data = try #require("le café\tcoffee\r\nl’œuf\tegg\r\nle thé\ttea\r\n".data(using: encoding))
        #expect(try cards(in: Array(data)) == Self.clean)
    }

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
        ("قطة\tcat\n猫\tcat", [["قطة", "cat"], ["猫", "cat"]]),
    ])
    func marksInsideCellsStayText(text: String, expected: [[String]]) throws {
        #expect(try cards(in: text) == expected)
    }

    @Test func namedColumnsGiveTheSidesAndTheTags() throws {
        let text = "expression,reading,meaning,tags,guid\n山,やま,\"hill, mountain\",nature N5,x1\n"
        let found = TableCards(try Table(bytes: Array(text.utf8)))
        #expect(try found.cards.map(\.text) == [CardText(front: "山", back: "hill, mountain", tags: ["nature", "N5"])])
    }

    @Test(arguments: [
        ("a,b\nc,\"d\ne,f\n", "Row 2 opens a quotation mark"), ("a,\"b\nb\"\n\nc,\nd,e", "Row 3 (“c”) has no back"),
        ("a,b\n\"c,d\ne,\"f\"\n", "Row 2 opens a quotation mark"), ("one\ntwo\n", "Row 1 has only one column"),
        ("Word,Meaning,Tags\na,b,c\nd,e,f,g", "Row 3 has more cells"), (" \n\n", "There is nothing here"),
        ("Word,Meaning,Tags\n,coffee,drink", "Row 2 (“coffee”) has no front"),
        ("Front,Back\n", "There are headings but no cards"), ("PK\u{3}\u{4}…", "This is a workbook"),
        ("a,b\nc," + String(repeating: "x", count: 5001), "Row 2: The back is longer"),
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
        let bytes = Array("ab ,;\t\"\n\r|-=#".utf8) + [0, 0xC3, 0xA9, 0xFF, 0xFE]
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
