import Testing

@testable import SwotRules

/// The cases whose verdict is pinned. The large tables, which allow unsure, are in `e2e/answers`.
struct MarkerTests {
    private static let cases: [(String, String, Mark)] = [
        ("distance/time", "time", .unsure), ("solid; liquid; gas", "gas", .unsure), ("big | large", "large", .right),
        ("P(A | B)", "B)", .unsure), ("Bb", "bb", .unsure), ("10³", "103", .wrong), ("alkene", "alkane", .unsure),
        ("habla", "hablo", .unsure), ("5 m", "5 mm", .wrong), ("Adenine and guanine", "guanine and adenine", .unsure),
        ("Cytoplasm", "in the cytoplasm", .unsure), ("1,000", "1000", .right), ("−3", "-3", .right),
        ("12 cm", "12cm", .right), ("(2, 3)", "(2,3)", .right), ("42", "４２", .right), ("café", "cafe", .unsure),
        ("colour (UK)", "colour", .right), ("copper (II)", "copper", .unsure), ("猫 māo", "猫", .right),
        ("C++", "C", .unsure), ("?", "?", .right), (",", ";", .wrong), ("cat", "", .wrong), ("cat", "car", .wrong),
        ("house", "horse", .wrong), ("sí", "si", .wrong), ("big; huge", "huge", .unsure),
    ]

    @Test(arguments: cases)
    func aTypedAnswerIsRightOnlyWhenTheDifferenceCannotMatter(key: String, typed: String, mark: Mark) {
        let others = ["horse", "si", "huge"].map { Expected($0, language: "") }
        #expect(Expected(key, language: "").mark(typed, others: others) == mark)
    }

    @Test func spellingIsExact() {
        let marks = [("it's", "its"), ("élève", "eleve"), ("élève", "Élève"), ("Monday", "monday"), ("it's", "it’s")]
        #expect(marks.map { Marker.mark(spelling: $1, of: $0) } == [.wrong, .wrong, .right, .unsure, .right])
    }

    @Test func theDifferenceIsMarkedInBoth() throws {
        func marked(_ typed: String, _ key: String) throws -> [String] {
            try ["given", "key"].map { side in
                try Difference(typed, from: key).json.read(side, as: [JSON].self).map { run in
                    try run.read("differs") ? "[\(run.read("text", as: String.self))]" : run.read("text")
                }.joined()
            }
        }
        #expect(try marked("alkane", "Alkene") == ["alk[a]ne", "Alk[e]ne"])
        #expect(try marked("in the cytoplasm", "Cytoplasm") == ["[in the ]cytoplasm", "Cytoplasm"])
        #expect(try marked("bb", "Bb") == ["[b]b", "[B]b"])
    }

    @Test func anyAnswerIsRightWhenCopiedAndNothingTypedStopsTheMarker() {
        var dice = Dice(seed: 3)
        let parts =
            "a Z é 猫 - − , . ; / ( ) ! ' 1 0 + ^ = ² ₂ ½ e m sin √ x : % £ \u{301} 99999999999999999999 one"
            .pieces(between: " ") + [" ", " "]
        for _ in 0..<1500 {
            let texts = (0..<2).map { _ in (0...dice.roll(0...6)).map { _ in dice.pick(parts) }.joined().trimmed }
            guard !texts[0].isEmpty else { continue }
            #expect(Expected(texts[0], language: "").mark(texts[0]) == .right, "\(texts[0])")
            #expect(Marker.mark(texts[0] + " 7", against: texts[0] + " 8") != .right, "\(texts[0])")
            _ = (Marker.mark(texts[1], against: texts[0]), Marker.mark(spelling: texts[1], of: texts[0]))
            _ = Answer.number(value: "5", unit: texts[0]).marking(of: .typed(texts[1]))
        }
    }
}
