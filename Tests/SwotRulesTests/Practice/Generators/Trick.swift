import Foundation

/// A way to choose among options without understanding the question.
struct Trick: Sendable {
    let name: String
    /// A score for each option. The trick picks the highest, and guesses among those that tie.
    let scores: @Sendable (Choice) -> [Int]

    /// What a trick may look at: one group of options, each as its words or its drawing.
    struct Choice {
        let options: [String]
        let lengths: [Int]
        /// How much each option has in common with the others.
        let likeness: [Int]
        /// How much of each option stands in the prompt or its picture, in thousandths.
        let echo: [Int]
        /// The first number of each option, if they all have one.
        let values: [Double]?
        let isDrawn: Bool

        init(options: [String], prompt: String, isDrawn: Bool) {
            (self.options, self.isDrawn) = (options, isDrawn)
            lengths = options.map(\.utf8.count)
            let isWordy = isDrawn || options.allSatisfy { $0.utf8.contains(32) }
            let parts = options.map { isWordy ? Self.pieces(of: $0, isDrawn: isDrawn) : Self.placedLetters(of: $0) }
            likeness = parts.indices.map { index in
                parts.indices.filter { $0 != index }.reduce(0) { $0 + Self.share(parts[index], parts[$1]) }
            }
            let shown = Self.pieces(of: prompt, isDrawn: isDrawn)
            echo = options.map { option in
                let own = Self.pieces(of: option, isDrawn: isDrawn)
                return own.intersection(shown).count * 1000 / max(1, own.count)
            }
            let numbers = isDrawn ? [] : options.compactMap(Self.number)
            values = numbers.count == options.count ? numbers : nil
        }

        /// A drawing's elements, or a text's words and numbers.
        private static func pieces(of text: String, isDrawn: Bool) -> Set<Int> {
            let marks: [UInt8] = isDrawn ? [60] : Array(" \n.?!:;()".utf8)
            let pieces = text.utf8.split { marks.contains($0) }
            return Set(pieces.map { $0.reduce(0) { $0 &* 131 &+ Int($1 | 32) } })
        }

        /// Each character with its place from either end, so that 372 is like 382 and like 1,372.
        private static func placedLetters(of text: String) -> Set<Int> {
            let bytes = Array(text.utf8)
            return Set(bytes.indices.flatMap { [$0 << 8 | Int(bytes[$0]), ($0 - bytes.count) << 8 | Int(bytes[$0])] })
        }

        private static func share(_ first: Set<Int>, _ second: Set<Int>) -> Int {
            let common = first.intersection(second).count
            return common * 1000 / max(1, first.count + second.count - common)
        }

        /// Reads £1,250.50, −3 and 3/4.
        private static func number(in text: String) -> Double? {
            let run = text.drop { !$0.isNumber && $0 != "−" }.prefix { $0.isNumber || "−,./".contains($0) }
            let halves = String(run.filter { $0 != "," }.map { $0 == "−" ? "-" : $0 }).split(separator: "/")
            guard let top = halves.first.flatMap({ Double($0) }) else { return nil }
            return halves.count == 2 ? Double(halves[1]).map { top / $0 } : top
        }

        /// How many options have a smaller value than each.
        var ranks: [Int] { values.map { all in all.map { value in all.count { $0 < value } } } ?? level }
        var level: [Int] { options.map { _ in 0 } }
        var marks: [Int] {
            options.map { $0.utf8.count { isDrawn ? $0 == 60 : Array(".,;:'!?-()".utf8).contains($0) } }
        }
        var roundness: [Int] {
            values?.map { value in [1.0, 2, 5, 10, 100].count { value.remainder(dividingBy: $0) == 0 } } ?? level
        }
    }

    static let all: [Trick] =
        bothWays("like the others") { $0.likeness } + bothWays("long") { $0.lengths }
        + bothWays("echoing") { $0.echo } + bothWays("marked") { $0.marks } + bothWays("round") { $0.roundness }
        + (0..<5).map { place in
            Trick(name: "place \(place + 1)") { $0.options.indices.map { $0 == place ? 1 : 0 } }
        }
        + (0..<5).map { rank in Trick(name: "value \(rank + 1) in order") { $0.ranks.map { $0 == rank ? 1 : 0 } } }

    private static func bothWays(_ quality: String, _ measure: @escaping @Sendable (Choice) -> [Int]) -> [Trick] {
        [Trick(name: "most " + quality, scores: measure), Trick(name: "least " + quality) { measure($0).map(-) }]
    }

    /// The chance that its pick is one of the right options.
    func chance(on choice: Choice, right: [Int]) -> Double {
        let scores = scores(choice)
        let best = scores.max()
        let picks = scores.indices.filter { scores[$0] == best }
        return Double(picks.count { right.contains($0) }) / Double(picks.count)
    }
}
