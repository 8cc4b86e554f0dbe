/// Keeps the right option from standing out to a pupil who has not worked it out.
///
/// Slips cluster round the answer, which makes it the middle one and the one most like the rest. So each question
/// rolls the rank that the answer should have by every shallow measure, and looks for options that give it those.
struct WordBalance {
    /// What shows of an option at a glance.
    struct Look {
        /// Its place in order, length, punctuation, roundness and echo of the prompt.
        fileprivate let measures: [Int]
        /// A bit for each of its words, or for each letter and its distance from either end.
        private var bits: (low: UInt64, high: UInt64) = (0, 0)

        init(_ text: String, prompt: [String] = []) {
            let bytes = Array(text.utf8)
            let number = bytes.count < 9 && bytes.allSatisfy { $0 >= 48 && $0 <= 57 }
            let order =
                number
                ? bytes.reduce(0) { $0 * 10 + Int($1 - 48) }
                : (bytes + [0, 0, 0]).prefix(4).reduce(0) { $0 * 32 + Int($1 & 31) }
            let roundness = number ? [2, 5, 10].count { order % $0 == 0 } : 0
            let marks = bytes.count { $0 > 32 && $0 < 64 && ($0 < 48 || $0 > 57) }
            measures = [order, bytes.count, marks, roundness, prompt.contains(text) ? 1 : 0]
            if bytes.contains(32) {
                for word in bytes.split(separator: 32) { note(word.reduce(0) { $0 &* 131 &+ UInt64($1) }) }
                return
            }
            for (place, byte) in bytes.enumerated() {
                note(UInt64(place) << 8 | UInt64(byte))
                note(UInt64(bytes.count - place + 64) << 8 | UInt64(byte))
            }
        }

        private mutating func note(_ feature: UInt64) {
            var dice = Dice(seed: feature)
            let place = dice.next() % 128
            if place < 64 { bits.low |= 1 << place } else { bits.high |= 1 << (place - 64) }
        }

        /// In thousandths.
        fileprivate func likeness(to other: Look) -> Int {
            let both = (bits.low & other.bits.low).nonzeroBitCount + (bits.high & other.bits.high).nonzeroBitCount
            let either = (bits.low | other.bits.low).nonzeroBitCount + (bits.high | other.bits.high).nonzeroBitCount
            return both * 1000 / max(1, either)
        }
    }

    /// How much each measure matters, with likeness last.
    private static let weights = [5, 4, 2, 1, 1, 5]
    /// For each measure, how many more options should lie below the right one than above it.
    private let leads: [Int]

    init(among count: Int, _ dice: inout Dice) {
        leads = Self.weights.map { _ in 2 * dice.roll(0...count - 1) - (count - 1) }
    }

    /// How far the right option is from the ranks that were rolled.
    func cost(of looks: [Look], right: Int) -> Int {
        let likeness = looks.map { look in looks.reduce(0) { $0 + look.likeness(to: $1) } }
        var cost = 0
        for (measure, lead) in leads.enumerated() {
            let scores = measure == leads.count - 1 ? likeness : looks.map { $0.measures[measure] }
            let actual = scores.reduce(0) { $0 + (scores[right] - $1).signum() }
            cost += Self.weights[measure] * abs(actual - lead)
        }
        return cost
    }

    /// The first four different wrong options, each giving way to a later one that balances the set better.
    static func wrongOptions(beside right: String, from wrong: [String], prompt: String, _ dice: inout Dice) -> [String]
    {
        var texts = [right]
        for text in wrong where !texts.contains(text) { texts.append(text) }
        let count = Answer.optionCount
        guard texts.count > count else { return Array(texts.dropFirst()) }
        let shown = prompt.utf8.split { $0 < 48 }.map { String(decoding: $0, as: UTF8.self) }
        let looks = texts.map { Look($0, prompt: shown) }
        let balance = WordBalance(among: count, &dice)
        var chosen = Array(0..<count)
        var least = balance.cost(of: Array(looks[..<count]), right: 0)
        for turn in 0..<40 {
            let newcomer = count + turn % (texts.count - count)
            guard !chosen.contains(newcomer) else { continue }
            var trial = chosen
            trial[dice.roll(1...count - 1)] = newcomer
            let cost = balance.cost(of: trial.map { looks[$0] }, right: 0)
            if cost < least { (chosen, least) = (trial, cost) }
        }
        return chosen.dropFirst().map { texts[$0] }
    }
}
