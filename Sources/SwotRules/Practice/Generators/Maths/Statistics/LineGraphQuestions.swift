enum LineGraphQuestions {
    static let generator = Generator(
        maths: "line-graphs", title: "Line graphs",
        tip: "Go up from the time to the line, then across to the scale. A steeper line means a faster change.",
        easy: [read, when], medium: [change, between],
        hard: [fastestHour, hourlyMean, carryOn, halfHours, timeTaken, conversion])

    private struct Story {
        let opening: MathsText
        let quantity: String
        let unit: String
        let start: Int
        let chart: ScaledChart

        /// Every story's quantity only grows, which suits a distance, a filling pool and a warming morning alike.
        init(_ dice: inout Dice, steps: [Int]) {
            let step = dice.pick(steps)
            // The last number is the largest step that keeps the story believable.
            let stories = [
                ("how far a cyclist had ridden", "Distance (km)", "distance", " km", 8, 10),
                ("the depth of water in a pool", "Depth (cm)", "depth", " cm", 9, 20),
                ("the temperature in a greenhouse", "Temperature (°C)", "temperature", "°C", 7, 3),
            ]
            let (subject, title, quantity, unit, hour, _) = dice.pick(stories.filter { step <= $0.5 })
            let values = dice.numbers(5, in: 1...10).sorted().map { $0 * step }
            opening = "The graph shows \(subject)."
            self.quantity = quantity
            self.unit = unit
            start = hour * 60
            chart = ScaledChart(
                title: title, names: (hour..<hour + 5).map { "\(twoDigits: $0):00" }, step: step, values: values)
        }

        var rises: [Int] { zip(chart.values, chart.values.dropFirst()).map { $1 - $0 } }

        /// The reading after so many half hours.
        func value(_ halves: Int) -> Int { (chart.values[halves / 2] + chart.values[(halves + 1) / 2]) / 2 }

        func time(_ halves: Int) -> MathsText { "\(clock: start + halves * 30)" }

        func reading(_ halves: Int) -> MathsText { "At \(time(halves)) it is \(value(halves))\(unit)." }

        func problem(
            _ skill: String, _ ask: MathsText, _ right: Int, near: Int? = nil, slips: Slips<Int>, hint: MathsText,
            steps: MathsText...
        ) -> MathsProblem {
            MathsProblem(
                skill, asks: opening, ask, figure: chart.line,
                answer: .number(
                    right, as: .unit(unit), near: .by(near ?? chart.step, "misread the scale"), slips: slips),
                hints: chart.hint, hint, steps: chart.scale, MathsText(lines: steps))
        }
    }

    private static func read(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, at) = (Story(&dice, steps: [2, 5, 10]), dice.roll(0...4) * 2)
        let slips: Slips<Int> = [story.value(at) / story.chart.step: "counted each line as one"]
        return story.problem(
            "read", "What was the \(story.quantity) at \(story.time(at))?", story.value(at),
            slips: slips.and(story.chart.values, "read the graph at a different time"),
            hint: "Go up from \(story.time(at)) to the line, then across to the scale.", steps: story.reading(at))
    }

    private static func when(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, at) = (Story(&dice, steps: [2, 4, 10]), dice.roll(0...4) * 2)
        let amount: MathsText = "\(story.value(at))\(story.unit)"
        return MathsProblem(
            "read-the-time", asks: story.opening, "When was the \(story.quantity) \(amount)?", figure: story.chart.line,
            answer: .pick(story.start + at * 30, among: (0...4).map { story.start + $0 * 60 }, as: .clock) {
                "At that time, the graph shows \(story.value(($0 - story.start) / 30))\(story.unit)."
            },
            hints: story.chart.hint, "Go across from \(amount) to the line, then down to the time.",
            steps: story.chart.scale, "The line reaches \(amount) at \(story.time(at)).")
    }

    private static func increase(_ skill: String, _ story: Story, from: Int, to: Int) -> MathsProblem {
        let (low, high, step) = (story.value(from), story.value(to), story.chart.step)
        let onTheHours = story.value(to / 2 * 2) - story.value(from / 2 * 2)
        return story.problem(
            skill, "By how much did the \(story.quantity) increase from \(story.time(from)) to \(story.time(to))?",
            high - low, near: from % 2 == 1 ? step / 2 : step,
            slips: [
                onTheHours: "read the graph on the hours", high: "given the later reading",
                high + low: "added the two readings", (high - low).over(step): "counted each line as one",
            ],
            hint: "Read the graph at \(story.time(from)) and at \(story.time(to)), then subtract.",
            steps: story.reading(from), story.reading(to), "\(high) − \(low) = \(high - low)\(story.unit)")
    }

    private static func change(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, from) = (Story(&dice, steps: [2, 3, 4, 5, 20]), dice.roll(0...2))
        return increase("change", story, from: 2 * from, to: 2 * dice.roll(from + 2...4))
    }

    private static func halfHours(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        increase(
            "change-between-half-hours", Story(&dice, steps: [2, 4, 8, 20]), from: dice.pick([1, 3]),
            to: dice.pick([5, 7]))
    }

    private static func between(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, at) = (Story(&dice, steps: [2, 4, 10]), dice.roll(0...3) * 2 + 1)
        return story.problem(
            "between-readings", "What \(story.quantity) does the graph show at \(story.time(at))?", story.value(at),
            near: story.chart.step / 2,
            slips: [
                story.value(at - 1): "read the graph at \(story.time(at - 1))",
                story.value(at + 1): "read the graph at \(story.time(at + 1))",
            ],
            hint: "\(story.time(at)) is halfway between two of the marked times.", steps: story.reading(at - 1),
            story.reading(at + 1), "Halfway between them is \(story.value(at))\(story.unit).")
    }

    private static func fastestHour(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let story = Story(&dice, steps: [3, 4, 8, 15])
        let (rises, most) = (story.rises, story.rises.sorted()[3])
        let slips: Slips<Int> = [
            story.value(8): "given the highest reading", most / story.chart.step: "counted each line as one",
            rises.total: "found the increase over all four hours",
        ]
        return story.problem(
            "steepest", "What was the greatest increase from one hour to the next?", most,
            slips: slips.and(rises, "chosen an hour that is less steep"),
            hint: "Find the steepest part of the line, and read both of its ends.",
            steps: "The readings are \(numbers: story.chart.values).", "The increases are \(numbers: rises).",
            "The greatest is \(most)\(story.unit).")
    }

    private static func hourlyMean(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let story = Story(&dice, steps: [4, 8, 20])
        let rise = story.rises.total
        return story.problem(
            "mean-rate", "What was the mean increase per hour from \(story.time(0)) to \(story.time(8))?", rise / 4,
            near: story.chart.step / 4,
            slips: [
                rise: "forgotten to divide by the hours",
                story.value(8) / 4: "started from zero, not from the first reading", rise.over(5): "counted five hours",
            ],
            hint: "Find the whole increase from \(story.time(0)), and share it between the hours.",
            steps: "\(story.value(8)) − \(story.value(0)) = \(rise)",
            "That took 4 hours: \(rise) ÷ 4 = \(rise / 4)\(story.unit)")
    }

    private static func carryOn(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, hours) = (Story(&dice, steps: [4, 5, 8, 15]), dice.roll(2...4))
        let (last, rise) = (story.value(8), story.rises[3])
        return story.problem(
            "carry-on",
            "It goes on rising just as it did in the last hour. What will the \(story.quantity) be at \(story.time(8 + 2 * hours))?",
            last + hours * rise,
            slips: [
                last + rise: "gone on for only one hour", hours * rise: "found only the extra amount",
                last + (hours + 1) * rise: "gone on for an hour too long",
            ],
            hint: "Find the rise from \(story.time(6)) to \(story.time(8)). Add it once for each extra hour.",
            steps: "The last hour: \(last) − \(last - rise) = \(rise)",
            "\(last) + \(hours) × \(rise) = \(last + hours * rise)\(story.unit)")
    }

    private static func timeTaken(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, from) = (Story(&dice, steps: [2, 4, 8, 20]), dice.roll(0...4))
        let to = dice.roll(from + 2...8)
        let (low, high, right) = (story.value(from), story.value(to), (to - from) * 30)
        // Between the hours, only a reading that is on a line of the grid can be found exactly.
        return low % story.chart.step != 0 || high % story.chart.step != 0 || (from | to) % 2 == 0
            ? nil
            : MathsProblem(
                "time-taken", asks: story.opening,
                "How many minutes did the \(story.quantity) take to go from \(low)\(story.unit) to \(high)\(story.unit)?",
                figure: story.chart.line,
                answer: .number(
                    right, near: .by(30, "misread one of the times"),
                    slips: [
                        high - low: "subtracted the readings instead of the times",
                        to * 30: "timed it from the start of the graph",
                        (to - from) * 50: "counted 100 minutes in an hour",
                    ]),
                hints:
                    "Go across from \(low)\(story.unit) to the line, then down. It may be halfway between two times.",
                "Do the same for \(high)\(story.unit), and count the minutes between.",
                steps: story.reading(from), story.reading(to),
                "From \(story.time(from)) to \(story.time(to)) is \(right) minutes.")
    }

    private static func conversion(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (step, lines, fee, hours) = (
            dice.pick([3, 4, 5, 15]), dice.roll(1...2), dice.roll(1...2), dice.roll(7...14)
        )
        let (rate, first) = (lines * step, (lines == 1 ? fee + 2 : 2) * step)
        let chart = ScaledChart(
            title: "Cost (£)", names: ["0 h", "1 h", "2 h", "3 h", "4 h"], step: step,
            values: (0...4).map { first + $0 * rate })
        let right = first + hours * rate
        return MathsProblem(
            "fee-and-rate",
            asks: "The graph shows the cost of hiring a hall: a fixed fee, and then the same amount for each hour.",
            "What would \(hours) hours cost?", figure: chart.line,
            answer: .number(
                right, as: .pounds, near: chart.misreading,
                slips: [
                    right - first: "left out the fixed fee", (first + rate) * hours: "paid the fee again every hour",
                    right + rate: "paid for an hour too many",
                ]),
            hints: "The fee is the cost at the very start. How much does each hour add?",
            "Add \(hours) of those to the fee.",
            steps: "The fee is £\(first), and each hour adds £\(rate).", "\(hours) × £\(rate) = £\(hours * rate)",
            "£\(hours * rate) + £\(first) = £\(right)")
    }
}
