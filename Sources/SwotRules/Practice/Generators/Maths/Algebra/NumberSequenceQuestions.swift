enum NumberSequenceQuestions {
    static let generator = Generator(
        maths: "sequences", title: "Sequences",
        tip: "Write the gap between each pair of terms. To reach the 20th term from the 1st, you make 19 jumps.",
        easy: [next, middle], medium: [next, middle, rule],
        hard: [farTerm, formula, position, twoTerms, firstTerm, growingGaps, sumOfTwo])

    private static func terms(_ first: Int, _ step: Int, count: Int) -> [Int] { (0..<count).map { first + $0 * step } }

    private static func next(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let step = level == .easy ? dice.roll(3...12) : -dice.roll(6...15)
        let shown = terms(level == .easy ? dice.roll(2...40) : dice.roll(-2 * step...(-4 * step - 1)), step, count: 4)
        let (last, right) = (shown[3], shown[3] + step)
        return MathsProblem(
            "next-term", asks: "What is the next term in this sequence?", "\(numbers: shown), …",
            answer: .number(
                right, as: .signed(""), near: .by(1, "misjudged the gap"),
                slips: [right + step: "jumped on twice", abs(right): "left off the minus sign"]),
            hints: "Find the gap from \(shown[0]) to \(shown[1]). Is every gap the same?",
            "Make one more jump of that size from \(last).",
            steps: "The terms go \(step > 0 ? "up" : "down") by \(abs(step)) each time.",
            "\(last) \(signed: step) = \(right)")
    }

    private static func middle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let unit = level == .easy ? 1_000 : 50
        let (step, gap) = (dice.roll(6...15) * unit, dice.roll(1...3))
        let all = terms(dice.roll(5...60) * unit, step, count: 5)
        let shown: [MathsText] = all.indices.map { $0 == gap ? "□" : "\(decimal: all[$0])" }
        let (known, before) = (gap == 1 ? 2 : 0, all[gap - 1])
        return MathsProblem(
            "missing-term", asks: "Which number is missing from this sequence?", MathsText(shown, between: ", "),
            answer: .number(
                all[gap], as: .decimal(""), near: .by(unit, "misjudged the gap"),
                slips: [
                    before + 10 * unit: "gone up by \(decimal: 10 * unit) without checking the gap",
                    before - step: "jumped the wrong way",
                ]),
            hints: "Find the gap from \(decimal: all[known]) to \(decimal: all[known + 1]).",
            "Add that gap to the term before the box.",
            steps: "The terms go up by \(decimal: step) each time.",
            "\(decimal: before) + \(decimal: step) = \(decimal: all[gap])")
    }

    private static func following(_ first: Int, times: Int, add: Int) -> [Int] {
        var all = [first]
        for index in 0..<3 { all.append(all[index] * times + add) }
        return all
    }

    private static func rule(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (times, add) = (dice.roll(2...3), dice.roll(1...6))
        let all = following(dice.roll(2...7), times: times, add: add)
        return MathsProblem(
            "follow-a-rule",
            asks: "A sequence starts at \(all[0]). The rule is: multiply by \(times), then add \(add).",
            "What is the 4th term?",
            answer: .number(
                all[3], near: .by(times),
                slips: [
                    all[2]: "stopped at the 3rd term", all[3] * times + add: "gone on to the 5th term",
                    all[3] - add: "forgotten to add \(add) the last time",
                ]),
            hints: "The 1st term is \(all[0]), so the 2nd is \(all[0]) × \(times) + \(add).",
            "Use the rule on each new term until you have four.",
            steps: MathsText(
                lines: (0..<3).map { "\(ordinal: $0 + 2) term: \(all[$0]) × \(times) + \(add) = \(all[$0 + 1])" }))
    }

    private static func firstTerm(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (times, add) = (dice.roll(2...4), dice.roll(2...9))
        let all = following(dice.roll(4...15), times: times, add: add)
        return MathsProblem(
            "undo-a-rule", asks: "The rule of a sequence is: multiply by \(times), then add \(add).",
            "The third term is \(all[2]).", "What is the first term?",
            answer: .number(
                all[0],
                slips: [
                    all[1]: "gone back only to the second term", all[1] - add: "forgotten to divide the second time",
                    (all[0] - add).over(times): "gone back one term too far",
                ]),
            hints: "Go backwards from \(all[2]): take away \(add), then divide by \(times).",
            "That gives the second term. Do it once more.",
            steps: "Second term: (\(all[2]) − \(add)) ÷ \(times) = \(all[1])",
            "First term: (\(all[1]) − \(add)) ÷ \(times) = \(all[0])")
    }

    private static func farTerm(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, step, place) = (dice.roll(2...15), dice.roll(3...9), dice.pick([15, 20, 25, 30, 40, 50, 100]))
        let rise = (place - 1) * step
        return MathsProblem(
            "far-term", asks: "What is the \(ordinal: place) term of this sequence?",
            "\(numbers: terms(first, step, count: 4)), …",
            answer: .number(
                first + rise, near: .table(step),
                slips: [
                    first + rise + step: "made \(place) jumps instead of \(place - 1)",
                    place * step: "multiplied \(place) by the gap, and ignored the start",
                    rise: "forgotten to add the first term",
                ]),
            hints: "Each jump is \(step). How many jumps lead from the 1st term to the \(ordinal: place)?",
            "Add all of those jumps to \(first).",
            steps: "There are \(place - 1) jumps of \(step).", "\(place - 1) × \(step) = \(rise)",
            "\(adding: [first, rise])")
    }

    private static func position(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (step, place) = (dice.roll(2...5), dice.roll(12...30))
        let (first, jumps) = (step + dice.roll(1...2), place - 1)
        let sticks = first + jumps * step
        return MathsProblem(
            "find-the-place", asks: "The table shows how many sticks make each pattern in a sequence.",
            "Which pattern has \(sticks) sticks?",
            table: [["Pattern", "Sticks"]] + (0..<3).map { [String($0 + 1), String(first + $0 * step)] },
            answer: .number(
                place,
                slips: [
                    jumps: "counted the jumps, and forgotten the first pattern",
                    sticks.over(first): "used \(first) sticks for every pattern",
                    jumps * step: "stopped at the number of extra sticks",
                ]),
            hints: "How many more sticks is \(sticks) than the first pattern has?",
            "Each jump adds \(step). Count the jumps, and remember where you began.",
            steps: "\(sticks) − \(first) = \(jumps * step)",
            "\(jumps * step) ÷ \(step) = \(jumps) jumps after pattern 1", "That is pattern \(place).")
    }

    private static func formula(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let step = dice.roll(3...9)
        let extra = dice.roll(1...step - 2) * dice.sign()
        let first = step + extra
        return MathsProblem(
            "nth-term", asks: "Which is the rule for the nth term of this sequence?",
            "\(numbers: terms(first, step, count: 4)), …",
            answer: .mixing(
                step,
                slips: [first: "multiplied n by the first term, not the gap", step + dice.sign(): "misjudged the gap"],
                with: extra,
                slips: [-extra: "adjusted the times table the wrong way", first: "added the whole first term"]
            ) { "\($0)n \(signed: $1)" },
            hints: "The gap between the terms tells you what n is multiplied by.",
            "Put n = 1 into that. What must you add or take away to make \(first)?",
            steps: "The gap is \(step), so start with \(step)n: \(numbers: terms(step, step, count: 4))",
            "Each term is \(abs(extra)) \(extra < 0 ? "less" : "more") than that.",
            "So the rule is \(step)n \(signed: extra).")
    }

    private static func twoTerms(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, step, early, jumps) = (dice.roll(12...40), dice.roll(4...9), dice.roll(3...5), dice.roll(3...6))
        let (back, rise) = ((early - 1) * step, jumps * step)
        let low = first + back
        return MathsProblem(
            "from-two-terms", asks: "A sequence goes up in equal steps.",
            "Its \(ordinal: early) term is \(low), and its \(ordinal: early + jumps) term is \(low + rise).",
            "What is its first term?",
            answer: .number(
                first,
                slips: [
                    first - step: "gone back one jump too many", first + step: "gone back one jump too few",
                    step: "stopped at the size of a jump",
                ]),
            hints: "How many jumps lead from \(low) to \(low + rise)? Find the size of one.",
            "Jump back from the \(ordinal: early) term to the first.",
            steps: "\(jumps) jumps make \(rise).", "One jump is \(rise) ÷ \(jumps) = \(step)",
            "\(low) − \(early - 1) × \(step) = \(first)")
    }

    private static func growingGaps(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let gaps = terms(dice.roll(2...7), dice.roll(2...4), count: 6)
        var all = [dice.roll(1...20)]
        for index in 0..<6 { all.append(all[index] + gaps[index]) }
        return MathsProblem(
            "growing-gaps", asks: "The gaps in this sequence follow a pattern. What is its seventh term?",
            "\(numbers: Array(all.prefix(5))), …",
            answer: .number(
                all[6],
                slips: [
                    all[5]: "stopped at the sixth term", all[4] + 2 * gaps[3]: "kept the gap at \(gaps[3])",
                    all[6] + gaps[1] - gaps[0]: "made the last gap grow twice",
                ]),
            hints: "Write down the gaps. They start \(gaps[0]), \(gaps[1]).",
            "Carry the gaps on, and make two more terms.",
            steps: "The gaps go \(numbers: gaps).", "Sixth: \(adding: [all[4], gaps[4]])",
            "Seventh: \(adding: [all[5], gaps[5]])")
    }

    private static func sumOfTwo(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        var all = dice.numbers(2, in: 5...24).sorted()
        for index in 0..<3 { all.append(all[index] + all[index + 1]) }
        return MathsProblem(
            "sum-of-two-before",
            asks: "Each term of this sequence is the sum of the two before it. Which number comes first?",
            "□, □, □, \(all[3]), \(all[4])",
            answer: .number(
                all[0],
                slips: [
                    all[1]: "stopped at the second term", all[2]: "stopped at the third term",
                    all[1] - all[0]: "gone back one term too far",
                ]),
            hints: "What must be added to \(all[3]) to make \(all[4])? That is the third term.",
            "Keep subtracting to work back along the row.",
            steps: "Third: \(all[4]) − \(all[3]) = \(all[2])", "Second: \(all[3]) − \(all[2]) = \(all[1])",
            "First: \(all[2]) − \(all[1]) = \(all[0])")
    }
}
