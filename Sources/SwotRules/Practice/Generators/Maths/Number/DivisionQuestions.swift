enum DivisionQuestions {
    static let generator = Generator(
        maths: "division", title: "Dividing",
        tip: "Take out big, easy lots first, such as 10 or 100 at a time. Then think what any remainder means.",
        easy: [exact, exact, remainder], medium: [exact, remainder, grouping], hard: [exact, grouping])

    private static func numbers(_ dice: inout Dice, _ level: Difficulty) -> (divisor: Int, times: Int) {
        (dice.roll(level.choose(3...6, 6...9, 12...26)), dice.roll(level.choose(11...24, 23...140, 23...140)))
    }

    private static func exact(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (divisor, times) = numbers(&dice, level)
        guard times % 10 != 0 else { return nil }
        let total = divisor * times
        let parts = [times - times % 10, times % 10]
        let lostZero = times / 100 * 10 + times % 10
        return MathsProblem(
            dice.pick([
                "What is \(grouped: total) ÷ \(divisor)?",
                "Which number goes in the box?\n\(divisor) × □ = \(grouped: total)",
                "\(grouped: total) \(dice.pick(MathsCast.collections)) are shared equally between \(divisor) children.\n"
                    + "How many does each child get?",
            ]), .number(times, slips: times > 100 ? [lostZero, times + 10] : dice.shuffled([times + 10, times - 10])),
            steps: ["Split \(grouped: total) into \(numbers: parts.map { $0 * divisor }, between: " and ")."]
                + parts.map { "\(grouped: $0 * divisor) ÷ \(divisor) = \($0)" }
                + ["\(parts[0]) + \(parts[1]) = \(times)"])
    }

    private static func remainder(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (divisor, times) = (dice.roll(6...9), dice.roll(level == .easy ? 4...11 : 23...99))
        let over = dice.roll(1...divisor - 1)
        let total = divisor * times + over
        return MathsProblem(
            "What is the remainder when \(total) is divided by \(divisor)?",
            MathsProblem.pick(over, among: [divisor - over] + dice.shuffled(Array(0..<divisor))),
            steps: ["\(divisor) × \(times) = \(total - over)", "\(total) − \(total - over) = \(over)"])
    }

    private static func grouping(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (size, times) = (numbers(&dice, level).divisor, dice.roll(12...34))
        let over = dice.roll(1...size - 1)
        let total = size * times + over
        let division = "\(total) ÷ \(size) = \(times) remainder \(over)"
        if dice.oneIn(2) {
            return MathsProblem(
                "\(total) people are going on a boat trip. Each boat holds \(size) people.\nHow many boats are needed?",
                .number(times + 1, slips: dice.shuffled([times, times + over]) + [over]),
                steps: [division, "One more boat is needed for the rest, which makes \(times + 1)."])
        }
        return MathsProblem(
            "A baker has \(total) buns. Each tray holds \(size) buns.\nHow many trays can be **filled**?",
            .number(times, slips: [times + 1, over, times + over]),
            steps: [division, "The rest will not fill a tray, so the answer is \(times)."])
    }
}
