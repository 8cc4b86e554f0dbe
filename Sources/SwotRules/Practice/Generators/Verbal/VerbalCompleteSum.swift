/// Two sides that must come to the same, with the last number missing.
enum VerbalCompleteSum {
    static var generator: Generator {
        Generator(
            type: "complete-the-sum", subject: .verbal, title: "Complete the sum",
            tip: "Work out the left side first. Then find the number that makes the right side come to the same.",
            make: make)
    }

    private static let short: [[VerbalOperation]] = [[.add], [.subtract], [.multiply], [.divide]]
    private static let long: [[VerbalOperation]] = [
        [.multiply, .add], [.multiply, .subtract], [.divide, .add], [.divide, .multiply], [.multiply, .divide],
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let largest = level.choose(12, 25, 45)
        guard let left = VerbalSum(dice.pick(level.choose(short, long, long)), largest: largest, dice: &dice),
            let right = match(left, shape: dice.pick(level.choose(short, short, long)), largest: largest, &dice)
        else { return nil }
        let last = right.operations.count - 1
        let (operation, soFar, missing) = (right.operations[last], right.totals[last], right.numbers[last + 1])
        // Giving the total, stopping early, and adding or subtracting when the other was needed.
        let slips = [left.value, soFar, left.value + soFar, abs(left.value - soFar)]
        guard let answer = Answer.verbalNumber(missing, slips: dice.pick(2, from: slips), dice: &dice) else {
            return nil
        }
        let names = right.numbers.dropLast().map { String($0) } + ["(?)"]
        let start = last == 0 ? "" : "\(names[0]) \(right.operations[0].rawValue) \(names[1]) = \(soFar), then "
        return Question(
            prompt: "Which number makes both sides equal?\n**\(left.text) = \(right.text(with: names))**",
            answer: answer,
            explanation: """
                On the left, \(left.working).
                The right must make \(left.value) too: \(start)\(soFar) \(operation.rawValue) **\(missing)** = \
                \(left.value).
                """)
    }

    /// A sum of the same value whose missing number cannot be copied from the left.
    private static func match(_ left: VerbalSum, shape: [VerbalOperation], largest: Int, _ dice: inout Dice)
        -> VerbalSum?
    {
        for _ in 0..<40 {
            guard let right = VerbalSum(shape, largest: largest, dice: &dice), right.value == left.value else {
                continue
            }
            if !left.numbers.contains(right.numbers[shape.count]) { return right }
        }
        return nil
    }
}
