enum ProbabilityQuestions {
    static let generator = Generator(
        maths: "probability", title: "Probability",
        tip: "Count the ways that win, and put them over all the equally likely ways.",
        easy: [likelihood, bag, spinner], medium: [notColour, spinner, cards, expected],
        hard: [twoSpinners, afterRemoving, addCounters, findTotal, unfairSpinner, coinAndCards])

    private static let colours = ["red", "blue", "green"]

    private static func contents(_ counts: [Int]) -> MathsText {
        "A bag holds \(counts[0]) red, \(counts[1]) blue and \(counts[2]) green counters."
    }

    /// So many ways out of a total, with the slips that any such question allows.
    private static func chance(_ ways: Int, in total: Int, slips: Slips<MathsFraction> = [:]) -> MathsAnswer {
        let odds = slips.and([MathsFraction(total - ways, total)], "found the chance that it does not happen").and(
            [MathsFraction(ways * 2 < total ? ways : 0, total - ways)],
            "compared the winning ways with the losing ways, not with all the ways")
        return .fraction(
            MathsFraction(ways, total),
            slips: odds.and([MathsFraction(1, total)], "counted only one of the winning ways"))
    }

    private static func outOf(_ ways: Int, _ total: Int) -> MathsText {
        "The probability is \(MathsFraction.simplifying(ways, total))."
    }

    private static func likelihood(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (half, kind, colour) = (dice.roll(4...12), dice.roll(0...4), dice.pick(colours))
        let ways = [0, dice.roll(1...half - 2), half, half + dice.roll(2...half - 1), 2 * half][kind]
        let (words, shares) = (
            ["impossible", "unlikely", "even chance", "likely", "certain"],
            ["none", "some, but fewer than half,", "exactly half", "more than half, but not all,", "all"]
        )
        return MathsProblem(
            "in-words",
            asks:
                "A bag holds \(2 * half) counters, and \(ways) of them \(ways == 1 ? "is" : "are") \(colour). One is taken without looking.",
            "Which best describes the chance that it is \(colour)?",
            answer: .text(
                "\(words[kind])",
                wrong: (0...4).map {
                    ("\(words[$0])", "That would be right if \(shares[$0]) of the counters were \(colour).")
                }),
            hints: "What is half of \(2 * half)?", "Compare \(ways) with none, with half and with all of the counters.",
            steps: "Half of \(2 * half) is \(half).", "So \(shares[kind]) of them are \(colour): \(words[kind]).")
    }

    private static func bag(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (counts, colour) = (dice.numbers(3, in: 2...8), dice.roll(0...2))
        return MathsProblem(
            "one-colour", asks: contents(counts), "One is taken without looking.",
            "What is the probability that it is \(colours[colour])?",
            answer: chance(
                counts[colour], in: counts.total, slips: [MathsFraction(1, 3): "counted the colours, not the counters"]),
            hints: "How many counters are there altogether?",
            "Put the \(counts[colour]) \(colours[colour]) ones over that total. Simplify if you can.",
            steps: "\(adding: counts)", outOf(counts[colour], counts.total))
    }

    private static func notColour(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (counts, colour) = (dice.numbers(3, in: 3...12), dice.roll(0...2))
        let (total, ways) = (counts.total, counts.total - counts[colour])
        return MathsProblem(
            "not-a-colour", asks: contents(counts), "One is taken without looking.",
            "What is the probability that it is **not** \(colours[colour])?",
            answer: chance(
                ways, in: total,
                slips: [
                    MathsFraction(2, 3): "counted the colours, not the counters",
                    MathsFraction(counts[(colour + 1) % 3], total):
                        "counted only the \(colours[(colour + 1) % 3]) ones",
                ]),
            hints: "Count all the counters, and then those that are not \(colours[colour]).",
            "Put the second number over the first. Simplify if you can.",
            steps: "\(adding: counts)", "Not \(colours[colour]): \(total) − \(counts[colour]) = \(ways)",
            outOf(ways, total))
    }

    private static func spinner(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (count, limit, centre) = (
            dice.pick(level == .easy ? [6, 8, 9] : [9, 10, 12]), dice.roll(3...7), SketchPoint(110, 110)
        )
        let numbers = (0..<count).map { _ in dice.roll(1...9) }
        let isParity = dice.oneIn(2)
        let winners = numbers.filter { isParity ? $0 % 2 == limit % 2 : $0 > limit }
        let event: MathsText =
            isParity ? "an \(limit % 2 == 0 ? "even" : "odd") number" : "a number greater than \(limit)"
        guard winners.count > 1, winners.count < count else { return nil }
        var sketch = Sketch()
        for (slice, number) in numbers.enumerated() {
            sketch.sector(centre, radius: 102, from: slice * 360 / count, sweep: 360 / count, fill: .white, pen: .plain)
            sketch.label(String(number), at: centre.moved(76, bearing: (slice * 360 + 180) / count), size: 20)
        }
        sketch.circle(centre, radius: 6, fill: .black)
        let withLimit = numbers.count { $0 >= limit }
        return MathsProblem(
            "spinner", asks: "This fair spinner is spun once.", "What is the probability that it lands on \(event)?",
            figure: sketch.figure(
                width: 220, height: 220, "A spinner with \(count) equal sections, numbered \(numbers: numbers)."),
            answer: chance(
                winners.count, in: count,
                slips: [MathsFraction(isParity ? 0 : withLimit, count): "counted \(limit) itself"]),
            hints: "Each of the \(count) sections is equally likely.",
            "Count the sections that show \(event), even if a number repeats.",
            steps: "The winning sections show \(numbers: winners).", "That is \(winners.count) out of \(count).",
            outOf(winners.count, count))
    }

    private static func cards(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (last, number, isFactor) = (dice.roll(12...30), dice.roll(3...6), dice.oneIn(2))
        let winners = (1...last).filter { isFactor ? (number * 6) % $0 == 0 : $0 % number == 0 }
        let event: MathsText = isFactor ? "a factor of \(number * 6)" : "a multiple of \(number)"
        return MathsProblem(
            "numbered-cards", asks: "Cards numbered 1 to \(last) are shuffled, and one is picked.",
            "What is the probability that it is \(event)?",
            answer: chance(
                winners.count, in: last, slips: [MathsFraction(winners.count - 1, last): "missed \(winners[0]) itself"]),
            hints: "List every card that is \(event).", "Put how many there are over \(last). Simplify if you can.",
            steps: "The winning cards are \(numbers: winners).", "That is \(winners.count) out of \(last).",
            outOf(winners.count, last))
    }

    private static func expected(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, each) = (dice.fraction(over: 5, 6, 8), dice.roll(3...15) * 5)
        let (spins, right) = (part.bottom * each, part.top * each)
        return MathsProblem(
            "expected-number",
            asks:
                "A fair spinner has \(part.bottom) equal sections, and \(part.top) of them \(part.top == 1 ? "is" : "are") red. It is spun \(spins) times.",
            "About how many times would you expect red?",
            answer: .number(
                right, near: .by(5 * part.top),
                slips: [
                    each: "counted only one red section", spins - right: "counted the other colours",
                    spins.over(2): "taken red to be an even chance",
                ]),
            hints: "Each section should come up about equally often in \(spins) spins.",
            "Find the number for one section, then for all the red ones.",
            steps: "Each section: \(spins) ÷ \(part.bottom) = \(each)", "Red: \(each) × \(part.top) = \(right)")
    }

    private static func twoSpinners(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.roll(3...5), dice.roll(5...6))
        let (sum, all) = (dice.roll(4...first + second - 2), first * second)
        let firsts = (1...first).filter { sum - $0 >= 1 && sum - $0 <= second }
        return MathsProblem(
            "two-spinners",
            asks:
                "One fair spinner is numbered 1 to \(first), and another 1 to \(second). Both are spun, and the scores are added.",
            "What is the probability of a total of \(sum)?",
            answer: chance(
                firsts.count, in: all,
                slips: [
                    MathsFraction(firsts.count, first + second): "added \(first) and \(second) to count the pairs",
                    MathsFraction(1, first + second - 1): "treated every total as equally likely",
                ]),
            hints:
                "Each of the \(first) first scores can go with each of the \(second) second scores. How many pairs is that?",
            "List the pairs that add up to \(sum).",
            steps: "Pairs: \(first) × \(second) = \(all)",
            "These win: \(MathsText(firsts.map { "\($0) and \(sum - $0)" }, between: ", "))", outOf(firsts.count, all))
    }

    private static func afterRemoving(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (counts, colour, taken) = (dice.numbers(3, in: 5...12), dice.roll(0...2), dice.roll(2...3))
        let (ways, total, name) = (counts[colour] - taken, counts.total - taken, colours[colour])
        return MathsProblem(
            "after-removing", asks: contents(counts),
            "\(taken) \(name) ones are taken out and kept. Then another is taken without looking.",
            "What is the probability that it is \(name)?",
            answer: chance(
                ways, in: total,
                slips: [
                    MathsFraction(ways, counts.total): "forgotten that the total has gone down",
                    MathsFraction(counts[colour], total): "forgotten that there are fewer \(name) ones",
                    MathsFraction(counts[colour], counts.total): "used the bag as it was at first",
                ]),
            hints: "How many \(name) counters are left after \(taken) have gone?", "The total has changed too.",
            steps: "Left in \(name): \(counts[colour]) − \(taken) = \(ways)",
            "Left in all: \(counts.total) − \(taken) = \(total)", outOf(ways, total))
    }

    private static func addCounters(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, each, red) = (dice.fraction(over: 3, 4, 5), dice.roll(4...9), dice.roll(2...7))
        let (blue, needed) = (part.rest.top * each, part.top * each)
        return needed < red + 3
            ? nil
            : MathsProblem(
                "change-the-chance", asks: "A bag holds \(red) red and \(blue) blue counters.",
                "How many red ones must be added to make the probability of red \(part)?",
                answer: .number(
                    needed - red,
                    slips: [
                        needed: "forgotten the red ones that are there already", needed + blue: "found the new total",
                        (part.top * (red + blue)).over(part.bottom) - red: "forgotten that the total grows too",
                    ]),
                hints: "The \(blue) blue ones will then be \(part.rest) of the bag.",
                "Find the new total, and how many of those must be red.",
                steps: "The new total: \(blue)\(dividedBy: part.rest.top) × \(part.bottom) = \(needed + blue)",
                "Red: \(needed + blue) − \(blue) = \(needed)", "\(needed) − \(red) = \(needed - red)")
    }

    private static func findTotal(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (red, blue, each) = (dice.fraction(over: 3, 4), dice.fraction(over: 5, 6, 8), dice.roll(2...7))
        let bottom = MathsFraction.commonMultiple(red.bottom, blue.bottom)
        let (parts, total) = (bottom - red.of(bottom) - blue.of(bottom), bottom * each)
        return parts < 2
            ? nil
            : MathsProblem(
                "find-the-total",
                asks:
                    "A bag holds red, blue and green counters. The probability of red is \(red), and of blue is \(blue).",
                "There are \(parts * each) green ones.", "How many counters are in the bag?",
                answer: .number(
                    total, near: .table(bottom),
                    slips: [
                        total - parts * each: "left out the green ones",
                        parts * each * 3: "treated the three colours as equally likely",
                        total * parts: "treated the green ones as a single part",
                    ]),
                hints: "The three probabilities add up to one. Write them with \(bottom) on the bottom.",
                "The share for green is \(parts * each) counters. Find one part, then the whole.",
                steps: "Green: 1 − \(red) − \(blue) = {\(parts)/\(bottom)}",
                "One part: \(parts * each) ÷ \(parts) = \(each)", "\(each) × \(bottom) = \(total)")
    }

    private static func unfairSpinner(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (red, blue, spins) = (dice.roll(2...8) * 50, dice.roll(1...4) * 100, dice.roll(3...15) * 20)
        let green = 1_000 - red - blue
        let right = green * spins / 1_000
        return MathsProblem(
            "decimal-chances",
            asks:
                "A spinner lands on red, blue or green. The probability of red is \(decimal: red), and of blue is \(decimal: blue).",
            "About how many greens would you expect in \(spins) spins?",
            answer: .number(
                right, near: .by(spins / 20),
                slips: [
                    spins - right: "counted the reds and blues",
                    spins.over(3): "treated the three colours as equally likely",
                    right + blue * spins / 1_000: "forgotten about blue",
                ]),
            hints: "The three probabilities add up to one. What is left for green?", "Multiply that by \(spins).",
            steps: "Green: 1 − \(decimal: red) − \(decimal: blue) = \(decimal: green)",
            "\(decimal: green) × \(spins) = \(right)")
    }

    private static func coinAndCards(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let last = dice.roll(5...12)
        let limit = dice.roll(1...last - 2)
        let ways = last - limit
        return MathsProblem(
            "two-events",
            asks:
                "\(dice.child()) tosses a fair coin, and picks one of the cards numbered 1 to \(last) without looking.",
            "What is the probability of heads **and** a number greater than \(limit)?",
            answer: chance(
                ways, in: 2 * last,
                slips: [
                    MathsFraction(ways, last): "forgotten the coin",
                    MathsFraction(ways + 1, last + 2): "added the ways for the coin and the cards",
                    MathsFraction(ways + 1, 2 * last): "counted \(limit) itself",
                ]),
            hints: "Each of the \(last) cards can go with heads or with tails. How many results is that?",
            "Count the results that have heads and a winning card.",
            steps: "Results: 2 × \(last) = \(2 * last)", "\(ways) cards win, and only with heads.",
            outOf(ways, 2 * last))
    }
}
