/// Letters as places from 0 to 25, on an alphabet that goes round from Z to A.
enum VerbalAlphabet {
    /// The line that a paper prints for pupils to count along.
    static let line = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"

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

    /// Pairs that come of counting one place too many or too few.
    static func miscounts(of pair: [Int], dice: inout Dice) -> [String] {
        let slips: [[Int]] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]]
        return dice.shuffled(slips).map { text(moved(pair, by: $0)) }
    }
}
