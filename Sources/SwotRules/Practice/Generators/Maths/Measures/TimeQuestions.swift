enum TimeQuestions {
    static let generator = Generator(
        maths: "time", title: "Time",
        tip: "An hour has 60 minutes, not 100. Count on to the next whole hour, then add the rest.",
        easy: [end, afternoon], medium: [end, length, toMinutes], hard: [start, lessons, overnight])

    private static let events = ["concert", "show", "boat trip", "parade", "quiz"]

    /// Counts on by way of the next whole hour.
    static func counting(from start: Int, to end: Int) -> [String] {
        let hour = (start / 60 + 1) * 60
        let stops = hour < end && start % 60 != 0 ? [start, hour, end] : [start, end]
        return zip(stops, stops.dropFirst()).map {
            "\(clock: $0 % 1_440) to \(clock: $1 % 1_440) is \(minutes: $1 - $0)."
        }
    }

    private static func span(_ dice: inout Dice, _ level: Difficulty) -> (start: Int, length: Int) {
        let hour = dice.roll(10...18) * 60
        if level == .hard { return (hour + dice.roll(21...59), dice.roll(81...170)) }
        return (hour + dice.roll(5...11) * 5, dice.roll(level == .easy ? 7...11 : 15...33) * 5)
    }

    private static func end(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (start, length) = span(&dice, level)
        let end = start + length
        return MathsProblem(
            "A \(dice.pick(events)) starts at \(clock: start) and lasts \(minutes: length).\nWhen does it end?",
            .number(end, slips: dice.shuffled([end - 60, end - 40, end + 60]), near: 5, format: .clock),
            steps: counting(from: start, to: end) + ["So it ends at \(clock: end)."])
    }

    private static func start(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (start, length) = span(&dice, level)
        let end = start + length
        return MathsProblem(
            "A \(dice.pick(events)) lasts \(length) minutes and ends at \(clock: end).\nWhen did it start?",
            .number(
                start, slips: dice.shuffled([start + 60, start + 40, start - 60, end + length]), near: 10,
                format: .clock),
            steps: [
                "\(length) minutes is \(minutes: length).",
                "\(length / 60, counting: "hour") before \(clock: end) is \(clock: start + length % 60).",
                length % 60 == 0 ? "" : "\(minutes: length % 60) before that is \(clock: start).",
            ])
    }

    private static func length(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (start, length) = span(&dice, level)
        return MathsProblem(
            "A \(dice.pick(events)) starts at \(clock: start) and ends at \(clock: start + length).\nHow long is it?",
            .number(length, slips: dice.shuffled([length + 40, length + 60, length - 60]), near: 5, format: .minutes),
            steps: counting(from: start, to: start + length) + ["So it lasts \(minutes: length)."])
    }

    private static func overnight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, end) = (dice.roll(20 * 60...23 * 60 + 40), dice.roll(5 * 60...8 * 60))
        let length = 1_440 - start + end
        return MathsProblem(
            "A night \(dice.pick(["ferry", "train", "coach"])) leaves at \(clock: start) and arrives at \(clock: end) "
                + "the next day.\nHow long is the journey?",
            .number(
                length, slips: dice.shuffled([start - end, length + 60, length - 60, length + 40]), near: 10,
                format: .minutes),
            steps: [
                "\(clock: start) to midnight is \(minutes: 1_440 - start).",
                "Midnight to \(clock: end) is \(minutes: end).",
                "Together that is \(minutes: length).",
            ])
    }

    private static func afternoon(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hour, minute) = (dice.roll(1...11), dice.roll(1...11) * 5)
        let right = (hour + 12) * 60 + minute
        return MathsProblem(
            "What is \(hour):\(twoDigits: minute) pm on the 24-hour clock?",
            .number(right, slips: dice.shuffled([right - 720, right - 120, right + 60]), near: 60, format: .clock),
            steps: [
                "It is after noon, so add 12 to the hours.",
                "\(hour) + 12 = \(hour + 12), which gives \(clock: right).",
            ])
    }

    private static func toMinutes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hours, part) = (dice.roll(2...6), MathsFraction(over: [2, 3, 4], dice: &dice))
        let extra = 60 * part.top / part.bottom
        let right = hours * 60 + extra
        let slips = [hours * 100 + extra, hours * 60 + 100 * part.top / part.bottom, hours * 60]
        return MathsProblem(
            "How many minutes are there in \(hours) \(part.text) hours?",
            .number(right, slips: dice.shuffled(slips), near: 15),
            steps: [
                "\(hours) × 60 = \(hours * 60)", "\(part.text) of 60 is \(extra).",
                "\(hours * 60) + \(extra) = \(right)",
            ])
    }

    private static func lessons(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, count) = (dice.roll(108...126) * 5, dice.roll(3...5))
        let (length, rest) = (dice.roll(5...9) * 5, dice.pick([5, 10, 15]))
        let (play, breaks) = (count * length, (count - 1) * rest)
        let end = start + play + breaks
        return MathsProblem(
            "A team plays \(count) games of \(length) minutes, with a break of \(rest) minutes between games. "
                + "The first game starts at \(clock: start).\nWhen does the last game end?",
            .number(end, slips: dice.shuffled([end + rest, start + play]) + [end - 60], near: 5, format: .clock),
            steps: [
                "Games: \(count) × \(length) = \(play) minutes", "Breaks: \(count - 1) × \(rest) = \(breaks) minutes",
                "That is \(minutes: play + breaks) after \(clock: start), which is \(clock: end).",
            ])
    }
}
