import Testing

@testable import SwotRules

struct ExpectedTests {
    private static let cases: [(String, String, Closeness)] = [
        ("The Cat!", "  the  cat ", .right), ("¿Qué tal?", "qué tal", .right), ("l’œuf", "l'œuf", .right),
        ("to run", "run", .right), ("colour (UK)", "colour", .right), ("big; large", "large", .right),
        ("sofa/settee", "settee", .right), ("well-known", "well known", .right), ("1,000", "1000", .right),
        ("café", "cafe\u{301}", .right), ("?", "?", .right), ("猫 māo", "猫", .right), ("你好！", "你好", .right),
        ("café", "cafe", .close), ("Straße", "strasse", .close), ("nǐ hǎo", "nihao", .close),
        ("necessary", "neccessary", .close), ("friend", "freind", .close), ("el perro", "el pero", .close),
        ("x + 1", "x+1", .close),
        ("cat", "car", .wrong), ("el gato", "la gato", .wrong), ("necessary", "neccesary", .wrong),
        ("10000", "10001", .wrong), ("3.14", "314", .wrong), ("-5", "5", .wrong), ("1 1/2", "11/2", .wrong),
        ("1/2", "1", .wrong), ("km/h", "km", .wrong), ("red, green, blue", "red", .wrong), ("C++", "C", .wrong),
        ("2(x+1)", "2", .wrong), ("Henry VIII", "Henry VII", .wrong), ("中华人民共和国", "中华人民共和图", .wrong),
        ("cat", "", .wrong), ("Cl-", "Cl", .wrong), ("house", "horse", .wrong), ("sí", "si", .wrong),
    ]

    @Test(arguments: cases)
    func aTypedAnswerIsMarkedKindlyButNotWrongly(answer: String, typed: String, closeness: Closeness) {
        let others = ["horse", "si"].map { Expected($0, language: "") }
        #expect(Expected(answer, language: "").mark(typed, forgivingTypos: true, others: others) == closeness)
    }

    @Test func spellingForgivesNoLetter() {
        let word = Expected("élève", language: "fr")
        #expect(
            ["Élève", "eleve", "éléeve"].map { word.mark($0, forgivingTypos: false, others: []) } == [
                .right, .close, .wrong,
            ])
    }

    @Test func anyAnswerIsRightWhenCopied() {
        var dice = Dice(seed: 3)
        let signs = Array("aZé猫 -−,.;/()!'1+")
        for _ in 0..<2000 {
            let texts = (0..<2).map { _ in
                "\(dice.pick(signs))" + String((0..<dice.roll(0...9)).map { _ in dice.pick(signs) })
            }
            guard !texts[0].trimmed.isEmpty else { continue }
            let expected = Expected(texts[0], language: "")
            #expect(expected.mark(texts[0], forgivingTypos: true, others: []) == .right, "\(texts[0])")
            #expect(
                (expected.mark(texts[1], forgivingTypos: true, others: []) == .right) == expected.isExactly(texts[1]))
        }
    }
}
