enum CalendarQuestions {
    static let generator = Generator(
        maths: "calendars", title: "Calendars and dates",
        tip: "April, June, September and November have 30 days. The rest have 31, except February. "
            + "The days of the week repeat every 7 days.",
        easy: [laterDay, weeksAndDays, laterDate], medium: [laterDay, laterDate, daysBetween],
        hard: [laterDay, daysBetween, earlierDate, weeklyClub, nthWeekday, bothClubs, age])

    private static let months = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    private static let lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    private static let weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    private static let days = Miscount.by(1, "miscounted the days, or the length of a month")

    /// Dates are counted from 1 January, which is 1. Questions keep clear of February, so leap years do not matter.
    private static func split(_ date: Int) -> (day: Int, month: Int) {
        var (day, month) = (date, 0)
        while month < 11 && day > lengths[month] { (day, month) = (day - lengths[month], month + 1) }
        return (day, month)
    }

    static func date(_ date: Int) -> MathsText { "\(split(date).day) \(months[split(date).month])" }

    private static func start(_ dice: inout Dice, day: ClosedRange<Int>) -> Int {
        Array(lengths.prefix(dice.roll(2...8))).total + dice.roll(day)
    }

    private static func monthFact(_ date: Int) -> MathsText {
        "\(months[split(date).month]) has \(lengths[split(date).month]) days."
    }

    /// Counts on by way of the end of each month.
    private static func counting(from start: Int, to end: Int) -> MathsText {
        var (lines, from) = ([MathsText](), start)
        while from < end {
            let (day, month) = split(from + 1)
            let to = min(end, from + 1 + lengths[month] - day)
            lines.append("From \(date(from)) to \(date(to)) is \(to - from, counting: "day").")
            from = to
        }
        return MathsText(lines: lines)
    }

    private static func laterDay(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (first, weekday) = (start(&dice, day: level == .easy ? 1...9 : 12...27), dice.roll(0...6))
        let gap = dice.roll(level.choose(8...20, 20...33, 45...85))
        let (over, right) = (gap % 7, weekdays[(weekday + gap) % 7])
        let wrong: [(MathsText, MathsText)] = (0..<7).map {
            (
                "\(weekdays[(weekday + $0) % 7])",
                $0 + over == 7
                    ? "You may have counted back through the week instead of on."
                    : "This would need whole weeks with \($0, counting: "day") left over. Count the days between the dates again."
            )
        }
        return MathsProblem(
            "day-of-the-week", asks: "In one year, \(date(first)) is a \(weekdays[weekday]).",
            "Which day of the week is \(date(first + gap))?", answer: .text("\(right)", wrong: wrong),
            hints: MathsText(
                [
                    "Count the days from \(date(first)) to \(date(first + gap)).",
                    level == .easy ? "" : monthFact(first),
                ], between: " "), "Take away whole weeks, and count on by the days that are left.",
            steps: counting(from: first, to: first + gap),
            "\(gap) days is \(gap / 7, counting: "week") and \(over, counting: "day").", "So it is a \(right).")
    }

    private static func weeksAndDays(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (weeks, extra) = (dice.roll(3...9), dice.roll(2...6))
        return MathsProblem(
            "weeks-to-days", asks: "It is \(weeks) weeks and \(extra) days until \(dice.child())'s birthday.",
            "How many days is that?",
            answer: .number(
                weeks * 7 + extra,
                slips: [
                    weeks * 10 + extra: "counted 10 days in a week",
                    weeks * 5 + extra: "counted only the school days of each week",
                    weeks * 7: "left out the \(extra) days",
                ]),
            hints: "A week has seven days. Start with the \(weeks) weeks.", "Add the \(extra) extra days.",
            steps: "\(weeks) × 7 = \(weeks * 7)", "\(adding: [weeks * 7, extra])")
    }

    private static func laterDate(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (first, weeks) = (start(&dice, day: 12...28), dice.roll(level == .easy ? 1...2 : 3...6))
        let right = first + weeks * 7
        return MathsProblem(
            "later-date",
            asks: "\(dice.child()) borrows a book on \(date(first)). It is due back \(weeks, counting: "week") later.",
            "On which date is it due?",
            answer: .number(
                right, as: .date, near: days,
                slips: [
                    right + 7: "counted a week too many", first + weeks * 5: "counted only five days in a week",
                    right - 1: "counted \(date(first)) as the first day",
                ]),
            hints: "How many days are in \(weeks, counting: "week")?",
            "\(monthFact(first)) Count on from \(date(first)).",
            steps: "\(weeks) × 7 = \(weeks * 7) days", counting(from: first, to: right),
            "So it is due on \(date(right)).")
    }

    private static func daysBetween(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (first, gap) = (start(&dice, day: 14...27), dice.roll(level == .hard ? 48...75 : 18...32))
        let (last, isWhole) = (first + gap, level == .hard)
        let right = isWhole ? gap + 1 : gap
        return MathsProblem(
            isWhole ? "days-inclusive" : "days-between",
            asks: isWhole
                ? "A show is on every day from \(date(first)) to \(date(last)), including both dates."
                : "A seed is sown on \(date(first)), and it sprouts on \(date(last)).",
            isWhole ? "On how many days is it on?" : "How many days later is that?",
            answer: .number(
                right, near: days,
                slips: [
                    gap: "left out the first day", gap + 1: "counted the day of sowing too",
                    abs(split(last).day - split(first).day): "subtracted the day numbers, and ignored the months",
                    right + split(first).day: "counted from the start of \(months[split(first).month])",
                ]),
            hints: "\(monthFact(first)) Count to the end of that month first.",
            isWhole
                ? "Add the days in each later month, and remember the first day itself."
                : "Add the days up to \(date(last)).",
            steps: counting(from: first, to: last),
            isWhole ? "With \(date(first)) itself, that makes \(right) days." : "That makes \(right) days.")
    }

    private static func earlierDate(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (right, weeks, extra) = (start(&dice, day: 5...27), dice.roll(4...7), dice.roll(2...6))
        let gap = weeks * 7 + extra
        return MathsProblem(
            "earlier-date", asks: "On \(date(right + gap)), a puppy is \(weeks) weeks and \(extra) days old.",
            "On which date was it born?",
            answer: .number(
                right, as: .date, near: days,
                slips: [
                    right + extra: "left out the \(extra) days", right - 7: "gone back a week too far",
                    right + 2 * extra: "counted the \(extra) days forwards",
                ]),
            hints: "Change \(weeks) weeks and \(extra) days into days.",
            "Going back \(split(right + gap).day, counting: "day") reaches the last day of the month before. Carry on from there.",
            steps: "\(weeks) × 7 + \(extra) = \(gap) days", "Count back that far, a month at a time.",
            "It was born on \(date(right)).")
    }

    private static func weeklyClub(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, count) = (start(&dice, day: 3...27), dice.roll(6...11))
        let right = first + (count - 1) * 7
        return MathsProblem(
            "weekly-dates",
            asks: "A course has \(count) lessons, one each week on the same day. The first is on \(date(first)).",
            "On which date is the last?",
            answer: .number(
                right, as: .date, near: days,
                slips: [
                    right + 7: "counted \(count) weeks, but there are only \(count - 1) gaps",
                    right - 7: "stopped one lesson early",
                ]),
            hints: "How many weeks pass between the first lesson and the \(ordinal: count)?",
            "Change that into days, and count on. \(monthFact(first))",
            steps: "\(count - 1) × 7 = \(right - first) days", counting(from: first, to: right),
            "So the last is on \(date(right)).")
    }

    private static func nthWeekday(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (known, weekday, wanted, nth) = (
            start(&dice, day: 15...26), dice.roll(0...6), dice.roll(0...6), dice.roll(2...4)
        )
        let (day, month) = split(known)
        let opening = known - day + lengths[month] + 1
        let openingDay = (weekday + opening - known) % 7
        let first = opening + (wanted + 7 - openingDay) % 7
        let right = first + (nth - 1) * 7
        return MathsProblem(
            "nth-weekday", asks: "In one year, \(date(known)) is a \(weekdays[weekday]).",
            "A fair is held on the \(["second", "third", "fourth"][nth - 2]) \(weekdays[wanted]) of the next month.",
            "What is the date of the fair?",
            answer: .number(
                right, as: .date, near: days,
                slips: [
                    right - 7: "stopped one \(weekdays[wanted]) early",
                    right + 7: "gone one \(weekdays[wanted]) too far",
                    first: "stopped at the first \(weekdays[wanted])",
                ]),
            hints: "\(monthFact(known)) On which day of the week does the next month start?",
            "Find its first \(weekdays[wanted]), then count on in sevens.",
            steps: "\(date(opening)) is a \(weekdays[openingDay]).", "The first \(weekdays[wanted]) is \(date(first)).",
            "\(nth - 1, counting: "week") later is \(date(right)).")
    }

    private static func bothClubs(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, gaps, (one, other)) = (start(&dice, day: 10...27), dice.numbers(2, in: 4...12), dice.twoChildren())
        let (a, b) = (gaps[0], gaps[1])
        let common = MathsFraction.commonMultiple(a, b)
        return common == max(a, b) || common > 60
            ? nil
            : MathsProblem(
                "next-together", asks: "\(one) swims once every \(a) days, and \(other) once every \(b) days.",
                "They both swim on \(date(first)).", "On which date do they next both swim?",
                answer: .number(
                    first + common, as: .date, near: days,
                    slips: [
                        first + a + b: "added the two gaps",
                        first + a * b: "multiplied the gaps, and missed an earlier day",
                        first + common + a: "checked only \(one)'s days",
                    ]),
                hints: "Find the lowest common multiple of \(a) and \(b).",
                "Count on that many days. \(monthFact(first))",
                steps: "The lowest common multiple is \(common).", counting(from: first, to: first + common),
                "So the date is \(date(first + common)).")
    }

    private static func age(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (born, month, years, extra) = (
            dice.roll(2_012...2_019), dice.roll(4...11), dice.roll(3...9), dice.roll(3...10)
        )
        let (later, right) = (month + extra, years * 12 + extra)
        return later < 12
            ? nil
            : MathsProblem(
                "age-in-months", asks: "A tree was planted on 1 \(months[month]) \(String(born)).",
                "How many months later was 1 \(months[later % 12]) \(String(born + years + 1))?",
                answer: .number(
                    right, near: .by(1, "miscounted the months"),
                    slips: [
                        right + 12: "counted a last year that is not complete",
                        years * 10 + extra: "counted 10 months in a year", years * 12: "left out the extra months",
                    ]),
                hints: "Count whole years from \(months[month]) \(String(born)), without going past the end.",
                "Each year is 12 months. Add the months that are left.",
                steps: "To 1 \(months[month]) \(String(born + years)) is \(years) years.",
                "From there to 1 \(months[later % 12]) is \(extra) months.", "\(years) × 12 + \(extra) = \(right)")
    }
}
