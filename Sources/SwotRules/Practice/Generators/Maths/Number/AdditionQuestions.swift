enum AdditionQuestions {
    static let generator = Generator(
        maths: "addition-subtraction", title: "Adding and subtracting",
        tip: "Line up the columns and start with the ones. Check a subtraction by adding back.",
        easy: [add, subtract], medium: [add, subtract, missing], hard: [missing, upAndDown])

    private static func pair(_ dice: inout Dice, _ level: Difficulty) -> (large: Int, small: Int) {
        let small = dice.roll(level.choose(115...480, 1_150...4_800, 11_500...48_000))
        return (small + dice.roll(level.choose(60...490, 600...4_900, 6_000...49_000)), small)
    }

    /// The result of working each column alone, with nothing carried or exchanged.
    private static func byColumns(_ first: Int, _ second: Int, _ work: (Int, Int) -> Int) -> Int {
        [1, 10, 100, 1_000, 10_000].reduce(0) { (total: Int, unit: Int) in
            total + work(first / unit % 10, second / unit % 10) % 10 * unit
        }
    }

    private static func working(_ start: Int, _ change: Int, adds: Bool) -> [String] {
        var total = start
        return [10_000, 1_000, 100, 10, 1].compactMap { (unit: Int) in
            let part = change / unit % 10 * unit
            let before = total
            total += adds ? part : -part
            return part == 0 ? nil : "\(grouped: before) \(adds ? "+" : "−") \(grouped: part) = \(grouped: total)"
        }
    }

    private static func add(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (large, small) = pair(&dice, level)
        let total = large + small
        return MathsProblem(
            dice.pick([
                "What is \(grouped: large) + \(grouped: small)?",
                "A zoo has \(grouped: large) visitors on Saturday and \(grouped: small) on Sunday.\n"
                    + "How many is that altogether?",
            ]), .number(total, slips: [byColumns(large, small, +), total - 100, total + 100, large - small], near: 10),
            steps: ["Add \(grouped: small) one part at a time."] + working(large, small, adds: true))
    }

    private static func subtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (large, small) = pair(&dice, level)
        let left = large - small
        return MathsProblem(
            dice.pick([
                "What is \(grouped: large) − \(grouped: small)?",
                "What is the difference between \(grouped: small) and \(grouped: large)?",
                "A theatre has \(grouped: large) tickets and sells \(grouped: small) of them.\nHow many are left?",
            ]), .number(left, slips: [byColumns(large, small) { abs($0 - $1) }, left + 100, left - 100], near: 10),
            steps: ["Take away \(grouped: small) one part at a time."] + working(large, small, adds: false))
    }

    private static func missing(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (large, small) = pair(&dice, level)
        let (big, little) = ("\(grouped: large)", "\(grouped: small)")
        let form = dice.roll(0...2)
        let sum = ["□ − \(little) = \(big)", "\(little) + □ = \(big)", "\(big) − □ = \(little)"][form]
        let (right, wrongWay) = form == 0 ? (large + small, large - small) : (large - small, large + small)
        let plan = ["Undo the subtraction by adding.", "Undo the addition by subtracting.", "Find the difference."]
        return MathsProblem(
            "Which number goes in the box?\n\(sum)",
            .number(right, slips: dice.shuffled([wrongWay, right + 1_000, right - 100, right + 100]), near: 10),
            steps: [plan[form], "\(big) \(form == 0 ? "+" : "−") \(little) = \(grouped: right)"])
    }

    private static func upAndDown(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (start, _) = pair(&dice, level)
        let (gain, loss) = (dice.roll(1_200...8_900), dice.roll(1_200...8_900))
        let end = start + gain - loss
        return MathsProblem(
            dice.pick([
                "A town has \(grouped: start) people. Then \(grouped: gain) move in and \(grouped: loss) move away.\n"
                    + "How many live there now?",
                "What is \(grouped: start) + \(grouped: gain) − \(grouped: loss)?",
            ]), .number(end, slips: [start - gain + loss, end + 2 * loss, end - 2 * gain, end - 1_000], near: 100),
            steps: [
                "\(grouped: start) + \(grouped: gain) = \(grouped: start + gain)",
                "\(grouped: start + gain) − \(grouped: loss) = \(grouped: end)",
            ])
    }
}
