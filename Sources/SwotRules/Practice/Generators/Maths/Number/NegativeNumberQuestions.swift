enum NegativeNumberQuestions {
    static let generator = Generator(
        maths: "negative-numbers", title: "Negative numbers",
        tip: "Sketch a number line. Count to zero first, then count on from there.",
        easy: [change, sum], medium: [difference, sum, table], hard: [earlier, halfway])

    private static func crossing(from start: Int, by move: Int) -> [String] {
        let way = move < 0 ? "down" : "up"
        return [
            "From \(grouped: start), go \(way) \(abs(start)) to reach 0.",
            "Go \(way) \(abs(start + move)) more to reach \(grouped: start + move).",
        ]
    }

    private static func change(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let way = dice.pick([-1, 1])
        let (start, end) = (-way * dice.roll(2...9), way * dice.roll(1...9))
        let move = end - start
        return MathsProblem(
            "The temperature is \(grouped: start)°C. It \(way < 0 ? "falls" : "rises") by \(abs(move)) degrees.\n"
                + "What is the temperature now?",
            .number(end, slips: [-end, start - move, move - start], format: .signed("°C")),
            steps: crossing(from: start, by: move))
    }

    private static func sum(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (way, most) = (dice.pick([-1, 1]), level == .easy ? 9 : 48)
        let (start, end) = (-way * dice.roll(2...most), way * dice.roll(1...most))
        let move = end - start
        return MathsProblem(
            "What is \(grouped: start) \(way < 0 ? "−" : "+") \(abs(move))?",
            .number(end, slips: [-end, start - move, move - start], format: .signed("")),
            steps: crossing(from: start, by: move))
    }

    private static func gap(_ low: Int, _ high: Int) -> [String] {
        ["From \(grouped: low) to 0 is \(-low).", "From 0 to \(high) is \(high).", "\(-low) + \(high) = \(high - low)"]
    }

    private static func difference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (low, high) = (-dice.roll(3...19), dice.roll(3...24))
        return MathsProblem(
            "It is \(grouped: low)°C in \(dice.pick(["Oslo", "Toronto", "Helsinki"])) and \(high)°C in "
                + "\(dice.pick(["Rome", "Madrid", "Lisbon"])).\nWhat is the difference in temperature?",
            .number(high - low, slips: [abs(high + low), high, -low], format: .unit("°C")), steps: gap(low, high))
    }

    private static func table(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (cold, mild) = (dice.pick(3, from: Array(-15 ... -1)).sorted(), dice.pick(2, from: Array(1...9)).sorted())
        let (low, high) = (cold[0], mild[1])
        let rows = zip(["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"], dice.shuffled(cold + mild))
        return MathsProblem(
            "The table shows the temperature on a mountain.\nHow much warmer was the warmest day than the coldest?",
            table: [["Day", "Temperature"]] + rows.map { [$0, "\(grouped: $1)°C"] },
            .number(high - low, slips: [high - cold[2], abs(high + low)], format: .unit("°C")),
            steps: ["The coldest was \(grouped: low)°C and the warmest was \(high)°C."] + gap(low, high))
    }

    private static func earlier(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, rise, fall) = (-dice.roll(2...12), dice.roll(5...16), dice.roll(4...15))
        let end = start + rise - fall
        return MathsProblem(
            "After sunrise, the temperature rose by \(rise) degrees. Then it fell by \(fall) degrees to "
                + "\(grouped: end)°C.\nWhat was the temperature at sunrise?",
            .number(start, slips: [end + rise - fall, -start, end - rise - fall, end + fall], format: .signed("°C")),
            steps: [
                "Work backwards.", "Undo the fall: \(grouped: end) + \(fall) = \(grouped: end + fall)",
                "Undo the rise: \(grouped: end + fall) − \(rise) = \(grouped: start)",
            ])
    }

    private static func halfway(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (middle, half) = (dice.roll(-12...8), dice.roll(13...24))
        let (low, high) = (middle - half, middle + half)
        return MathsProblem(
            "Which number is halfway between \(grouped: low) and \(high)?",
            .number(middle, slips: [-middle, half, -half, middle * 2], format: .signed("")),
            steps: [
                "The gap from \(grouped: low) to \(high) is \(half * 2).", "Half of \(half * 2) is \(half).",
                "\(grouped: low) + \(half) = \(grouped: middle)",
            ])
    }
}
