enum LineGraphQuestions {
    static let generator = Generator(
        maths: "line-graphs", title: "Line graphs",
        tip: "Go up from the time to the line, then across to the scale. A steeper line means a faster change.",
        easy: [read], medium: [change, between], hard: [fastestHour, hourlyMean])

    private struct Story {
        let opening: String
        let quantity: String
        let unit: String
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
            let values = dice.pick(5, from: Array(1...10)).sorted().map { $0 * step }
            opening = "The graph shows \(subject).\n"
            self.quantity = quantity
            self.unit = unit
            chart = ScaledChart(
                title: title, names: (hour..<hour + 5).map { "\(clock: $0 * 60)" }, step: step, values: values)
        }

        var rises: [Int] { zip(chart.values, chart.values.dropFirst()).map { $1 - $0 } }

        func problem(_ ask: String, _ right: Int, slips: [Int], near: Int, steps: [String]) -> MathsProblem {
            MathsProblem(
                opening + ask, figure: chart.line, .number(right, slips: slips, near: near, format: .unit(unit)),
                steps: [chart.scaleHint] + steps)
        }

        func reading(_ index: Int) -> String { "At \(chart.names[index]) it is \(chart.values[index])\(unit)." }
    }

    private static func read(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, index) = (Story(&dice, steps: [2, 5, 10]), dice.roll(0...4))
        return story.problem(
            "What was the \(story.quantity) at \(story.chart.names[index])?", story.chart.values[index],
            slips: dice.shuffled(story.chart.values), near: story.chart.step, steps: [story.reading(index)])
    }

    private static func change(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, from) = (Story(&dice, steps: [2, 3, 4, 5, 20]), dice.roll(0...2))
        let (chart, to) = (story.chart, dice.roll(from + 2...4))
        let (low, high) = (chart.values[from], chart.values[to])
        return story.problem(
            "By how much did the \(story.quantity) increase from \(chart.names[from]) to \(chart.names[to])?",
            high - low,
            slips: dice.shuffled([high, high + low, (high - low) / chart.step]), near: chart.step,
            steps: [story.reading(from), story.reading(to), "\(high) − \(low) = \(high - low)\(story.unit)"])
    }

    private static func between(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (story, index) = (Story(&dice, steps: [2, 4, 10]), dice.roll(0...3))
        let (low, high) = (story.chart.values[index], story.chart.values[index + 1])
        let (time, middle) = (story.chart.names[index].swapping(":00", for: ":30"), (low + high) / 2)
        return story.problem(
            "What \(story.quantity) does the graph show at \(time)?", middle, slips: dice.shuffled([low, high]),
            near: story.chart.step,
            steps: [story.reading(index), story.reading(index + 1), "Halfway between them is \(middle)\(story.unit)."])
    }

    private static func fastestHour(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let story = Story(&dice, steps: [3, 4, 8, 15])
        let (rises, most) = (story.rises, story.rises.sorted()[3])
        return story.problem(
            "What was the greatest increase from one hour to the next?", most,
            slips: dice.shuffled(rises + [story.chart.values[4], most / story.chart.step, rises.reduce(0, +)]),
            near: story.chart.step,
            steps: [
                "The readings are \(numbers: story.chart.values).", "The increases are \(numbers: rises).",
                "The greatest is \(most)\(story.unit).",
            ])
    }

    private static func hourlyMean(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let story = Story(&dice, steps: [4, 8, 20])
        let (chart, rise) = (story.chart, story.rises.reduce(0, +))
        return story.problem(
            "What was the mean increase per hour from \(chart.names[0]) to \(chart.names[4])?", rise / 4,
            slips: dice.shuffled([rise, chart.values[4] / 4, rise / 5]), near: chart.step / 4,
            steps: [
                story.reading(0), story.reading(4), "That is an increase of \(rise)\(story.unit) in 4 hours.",
                "\(rise) ÷ 4 = \(rise / 4)\(story.unit)",
            ])
    }
}
