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

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let shapes: [[VerbalOperation]] =
            switch recipe.difficulty {
            case .easy: [[.add], [.subtract], [.multiply], [.add, .subtract]]
            case .medium: [[.multiply, .add], [.multiply, .subtract], [.divide, .add], [.divide, .subtract]]
            case .hard:
                [[.multiply, .divide, .add], [.multiply, .subtract, .subtract], [.divide, .multiply, .subtract]]
            }
        guard let sum = VerbalSum(dice.pick(shapes), largest: recipe.difficulty.choose(10, 20, 30), dice: &dice) else {
            return nil
        }
        var values = sum.numbers + [sum.value]
        guard Set(values).count == values.count else { return nil }
        // Spare letters take the results of stopping early or of using the wrong sign.
        let last = sum.operations.count - 1
        let wrongSign = sum.operations[last].inverse.apply(sum.totals[last], sum.numbers[last + 1])
        for slip in [wrongSign ?? 0, sum.totals[last], sum.value + 1, sum.value - 1, sum.value + 2]
        where values.count < letters.count && slip > 0 && !values.contains(slip) {
            values.append(slip)
        }
        guard values.count == letters.count else { return nil }
        values = dice.shuffled(values)
        guard let right = values.firstIndex(of: sum.value) else { return nil }
        let names = sum.numbers.compactMap { values.firstIndex(of: $0) }.map { letters[$0] }
        let key = zip(letters, values).map { "\($0) = \($1)" }.joined(separator: ", ")
        return Question(
            prompt:
                "Letters stand for numbers:\n\(key)\nWhich letter is the answer?\n**\(sum.text(with: names)) = (?)**",
            answer: .single(options: letters.map { .text($0) }, correct: right),
            explanation:
                "Swap the letters for numbers: \(sum.working). The letter for \(sum.value) is **\(letters[right])**.")
    }
}
