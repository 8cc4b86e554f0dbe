enum NegativeNumberQuestions {
    static let generator = Generator(
        maths: "negative-numbers", title: "Negative numbers",
        tip: "Sketch a number line. Count to zero first, then count on from there.",
        easy: [change, sum], medium: [difference, sum, table],
        hard: [earlier, halfway, steadyFall, quiz, account, diver])

    private static func crossing(
        _ skill: String, _ story: MathsText, _ ask: MathsText, from start: Int, to end: Int, unit: String
    ) -> MathsProblem {
        let (move, way) = (end - start, end < start ? "down" : "up")
        return MathsProblem(
            skill, asks: story, ask,
            answer: .number(
                end, as: .signed(unit), near: .by(1, "miscounted on the way past zero"),
                slips: [
                    -end: "ended on the wrong side of zero", start - move: "gone the wrong way along the number line",
                    move - start: "added the two sizes, as if you had not crossed zero", move: "started from zero",
                ]),
            hints: "Sketch a number line, and mark \(start) and zero.",
            "Go \(way) to zero first. How much of the \(abs(move)) is left to go?",
            steps: "From \(start), go \(way) \(abs(start)) to reach 0.", "Go \(way) \(abs(end)) more to reach \(end).")
    }

    private static func change(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let way = dice.sign()
        let (start, end) = (-way * dice.roll(2...9), way * dice.roll(1...9))
        return crossing(
            "temperature-change",
            "The temperature is \(start)°C. It \(way < 0 ? "falls" : "rises") by \(abs(end - start)) degrees.",
            "What is the temperature now?", from: start, to: end, unit: "°C")
    }

    private static func sum(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (way, most) = (dice.sign(), level == .easy ? 9 : 48)
        let (start, end) = (-way * dice.roll(2...most), way * dice.roll(1...most))
        return crossing("cross-zero", "", "What is \(start) \(signed: end - start)?", from: start, to: end, unit: "")
    }

    private static func gap(_ low: Int, _ high: Int) -> MathsText {
        "From \(low) to 0 is \(-low).\nFrom 0 to \(high) is \(high).\n\(adding: [-low, high])"
    }

    private static func difference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (low, high) = (-dice.roll(3...19), dice.roll(3...24))
        return MathsProblem(
            "difference",
            asks:
                "It is \(low)°C in \(dice.pick(["Oslo", "Toronto", "Helsinki"])) and \(high)°C in \(dice.pick(["Rome", "Madrid", "Lisbon"])).",
            "What is the difference in temperature?",
            answer: .number(
                high - low, as: .unit("°C"),
                slips: [abs(high + low): "ignored the minus sign", high - low + 1: "counted zero as an extra step"]),
            hints: "How far is it from \(low) up to zero?", "Add on the distance from zero up to \(high).",
            steps: gap(low, high))
    }

    private static func table(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (cold, mild) = (dice.numbers(3, in: -15 ... -1).sorted(), dice.numbers(2, in: 1...9).sorted())
        let (low, high) = (cold[0], mild[1])
        let rows = zip(["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"], dice.shuffled(cold + mild))
        return MathsProblem(
            "warmest-and-coldest", asks: "The table shows the temperature on a mountain.",
            "How much warmer was the warmest day than the coldest?",
            table: [["Day", "Temperature"]] + rows.map { [$0, "\(grouped: $1)°C"] },
            answer: .number(
                high - low, as: .unit("°C"),
                slips: [
                    high - cold[2]: "taken \(cold[2])°C as the coldest", abs(high + low): "ignored the minus sign",
                    high - low + 1: "counted zero as an extra step",
                ]),
            hints: "The coldest day is the one furthest below zero.",
            "Count from \(low) up to zero, then on to the warmest.",
            steps: "The coldest was \(low)°C and the warmest was \(high)°C.", gap(low, high))
    }

    private static func earlier(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, rise, fall) = (-dice.roll(2...12), dice.roll(5...16), dice.roll(4...15))
        let (peak, end) = (start + rise, start + rise - fall)
        return MathsProblem(
            "work-backwards",
            asks:
                "After sunrise, the temperature rose by \(rise) degrees. Then it fell by \(fall) degrees to \(end)°C.",
            "What was the temperature at sunrise?",
            answer: .number(
                start, as: .signed("°C"),
                slips: [
                    end + rise - fall: "repeated the changes instead of undoing them", peak: "undone only the fall",
                    end - rise: "undone only the rise", end - rise - fall: "taken both changes away",
                ]),
            hints: "Start from \(end)°C and work backwards.",
            "To undo a fall of \(fall), go up. To undo a rise of \(rise), go down.",
            steps: "Undo the fall: \(end) + \(fall) = \(peak)", "Undo the rise: \(peak) − \(rise) = \(start)")
    }

    private static func halfway(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (middle, half) = (dice.roll(-12...8), dice.roll(13...24))
        let (low, high) = (middle - half, middle + half)
        return MathsProblem(
            "halfway", asks: "Which number is halfway between \(low) and \(high)?",
            answer: .number(
                middle, as: .signed(""),
                slips: [
                    -middle: "ended on the wrong side of zero", half: "stopped at half of the gap",
                    middle * 2: "added the numbers and forgotten to halve",
                ]),
            hints: "Find the whole gap from \(low) to \(high).", "Count on from \(low) by half of that gap.",
            steps: "The gap from \(low) to \(high) is \(half * 2).", "Half of \(half * 2) is \(half).",
            "\(low) + \(half) = \(middle)")
    }

    private static func steadyFall(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, rate, hours) = (dice.roll(4...17), dice.roll(3...6), dice.roll(4...8))
        let (fall, end) = (rate * hours, start - rate * hours)
        guard end < 0 else { return nil }
        return MathsProblem(
            "steady-fall",
            asks: "A freezer is at \(start)°C when it is switched on. It cools by \(rate) degrees every hour.",
            "What is its temperature after \(hours) hours?",
            answer: .number(
                end, as: .signed("°C"),
                slips: [
                    -fall: "started from zero",
                    start - rate - hours: "added \(rate) and \(hours) instead of multiplying",
                    end - rate: "counted an hour too many",
                ]),
            hints: "How many degrees does it cool in \(hours) hours?",
            "Count down that far from \(start), going past zero.",
            steps: "It cools by this much: \(hours) × \(rate) = \(fall)", "\(start) − \(fall) = \(end)")
    }

    private static func quiz(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (win, lose, right, wrong) = (dice.roll(2...4), dice.roll(3...5), dice.roll(3...8), dice.roll(6...12))
        let (won, lost) = (win * right, lose * wrong)
        guard lost > won else { return nil }
        return MathsProblem(
            "penalty-points", asks: "In a quiz, a right answer wins \(win) points and any other answer loses \(lose).",
            "\(dice.child()) answers \(right + wrong) questions and gets \(right) right.", "What is the score?",
            answer: .number(
                won - lost, as: .signed(""),
                slips: [
                    lost - won: "ended on the wrong side of zero", -lost: "left out the points that were won",
                    won - wrong: "taken only one point for each wrong answer",
                ]),
            hints: "How many of the \(right + wrong) answers were wrong?",
            "Find the points won and the points lost. The score can go below zero.",
            steps: "Won: \(right) × \(win) = \(won)", "Lost: \(wrong) × \(lose) = \(lost)",
            "\(won) − \(lost) = \(won - lost)")
    }

    private static func account(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, loss, gain) = (-dice.roll(12...48), dice.roll(15...45), dice.roll(20...120))
        let (low, end) = (start - loss, start - loss + gain)
        return MathsProblem(
            "missing-change", asks: "Which number goes in the box?", "\(start) − \(loss) + □ = \(end)",
            answer: .number(
                gain,
                slips: [
                    abs(end - start - loss): "gone up by \(loss) instead of down",
                    abs(end - start): "left out the \(loss)", end - start * 2 + loss: "counted the \(-start) twice",
                ]),
            hints: "Work out \(start) − \(loss) first. It goes further below zero.",
            "How far is it from there up to \(end)?",
            steps: "\(start) − \(loss) = \(low)", "From \(low) up to \(end) is \(gain).")
    }

    private static func diver(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (depth, bird, rise, dive) = (dice.roll(18...45), dice.roll(12...38), dice.roll(5...14), dice.roll(6...19))
        let (risen, now) = (rise - depth, rise - depth - dive)
        return MathsProblem(
            "sea-level", asks: "A diver is at \(-depth) m, and a gull is \(bird) m above the sea.",
            "The diver rises \(rise) m, then goes down \(dive) m.", "How far below the gull is the diver now?",
            answer: .number(
                bird - now, as: .unit(" m"),
                slips: [
                    -now: "measured only up to the surface",
                    bird + depth + rise - dive: "swapped the rise and the dive",
                    bird + depth + rise + dive: "counted the rise as going down",
                ]),
            hints: "Follow the diver from \(-depth): up \(rise), then down \(dive).",
            "Add the distance up to the surface and the gull's height.",
            steps: "\(-depth) + \(rise) = \(risen)", "\(risen) − \(dive) = \(now)", gap(now, bird))
    }
}
