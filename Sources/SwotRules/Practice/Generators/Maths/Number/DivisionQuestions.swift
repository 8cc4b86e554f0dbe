enum DivisionQuestions {
    static let generator = Generator(
        maths: "division", title: "Dividing",
        tip: "Take out big, easy lots first, such as 10 or 100 at a time. Then think what any remainder means.",
        easy: [exact, exact, remainder], medium: [exact, remainder, grouping],
        hard: [exact, grouping, spareSeats, repack, backwards, instalments])

    private static func divisor(_ dice: inout Dice, _ level: Difficulty) -> Int {
        dice.roll(level.choose(3...6, 6...9, 12...26))
    }

    private static func exact(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (divisor, times) = (divisor(&dice, level), dice.roll(level.choose(11...29, 23...140, 43...240)))
        let (total, ones, isStory) = (divisor * times, times % 10, dice.oneIn(2))
        guard ones != 0 else { return nil }
        let tens = times - ones
        let lostZero = times / 10 % 10 == 0 ? times / 10 + ones : 0
        return MathsProblem(
            "divide", asks: isStory ? "\(total) \(dice.things()) are shared equally between \(divisor) children." : "",
            isStory ? "How many does each child get?" : "What is \(total) ÷ \(divisor)?",
            answer: .number(
                times, near: .by(1, "lost count of the \(divisor)s"),
                slips: [
                    lostZero: "left out the zero in the tens column",
                    times + 10: "counted ten lots of \(divisor) twice", times - 10: "missed out ten lots of \(divisor)",
                ]),
            hints: "Ten lots of \(divisor) make \(divisor * 10). Take out big lots like this first.",
            "Split \(total) into \(tens * divisor) and \(ones * divisor), and divide each part.",
            steps: "Split \(total) into \(tens * divisor) and \(ones * divisor).",
            "\(tens * divisor) ÷ \(divisor) = \(tens)", "\(ones * divisor) ÷ \(divisor) = \(ones)",
            "\(adding: [tens, ones])")
    }

    private static func remainder(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (divisor, times) = (dice.roll(6...9), dice.roll(level == .easy ? 4...11 : 23...99))
        let over = dice.roll(1...divisor - 1)
        let total = divisor * times + over
        return MathsProblem(
            "remainder", asks: "What is the remainder when \(total) is divided by \(divisor)?",
            answer: .number(
                over, as: .count, near: .by(1, "slipped in the \(divisor) times table"),
                slips: [
                    divisor - over: "counted up to the next multiple of \(divisor)",
                    over + divisor: "stopped while another \(divisor) would still fit",
                ]),
            hints: "Find the largest multiple of \(divisor) that is not more than \(total).",
            "The remainder is the gap from that multiple up to \(total).",
            steps: "\(divisor) × \(times) = \(total - over)", "\(total) − \(total - over) = \(over)")
    }

    private static func grouping(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (size, times, roundsUp) = (divisor(&dice, level), dice.roll(12...34), dice.oneIn(2))
        let over = dice.roll(1...size - 1)
        let (total, right) = (size * times + over, roundsUp ? times + 1 : times)
        return MathsProblem(
            roundsUp ? "round-up" : "round-down",
            asks: roundsUp
                ? "\(total) people are going on a boat trip. Each boat holds \(size) people."
                : "A baker has \(total) buns. Each tray holds \(size) buns.",
            roundsUp ? "How many boats are needed?" : "How many trays can be **filled**?",
            answer: .number(
                right,
                slips: [
                    times: "forgotten the people who are left over", times + 1: "counted a tray that is not full",
                    over: "given the remainder", times + over: "added the remainder on",
                ]),
            hints: "Divide \(total) by \(size), and keep the remainder.",
            roundsUp ? "Nobody can be left behind." : "Is the remainder enough to fill another tray?",
            steps: "\(total) ÷ \(size) = \(times) remainder \(over)",
            roundsUp
                ? "One more boat is needed for the rest, which makes \(right)."
                : "The rest will not fill a tray, so the answer is \(right).")
    }

    private static func spareSeats(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (size, full, adults) = (dice.roll(32...56), dice.roll(4...8), dice.roll(12...28))
        let over = dice.roll(4...size - 6)
        let (people, spare) = (size * full + over, size - over)
        return MathsProblem(
            "spare-seats", asks: "\(people - adults) pupils and \(adults) adults go on a trip.",
            "They take as few coaches as they can, and each has \(size) seats.", "How many seats are spare?",
            answer: .number(
                spare,
                slips: [
                    over: "counted the people on the last coach", (spare + adults) % size: "forgotten the adults",
                    full + 1: "given the number of coaches",
                ]),
            hints: "Count everybody, then divide by \(size).",
            "The remainder ride on the last coach. How many more would it hold?",
            steps: "\(adding: [people - adults, adults])", "\(people) ÷ \(size) = \(full) remainder \(over)",
            "On the last coach: \(size) − \(over) = \(spare)")
    }

    private static func repack(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (crates, each, size) = (dice.roll(12...28), dice.roll(4...12) * 6, dice.pick([8, 9, 14, 15, 16, 18]))
        let total = crates * each
        guard total % size == 0, crates != size else { return nil }
        return MathsProblem(
            "repack", asks: "A shop has \(crates) crates of \(each) oranges. It puts them all into bags of \(size).",
            "How many bags does it make?",
            answer: .number(
                total / size,
                slips: [
                    total: "stopped at the number of oranges", each.over(size): "emptied only one crate",
                    total / size - 10: "missed out ten lots of \(size)",
                ]),
            hints: "How many oranges are in \(crates) crates?", "Divide that total by \(size).",
            steps: "\(crates) × \(each) = \(total)", "\(total) ÷ \(size) = \(total / size)")
    }

    private static func backwards(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (divisor, times) = (divisor(&dice, level), dice.roll(14...48))
        let (over, product) = (dice.roll(3...divisor - 1), divisor * times)
        return MathsProblem(
            "undo-division", asks: "A number is divided by \(divisor). The answer is \(times) remainder \(over).",
            "What was the number?",
            answer: .number(
                product + over, near: .tens,
                slips: [
                    product: "forgotten the remainder", product - over: "taken the remainder away",
                    (times + over) * divisor: "added the remainder before multiplying",
                ]),
            hints: "The number holds \(times) whole lots of \(divisor).",
            "Multiply, then put back the \(over) left over.",
            steps: "\(times) × \(divisor) = \(product)", "\(adding: [product, over])")
    }

    private static func instalments(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (months, each, deposit) = (dice.pick([12, 15, 18, 24]), dice.roll(32...89), dice.roll(4...15) * 30)
        let (owed, price) = (months * each, months * each + deposit)
        return MathsProblem(
            "instalments",
            asks: "A piano costs £\(price). A school pays £\(deposit) now, and the rest in \(months) equal payments.",
            "How much is each payment?",
            answer: .number(
                each, as: .pounds,
                slips: [
                    price.over(months): "forgotten the £\(deposit) that is paid now",
                    owed: "stopped at what is still owed", each - 10: "missed out ten lots of \(months)",
                ]),
            hints: "How much is still owed after paying £\(deposit)?", "Share that between the \(months) payments.",
            steps: "£\(price) − £\(deposit) = £\(owed)", "£\(owed) ÷ \(months) = £\(each)")
    }
}
