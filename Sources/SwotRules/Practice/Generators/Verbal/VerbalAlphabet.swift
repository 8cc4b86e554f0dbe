/// Letters as places from 0 to 25, on an alphabet that goes round from Z to A.
enum VerbalAlphabet {
    /// The line that a paper prints for pupils to count along. As a picture it shrinks to fit, and never wraps.
    static var figure: Figure {
        var sketch = Sketch()
        sketch.label("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z", at: SketchPoint(230, 14))
        return sketch.figure(width: 460, height: 28, "The alphabet, from A to Z.")
    }

    static func places(_ word: String) -> [Int] { word.utf8.map { Int($0 & 0x1F) - 1 } }

    static func text(_ places: [Int]) -> String {
        String(decoding: places.map { UInt8(($0 % 26 + 26) % 26) + 65 }, as: UTF8.self)
    }

    /// Each place moved by its own step.
    static func moved(_ places: [Int], by steps: [Int]) -> [Int] { zip(places, steps).map { $0 + $1 } }

    /// "forward 2" or "back 1".
    static func move(_ step: Int) -> String { step < 0 ? "back \(-step)" : "forward \(step)" }

    /// "moves forward 2" or "stays the same".
    static func movement(_ step: Int) -> String { step == 0 ? "stays the same" : "moves " + move(step) }

    /// A reminder for explanations, when the counting runs off either end.
    static func wrapNote(_ places: [Int]) -> String {
        places.allSatisfy { (0..<26).contains($0) } ? "" : " The alphabet goes round in a loop, so A comes after Z."
    }

    /// Groups that come of miscounting at one or both of two places, and that are fit to show.
    static func miscounts(of places: [Int], _ dice: inout Dice) -> [String] {
        let spots = dice.pick(2, from: Array(places.indices))
        let slips = [-1, 0, 1].flatMap { one in [-1, 0, 1].map { (one, $0) } } + [(2, 1), (1, 2), (-2, -1), (-1, -2)]
        let groups = dice.shuffled(slips).map { slip in
            var moved = places
            moved[spots[0]] += slip.0
            moved[spots[1]] += slip.1
            return text(moved)
        }
        return groups.filter { WordScreen.allows([$0]) }
    }

    /// Says which letter of a group went astray, and by how far.
    static func miscount(_ wrong: String, for right: String) -> String {
        let gaps = zip(places(wrong), places(right)).map { ($0 - $1 + 39) % 26 - 13 }
        let spot = gaps.firstIndex { $0 != 0 } ?? 0
        let letter = "The \(WordProse.place(spot)) letter, \(WordProse.letters(wrong)[spot]),"
        guard abs(gaps[spot]) <= 2 else { return "\(letter) does not follow the rule. Check which way it should move." }
        return "\(letter) is a little too \(gaps[spot] > 0 ? "late" : "early") in the alphabet. Count its jumps again."
    }
}
