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
    private static let longest: [[VerbalOperation]] = [
        [.multiply, .divide, .add], [.divide, .multiply, .subtract], [.multiply, .add, .subtract],
        [.multiply, .subtract, .subtract], [.divide, .add, .subtract], [.multiply, .divide, .subtract],
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let largest = level.choose(12, 25, 45)
        guard let left = VerbalSum(dice.pick(level.choose(short, long, longest)), largest: largest, dice: &dice),
            let right = match(left, shape: dice.pick(level.choose(short, short, long)), largest: largest, &dice)
        else { return nil }
        let last = right.operations.count - 1
        let (operation, soFar, missing) = (right.operations[last], right.totals[last], right.numbers[last + 1])
        // A smaller number would leave no room for wrong options below it.
        guard missing > 4 else { return nil }
        let names = right.numbers.dropLast().map { String($0) } + ["(?)"]
        let rest = "\(soFar) \(operation.rawValue) (?) = \(left.value)"
        let start = right.working.dropLast().map { "On the right, \($0)." }
        let task = WordTask(
            skill: ["add", "subtract", "multiply", "divide"][VerbalOperation.allCases.firstIndex(of: operation) ?? 0],
            prompt: "Which number makes both sides equal?\n**\(left.text) = \(right.text(with: names))**",
            hints: ["Work out the left side first: \(left.text).", "The right side must come to the same: \(rest)."],
            steps: ["On the left, \(left.working.joined(separator: ", then "))."] + start
                + ["The right must come to the same: \(rest).", "So the missing number is **\(missing)**."])
        let slips = [
            (left.value, "That is what the whole left side comes to. It is not the missing number."),
            (
                left.value + soFar,
                "That adds \(soFar) and \(left.value). Put it in the gap, and the sides do not match."
            ),
        ]
        return task.choosing(number: missing, slips: dice.pick(1, from: slips), &dice) { value in
            "\(soFar) \(operation.rawValue) \(value) does not make \(left.value), which is what the left side comes to."
        }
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
