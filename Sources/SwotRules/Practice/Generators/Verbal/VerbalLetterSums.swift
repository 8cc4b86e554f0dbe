/// A sum in which letters stand for numbers, answered as a letter.
enum VerbalLetterSums {
    static var generator: Generator {
        Generator(
            type: "letters-for-numbers", subject: .verbal, title: "Letters for numbers",
            tip: "Write the number above each letter, work out the sum, then turn your answer back into a letter.",
            make: make)
    }

    /// A to E would be mistaken for the labels of the options.
    private static let letters = ["P", "Q", "R", "S", "T"]

    private static func shapes(_ difficulty: Difficulty) -> [[VerbalOperation]] {
        switch difficulty {
        case .easy: [[.add], [.subtract], [.multiply], [.divide], [.add, .subtract]]
        case .medium: [[.multiply, .add], [.multiply, .subtract], [.divide, .add], [.divide, .subtract]]
        case .hard:
            [
                [.multiply, .divide, .add], [.multiply, .subtract, .subtract], [.divide, .multiply, .subtract],
                [.multiply, .divide, .subtract], [.divide, .add, .subtract], [.multiply, .add, .subtract],
            ]
        }
    }

    /// The answer is a letter of the sum as often as chance would have it, or it would always be the one left over.
    private static func sum(_ difficulty: Difficulty, _ dice: inout Dice) -> VerbalSum? {
        let reuses = dice.roll(1...letters.count) <= difficulty.choose(2, 3, 4)
        for _ in 0..<500 {
            let sum = VerbalSum(dice.pick(shapes(difficulty)), largest: difficulty.choose(10, 20, 24), dice: &dice)
            if let sum, sum.numbers.contains(sum.value) == reuses { return sum }
        }
        return nil
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let sum = sum(recipe.difficulty, &dice) else { return nil }
        // Spare letters take the results of using the wrong sign, of stopping early and of miscounting.
        let last = sum.operations.count - 1
        let wrongSign = sum.operations[last].inverse.apply(sum.totals[last], sum.numbers[last + 1]) ?? 0
        var values = sum.numbers
        for spare in [sum.value, wrongSign, sum.totals[last]] + dice.shuffled([1, -1, 2, -2]).map({ sum.value + $0 })
        where values.count < letters.count && spare > 0 && !values.contains(spare) {
            values.append(spare)
        }
        values = dice.shuffled(values)
        guard values.count == letters.count, let right = values.firstIndex(of: sum.value) else { return nil }
        let names = sum.numbers.compactMap { values.firstIndex(of: $0) }.map { letters[$0] }
        let key = zip(letters, values).map { "\($0) = \($1)" }.joined(separator: ", ")
        let swapped = "With numbers for the letters, the sum is \(sum.text)."
        let task = WordTask(
            skill: "steps-\(sum.operations.count)",
            prompt:
                "Letters stand for numbers:\n\(key)\nWhich letter is the answer?\n**\(sum.text(with: names)) = (?)**",
            hints: [
                "Write each letter's number above it, starting with \(names[0]) = \(sum.numbers[0]).",
                swapped + " Work from the left, then find the letter for your answer.",
            ],
            steps: [swapped] + sum.working.map { $0 + "." } + ["The letter for \(sum.value) is **\(letters[right])**."])
        return task.asking(.single(options: letters.map { .text($0) }, correct: right)) { letter in
            let value = values[letters.firstIndex(of: letter) ?? 0]
            let slip =
                value == wrongSign
                ? "That comes of using the wrong sign in the last step."
                : value == sum.totals[last] ? "That stops one step early." : "Work out \(sum.text) again."
            return "\(letter) stands for \(value). \(slip)"
        }
    }
}
