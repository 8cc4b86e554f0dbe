/// A sentence that is shown with one of its marked mistakes, or with none.
///
/// A mark is written `<right~wrong~rule>`, within one word.
struct EnglishProofLine {
    struct Mark {
        /// The word that it is in, from 0.
        let place: Int
        let right: String
        let wrong: String
        let rule: String
    }

    static let partCount = Answer.optionCount - 1

    /// The words as the pupil sees them.
    private(set) var words: [String] = []
    private(set) var marks: [Mark] = []
    private(set) var mistake: Mark?
    /// The part that the mistake should fall in.
    private let part: Int

    init?(_ line: String, _ dice: inout Dice) {
        // One roll in five falls past the last part, and leaves the sentence as it should be.
        let part = dice.roll(0...Self.partCount)
        self.part = part
        for token in line.pieces(between: " ") {
            let pieces = token.swapping(">", for: "<").pieces(between: "<")
            let mark = pieces.count == 3 ? pieces[1].pieces(between: "~") : []
            if mark.count == 3 { marks.append(Mark(place: words.count, right: mark[0], wrong: mark[1], rule: mark[2])) }
            words.append(mark.count == 3 ? pieces[0] + mark[0] + pieces[2] : token)
        }
        let count = words.count
        guard count >= Self.partCount, !marks.isEmpty else { return nil }
        guard part < Self.partCount else { return }
        let distances = marks.map { abs((2 * $0.place + 1) * Self.partCount / (2 * count) - part) }
        let nearest = distances.min()
        let mark = dice.pick(zip(marks, distances).filter { $0.1 == nearest }).0
        words[mark.place] = words[mark.place].swapping(mark.right, for: mark.wrong)
        mistake = mark
    }

    var shown: String { words.joined(separator: " ") }

    func text(of part: Range<Int>) -> String { words[part].joined(separator: " ") }

    /// The words of each part, cut so that neither its place nor its look marks out the one with the mistake.
    func parts(_ dice: inout Dice) -> [Range<Int>] {
        let balance = WordBalance(among: Self.partCount, &dice)
        let least = words.count >= 2 * Self.partCount ? 2 : 1
        var best: (parts: [Range<Int>], cost: Int) = ([], .max)
        for _ in 0..<(mistake == nil ? 1 : 10) {
            var sizes = Array(repeating: least, count: Self.partCount)
            for _ in least * Self.partCount..<words.count { sizes[dice.roll(0...Self.partCount - 1)] += 1 }
            var parts: [Range<Int>] = []
            for size in sizes {
                let start = parts.last?.upperBound ?? 0
                parts.append(start..<start + size)
            }
            let faulty = parts.firstIndex { $0.contains(mistake?.place ?? 0) } ?? 0
            let looks = parts.map { WordBalance.Look(text(of: $0)) }
            let cost = 100 * abs(faulty - part) + balance.cost(of: looks, right: faulty)
            if cost < best.cost { best = (parts, cost) }
        }
        return best.parts
    }
}
