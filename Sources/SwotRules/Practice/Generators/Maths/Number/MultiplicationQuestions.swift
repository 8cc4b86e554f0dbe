enum MultiplicationQuestions {
    static let generator = Generator(
        maths: "multiplication", title: "Multiplying",
        tip: "Split one number into hundreds, tens and ones. Multiply each part, then add the results.",
        easy: [product], medium: [product, product, roundNumbers], hard: [product, product, knownFact])

    private static func product(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let first = dice.roll(level.choose(13...79, 112...689, 112...489))
        let second = dice.roll(level == .hard ? 13...48 : 3...9)
        guard first % 10 != 0, second % 10 != 0 else { return nil }
        let total = first * second
        let (kept, split) = level == .hard ? (first, second) : (second, first)
        let parts = [100, 10, 1].map { (unit: Int) in split / unit % 10 * unit }.filter { $0 > 0 }
        let lostCarry = total - first % 10 * (second % 10) / 10 * 10
        let lostZero = total - kept * (split / 10 % 10) * 9
        return MathsProblem(
            dice.pick([
                "What is \(first) × \(second)?",
                "A box holds \(first) \(dice.pick(MathsCast.collections)).\nHow many are there in \(second) boxes?",
                "A farmer plants \(second) rows of \(first) cabbages.\nHow many cabbages is that?",
            ]), .number(total, slips: dice.shuffled([lostCarry, lostZero, total + first, total - first]), near: 10),
            steps: parts.map { "\(kept) × \($0) = \(grouped: kept * $0)" }
                + ["\(numbers: parts.map { $0 * kept }, between: " + ") = \(grouped: total)"])
    }

    private static func roundNumbers(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, unit) = (dice.roll(3...9), dice.roll(3...9), dice.pick([10, 100]))
        let scale = unit * 10
        let total = first * second * scale
        return MathsProblem(
            "What is \(first * 10) × \(second * unit)?",
            .number(total, slips: dice.shuffled([total / 10, total * 10, (first + second) * scale]), near: scale),
            steps: [
                "\(first) × \(second) = \(first * second)", "10 × \(unit) = \(grouped: scale)",
                "\(first * second) × \(grouped: scale) = \(grouped: total)",
            ])
    }

    private static func knownFact(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, more) = (dice.roll(123...489), dice.roll(23...78), dice.roll(1...2))
        let known = first * second
        let total = known + more * first
        return MathsProblem(
            "\(first) × \(second) = \(grouped: known)\nUse this fact to help.\nWhat is \(first) × \(second + more)?",
            .number(total, slips: [known + more * second, known + more, total + first, total + second], near: 10),
            steps: [
                "You need \(more) more \(more == 1 ? "lot" : "lots") of \(first).",
                "\(grouped: known) + \(more * first) = \(grouped: total)",
            ])
    }
}
