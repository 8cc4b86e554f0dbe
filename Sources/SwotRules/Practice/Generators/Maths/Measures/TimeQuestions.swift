enum TimeQuestions {
    static let generator = Generator(
        maths: "time", title: "Time",
        tip: "An hour has 60 minutes, not 100. Count on to the next whole hour, then add the rest.",
        easy: [end, afternoon], medium: [end, length, toMinutes],
        hard: [start, games, overnight, flight, slowClock, weekly])

    static let fiveMinutes = Miscount.by(5, "miscounted the minutes")
    private static let events = ["concert", "show", "boat trip", "parade", "quiz"]

    /// Counts on by way of the next whole hour.
    static func counting(from start: Int, to end: Int) -> MathsText {
        let hour = (start / 60 + 1) * 60
        let stops = hour < end && start % 60 != 0 ? [start, hour, end] : [start, end]
        return MathsText(
            lines: zip(stops, stops.dropFirst()).map { "\(clock: $0) to \(clock: $1) is \(minutes: $1 - $0)." })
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
            "end-time", asks: "A \(dice.pick(events)) starts at \(clock: start) and lasts \(minutes: length).",
            "When does it end?",
            answer: .number(
                end, as: .clock, near: fiveMinutes,
                slips: [
                    end - 60: "lost an hour in counting on", end + 60: "counted an hour twice",
                    start - length: "counted back instead of on",
                ]),
            hints: "How many minutes is it from \(clock: start) to the next whole hour?",
            "Take those from \(minutes: length), and count on the rest.",
            steps: counting(from: start, to: end), "So it ends at \(clock: end).")
    }

    private static func start(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (start, length) = span(&dice, level)
        let end = start + length
        return length % 60 == 0
            ? nil
            : MathsProblem(
                "start-time", asks: "A \(dice.pick(events)) lasts \(length) minutes and ends at \(clock: end).",
                "When did it start?",
                answer: .number(
                    start, as: .clock, near: .by(10, "miscounted the minutes"),
                    slips: [
                        length > 100 ? start + 40 : -1: "treated 100 minutes as an hour",
                        start - 60: "gone back an hour too far", start + 60: "gone back an hour too little",
                        end + length: "counted on instead of back",
                    ]),
                hints: "Change \(length) minutes into hours and minutes.",
                "Count back from \(clock: end): the hours first, then the minutes.",
                steps: "\(length) minutes is \(minutes: length).",
                "\(length / 60, counting: "hour") before \(clock: end) is \(clock: start + length % 60).",
                "\(minutes: length % 60) before that is \(clock: start).")
    }

    private static func length(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (start, length) = span(&dice, level)
        let end = start + length
        return MathsProblem(
            "length", asks: "A \(dice.pick(events)) starts at \(clock: start) and ends at \(clock: end).",
            "How long is it?",
            answer: .number(
                length, as: .minutes, near: fiveMinutes,
                slips: [
                    end % 60 < start % 60 ? length + 40 : 0: "subtracted as if an hour had 100 minutes",
                    length + 60: "counted an hour too many", length - 60: "missed out an hour",
                ]),
            hints: "Count from \(clock: start) to the next whole hour.",
            "Count on from there to \(clock: end), and add the two jumps.",
            steps: counting(from: start, to: end), "So it lasts \(minutes: length).")
    }

    private static func overnight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, end) = (dice.roll(1_200...1_420), dice.roll(300...480))
        let length = 1_440 - start + end
        return MathsProblem(
            "overnight",
            asks:
                "A night \(dice.pick(["ferry", "train", "coach"])) leaves at \(clock: start) and arrives at \(clock: end) the next day.",
            "How long is the journey?",
            answer: .number(
                length, as: .minutes, near: .by(10, "miscounted the minutes"),
                slips: [
                    start - end: "taken the earlier clock time from the later one",
                    length + 60: "counted an hour too many", length - 60: "missed out an hour",
                ]),
            hints: "How long is it from \(clock: start) to midnight?", "Add the time from midnight to \(clock: end).",
            steps: "\(clock: start) to midnight is \(minutes: 1_440 - start).",
            "Midnight to \(clock: end) is \(minutes: end).", "Together that is \(minutes: length).")
    }

    private static func afternoon(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hour, minute) = (dice.roll(1...11), dice.roll(2...11) * 5)
        let right = (hour + 12) * 60 + minute
        return MathsProblem(
            "24-hour-clock", asks: "What is \(hour):\(minute) pm on the 24-hour clock?",
            answer: .number(
                right, as: .clock, near: .by(60, "slipped in adding 12"),
                slips: [
                    right - 720: "written the morning time", right - 120: "added 10 to the hours instead of 12",
                    right + 480: "put a 2 in front of the hour",
                ]),
            hints: "A time with pm is after noon, when 12 hours have already gone.",
            "Add 12 to the \(hour). The minutes stay the same.",
            steps: "It is after noon, so add 12 to the hours.",
            "\(hour) + 12 = \(hour + 12), which gives \(clock: right).")
    }

    private static func toMinutes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hours, part) = (dice.roll(2...6), dice.fraction(over: 2, 3, 4))
        let (whole, extra) = (hours * 60, part.of(60))
        return MathsProblem(
            "hours-to-minutes", asks: "How many minutes are there in \(hours) \(part) hours?",
            answer: .number(
                whole + extra, near: .by(extra % 10 == 0 ? 10 : 5),
                slips: [
                    hours * 100 + extra: "counted 100 minutes in each hour", whole: "left out the fraction",
                    whole + extra - 60: "missed out an hour",
                ]),
            hints: "An hour has 60 minutes. Start with the \(hours) whole hours.", "Add \(part) of 60.",
            steps: "\(hours) × 60 = \(whole)", "\(part) of 60 is \(extra).", "\(adding: [whole, extra])")
    }

    private static func games(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, count, length, rest) = (
            dice.roll(108...126) * 5, dice.roll(3...5), dice.roll(5...9) * 5, dice.pick([5, 10, 15])
        )
        let (play, breaks) = (count * length, (count - 1) * rest)
        let end = start + play + breaks
        return MathsProblem(
            "games-and-breaks",
            asks: "A team plays \(count) games of \(length) minutes, with a break of \(rest) minutes between games.",
            "The first game starts at \(clock: start).", "When does the last game end?",
            answer: .number(
                end, as: .clock, near: fiveMinutes,
                slips: [
                    end + rest: "counted a break after the last game", start + play: "left out the breaks",
                    end - length: "found when the last game starts",
                ]),
            hints: "How many breaks are there between \(count) games?",
            "Add up all the minutes, then count on from \(clock: start).",
            steps: "Games: \(count) × \(length) = \(play) minutes",
            "Breaks: \(count - 1) × \(rest) = \(breaks) minutes",
            "\(minutes: play + breaks) after \(clock: start) is \(clock: end).")
    }

    private static func flight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (city, hours, shortest) = dice.pick([
            ("Athens", 2, 42), ("Dubai", 4, 80), ("New York", -5, 90), ("Chicago", -6, 100), ("Istanbul", 3, 44),
        ])
        let (start, length, shift) = (dice.roll(80...140) * 5, (shortest + dice.roll(0...8)) * 5, hours * 60)
        let (landed, way) = (start + length, hours > 0 ? "ahead of" : "behind")
        return MathsProblem(
            "time-zones", asks: "A flight leaves London at \(clock: start) and takes \(minutes: length).",
            "Clocks in \(city) are \(abs(hours)) hours \(way) London.",
            "What is the time in \(city) when it lands there?",
            answer: .number(
                landed + shift, as: .clock, near: .by(10, "miscounted the minutes"),
                slips: [
                    landed: "given the time in London", landed - shift: "changed the clock the wrong way",
                    start + shift: "left out the flight",
                ]),
            hints: "Count on from \(clock: start) to find the landing time in London.",
            "Then move the clock \(hours > 0 ? "on" : "back") by \(abs(hours)) hours.",
            steps: "It lands at \(clock: landed), London time.",
            "\(abs(hours)) hours \(way) that is \(clock: landed + shift).")
    }

    private static func slowClock(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, hours, rate, sign) = (dice.roll(6...10) * 60, dice.roll(5...12), dice.roll(3...8), dice.sign())
        let (now, drift) = (start + hours * 60, sign * rate * hours)
        return MathsProblem(
            "wrong-clock",
            asks:
                "A clock \(sign > 0 ? "gains" : "loses") \(rate) minutes every hour. It is set correctly at \(clock: start).",
            "What does it show when the real time is \(clock: now)?",
            answer: .number(
                now + drift, as: .clock, near: .by(rate, "miscounted the hours"),
                slips: [
                    now - drift: "mixed up gaining and losing", now + sign * rate: "allowed for only one hour",
                    now + drift + sign * 60: "slipped by an hour in counting from \(clock: now)",
                ]),
            hints: "How many hours pass from \(clock: start) to \(clock: now)?",
            "Find how many minutes it is out by then. Is it ahead or behind?",
            steps: "\(hours) hours pass.", "\(hours) × \(rate) = \(abs(drift)) minutes",
            "That much \(sign > 0 ? "after" : "before") \(clock: now) is \(clock: now + drift).")
    }

    private static func weekly(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, length, days) = (dice.roll(198...214) * 5, dice.roll(7...17) * 5, dice.roll(3...6))
        let total = length * days
        return MathsProblem(
            "weekly-total",
            asks: "\(dice.child()) swims from \(clock: start) to \(clock: start + length) on \(days) days each week.",
            "How long is that altogether in a week?",
            answer: .number(
                total, as: .minutes, near: .by(days * 5, "miscounted the minutes in one swim"),
                slips: [
                    length: "stopped at one day",
                    total % 100 < 60 ? total / 100 * 60 + total % 100 : 0: "treated 100 minutes as an hour",
                    length * 7: "counted all seven days",
                ]),
            hints: "How many minutes is one swim?", "Multiply by \(days), then change every 60 minutes into an hour.",
            steps: "One swim is \(length) minutes.", "\(length) × \(days) = \(total) minutes",
            "That is \(minutes: total).")
    }
}
