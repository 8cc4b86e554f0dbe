// Frozen. See Released.swift.

enum AlgebraQuestions {
    static let generator = Generator(
        maths: "algebra",
        easy: [oneStep, substitute], medium: [twoSteps, substitute, expression],
        hard: [bothSides, bracket, twoUnknowns])

    private static let letters = ["n", "y", "a"]

    private static func equation(_ text: String, _ letter: String, _ value: Int, slips: [Int], steps: [String])
        -> MathsProblem
    {
        MathsProblem("\(text)\nWhat is the value of \(letter)?", .number(value, slips: slips), steps: steps)
    }

    private static func oneStep(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a) = (dice.pick(letters), dice.roll(5...12), dice.roll(3...9))
        if dice.oneIn(2) {
            return equation(
                "\(a)\(n) = \(a * value)", n, value, slips: dice.shuffled([a * value - a, a, value - 1]),
                steps: ["\(a)\(n) means \(a) × \(n), so divide by \(a).", "\(a * value) ÷ \(a) = \(value)"])
        }
        let (start, (sign, mark)) = (dice.roll(15...45), dice.pick([(1, "+"), (-1, "−")]))
        let end = start + sign * value
        return equation(
            "\(n) \(mark) \(value) = \(end)", n, start, slips: [end + sign * value, end],
            steps: [
                sign > 0 ? "Take \(value) from both sides." : "Add \(value) to both sides.",
                "\(end) \(sign > 0 ? "−" : "+") \(value) = \(start)",
            ])
    }

    private static func twoSteps(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a, b) = (dice.pick(letters), dice.roll(5...14), dice.roll(3...9), dice.roll(2...14))
        let (sign, mark) = dice.pick([(1, "+"), (-1, "−")])
        let end = a * value + sign * b
        return equation(
            "\(a)\(n) \(mark) \(b) = \(end)", n, value,
            slips: dice.shuffled([a * value, (end + sign * b) / a, value - 1]),
            steps: [
                "\(a)\(n) = \(end) \(sign > 0 ? "−" : "+") \(b) = \(a * value)",
                "\(n) = \(a * value) ÷ \(a) = \(value)",
            ])
    }

    private static func bothSides(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, c, gap) = (dice.pick(letters), dice.roll(5...14), dice.roll(2...5), dice.roll(2...5))
        let b = dice.roll(2...gap * value - 2)
        let d = gap * value - b
        return equation(
            "\(c + gap)\(n) − \(b) = \(c)\(n) + \(d)", n, value, slips: dice.shuffled([abs(d - b) / gap, b + d]),
            steps: [
                "Take \(c)\(n) from both sides: \(gap)\(n) − \(b) = \(d)",
                "Add \(b) to both sides: \(gap)\(n) = \(b + d)",
                "\(n) = \(b + d) ÷ \(gap) = \(value)",
            ])
    }

    private static func bracket(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a, b) = (dice.pick(letters), dice.roll(5...12), dice.roll(3...7), dice.roll(1...9))
        let inside = 2 * value + b
        return equation(
            "\(a)(2\(n) + \(b)) = \(a * inside)", n, value,
            slips: dice.shuffled([2 * value, inside, value + b, value - 1]),
            steps: [
                "Divide by \(a): 2\(n) + \(b) = \(inside)", "Take away \(b): 2\(n) = \(2 * value)",
                "So \(n) = \(value).",
            ])
    }

    private static func substitute(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (a, n, b, y) = (dice.roll(3...9), dice.roll(4...9), dice.roll(2...9), dice.roll(2...6))
        if level == .easy {
            return MathsProblem(
                "If n = \(n), what is \(a)n + \(b)?",
                .number(a * n + b, slips: dice.shuffled([a * 10 + n + b, a + n + b, a * (n + b)])),
                steps: ["\(a)n = \(a) × \(n) = \(a * n)", "\(a * n) + \(b) = \(a * n + b)"])
        }
        let (first, second) = (a * n, b * y)
        return MathsProblem(
            "If n = \(n) and y = \(y), what is \(a)n − \(b)y?",
            .number(first - second, slips: dice.shuffled([first + second, a * y - b * n, a + n - b - y, first - b])),
            steps: [
                "\(a)n = \(a) × \(n) = \(first)", "\(b)y = \(b) × \(y) = \(second)",
                "\(first) − \(second) = \(first - second)",
            ])
    }

    private static func expression(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let prices = dice.pick(2, from: Array(2...9))
        let (fee, rate) = (prices[0], prices[1])
        let wrong = [
            "\(fee)n + \(rate)", "\(fee + rate)n", "\(rate)n − \(fee)", "\(fee)n − \(rate)", "\(rate)(n + \(fee))",
            "\(fee)(n + \(rate))",
        ]
        return MathsProblem(
            "Hiring a \(dice.pick(["bike", "canoe", "pedal boat"])) costs £\(fee), plus £\(rate) for each hour.\n"
                + "Which shows the cost in pounds for n hours?",
            .text("\(rate)n + \(fee)", wrong: dice.shuffled(wrong)),
            steps: ["n hours cost \(rate) × n, which is \(rate)n.", "The £\(fee) is paid only once: \(rate)n + \(fee)"])
    }

    private static func twoUnknowns(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (child, extra) = (dice.roll(3...9), dice.roll(2...3))
        let adult = child + dice.roll(2...8)
        let (pair, group) = (adult + child, adult + child * (extra + 1))
        return MathsProblem(
            "Tickets for 1 adult and 1 child cost £\(pair). Tickets for 1 adult and \(extra + 1) children cost "
                + "£\(group).\nHow much is an adult ticket?",
            .number(adult, slips: dice.shuffled([child, group - pair, pair - 1]), format: .pounds),
            steps: [
                "The \(extra) extra children cost £\(group) − £\(pair) = £\(group - pair)",
                "One child costs £\(group - pair) ÷ \(extra) = £\(child)",
                "An adult costs £\(pair) − £\(child) = £\(adult)",
            ])
    }
}

enum NumberSequenceQuestions {
    static let generator = Generator(
        maths: "sequences",
        easy: [next, middle], medium: [next, middle, rule], hard: [farTerm, formula, position])

    private static func terms(_ first: Int, _ step: Int, count: Int) -> [Int] { (0..<count).map { first + $0 * step } }

    private static func next(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let step = level == .easy ? dice.roll(3...12) : -dice.roll(6...15)
        let shown = terms(level == .easy ? dice.roll(2...40) : dice.roll(-2 * step...(-4 * step - 1)), step, count: 4)
        let right = shown[3] + step
        return MathsProblem(
            "What is the next term in this sequence?\n\(numbers: shown), …",
            .number(
                right, slips: dice.shuffled([right + step, abs(right), right - step.signum()]), format: .signed("")),
            steps: [
                "The terms go \(step > 0 ? "up" : "down") by \(abs(step)) each time.",
                "\(grouped: shown[3]) \(step > 0 ? "+" : "−") \(abs(step)) = \(grouped: right)",
            ])
    }

    private static func middle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let unit = level == .easy ? 1_000 : 50
        let (step, gap) = (dice.roll(3...15) * unit, dice.roll(1...3))
        let all = terms(dice.roll(5...60) * unit, step, count: 5)
        let shown = all.indices.map { $0 == gap ? "□" : "\(thousandths: all[$0])" }
        return MathsProblem(
            "Which number is missing from this sequence?\n" + shown.joined(separator: ", "),
            .number(all[gap], slips: [], near: unit, format: .thousandths("")),
            steps: [
                "The terms go up by \(thousandths: step) each time.",
                "\(thousandths: all[gap - 1]) + \(thousandths: step) = \(thousandths: all[gap])",
            ])
    }

    private static func rule(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (times, add) = (dice.roll(2...3), dice.roll(1...6))
        var all = [dice.roll(2...7)]
        for index in 0..<3 { all.append(all[index] * times + add) }
        return MathsProblem(
            "A sequence starts at \(all[0]). The rule is: multiply by \(times), then add \(add).\nWhat is the 4th term?",
            .number(
                all[3], slips: dice.shuffled([all[2], all[3] * times + add, all[3] - add, (all[2] + add) * times])),
            steps: (0..<3).map { "\(["2nd", "3rd", "4th"][$0]) term: \(all[$0]) × \(times) + \(add) = \(all[$0 + 1])" })
    }

    private static func farTerm(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, step, place) = (dice.roll(2...15), dice.roll(3...9), dice.pick([15, 20, 25, 30, 40, 50, 100]))
        let right = first + (place - 1) * step
        return MathsProblem(
            "What is the \(place)th term of this sequence?\n\(numbers: terms(first, step, count: 4)), …",
            .number(right, slips: dice.shuffled([right + step, place * step, right - first]), near: step),
            steps: [
                "Each jump is \(step). There are \(place - 1) jumps to the \(place)th term.",
                "\(place - 1) × \(step) = \(right - first)", "\(first) + \(right - first) = \(right)",
            ])
    }

    private static func position(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (step, place) = (dice.roll(2...5), dice.roll(12...30))
        let (first, jumps) = (step + dice.roll(1...2), place - 1)
        let sticks = first + jumps * step
        return MathsProblem(
            "The table shows how many sticks make each pattern in a sequence.\nWhich pattern has \(sticks) sticks?",
            table: [["Pattern", "Sticks"]] + (0..<3).map { ["\($0 + 1)", "\(first + $0 * step)"] },
            .number(place, slips: dice.shuffled([jumps, sticks / first, place + 1])),
            steps: [
                "Each pattern adds \(step) sticks.", "\(sticks) − \(first) = \(jumps * step)",
                "\(jumps * step) ÷ \(step) = \(jumps) jumps after pattern 1", "That is pattern \(place).",
            ])
    }

    private static func formula(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let step = dice.roll(3...9)
        let extra = dice.roll(1...step - 1) * dice.pick([-1, 1])
        let write = { (a: Int, b: Int) in
            "\(a == 1 ? "" : String(a))n" + (b == 0 ? "" : " \(b < 0 ? "−" : "+") \(abs(b))")
        }
        let first = step + extra
        let slips = [
            (step, first), (1, step), (first, step), (step, -extra), (step + 1, extra - 1), (step - 1, extra + 1),
        ]
        return MathsProblem(
            "Which is the rule for the nth term of this sequence?\n\(numbers: terms(first, step, count: 4)), …",
            .text(write(step, extra), wrong: dice.shuffled(slips).map { write($0, $1) }),
            steps: [
                "The gap is \(step), so start with \(step)n: \(numbers: terms(step, step, count: 4))",
                "Each term is \(abs(extra)) \(extra < 0 ? "less" : "more") than that.",
                "So the rule is \(write(step, extra)).",
            ])
    }
}

enum WordProblemQuestions {
    static let generator = Generator(
        maths: "word-problems",
        easy: [packs, bus], medium: [backwards, savingUp, journey], hard: [sumAndDifference, legs, jar])

    private static func packs(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (packs, size, given) = (dice.roll(3...8), dice.pick([6, 8, 10, 12]), dice.roll(5...15))
        let total = packs * size
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) buys \(packs) packs of \(size) \(dice.pick(["stickers", "cards", "pens"])) "
                + "and gives \(given) of them to a friend.\nHow many are left?",
            .number(
                total - given, slips: dice.shuffled([total, total + given, packs + size - given, total - given - size])),
            steps: ["\(packs) × \(size) = \(total)", "\(total) − \(given) = \(total - given)"])
    }

    private static func bus(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (seats, start, off, on) = (dice.roll(50...64), dice.roll(22...38), dice.roll(5...15), dice.roll(6...16))
        let now = start - off + on
        return MathsProblem(
            "A bus has \(seats) seats and \(start) passengers. At a stop, \(off) get off and \(on) get on. "
                + "Everyone sits down.\nHow many seats are **empty**?",
            .number(
                seats - now, slips: dice.shuffled([now, seats - start, seats - start - off + on, seats - start - on])),
            steps: ["\(start) − \(off) + \(on) = \(now) passengers", "\(seats) − \(now) = \(seats - now) empty seats"])
    }

    private static func backwards(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (number, add, times) = (dice.roll(6...19), dice.roll(3...12), dice.roll(3...8))
        let end = (number + add) * times
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) thinks of a number, adds \(add) and then multiplies by \(times). "
                + "The answer is \(end).\nWhat was the number?",
            .number(number, slips: dice.shuffled([number + add, number + 2 * add, (end - add) / times, number - 1])),
            steps: ["Work backwards.", "\(end) ÷ \(times) = \(number + add)", "\(number + add) − \(add) = \(number)"])
    }

    private static func savingUp(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (saved, weekly, weeks) = (dice.roll(11...35), dice.roll(3...8), dice.roll(6...16))
        let price = saved + weekly * weeks
        return MathsProblem(
            "A \(dice.pick(["skateboard", "telescope", "keyboard"])) costs £\(price). \(dice.pick(MathsCast.children)) "
                + "has £\(saved) and saves £\(weekly) more each week.\nHow many weeks will it take to have enough?",
            .number(weeks, slips: dice.shuffled([price / weekly, price - saved, weeks - 1])),
            steps: [
                "£\(price) − £\(saved) = £\(price - saved) still to save",
                "\(price - saved) ÷ \(weekly) = \(weeks) weeks",
            ])
    }

    private static func journey(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speed, hours, left) = (dice.roll(12...19) * 5, dice.roll(2...4), dice.roll(5...30) * 5)
        let (done, total) = (speed * hours, speed * hours + left)
        return MathsProblem(
            "A coach trip is \(total) km long. The coach travels \(speed) km each hour.\n"
                + "How far is there still to go after \(hours) hours?",
            .number(
                left, slips: dice.shuffled([done, total - speed, left - speed, left - 10]), near: 5,
                format: .unit(" km")),
            steps: ["\(speed) × \(hours) = \(done) km so far", "\(total) − \(done) = \(left) km to go"])
    }

    private static func sumAndDifference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (names, fewer, gap) = (dice.pick(2, from: MathsCast.children), dice.roll(18...75), dice.roll(3...14) * 2)
        let total = 2 * fewer + gap
        return MathsProblem(
            "\(names[0]) and \(names[1]) have \(total) \(dice.pick(MathsCast.collections)) between them. "
                + "\(names[0]) has \(gap) more than \(names[1]).\nHow many does \(names[0]) have?",
            .number(fewer + gap, slips: dice.shuffled([total / 2 + gap, fewer, total / 2, total - gap]), near: 2),
            steps: [
                "Put the extra \(gap) aside: \(total) − \(gap) = \(2 * fewer)",
                "Share the rest: \(2 * fewer) ÷ 2 = \(fewer)",
                "\(names[0]) has \(fewer) + \(gap) = \(fewer + gap)",
            ])
    }

    private static func legs(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hens, sheep) = (dice.roll(5...18), dice.roll(5...16))
        let (heads, legs) = (hens + sheep, 2 * hens + 4 * sheep)
        return MathsProblem(
            "A field has only hens and sheep in it. There are \(heads) animals and \(legs) legs.\nHow many sheep are there?",
            .number(sheep, slips: dice.shuffled([hens, legs / 4, 2 * sheep])),
            steps: [
                "\(heads) hens would have \(2 * heads) legs.",
                "There are \(legs) − \(2 * heads) = \(2 * sheep) extra legs.",
                "Each sheep has 2 extra legs: \(2 * sheep) ÷ 2 = \(sheep)",
            ])
    }

    private static func jar(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (jar, half) = (dice.roll(24...56) * 5, dice.roll(24...60) * 5)
        let (full, part) = (jar + 2 * half, jar + half)
        return MathsProblem(
            "A full jar of \(dice.pick(["honey", "jam"])) weighs \(full) g. When it is half full, it weighs \(part) g.\n"
                + "What does the empty jar weigh?",
            .number(jar, slips: dice.shuffled([half, 2 * half, full / 10 * 5]), near: 10, format: .unit(" g")),
            steps: [
                "Half of the filling weighs \(full) − \(part) = \(half) g",
                "The jar weighs \(part) − \(half) = \(jar) g",
            ])
    }
}

enum DecimalQuestions {
    static let generator = Generator(
        maths: "decimals",
        easy: [addOrSubtract, fromFraction], medium: [addOrSubtract, compare, scale, fromFraction],
        hard: [scale, multiply, closest])

    private static let decimal = MathsFormat.thousandths("")

    private static func addOrSubtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let unit = level == .easy ? 100 : 10
        let (first, second) = (dice.roll(41...99) * 100, dice.roll(1_100 / unit...3_900 / unit) * unit)
        guard first % 1_000 != 0, second % (unit * 10) != 0 else { return nil }
        let (sign, mark) = dice.pick([(1, "+"), (-1, "−")])
        let right = first + sign * second
        let misaligned = level == .easy ? first - sign * second : first - first % 1_000 / 10 * 9 + sign * second
        let (a, b, name) = (first / unit, second / unit, level == .easy ? "tenths" : "hundredths")
        return MathsProblem(
            "What is \(thousandths: first) \(mark) \(thousandths: second)?",
            .number(right, slips: dice.shuffled([misaligned, right - sign * 1_000]), near: 100, format: decimal),
            steps: [
                "Count in \(name): \(a) \(mark) \(b) = \(grouped: right / unit)",
                "\(grouped: right / unit) \(name) is \(thousandths: right).",
            ])
    }

    private static func fromFraction(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = MathsFraction(over: level == .easy ? [4, 5, 10, 100] : [20, 25, 50], dice: &dice)
        let right = part.top * 1_000 / part.bottom
        let runTogether = part.top * (part.top < 10 ? 100 : 10) + (part.bottom < 10 ? part.bottom * 10 : 0)
        return MathsProblem(
            "What is \(part.text) as a decimal?",
            .number(
                right, slips: dice.shuffled([runTogether, right / 10, right * 10, 1_000 - right]),
                near: right % 100 == 0 ? 100 : 10, format: decimal),
            steps: [
                part.bottom == 100 ? "" : "\(part.text) = {\(right / 10)/100}",
                "\(right / 10, counting: "hundredth") is \(thousandths: right).",
            ])
    }

    private static func compare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (whole, digits) = (dice.roll(0...9) * 1_000, dice.pick(2, from: Array(1...9)))
        let (a, b) = (digits[0], digits[1])
        let forms: [Int] = [
            a * 100, b * 100, a * 100 + b * 10, b * 100 + a * 10, a * 100 + b, b * 100 + a, a * 10 + b, b * 10,
        ]
        let values = dice.pick(5, from: forms).map { $0 + whole }.sorted()
        let (right, word) = dice.oneIn(2) ? (values[4], "largest") : (values[0], "smallest")
        let padded = values.map { "\($0 / 1_000).\($0 / 100 % 10)\(twoDigits: $0 % 100)" }
        return MathsProblem(
            "Which of these is the **\(word)**?", .text(decimal.write(right), wrong: values.map(decimal.write)),
            steps: [
                "Give each three decimal places and put them in order.", padded.joined(separator: ", "),
                "The \(word) is \(thousandths: right).",
            ])
    }

    private static func scale(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (unit, times) = (level == .hard ? 10 : 100, dice.roll(3...9))
        let digits = dice.roll(level == .hard ? 105...495 : 12...79)
        guard digits % 10 != 0, digits * times % 10 != 0 else { return nil }
        let multiplies = dice.oneIn(2)
        let (start, end, mark) = multiplies ? (digits, digits * times, "×") : (digits * times, digits, "÷")
        let right = end * unit
        return MathsProblem(
            "What is \(thousandths: start * unit) \(mark) \(times)?",
            .number(right, slips: dice.shuffled([right * 10, right / 10, right - 1_000]), near: 100, format: decimal),
            steps: [
                "Without the point: \(grouped: start) \(mark) \(times) = \(grouped: end)",
                "Now divide by \(1_000 / unit) to put the point back: \(thousandths: right)",
            ])
    }

    private static func multiply(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (dice.roll(2...9), dice.pick([3, 4, 6, 7, 8, 9, 11, 12, 15, 25]))
        let right = a * b * 10
        let slips = [right * 10, right / 10, (a + b) * 100, right * 100, (a + b) * 10]
        return MathsProblem(
            "What is \(thousandths: a * 100) × \(thousandths: b * 100)?",
            .number(right, slips: dice.shuffled(slips), near: a * 10, format: decimal),
            steps: [
                "Without the points: \(a) × \(b) = \(a * b)", "Tenths times tenths make hundredths.",
                "\(a * b) hundredths is \(thousandths: right).",
            ])
    }

    private static func closest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let target = dice.roll(1...9) * 1_000
        let gaps = dice.pick(5, from: [8, 9, 11, 20, 25, 30, 45, 90, 99, 100, 110, 200]).sorted()
        let values = gaps.map { target + $0 * dice.pick([-1, 1]) }
        return MathsProblem(
            "Which of these is closest to \(target / 1_000)?",
            .text(decimal.write(values[0]), wrong: values.map(decimal.write)),
            steps: zip(values, gaps).map { "\(thousandths: $0) is \(thousandths: $1) away." }
                + ["So \(thousandths: values[0]) is closest."])
    }
}

enum EquivalentFractionQuestions {
    static let generator = Generator(
        maths: "equivalent-fractions",
        easy: [shaded, missingTop], medium: [simplify, shaded, mixedNumber], hard: [compare, simplify])

    private static func shaded(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (columns, rows) = (dice.roll(3...(level == .easy ? 5 : 6)), level == .easy ? 2 : dice.roll(3...4))
        let all = columns * rows
        let chosen = dice.pick(dice.roll(2...all - 2), from: Array(0..<all))
        let count = chosen.count
        guard level == .easy || MathsFraction.commonFactor(count, all) > 1 else { return nil }
        var sketch = Sketch()
        for cell in 0..<all {
            let (x, y) = (5 + cell % columns * 40, 5 + cell / columns * 40)
            sketch.box(x: x, y: y, width: 40, height: 40, fill: chosen.contains(cell) ? .grey : .white)
        }
        let description = "A rectangle of equal squares: \(count) are shaded and \(all - count) are white."
        let slips = [MathsFraction(all - count, all), MathsFraction(min(count, all - count), max(count, all - count))]
        return MathsProblem(
            "What fraction of the shape is shaded?\nGive it in its simplest form.",
            figure: sketch.figure(width: columns * 40 + 10, height: rows * 40 + 10, description),
            .fraction(MathsFraction(count, all), slips: slips),
            steps: ["\(count) of the \(all) squares are shaded.", "That is \(MathsFraction.simplifying(count, all))."])
    }

    private static func missingTop(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (MathsFraction(over: [3, 4, 5, 6, 8], dice: &dice), dice.roll(2...6))
        let (top, bottom) = (part.top * times, part.bottom * times)
        return MathsProblem(
            "Which number goes in the box?\n\(part.text) = {□/\(bottom)}",
            .number(top, slips: [part.top + bottom - part.bottom, times, part.top + times]),
            steps: [
                "The bottom is multiplied by \(times): \(part.bottom) × \(times) = \(bottom)",
                "Do the same to the top: \(part.top) × \(times) = \(top)",
            ])
    }

    private static func simplify(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = MathsFraction(over: level == .hard ? [7, 8, 9, 11, 12] : [3, 4, 5, 6, 8], dice: &dice)
        let times = dice.pick(level == .hard ? [6, 7, 8, 9, 12, 15] : [2, 3, 4, 5, 6])
        let (top, bottom) = (part.top * times, part.bottom * times)
        return MathsProblem(
            "What is {\(top)/\(bottom)} in its simplest form?",
            .fraction(
                part,
                slips: dice.shuffled([
                    MathsFraction(part.top, part.bottom + 1), MathsFraction(part.top + 1, part.bottom + 1),
                ])),
            steps: [
                "Both numbers divide by \(times).",
                "\(top) ÷ \(times) = \(part.top) and \(bottom) ÷ \(times) = \(part.bottom)", "That gives \(part.text).",
            ])
    }

    private static func mixedNumber(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, wholes) = (MathsFraction(over: [3, 4, 5, 6, 7, 8, 9], dice: &dice), dice.roll(2...6))
        let (top, bottom) = (wholes * part.bottom + part.top, part.bottom)
        let slips = [part.top * bottom + wholes, top + bottom, top - bottom].map { MathsFraction($0, bottom) }
        let right = MathsFraction(top, bottom)
        return MathsProblem(
            "What is {\(top)/\(bottom)} as a mixed number?", .fraction(right, slips: slips),
            steps: ["\(top) ÷ \(bottom) = \(wholes) remainder \(part.top)", "That gives \(right.text)."])
    }

    private static func compare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (bottom, wantsLargest) = (dice.pick([12, 18, 20, 24, 30]), dice.oneIn(2))
        let start = dice.roll(1...bottom - 8)
        let tops = dice.pick(5, from: Array(start...start + 7)).sorted()
        let parts = tops.map { MathsFraction($0, bottom) }
        guard parts.filter({ $0.bottom == bottom }).count <= 2 else { return nil }
        let (right, word) = wantsLargest ? (parts[4], "largest") : (parts[0], "smallest")
        return MathsProblem(
            "Which of these fractions is the **\(word)**?", .text(right.text, wrong: parts.map { $0.text }),
            steps: ["Write each one with \(bottom) on the bottom."]
                + zip(parts, tops).map { $0.bottom == bottom ? "" : "\($0.text) = {\($1)/\(bottom)}" }
                + ["The \(word) is \(right.text)."])
    }
}

enum FractionOfAmountQuestions {
    static let generator = Generator(
        maths: "fractions-of-amounts",
        easy: [share], medium: [share, remaining], hard: [whole, shareOfRest])

    private static func working(_ part: MathsFraction, of total: Int) -> [String] {
        let one = total / part.bottom
        return [
            "{1/\(part.bottom)} of \(total) is \(total) ÷ \(part.bottom) = \(one)",
            part.top == 1 ? "" : "\(part.text) is \(one) × \(part.top) = \(one * part.top)",
        ]
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = MathsFraction(over: level == .easy ? [3, 4, 5] : [6, 7, 8, 9, 12], dice: &dice)
        guard level == .easy || part.top > 1 else { return nil }
        let one = dice.roll(level == .easy ? 4...12 : 7...25)
        let (total, right) = (one * part.bottom, one * part.top)
        return MathsProblem(
            dice.pick([
                "What is \(part.text) of \(total)?",
                "A club has \(total) members. \(part.text) of them can swim.\nHow many can swim?",
            ]), .number(right, slips: dice.shuffled([one, total - right, right + one]), near: part.top),
            steps: working(part, of: total))
    }

    private static func remaining(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, one) = (MathsFraction(over: [3, 4, 5, 8, 10], dice: &dice), dice.roll(6...20))
        let (total, given) = (one * part.bottom, one * part.top)
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) has \(total) \(dice.pick(MathsCast.collections)) and gives away "
                + "\(part.text) of them.\nHow many are **left**?",
            .number(total - given, slips: [given, total - one, one], near: 2),
            steps: working(part, of: total) + ["\(total) − \(given) = \(total - given)"])
    }

    private static func whole(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, one) = (MathsFraction(over: [3, 4, 5, 7, 8, 9], dice: &dice), dice.roll(6...24))
        guard part.top > 1 else { return nil }
        let (total, known) = (one * part.bottom, one * part.top)
        let forwards = known % part.bottom == 0 ? known / part.bottom * part.top : one
        return MathsProblem(
            dice.pick([
                "\(part.text) of a number is \(known).\nWhat is the number?",
                "\(dice.pick(MathsCast.children)) has read \(part.text) of a book. That is \(known) pages.\n"
                    + "How many pages are in the whole book?",
            ]), .number(total, slips: dice.shuffled([forwards, known * part.bottom, total - known]), near: one),
            steps: [
                "{1/\(part.bottom)} is \(known) ÷ \(part.top) = \(one)",
                "The whole is \(one) × \(part.bottom) = \(total)",
            ])
    }

    private static func shareOfRest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (
            MathsFraction(over: [3, 4, 5], dice: &dice), MathsFraction(over: [2, 3, 4], dice: &dice)
        )
        let total = first.bottom * second.bottom * dice.roll(3...9)
        let spent = total / first.bottom * first.top
        let rest = total - spent
        let more = rest / second.bottom * second.top
        let slips = [rest - total / second.bottom * second.top, more, rest, spent + more]
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) has £\(total) and spends \(first.text) of it on a coat. "
                + "Then \(second.text) of **the rest** goes on books.\nHow much money is left?",
            .number(rest - more, slips: slips, format: .pounds),
            steps: [
                "The coat costs \(first.text) of £\(total) = £\(spent)", "£\(total) − £\(spent) = £\(rest)",
                "The books cost \(second.text) of £\(rest) = £\(more)", "£\(rest) − £\(more) = £\(rest - more)",
            ])
    }
}

enum FractionSumQuestions {
    static let generator = Generator(
        maths: "fraction-arithmetic",
        easy: [addOrSubtract, leftOver], medium: [addOrSubtract, leftOver, byWhole],
        hard: [addOrSubtract, multiply, divide])

    private static func pair(_ dice: inout Dice, _ level: Difficulty) -> (MathsFraction, MathsFraction) {
        let (same, base) = (dice.pick([5, 7, 9, 11]), dice.roll(2...5))
        let related = [base, base * dice.roll(2...3)]
        let bottoms = dice.shuffled(
            level.choose([same, same], related, dice.pick(2, from: [3, 4, 5, dice.pick([2, 6, 8])])))
        return (MathsFraction(over: [bottoms[0]], dice: &dice), MathsFraction(over: [bottoms[1]], dice: &dice))
    }

    private static func matching(_ parts: [MathsFraction], _ bottom: Int) -> [String] {
        parts.map {
            $0.bottom == bottom && $0.top < bottom ? "" : "\($0.text) = {\($0.top * bottom / $0.bottom)/\(bottom)}"
        }
    }

    private static func addOrSubtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (part, second) = pair(&dice, level)
        let first = MathsFraction(part.top + part.bottom * (level == .hard ? dice.roll(1...2) : 0), part.bottom)
        let bottom = MathsFraction.commonMultiple(first.bottom, second.bottom)
        let (a, b) = (first.top * bottom / first.bottom, second.top * bottom / second.bottom)
        let (sign, mark) = dice.pick([(1, "+"), (-1, "−")])
        let (top, tops) = (a + sign * b, first.top + sign * second.top)
        guard level != .easy || top < bottom else { return nil }
        let slips = [
            MathsFraction(tops, first.bottom + sign * second.bottom), MathsFraction(tops, bottom),
            MathsFraction(a - sign * b, bottom),
        ]
        return MathsProblem(
            "What is \(first.text) \(mark) \(second.text)?",
            .fraction(MathsFraction(top, bottom), slips: dice.shuffled(slips)),
            steps: [level == .easy ? "The bottoms match, so only the tops change." : "Make the bottoms match."]
                + matching([first, second], bottom)
                + ["{\(a)/\(bottom)} \(mark) {\(b)/\(bottom)} = \(MathsFraction.simplifying(top, bottom))"])
    }

    private static func leftOver(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (first, second) = pair(&dice, level)
        let bottom = max(first.bottom, second.bottom)
        let (a, b) = (first.top * bottom / first.bottom, second.top * bottom / second.bottom)
        let names = dice.pick(2, from: MathsCast.children)
        let slips = [a + b, bottom - a, bottom - b].map { MathsFraction($0, bottom) }
        return MathsProblem(
            "\(names[0]) eats \(first.text) of a \(dice.pick(["pizza", "melon", "pie"])). "
                + "\(names[1]) eats \(second.text) of it.\nWhat fraction is left?",
            .fraction(MathsFraction(bottom - a - b, bottom), slips: slips),
            steps: matching([first, second], bottom) + [
                "Eaten: {\(a)/\(bottom)} + {\(b)/\(bottom)} = {\(a + b)/\(bottom)}",
                "Left: 1 − {\(a + b)/\(bottom)} = \(MathsFraction.simplifying(bottom - a - b, bottom))",
            ])
    }

    private static func byWhole(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (MathsFraction(over: [3, 4, 5, 7, 8], dice: &dice), dice.roll(3...9))
        let top = part.top * times
        let slips = [
            part, MathsFraction(part.top + times, part.bottom),
            MathsFraction(part.top + times * part.bottom, part.bottom),
        ]
        return MathsProblem(
            "What is \(part.text) × \(times)?", .fraction(MathsFraction(top, part.bottom), slips: dice.shuffled(slips)),
            steps: [
                "Multiply only the top: \(part.top) × \(times) = \(top)",
                "That gives \(MathsFraction.simplifying(top, part.bottom)).",
            ])
    }

    private static func multiply(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (MathsFraction(over: [3, 4, 5], dice: &dice), MathsFraction(over: [5, 6, 7, 8, 9], dice: &dice))
        guard a.top > 1, b.top > 1 else { return nil }
        let (top, bottom) = (a.top * b.top, a.bottom * b.bottom)
        let slips = [
            MathsFraction(a.top + b.top, bottom), MathsFraction(top, a.bottom + b.bottom),
            MathsFraction(a.top * b.bottom, a.bottom * b.top),
        ]
        return MathsProblem(
            "What is \(a.text) × \(b.text)?", .fraction(MathsFraction(top, bottom), slips: slips),
            steps: [
                "Tops: \(a.top) × \(b.top) = \(top)", "Bottoms: \(a.bottom) × \(b.bottom) = \(bottom)",
                "That gives \(MathsFraction.simplifying(top, bottom)).",
            ])
    }

    private static func divide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, shares) = (MathsFraction(over: [3, 4, 5, 7, 8], dice: &dice), dice.roll(2...6))
        let bottom = part.bottom * shares
        let slips = [MathsFraction(part.top * shares, part.bottom), MathsFraction(part.top, part.bottom + shares)]
        return MathsProblem(
            "What is \(part.text) ÷ \(shares)?", .fraction(MathsFraction(part.top, bottom), slips: slips),
            steps: [
                "Each piece is cut into \(shares), so multiply the bottom: \(part.bottom) × \(shares) = \(bottom)",
                "That gives \(MathsFraction.simplifying(part.top, bottom)).",
            ])
    }
}

enum PercentageQuestions {
    static let generator = Generator(
        maths: "percentages",
        easy: [share, score], medium: [share, score, change], hard: [change, original])

    private static func piece(of percent: Int) -> Int { MathsFraction.commonFactor(percent, 100) }

    private static func working(_ percent: Int, of total: Int) -> [String] {
        let piece = piece(of: percent)
        let one = total * piece / 100
        return [
            "\(piece)% of \(total) is \(total) ÷ \(100 / piece) = \(one)",
            piece == percent ? "" : "\(percent)% is \(one) × \(percent / piece) = \(total * percent / 100)",
        ]
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let percent = dice.pick(level == .easy ? [10, 20, 25, 50, 75] : [5, 15, 30, 35, 40, 45, 60, 70, 80])
        let total = dice.roll(level == .easy ? 2...12 : 6...32) * 20
        let right = total * percent / 100
        return MathsProblem(
            dice.pick([
                "What is \(percent)% of \(total)?",
                "A school has \(total) pupils. \(percent)% of them walk to school.\nHow many pupils walk?",
            ]),
            .number(right, slips: dice.shuffled([total - right, total / 10, percent, right * 2]), near: total / 20),
            steps: working(percent, of: total))
    }

    private static func score(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let total = dice.pick(level == .easy ? [10, 50] : [20, 25])
        let (marks, times) = (dice.roll(total / 3...total - 1), 100 / total)
        let right = marks * times
        let near = (-4...4).map { right + $0 * times }
        let wrong = ([marks, 100 - right] + dice.shuffled(near)).filter { $0 > 0 && $0 < 100 }
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) scores \(marks) out of \(total) in a quiz.\nWhat is this as a percentage?",
            .text("\(right)%", wrong: dice.shuffled(Array(wrong.prefix(7))).map { "\($0)%" }),
            steps: ["\(total) × \(times) = 100", "\(marks) × \(times) = \(right)", "{\(right)/100} is \(right)%."])
    }

    private static func change(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let percent = dice.pick(level == .hard ? [5, 15, 35, 45] : [10, 20, 25, 30])
        let (price, sign) = (dice.roll(2...18) * 20, level == .hard ? dice.pick([-1, 1]) : -1)
        let part = price * percent / 100
        let right = price + sign * part
        let event = sign < 0 ? "In a sale, it has \(percent)% off." : "The price goes up by \(percent)%."
        return MathsProblem(
            "A \(dice.pick(["bike", "tent", "guitar", "scooter"])) costs £\(price). \(event)\nWhat is the new price?",
            .number(
                right, slips: dice.shuffled([part, price + sign * percent, price - sign * part]), near: price / 20,
                format: .pounds),
            steps: working(percent, of: price) + ["£\(price) \(sign < 0 ? "−" : "+") £\(part) = £\(right)"])
    }

    private static func original(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (percent, price) = (dice.pick([10, 20, 25, 30, 40]), dice.roll(2...12) * 20)
        let (paid, piece) = (price * (100 - percent) / 100, piece(of: percent))
        let one = price * piece / 100
        return MathsProblem(
            "A \(dice.pick(["coat", "desk", "camera"])) has \(percent)% off in a sale. It now costs £\(paid).\n"
                + "What did it cost **before** the sale?",
            .number(
                price, slips: [paid + paid * percent / 100, paid + percent, price - paid], near: 10, format: .pounds),
            steps: [
                "£\(paid) is \(100 - percent)% of the old price.",
                "\(piece)% is £\(paid) ÷ \((100 - percent) / piece) = £\(one)",
                "100% is £\(one) × \(100 / piece) = £\(price)",
            ])
    }
}

enum RatioQuestions {
    static let generator = Generator(
        maths: "ratio",
        easy: [forEvery, simplify], medium: [share, recipe, map], hard: [fromDifference, shareThreeWays, recipe])

    private static func parts(_ dice: inout Dice) -> (small: Int, large: Int) {
        let ratio = MathsFraction(over: [3, 4, 5, 7], dice: &dice)
        return (ratio.top, ratio.bottom)
    }

    private static func forEvery(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((red, blue), times) = (parts(&dice), dice.roll(3...9))
        let (reds, blues) = (red * times, blue * times)
        return MathsProblem(
            "A necklace has \(red, counting: "red bead") for every \(blue) blue beads. It has \(reds) red beads.\n"
                + "How many blue beads does it have?",
            .number(blues, slips: dice.shuffled([reds + blue - red, reds + blues, reds * blue]), near: blue),
            steps: ["\(reds) ÷ \(red) = \(times), so there are \(times) groups.", "\(times) × \(blue) = \(blues)"])
    }

    private static func simplify(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((a, b), times) = (parts(&dice), dice.roll(2...8))
        let slips = [(b, a), (a, a + b), (a + b, a), (b, a + b), (a + 1, b), (a, b + 1), (b - a, b), (b + 1, a)]
        let wrong = dice.shuffled(slips).map { MathsFraction($0, $1) }.map { "\($0.top) : \($0.bottom)" }
        return MathsProblem(
            "A farm has \(a * times) goats and \(b * times) sheep.\n"
                + "What is the ratio of goats to sheep in its simplest form?", .text("\(a) : \(b)", wrong: wrong),
            steps: ["Goats come first: \(a * times) : \(b * times)", "Divide both by \(times) to get \(a) : \(b)."])
    }

    private static func share(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (small, large) = parts(&dice)
        return sharing(dice.shuffled([small, large]), &dice)
    }

    private static func shareThreeWays(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        sharing(dice.pick(3, from: [1, 2, 3, 4, 5, 7]), &dice)
    }

    private static func sharing(_ parts: [Int], _ dice: inout Dice) -> MathsProblem {
        let (names, one) = (dice.pick(parts.count, from: MathsCast.children), dice.roll(4...15))
        let (count, asked) = (parts.reduce(0, +), dice.roll(0...parts.count - 1))
        let right = parts[asked] * one
        return MathsProblem(
            "\(inProse: names) share £\(count * one) in the ratio \(numbers: parts, between: " : ").\n"
                + "How much does \(names[asked]) get?",
            .number(right, slips: parts.map { $0 * one } + [one], near: max(2, parts[asked]), format: .pounds),
            steps: [
                "There are \(numbers: parts, between: " + ") = \(count) parts.",
                "One part is £\(count * one) ÷ \(count) = £\(one)",
                "\(names[asked]) gets \(parts[asked]) × £\(one) = £\(right)",
            ])
    }

    private static func recipe(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (serves, each) = (dice.pick([4, 6, 8]), dice.roll(4...15) * 5)
        let wanted = level == .hard ? dice.pick([3, 5, 7, 9, 10, 14, 15]) : serves / 2 * dice.pick([3, 4, 5, 6])
        let (given, right) = (serves * each, wanted * each)
        return MathsProblem(
            "A recipe for \(serves) people uses \(given) g of \(dice.pick(["flour", "rice", "pasta", "oats"])).\n"
                + "How much is needed for \(wanted) people?",
            .number(
                right, slips: dice.shuffled([given * wanted, given * 2, abs(right - given)]), near: each,
                format: .unit(" g")),
            steps: [
                "For 1 person: \(given) ÷ \(serves) = \(each) g",
                "For \(wanted): \(each) × \(wanted) = \(grouped: right) g",
            ])
    }

    private static func map(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, length) = (dice.pick([4, 6, 8, 12, 20]), dice.roll(2...9) * 1_000 + 500)
        let right = scale * length / 1_000
        return MathsProblem(
            "On a map, 1 cm stands for \(scale) km. Two towns are \(thousandths: length) cm apart on the map.\n"
                + "How far apart are they really?",
            .number(
                right, slips: dice.shuffled([right - scale / 2, right * 10]), near: scale / 2, format: .unit(" km")),
            steps: ["Each centimetre is \(scale) km.", "\(thousandths: length) × \(scale) = \(right) km"])
    }

    private static func fromDifference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((small, large), one) = (parts(&dice), dice.roll(4...14))
        let (gap, count) = (large - small, large + small)
        guard gap > 1 else { return nil }
        return MathsProblem(
            "The ratio of adults to children at a fair is \(small) : \(large). "
                + "There are \(gap * one) more children than adults.\nHow many people are there altogether?",
            .number(count * one, slips: dice.shuffled([large * one, small * one, gap * one * count]), near: count),
            steps: [
                "The difference is \(large) − \(small) = \(gap) parts.", "One part is \(gap * one) ÷ \(gap) = \(one)",
                "Altogether there are \(count) parts: \(count) × \(one) = \(count * one)",
            ])
    }
}

enum AngleDiagram {
    static func atPoint(_ angles: [Int], labels: [String]) -> Figure {
        let isLine = angles.reduce(0, +) == 180
        let centre = SketchPoint(140, 125)
        var sketch = Sketch()
        var bearing = 270
        for (angle, label) in zip(angles, labels) {
            mark(&sketch, centre, from: bearing, sweep: angle, label)
            sketch.line([centre, centre.moved(118, bearing: bearing)])
            bearing += angle
        }
        if isLine { sketch.line([centre, centre.moved(118, bearing: 90)]) }
        let place = isLine ? "on a straight line" : "around a point"
        return sketch.figure(width: 280, height: isLine ? 135 : 250, "Angles \(place), marked \(inProse: labels).")
    }

    static func triangle(left: Int, right: Int, labels: [String], showsEqualSides: Bool = false) -> Figure {
        let top = 180 - left - right
        let (sineLeft, sineRight, sineTop) = (SketchPoint.sine(left), SketchPoint.sine(right), SketchPoint.sine(top))
        let base = min(250, 220 * sineTop / sineRight * 10_000 / sineLeft)
        let side = base * sineRight / sineTop
        let floor = side * sineLeft / 10_000 + 10
        let (a, b) = (SketchPoint(10, floor), SketchPoint(10 + base, floor))
        let c = a.moved(side, bearing: 90 - left)
        var sketch = Sketch()
        mark(&sketch, a, from: 90 - left, sweep: left, labels[0])
        mark(&sketch, b, from: 270, sweep: right, labels[1])
        mark(&sketch, c, from: 90 + right, sweep: top, labels[2])
        let isExtended = labels.count > 3
        if isExtended {
            mark(&sketch, b, from: 270 + right, sweep: 180 - right, labels[3])
            sketch.line([b, b + SketchPoint(70, 0)])
        }
        sketch.polygon([a, b, c])
        for (corner, bearing) in showsEqualSides ? [(a, -left), (b, right)] : [] {
            let middle = corner.halfway(to: c)
            sketch.line([middle.moved(7, bearing: bearing), middle.moved(-7, bearing: bearing)])
        }
        let places = ["bottom left angle", "bottom right angle", "top angle", "angle outside the bottom right corner"]
        let facts = zip(places, labels).filter { !$1.isEmpty }.map { "The \($0) is \($1)." }
        let kind = showsEqualSides ? "A triangle whose left and right sides are equal" : "A triangle"
        let opening = kind + (isExtended ? ", with its base carried on to the right. " : ". ")
        return sketch.figure(
            width: base + (isExtended ? 90 : 20), height: floor + 10, opening + facts.joined(separator: " "))
    }

    static func regularPolygon(sides: Int) -> Figure {
        let corners = SketchPoint(110, 110).corners(sides, radius: 102)
        let inside = 180 - 360 / sides
        var sketch = Sketch()
        mark(&sketch, corners[0], from: 90 - inside, sweep: inside, "a")
        sketch.polygon(corners)
        return sketch.figure(width: 220, height: 220, "A regular polygon with \(sides) sides. One inside angle is a.")
    }

    private static func mark(
        _ sketch: inout Sketch, _ corner: SketchPoint, from start: Int, sweep: Int, _ label: String
    ) {
        guard !label.isEmpty else { return }
        sketch.sector(corner, radius: 22, from: start, sweep: sweep, fill: label == "a" ? .grey : .pale, pen: .fine)
        // A narrow angle has room for its label only further out.
        sketch.label(label, at: corner.moved(max(44, 2_200 / sweep), bearing: start + sweep / 2))
    }
}

enum AngleQuestions {
    static let generator = Generator(
        maths: "angles",
        easy: [onLine, inTriangle], medium: [aroundPoint, inTriangle, isosceles, quadrilateral],
        hard: [outside, isosceles, polygon, clockHands])

    private static let ask = "What is the size of angle **a**?"

    private static func angle(_ range: ClosedRange<Int>, _ dice: inout Dice, _ level: Difficulty) -> Int {
        level == .easy ? dice.roll(range) / 5 * 5 : dice.roll(range)
    }

    private static func degrees(_ right: Int, slips: [Int], _ dice: inout Dice) -> MathsProblem.Solution {
        .number(right, slips: dice.shuffled(slips.filter { $0 < 360 }), near: right < 60 ? 5 : 10, format: .unit("°"))
    }

    private static func rest(of total: Int, after known: [Int]) -> [String] {
        let sum = known.reduce(0, +)
        return [
            known.count > 1 ? "\(numbers: known, between: " + ") = \(sum)" : "", "\(total) − \(sum) = \(total - sum)°",
        ]
    }

    private static func onLine(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let known = dice.oneIn(2) ? [angle(35...145, &dice, level)] : (0..<2).map { _ in angle(35...70, &dice, level) }
        return atPoint(known, total: 180, "Angles on a straight line add up to 180°.", &dice)
    }

    private static func aroundPoint(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let known = (0..<dice.roll(2...3)).map { _ in angle(55...140, &dice, level) }
        return atPoint(known, total: 360, "Angles around a point add up to 360°.", &dice)
    }

    private static func atPoint(_ known: [Int], total: Int, _ fact: String, _ dice: inout Dice) -> MathsProblem? {
        let right = total - known.reduce(0, +)
        guard (35...175).contains(right) else { return nil }
        let marked = dice.shuffled(known.map { ($0, "\($0)°") } + [(right, "a")])
        return MathsProblem(
            ask, figure: AngleDiagram.atPoint(marked.map { $0.0 }, labels: marked.map { $0.1 }),
            degrees(right, slips: [total - right, total - known[0], right - 20, right + 10], &dice),
            steps: [fact] + rest(of: total, after: known))
    }

    private static func inTriangle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (left, right) = (angle(40...80, &dice, level), angle(40...80, &dice, level))
        let (angles, asked) = ([left, right, 180 - left - right], dice.roll(0...2))
        guard angles[2] >= 40 else { return nil }
        let known = angles.indices.filter { $0 != asked }.map { angles[$0] }
        let labels = angles.indices.map { $0 == asked ? "a" : "\(angles[$0])°" }
        return MathsProblem(
            ask, figure: AngleDiagram.triangle(left: left, right: right, labels: labels),
            degrees(angles[asked], slips: [180 - angles[asked], 180 - known[0], known[1], angles[asked] - 10], &dice),
            steps: ["The angles in a triangle add up to 180°."] + rest(of: 180, after: known))
    }

    private static func isosceles(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let base = dice.roll(40...72)
        let top = 180 - 2 * base
        guard base != 60 else { return nil }
        let labels = level == .hard ? ["a", "", "\(top)°"] : ["\(base)°", "", "a"]
        let figure = AngleDiagram.triangle(left: base, right: base, labels: labels, showsEqualSides: true)
        let (prompt, fact) = (
            "This triangle is isosceles.\n" + ask, "The two bottom angles are equal, and all three add up to 180°."
        )
        if level == .hard {
            return MathsProblem(
                prompt, figure: figure, degrees(base, slips: [2 * base, top, 180 - 2 * top], &dice),
                steps: [fact, "180 − \(top) = \(2 * base)", "\(2 * base) ÷ 2 = \(base)°"])
        }
        return MathsProblem(
            prompt, figure: figure, degrees(top, slips: [180 - base, base, (180 - base) / 2, 90 - base], &dice),
            steps: [fact] + rest(of: 180, after: [base, base]))
    }

    private static func quadrilateral(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let known = (0..<3).map { _ in dice.roll(62...118) }
        let right = 360 - known.reduce(0, +)
        guard (45...160).contains(right) else { return nil }
        return MathsProblem(
            "Three angles of a quadrilateral are \(inProse: known.map { "\($0)°" }).\nWhat is the fourth angle?",
            degrees(right, slips: [180 - right, right + 10, 180 - known[0]], &dice),
            steps: ["The angles in a quadrilateral add up to 360°."] + rest(of: 360, after: known))
    }

    private static func outside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (left, right) = (dice.roll(42...75), dice.roll(42...70))
        let top = 180 - left - right
        guard top >= 40 else { return nil }
        let labels = ["\(left)°", "", "a", "\(180 - right)°"]
        return MathsProblem(
            ask, figure: AngleDiagram.triangle(left: left, right: right, labels: labels),
            degrees(top, slips: [right, 180 - left, left + right, top - 10], &dice),
            steps: [
                "On the straight line, the inside angle is 180 − \(180 - right) = \(right)°", "Now use the triangle.",
            ]
                + rest(of: 180, after: [left, right]))
    }

    private static func polygon(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let sides = dice.pick([5, 6, 8, 9, 10])
        let (total, right) = ((sides - 2) * 180, 180 - 360 / sides)
        let others = dice.shuffled([180 - right, 100, 108, 120, 135, 140, 144, 150, 160])
        return MathsProblem(
            "This is a regular polygon with \(sides) sides.\n" + ask, figure: AngleDiagram.regularPolygon(sides: sides),
            .number(right, slips: others, near: 5, format: .unit("°")),
            steps: [
                "It splits into \(sides - 2) triangles: \(sides - 2) × 180 = \(grouped: total)",
                "The angles are all equal: \(grouped: total) ÷ \(sides) = \(right)°",
            ])
    }

    private static func clockHands(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let hour = dice.pick([1, 2, 3, 4, 7, 8, 9, 10, 11])
        let halves = abs(2 * hour + 1 - 12)
        return MathsProblem(
            "A clock shows half past \(hour).\nWhat is the smaller angle between its hands?",
            .number(
                halves * 15, slips: dice.shuffled([halves * 15 + 15, halves * 15 - 15]), near: 30, format: .unit("°")),
            steps: [
                "From one number to the next is 360 ÷ 12 = 30°",
                "The minute hand is on 6. The hour hand is halfway between \(hour) and \(hour + 1).",
                "They are \(MathsFraction(halves, 2).text) gaps apart, which is \(halves * 15)°.",
            ])
    }
}

enum AreaQuestions {
    static let generator = Generator(
        maths: "area",
        easy: [rectangle, missingSide], medium: [triangle, square, lShape], hard: [lShape, path, tiles])

    private static func rectangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (height, unit) = (dice.roll(3...8), dice.pick(["cm", "m"]))
        let width = dice.roll(height + 1...12)
        let (area, half) = (width * height, width + height)
        return MathsProblem(
            "What is the area of this rectangle?",
            figure: MeasuredShape.rectangle(width: width, height: height, unit: unit),
            .number(area, slips: dice.shuffled([2 * half, half, 2 * area]), near: height, format: .unit(" \(unit)²")),
            steps: ["Multiply the length by the width.", "\(width) × \(height) = \(area) \(unit)²"])
    }

    private static func missingSide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(3...6)
        let length = dice.roll(width + 1...12)
        let area = width * length
        return MathsProblem(
            "A rectangular lawn has an area of \(area) m². It is \(width) m wide.\nHow long is it?",
            .number(length, slips: dice.shuffled([area - width, area / 2 - width, length - 1]), format: .unit(" m")),
            steps: ["Length × \(width) = \(area)", "\(area) ÷ \(width) = \(length) m"])
    }

    private static func triangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, height) = (dice.roll(3...8) * 2, dice.roll(5...12))
        let area = width * height / 2
        return MathsProblem(
            "What is the area of this triangle?", figure: MeasuredShape.rightTriangle(width: width, height: height),
            .number(area, slips: dice.shuffled([2 * area, width + height]), near: width / 2, format: .unit(" cm²")),
            steps: [
                "It is half of a rectangle.", "\(width) × \(height) = \(2 * area)", "\(2 * area) ÷ 2 = \(area) cm²",
            ])
    }

    private static func square(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let side = dice.roll(5...12)
        return MathsProblem(
            "A square has a perimeter of \(4 * side) cm.\nWhat is its area?",
            .number(
                side * side, slips: dice.shuffled([4 * side, 2 * side, 4 * side * side]), near: side,
                format: .unit(" cm²")),
            steps: ["Each side is \(4 * side) ÷ 4 = \(side) cm", "\(side) × \(side) = \(side * side) cm²"])
    }

    private static func lShape(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let shape = MeasuredShape.Corner(&dice)
        let across = shape.width - shape.top
        let (tall, low, price) = (shape.top * shape.height, across * shape.side, level == .hard ? dice.roll(4...9) : 1)
        let area = tall + low
        let slips = [
            shape.width * shape.height, tall + shape.width * shape.side, 2 * (shape.width + shape.height), tall,
        ]
        let turf = "Turf costs £\(price) per square metre.\nWhat does it cost to cover this garden?"
        return MathsProblem(
            "All the corners are right angles.\n" + (level == .hard ? turf : "What is the area of this shape?"),
            figure: MeasuredShape.lShape(shape, unit: "m"),
            .number(
                area * price, slips: dice.shuffled(slips).map { $0 * price }, near: 2 * price,
                format: level == .hard ? .pounds : .unit(" m²")),
            steps: [
                "Split it into two rectangles.", "Left: \(shape.top) × \(shape.height) = \(tall)",
                "Right: it is \(shape.width) − \(shape.top) = \(across) wide, and \(across) × \(shape.side) = \(low)",
                "\(tall) + \(low) = \(area) m²",
                level == .hard ? "\(area) × £\(price) = £\(grouped: area * price)" : "",
            ])
    }

    private static func path(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, path) = (dice.roll(3...8), dice.roll(1...2))
        let length = width + dice.roll(1...6)
        let (long, wide, pond) = (length + 2 * path, width + 2 * path, length * width)
        let area = long * wide - pond
        let slips = [long * wide, (length + path) * (width + path) - pond, area - 4 * path * path]
        return MathsProblem(
            "A rectangular pond is \(length) m by \(width) m. A path \(path) m wide goes all the way round it, "
                + "making a larger rectangle.\nWhat is the area of the path?",
            .number(area, slips: dice.shuffled(slips), near: 2, format: .unit(" m²")),
            steps: [
                "The path adds \(path) m at both ends and on both sides.",
                "Pond and path: \(long) × \(wide) = \(long * wide)",
                "Pond: \(length) × \(width) = \(pond)", "\(long * wide) − \(pond) = \(area) m²",
            ])
    }

    private static func tiles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (tile, width) = (dice.pick([20, 25, 50]), dice.roll(2...4))
        let (length, perMetre) = (width + dice.roll(1...3), 100 / tile)
        let (along, across) = (length * perMetre, width * perMetre)
        let count = along * across
        return MathsProblem(
            "A floor is \(length) m by \(width) m. It is covered with square tiles that have sides of \(tile) cm.\n"
                + "How many tiles are there?",
            .number(count, slips: dice.shuffled([count / perMetre, 2 * (along + across), count * 2]), near: across),
            steps: [
                "\(perMetre) tiles fit along each metre.", "That makes \(across) rows of \(along) tiles.",
                "\(across) × \(along) = \(count)",
            ])
    }
}

enum CoordinateQuestions {
    static let generator = Generator(
        maths: "coordinates",
        easy: [read, translate], medium: [read, translate, rectangle], hard: [reflect, midpoint, parallelogram])

    private struct Place: Equatable {
        let (x, y): (Int, Int)
        var text: String { "(\(grouped: x), \(grouped: y))" }
    }

    private static func axis(_ level: Difficulty) -> ClosedRange<Int> { level == .easy ? 0...8 : -5...5 }

    private static func place(_ dice: inout Dice, _ level: Difficulty) -> Place {
        let spots = level == .easy ? Array(1...7) : [-4, -3, -2, 1, 2, 3, 4]
        return Place(x: dice.pick(spots), y: dice.pick(spots))
    }

    private static func grid(_ places: [Place], _ level: Difficulty) -> Figure {
        let (axis, step) = (axis(level), level == .easy ? 32 : 28)
        let (low, high) = (axis.lowerBound, axis.upperBound)
        let point = { (x: Int, y: Int) in SketchPoint(28 + (x - low) * step, 30 + (high - y) * step) }
        var sketch = Sketch()
        for mark in axis {
            sketch.line([point(mark, low), point(mark, high)], pen: .faint)
            sketch.line([point(low, mark), point(high, mark)], pen: .faint)
        }
        // A grid line that ran through a number would hide its minus sign.
        for mark in axis where mark != 0 && low < 0 {
            let (across, up) = (point(mark, 0), point(0, mark))
            sketch.box(
                x: across.tenthsX / 10 - 2, y: across.tenthsY / 10 + 4, width: 4, height: 16, fill: .white, pen: .lifted
            )
            sketch.box(
                x: up.tenthsX / 10 - 25, y: up.tenthsY / 10 - 2, width: 22, height: 4, fill: .white, pen: .lifted)
        }
        sketch.line([point(low, 0), point(high, 0)])
        sketch.line([point(0, low), point(0, high)])
        for mark in axis where mark != 0 {
            sketch.label("\(grouped: mark)", at: point(mark, 0) + SketchPoint(mark < 0 ? -4 : 0, 12), size: 16)
            sketch.label("\(grouped: mark)", at: point(0, mark) + SketchPoint(-4, 0), size: 16, anchor: .end)
        }
        sketch.label("0", at: point(0, 0) + SketchPoint(-8, 11), size: 16)
        sketch.label("x", at: point(high, 0) + SketchPoint(15, -2))
        sketch.label("y", at: point(0, high) + SketchPoint(2, -18))
        var description = "A grid with both axes numbered from \(grouped: low) to \(high)."
        for (place, name) in zip(places, ["P", "Q", "R"]) {
            sketch.circle(point(place.x, place.y), radius: 4, fill: .black)
            sketch.label(name, at: point(place.x, place.y) + SketchPoint(12, -13), size: 19)
            description += " From the origin, \(name) is \(inProse: moves(place.x, place.y))."
        }
        let size = (high - low) * step + 56
        return sketch.figure(width: size, height: size, description)
    }

    private static func moves(_ x: Int, _ y: Int) -> [String] {
        [
            "\(abs(x), counting: "square") \(x < 0 ? "left" : "right")",
            "\(abs(y), counting: "square") \(y < 0 ? "down" : "up")",
        ]
    }

    private static func offer(_ right: Place, slip: Place, _ dice: inout Dice) -> MathsProblem.Solution {
        let x = slip.x == right.x ? right.x + 1 : slip.x
        let y = slip.y == right.y ? right.y + 1 : slip.y
        let mixed = [Place(x: x, y: y), Place(x: x, y: right.y), Place(x: right.x, y: y)]
        let swapped = (mixed + [right]).map { Place(x: $0.y, y: $0.x) }
        return .text(right.text, wrong: dice.shuffled(mixed + swapped).map { $0.text })
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let p = place(&dice, level)
        guard abs(p.x) != abs(p.y), level == .easy || min(p.x, p.y) < 0 else { return nil }
        let slip =
            level == .easy ? Place(x: p.x + dice.pick([-1, 1]), y: p.y + dice.pick([-1, 1])) : Place(x: -p.x, y: -p.y)
        return MathsProblem(
            "What are the coordinates of point P?", figure: grid([p], level), offer(p, slip: slip, &dice),
            steps: ["From (0, 0), go \(inProse: moves(p.x, p.y)).", "So P is at \(p.text)."])
    }

    private static func translate(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, end) = (place(&dice, level), place(&dice, level))
        let (x, y) = (end.x - p.x, end.y - p.y)
        let slip = Place(x: p.x - x, y: p.y - y)
        guard x != 0, y != 0, level != .easy || min(slip.x, slip.y) >= 0 else { return nil }
        return MathsProblem(
            "Point P moves \(inProse: moves(x, y)).\nWhat are its new coordinates?", figure: grid([p], level),
            offer(end, slip: slip, &dice),
            steps: [
                "P starts at \(p.text).", "Across: \(grouped: p.x) \(x < 0 ? "−" : "+") \(abs(x)) = \(grouped: end.x)",
                "Up or down: \(grouped: p.y) \(y < 0 ? "−" : "+") \(abs(y)) = \(grouped: end.y)",
                "It ends at \(end.text).",
            ])
    }

    private static func rectangle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (q, s) = (place(&dice, level), place(&dice, level))
        guard abs(q.x - s.x) > 1, abs(q.y - s.y) > 1 else { return nil }
        return MathsProblem(
            "P, Q and R are three corners of a rectangle.\nWhere is the fourth corner?",
            figure: grid([Place(x: s.x, y: q.y), q, Place(x: q.x, y: s.y)], level),
            offer(s, slip: Place(x: -s.x, y: -s.y), &dice),
            steps: [
                "It is straight \(s.y < q.y ? "below" : "above") P, so x is \(grouped: s.x).",
                "It is level with R, so y is \(grouped: s.y).", "The corner is at \(s.text).",
            ])
    }

    private static func reflect(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, inX, shift) = (place(&dice, level), dice.oneIn(2), dice.roll(2...4))
        let image = inX ? Place(x: p.x, y: -p.y) : Place(x: -p.x, y: p.y)
        let end = Place(x: image.x - shift, y: image.y)
        guard axis(level).contains(end.x) else { return nil }
        return MathsProblem(
            "Point P is reflected in the \(inX ? "x" : "y")-axis. Then it moves \(shift) squares left.\nWhere does it end up?",
            figure: grid([p], level), offer(end, slip: Place(x: -image.x - shift, y: -image.y), &dice),
            steps: [
                "P starts at \(p.text).", "Reflecting changes the sign of \(inX ? "y" : "x"): \(image.text)",
                "Moving left takes \(shift) from x: \(end.text)",
            ])
    }

    private static func midpoint(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, q) = (place(&dice, level), place(&dice, level))
        let (x, y) = (q.x - p.x, q.y - p.y)
        guard x % 2 == 0, y % 2 == 0, abs(x) > 2, y != 0 else { return nil }
        let middle = Place(x: p.x + x / 2, y: p.y + y / 2)
        return MathsProblem(
            "Which point is exactly halfway between P and Q?", figure: grid([p, q], level),
            offer(middle, slip: Place(x: x / 2, y: y / 2), &dice),
            steps: [
                "From P to Q is \(inProse: moves(x, y)).", "Half of that is \(inProse: moves(x / 2, y / 2)).",
                "From \(p.text), that reaches \(middle.text).",
            ])
    }

    private static func parallelogram(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, r, width) = (place(&dice, level), place(&dice, level), dice.roll(3...6))
        let (q, s) = (Place(x: p.x + width, y: p.y), Place(x: r.x - width, y: r.y))
        guard (1...4).contains(q.x), s.x >= -5, r.x != q.x, abs(r.y - p.y) > 1 else { return nil }
        return MathsProblem(
            "PQRS is a parallelogram, with its corners in that order.\nWhere is corner S?",
            figure: grid([p, q, r], level),
            offer(s, slip: Place(x: p.x, y: -s.y), &dice),
            steps: [
                "From Q to P is \(width) squares left.", "From R to S must be the same.",
                "R is at \(r.text), so S is at \(s.text).",
            ])
    }
}

enum MeasuredShape {
    struct Corner {
        let (width, height, top, side): (Int, Int, Int, Int)

        init(_ dice: inout Dice) {
            width = dice.roll(8...14)
            height = dice.roll(7...12)
            top = dice.roll(3...width - 3)
            side = dice.roll(3...height - 3)
        }
    }

    private static let (left, above) = (65, 30)

    private struct Plan {
        let (width, height): (Int, Int)
        var sketch = Sketch()
        var scale: Int { min(210 / width, 170 / height) }

        func point(_ x: Int, _ y: Int) -> SketchPoint { SketchPoint(left + x * scale, above + y * scale) }

        mutating func measure(_ length: Int, _ unit: String, _ from: SketchPoint, _ to: SketchPoint, bearing: Int) {
            let anchor: Sketch.Anchor = bearing == 90 ? .start : bearing == 270 ? .end : .middle
            let place = from.halfway(to: to).moved(anchor == .middle ? 15 : 7, bearing: bearing)
            sketch.label("\(length) \(unit)", at: place, anchor: anchor)
        }

        mutating func outline(_ corners: [(Int, Int)], unit: String) {
            sketch.polygon(corners.map { point($0, $1) }, fill: .pale)
            measure(width, unit, point(0, height), point(width, height), bearing: 180)
            measure(height, unit, point(0, 0), point(0, height), bearing: 270)
        }

        func figure(_ description: String) -> Figure {
            sketch.figure(width: width * scale + 2 * left, height: height * scale + 2 * above, description)
        }
    }

    static func rectangle(width: Int, height: Int, unit: String) -> Figure {
        var plan = Plan(width: width, height: height)
        plan.outline([(0, 0), (width, 0), (width, height), (0, height)], unit: unit)
        return plan.figure("A rectangle \(width) \(unit) wide and \(height) \(unit) high.")
    }

    static func rightTriangle(width: Int, height: Int) -> Figure {
        var plan = Plan(width: width, height: height)
        plan.outline([(0, 0), (width, height), (0, height)], unit: "cm")
        let corner = plan.point(0, height)
        plan.sketch.line(
            [SketchPoint(0, -13), SketchPoint(13, -13), SketchPoint(13, 0)].map { corner + $0 }, pen: .fine)
        return plan.figure("A right-angled triangle with a base of \(width) cm and a height of \(height) cm.")
    }

    static func lShape(_ shape: Corner, unit: String) -> Figure {
        let (width, height, top, step) = (shape.width, shape.height, shape.top, shape.height - shape.side)
        var plan = Plan(width: width, height: height)
        plan.outline([(0, 0), (top, 0), (top, step), (width, step), (width, height), (0, height)], unit: unit)
        plan.measure(top, unit, plan.point(0, 0), plan.point(top, 0), bearing: 0)
        plan.measure(shape.side, unit, plan.point(width, step), plan.point(width, height), bearing: 90)
        return plan.figure(
            "An L shape. The bottom is \(width) \(unit), the left side is \(height) \(unit), the top is \(top) \(unit) "
                + "and the short side on the far right is \(shape.side) \(unit).")
    }

    static func cuboid(length: Int, height: Int, depth: Int, labels: [String]) -> Figure {
        let scale = min(36, min(440 / (2 * length + depth), 380 / (2 * height + depth))) / 2 * 2
        let (margin, floor) = (labels.isEmpty ? 6 : left, 6 + height * scale + depth * scale / 2)
        let point = { (x: Int, y: Int, z: Int) in
            SketchPoint(margin + x * scale + z * scale / 2, floor - y * scale - z * scale / 2)
        }
        let (x, y, z) = (length, height, depth)
        var sketch = Sketch()
        sketch.polygon([point(0, 0, 0), point(x, 0, 0), point(x, y, 0), point(0, y, 0)], fill: .pale)
        sketch.polygon([point(0, y, 0), point(x, y, 0), point(x, y, z), point(0, y, z)], fill: .white)
        sketch.polygon([point(x, 0, 0), point(x, 0, z), point(x, y, z), point(x, y, 0)], fill: .grey)
        let width = 2 * margin + x * scale + z * scale / 2
        if labels.isEmpty {
            for cut in 1..<x { sketch.line([point(cut, 0, 0), point(cut, y, 0), point(cut, y, z)], pen: .fine) }
            for cut in 1..<y { sketch.line([point(0, cut, 0), point(x, cut, 0), point(x, cut, z)], pen: .fine) }
            for cut in 1..<z { sketch.line([point(0, y, cut), point(x, y, cut), point(x, 0, cut)], pen: .fine) }
            return sketch.figure(
                width: width, height: floor + 6, "A block of cubes, \(x) long, \(y) high and \(z) deep.")
        }
        sketch.label(labels[0], at: point(0, 0, 0).halfway(to: point(x, 0, 0)) + SketchPoint(0, 15))
        sketch.label(labels[1], at: point(0, 0, 0).halfway(to: point(0, y, 0)) + SketchPoint(-7, 0), anchor: .end)
        sketch.label(labels[2], at: point(x, 0, 0).halfway(to: point(x, 0, z)) + SketchPoint(9, 8), anchor: .start)
        let description =
            "A cuboid. Its length is marked \(labels[0]), its height \(labels[1]) and its depth \(labels[2])."
        return sketch.figure(width: width, height: floor + 30, description)
    }
}

enum PerimeterQuestions {
    static let generator = Generator(
        maths: "perimeter",
        easy: [rectangle, regular], medium: [missingSide, lShape], hard: [lShape, fromArea, sameWire])

    private static let polygons = [(5, "pentagon"), (6, "hexagon"), (8, "octagon")]

    private static func rectangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (height, unit) = (dice.roll(3...9), dice.pick(["cm", "m"]))
        let width = height + dice.roll(1...6)
        let half = width + height
        return MathsProblem(
            "What is the perimeter of this rectangle?",
            figure: MeasuredShape.rectangle(width: width, height: height, unit: unit),
            .number(
                2 * half, slips: dice.shuffled([width * height, half, half + width]), near: 2, format: .unit(" " + unit)
            ),
            steps: ["Add all four sides.", "\(width) + \(height) + \(width) + \(height) = \(2 * half) \(unit)"])
    }

    private static func regular(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((sides, name), length) = (dice.pick(polygons), dice.roll(3...12))
        return MathsProblem(
            "Each side of a regular \(name) is \(length) cm long.\nWhat is its perimeter?",
            .number(
                sides * length, slips: dice.shuffled([4 * length, length * length]), near: length, format: .unit(" cm")),
            steps: ["A regular \(name) has \(sides) equal sides.", "\(sides) × \(length) = \(sides * length) cm"])
    }

    private static func missingSide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(5...14)
        let length = width + dice.roll(2...12)
        let half = width + length
        return MathsProblem(
            "A rectangular \(dice.pick(["garden", "playground", "pool"])) has a perimeter of \(2 * half) m. "
                + "It is \(length) m long.\nHow wide is it?",
            .number(width, slips: dice.shuffled([2 * width, half + width, half / 2, width - 2]), format: .unit(" m")),
            steps: ["One length and one width make half the perimeter: \(half) m", "\(half) − \(length) = \(width) m"])
    }

    private static func lShape(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let shape = MeasuredShape.Corner(&dice)
        let (across, down) = (shape.width - shape.top, shape.height - shape.side)
        let sides = [shape.top, down, across, shape.side, shape.width, shape.height]
        let (total, price) = (sides.reduce(0, +), level == .hard ? dice.roll(3...9) : 1)
        let slips = [total - across - down, shape.width * shape.height - across * down, total - down, total + across]
        let fence = "A fence goes all the way round this garden. It costs £\(price) per metre.\nWhat is the total cost?"
        return MathsProblem(
            "All the corners are right angles.\n" + (level == .hard ? fence : "What is the perimeter of this shape?"),
            figure: MeasuredShape.lShape(shape, unit: "m"),
            .number(
                total * price, slips: dice.shuffled(slips).map { $0 * price }, near: 2 * price,
                format: level == .hard ? .pounds : .unit(" m")),
            steps: [
                "The missing sides are \(shape.width) − \(shape.top) = \(across) and \(shape.height) − \(shape.side) = \(down).",
                "\(numbers: sides, between: " + ") = \(total) m",
                level == .hard ? "\(total) × £\(price) = £\(total * price)" : "",
            ])
    }

    private static func fromArea(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(4...9)
        let length = width + dice.roll(2...7)
        let half = width + length
        return MathsProblem(
            "A rectangle has an area of \(width * length) cm². It is \(width) cm wide.\nWhat is its perimeter?",
            .number(
                2 * half, slips: dice.shuffled([half, 4 * width, 4 * length, length]), near: 2, format: .unit(" cm")),
            steps: [
                "Its length is \(width * length) ÷ \(width) = \(length) cm",
                "2 × (\(length) + \(width)) = \(2 * half) cm",
            ])
    }

    private static func sameWire(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((sides, name), side) = (dice.pick(polygons), dice.roll(5...14))
        let (total, width) = (sides * side, dice.roll(4...11))
        let length = total / 2 - width
        guard total % 2 == 0, length > width else { return nil }
        return MathsProblem(
            "A wire is bent into a rectangle \(length) cm by \(width) cm. Then the same wire is bent into a regular "
                + "\(name).\nHow long is each side of the \(name)?",
            .number(side, slips: dice.shuffled([total / 4, side / 2, total]), format: .unit(" cm")),
            steps: [
                "The wire is 2 × (\(length) + \(width)) = \(total) cm long.",
                "The \(name) has \(sides) sides: \(total) ÷ \(sides) = \(side) cm",
            ])
    }
}

enum VolumeQuestions {
    static let generator = Generator(
        maths: "volume",
        easy: [countCubes], medium: [cuboid, cuboid, cube], hard: [missingHeight, packing, tank])

    private static func countCubes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z) = (dice.roll(3...6), dice.roll(2...4), dice.roll(2...4))
        let (layer, volume) = (x * z, x * y * z)
        let (prompt, unit) = dice.pick([
            ("How many small cubes make this solid cuboid?", ""),
            ("This solid cuboid is made of centimetre cubes.\nWhat is its volume?", " cm³"),
        ])
        let faces = x * y + y * z + layer
        return MathsProblem(
            prompt, figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: []),
            .number(volume, slips: dice.shuffled([faces, x * y, volume + layer]), near: x, format: .unit(unit)),
            steps: [
                "The top layer has \(x) × \(z) = \(layer) cubes.",
                "There are \(y) layers: \(layer) × \(y) = \(volume)\(unit)",
            ])
    }

    private static func cuboid(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z, unit) = (dice.roll(5...12), dice.roll(3...7), dice.roll(3...6), dice.pick(["cm", "m"]))
        let (base, volume) = (x * z, x * y * z)
        let surface = 2 * (x * y + y * z + base)
        return MathsProblem(
            "What is the volume of this cuboid?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: [x, y, z].map { "\($0) \(unit)" }),
            .number(
                volume, slips: dice.shuffled([x + y + z, x * y, surface, volume + base]), near: 10,
                format: .unit(" \(unit)³")),
            steps: ["Multiply the three lengths.", "\(x) × \(z) = \(base)", "\(base) × \(y) = \(volume) \(unit)³"])
    }

    private static func cube(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let edge = dice.roll(3...9)
        let (face, volume) = (edge * edge, edge * edge * edge)
        return MathsProblem(
            "Each edge of a cube is \(edge) cm long.\nWhat is its volume?",
            .number(
                volume, slips: dice.shuffled([3 * edge, face, 6 * face, 12 * edge]), near: face, format: .unit(" cm³")),
            steps: ["Its length, width and height are all \(edge) cm.", "\(edge) × \(edge) × \(edge) = \(volume) cm³"])
    }

    private static func missingHeight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z) = (dice.roll(6...12), dice.roll(4...9), dice.roll(3...6))
        let (base, volume) = (x * z, x * y * z)
        return MathsProblem(
            "The volume of this cuboid is \(volume) cm³.\nWhat is its height, **h**?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: ["\(x) cm", "h", "\(z) cm"]),
            .number(y, slips: dice.shuffled([y * z, y * x, y - 1]), format: .unit(" cm")),
            steps: ["The base is \(x) × \(z) = \(base) cm²", "\(volume) ÷ \(base) = \(y) cm"])
    }

    private static func packing(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (edge, fits) = (dice.roll(2...5), dice.pick(3, from: Array(2...6)).sorted(by: >))
        let (sides, count) = (fits.map { $0 * edge }, fits.reduce(1, *))
        return MathsProblem(
            "The inside of a box is \(sides[0]) cm by \(sides[1]) cm by \(sides[2]) cm.\n"
                + "How many cubes with edges of \(edge) cm will fill it?",
            .number(
                count, slips: dice.shuffled([count * edge * edge, count * edge, fits.reduce(0, +), count / fits[2]]),
                near: fits[2]),
            steps: ["See how many fit each way."] + fits.map { "\($0 * edge) ÷ \(edge) = \($0)" }
                + ["\(numbers: fits, between: " × ") = \(count)"])
    }

    private static func tank(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z) = (dice.roll(4...9), dice.roll(3...5), dice.roll(2...4))
        let litres = x * y * z
        return MathsProblem(
            "1 litre is 1,000 cm³.\nHow many litres does this fish tank hold when it is full?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: [x, y, z].map { "\($0 * 10) cm" }),
            .number(
                litres, slips: dice.shuffled([litres * 10, (x + y + z) * 10, x * y, x + y + z]), near: x,
                format: .unit(" litres")),
            steps: [
                "\(x * 10) × \(y * 10) × \(z * 10) = \(grouped: litres * 1_000) cm³",
                "\(grouped: litres * 1_000) ÷ 1,000 = \(litres) litres",
            ])
    }
}

enum MathsCast {
    static let children = [
        "Aisha", "Ben", "Carla", "Dev", "Ella", "Femi", "Grace", "Hassan", "Isla", "Jack", "Kofi", "Lena", "Mei",
        "Noah", "Omar", "Priya", "Rosa", "Sam", "Tariq", "Uma", "Viktor", "Wen", "Yusuf", "Zara",
    ]

    static let collections = ["stickers", "marbles", "beads", "shells", "stamps", "cards", "badges", "conkers"]
}

enum MathsFormat {
    case plain
    case unit(String)
    case signed(String)
    case thousandths(String)
    case pence
    case pounds
    case clock
    case minutes
    case roman

    func allows(_ value: Int) -> Bool {
        switch self {
        case .signed: true
        case .clock: (0..<24 * 60).contains(value)
        case .roman: (1..<4_000).contains(value)
        default: value > 0
        }
    }

    func write(_ value: Int) -> String {
        switch self {
        case .plain: "\(grouped: value)"
        case .unit(let suffix), .signed(let suffix): "\(grouped: value)\(suffix)"
        case .thousandths(let suffix): "\(thousandths: value)\(suffix)"
        case .pence: "£\(grouped: value / 100).\(twoDigits: value % 100)"
        case .pounds: "£\(grouped: value)"
        case .clock: "\(clock: value)"
        case .minutes: "\(minutes: value)"
        case .roman: RomanNumeralQuestions.parts(of: value).map { $0.letters }.joined()
        }
    }
}

extension DefaultStringInterpolation {
    mutating func appendInterpolation(grouped value: Int) {
        if value < 0 { appendLiteral("−") }
        let size = abs(value)
        guard size >= 1_000 else { return appendLiteral(String(size)) }
        appendLiteral("\(grouped: size / 1_000),\(size / 100 % 10)\(twoDigits: size % 100)")
    }

    mutating func appendInterpolation(twoDigits value: Int) {
        appendLiteral(value < 10 ? "0\(value)" : String(value))
    }

    mutating func appendInterpolation(thousandths value: Int) {
        var digits = "\(value / 100 % 10)\(twoDigits: value % 100)"
        while digits.last == "0" { digits.removeLast() }
        appendLiteral("\(grouped: value / 1_000)" + (digits.isEmpty ? "" : "." + digits))
    }

    mutating func appendInterpolation(pence value: Int) {
        guard value >= 100 else { return appendLiteral("\(value)p") }
        appendLiteral(value % 100 == 0 ? MathsFormat.pounds.write(value / 100) : MathsFormat.pence.write(value))
    }

    mutating func appendInterpolation(clock minutes: Int) {
        appendLiteral("\(twoDigits: minutes / 60):\(twoDigits: minutes % 60)")
    }

    mutating func appendInterpolation(minutes value: Int) {
        let hours = value >= 60 ? ["\(value / 60, counting: "hour")"] : []
        let rest = value % 60 > 0 || value == 0 ? ["\(value % 60, counting: "minute")"] : []
        appendLiteral((hours + rest).joined(separator: " "))
    }

    mutating func appendInterpolation(_ count: Int, counting noun: String) {
        appendLiteral("\(grouped: count) \(noun)\(count == 1 ? "" : "s")")
    }

    mutating func appendInterpolation(numbers values: [Int], between separator: String = ", ") {
        appendLiteral(values.map { "\(grouped: $0)" }.joined(separator: separator))
    }

    mutating func appendInterpolation(inProse items: [String]) {
        appendLiteral(items.dropLast().joined(separator: ", "))
        appendLiteral((items.count > 1 ? " and " : "") + (items.last ?? ""))
    }
}

struct MathsFraction: Comparable {
    let top: Int
    let bottom: Int

    init(_ top: Int, _ bottom: Int) {
        let factor = max(1, Self.commonFactor(abs(top), abs(bottom))) * (bottom < 0 ? -1 : 1)
        self.top = top / factor
        self.bottom = bottom / factor
    }

    init(over bottoms: [Int], dice: inout Dice) {
        let bottom = dice.pick(bottoms)
        self.init(dice.pick((1..<bottom).filter { Self.commonFactor($0, bottom) == 1 }), bottom)
    }

    var text: String {
        if bottom == 1 { return String(top) }
        return top < bottom ? "{\(top)/\(bottom)}" : "\(top / bottom) {\(top % bottom)/\(bottom)}"
    }

    static func < (left: Self, right: Self) -> Bool { left.top * right.bottom < right.top * left.bottom }

    static func simplifying(_ top: Int, _ bottom: Int) -> String {
        let (raw, simplest) = ("{\(top)/\(bottom)}", Self(top, bottom).text)
        return raw == simplest ? raw : raw + " = " + simplest
    }

    static func commonFactor(_ first: Int, _ second: Int) -> Int {
        second == 0 ? first : commonFactor(second, first % second)
    }

    static func commonMultiple(_ first: Int, _ second: Int) -> Int { first / commonFactor(first, second) * second }
}

extension Generator {
    static let maths: [Generator] = [
        PlaceValueQuestions.generator, RoundingQuestions.generator, RomanNumeralQuestions.generator,
        AdditionQuestions.generator, MultiplicationQuestions.generator, DivisionQuestions.generator,
        OperationOrderQuestions.generator, NegativeNumberQuestions.generator, FactorQuestions.generator,
        SquareNumberQuestions.generator, EquivalentFractionQuestions.generator, FractionSumQuestions.generator,
        FractionOfAmountQuestions.generator, DecimalQuestions.generator, PercentageQuestions.generator,
        RatioQuestions.generator, MoneyQuestions.generator, TimeQuestions.generator, TimetableQuestions.generator,
        UnitQuestions.generator, AlgebraQuestions.generator, NumberSequenceQuestions.generator,
        AngleQuestions.generator, PerimeterQuestions.generator, AreaQuestions.generator, VolumeQuestions.generator,
        CoordinateQuestions.generator, AverageQuestions.generator, BarChartQuestions.generator,
        LineGraphQuestions.generator, PieChartQuestions.generator, WordProblemQuestions.generator,
    ]

    init(
        maths type: String, easy: [MathsProblem.Kind], medium: [MathsProblem.Kind],
        hard: [MathsProblem.Kind]
    ) {
        self.init(type: type, subject: .maths) { dice, recipe in
            let kind = dice.pick(recipe.difficulty.choose(easy, medium, hard))
            // Staying with one kind keeps those that refuse many rolls as common as the rest.
            for _ in 0..<40 {
                if let question = kind(&dice, recipe.difficulty)?.question(dice: &dice) { return question }
            }
            return nil
        }
    }
}

struct MathsProblem {
    typealias Kind = @Sendable (inout Dice, Difficulty) -> MathsProblem?

    enum Solution {
        case number(Int, slips: [Int], near: Int = 1, format: MathsFormat = .plain)
        case fraction(MathsFraction, slips: [MathsFraction])
        case text(String, wrong: [String])
    }

    private let prompt: String
    private let figure: Figure?
    private let table: [[String]]
    private let solution: Solution
    private let steps: [String]

    init(_ prompt: String, figure: Figure? = nil, table: [[String]] = [], _ solution: Solution, steps: [String]) {
        self.prompt = prompt
        self.figure = figure
        self.table = table
        self.solution = solution
        self.steps = steps
    }

    static func pick(_ right: Int, among wrong: [Int]) -> Solution {
        .text("\(grouped: right)", wrong: wrong.map { "\(grouped: $0)" })
    }

    func question(dice: inout Dice) -> Question? {
        guard let answer = answer(dice: &dice) else { return nil }
        let explanation = steps.filter { !$0.isEmpty }.joined(separator: "\n")
        return Question(prompt: prompt, figure: figure, table: table, answer: answer, explanation: explanation)
    }

    private func answer(dice: inout Dice) -> Answer? {
        let offsets = dice.shuffled([-2, -1, 1, 2]) + [-3, 3, -4, 4]
        switch solution {
        case .text(let right, let wrong):
            return .choice(right: right, wrong: wrong, dice: &dice)
        case .number(let right, let slips, let near, let format):
            guard format.allows(right) else { return nil }
            let miscounts = offsets.map { right + $0 * near }.filter(format.allows)
            let wrong = Self.surround(right, slips: slips.filter(format.allows), miscounts: miscounts, dice: &dice)
            return .choice(right: format.write(right), wrong: wrong.map(format.write), dice: &dice)
        case .fraction(let right, let slips):
            let fits = { (value: MathsFraction) in value.top > 0 && value.bottom > 1 }
            guard fits(right) else { return nil }
            var miscounts = offsets.map { MathsFraction(right.top + $0, right.bottom) }
            miscounts += offsets.map { MathsFraction(right.top, max(1, right.bottom + $0)) }
            miscounts = miscounts.filter { fits($0) && ($0.top < $0.bottom) == (right.top < right.bottom) }
            let wrong = Self.surround(right, slips: slips.filter(fits), miscounts: miscounts, dice: &dice)
            return .choice(right: right.text, wrong: wrong.map { $0.text }, dice: &dice)
        }
    }

    private static func surround<Value: Comparable>(
        _ right: Value, slips: [Value], miscounts: [Value], dice: inout Dice
    ) -> [Value] {
        var values: [Value] = []
        for value in slips + miscounts where value != right && !values.contains(value) { values.append(value) }
        let others = Answer.optionCount - 1
        let (anyLower, anyHigher) = (slips.contains { $0 < right }, slips.contains { $0 > right })
        let below = dice.roll((anyLower && !anyHigher ? 1 : 0)...(anyHigher && !anyLower ? others - 1 : others))
        let lower = values.filter { $0 < right }.prefix(below)
        let higher = values.filter { $0 > right }.prefix(others - below)
        return Array(lower) + Array(higher) + values
    }
}

enum MoneyQuestions {
    static let generator = Generator(
        maths: "money",
        easy: [change, coins], medium: [shopping, unitPrice], hard: [saving, byWeight, shopping])

    private static let goods = ["pen", "ruler", "notebook", "badge", "comic", "postcard", "magnet"]

    private static func change(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let note = dice.pick([500, 1_000])
        let price = dice.roll(21...note / 5 - 21) * 5
        guard price % 100 != 0 else { return nil }
        let (right, pound) = (note - price, price / 100 * 100 + 100)
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) buys a \(dice.pick(["book", "kite", "puzzle", "ball"])) for \(pence: price) and pays with a "
                + "\(pence: note) note.\nHow much change is there?",
            .number(right, slips: dice.shuffled([right + 100, right + 10, right - 100]), near: 10, format: .pence),
            steps: [
                "From \(pence: price) to \(pence: pound) is \(pence: pound - price).",
                "From \(pence: pound) to \(pence: note) is \(pence: note - pound).", "That makes \(pence: right).",
            ])
    }

    private static func coins(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (values, counts) = (dice.pick(2, from: [5, 10, 20, 50]), dice.pick(2, from: Array(3...9)))
        let (first, second) = (values[0] * counts[0], values[1] * counts[1])
        let words = ["three", "four", "five", "six", "seven", "eight", "nine"]
        let swapped = values[0] * counts[1] + values[1] * counts[0]
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) has \(words[counts[0] - 3]) \(values[0])p coins and "
                + "\(words[counts[1] - 3]) \(values[1])p coins.\nHow much is that altogether?",
            .number(
                first + second, slips: [swapped, first + values[1], first + second + values[0]], near: 10,
                format: .pence),
            steps: [
                "\(counts[0]) × \(values[0])p = \(pence: first)", "\(counts[1]) × \(values[1])p = \(pence: second)",
                "Together that is \(MathsFormat.pence.write(first + second)).",
            ])
    }

    private static func shopping(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (items, step) = (dice.pick(3, from: goods), level == .hard ? 1 : 5)
        let prices = [45...95, 105...245, 115...295].map { (range: ClosedRange<Int>) in dice.roll(range) / step * step }
        let (many, few) = (dice.roll(3...6), level == .hard ? dice.roll(2...4) : 1)
        let (first, second) = (many * prices[0], few * prices[1])
        let (cost, note) = (first + second, level == .hard ? 2_000 : 1_000)
        let slips = [cost, note - prices[0] - prices[1], note - first, note - cost - 100]
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) buys \(many) \(items[0])s and \(few, counting: items[1]).\n"
                + "How much change is there from \(pence: note)?",
            table: [["Item", "Price"]] + dice.shuffled(zip(items, prices).map { [$0, "\(pence: $1)"] }),
            .number(note - cost, slips: dice.shuffled(slips), near: 10, format: .pence),
            steps: [
                "\(many) × \(pence: prices[0]) = \(pence: first)",
                few == 1 ? "" : "\(few) × \(pence: prices[1]) = \(pence: second)",
                "\(pence: first) + \(pence: second) = \(pence: cost)",
                "\(pence: note) − \(pence: cost) = \(pence: note - cost)",
            ])
    }

    private static func unitPrice(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (counts, each, item) = (dice.pick(2, from: Array(3...9)), dice.roll(7...19) * 5, dice.pick(goods))
        let (known, right) = (counts[0] * each, counts[1] * each)
        return MathsProblem(
            "\(counts[0]) \(item)s cost \(pence: known).\nHow much do \(counts[1]) \(item)s cost?",
            .number(
                right, slips: dice.shuffled([known * counts[1], each, right - each, right + each]), near: 10,
                format: .pence),
            steps: [
                "One costs \(pence: known) ÷ \(counts[0]) = \(pence: each)",
                "\(counts[1]) × \(pence: each) = \(pence: right)",
            ])
    }

    private static func saving(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (size, packs, each) = (dice.pick([4, 6, 8]), dice.roll(2...4), dice.roll(45...89))
        let pack = (size * each - dice.roll(30...80)) / 10 * 10
        let (count, loose, packed) = (size * packs, size * packs * each, packs * pack)
        return MathsProblem(
            "Yoghurts cost \(pence: each) each, or \(pence: pack) for a pack of \(size). "
                + "\(dice.pick(MathsCast.children)) needs \(count) yoghurts.\nHow much is saved by buying packs?",
            .number(
                loose - packed, slips: dice.shuffled([size * each - pack, packed, pack - each]), near: 10,
                format: .pence),
            steps: [
                "One at a time: \(count) × \(pence: each) = \(pence: loose)",
                "In packs: \(packs) × \(pence: pack) = \(pence: packed)",
                "\(pence: loose) − \(pence: packed) = \(pence: loose - packed)",
            ])
    }

    private static func byWeight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (price, piece) = (dice.roll(12...48) * 20, dice.pick([100, 250]))
        let count = dice.pick(piece == 100 ? [3, 4, 6, 7, 8, 12] : [3, 5, 7])
        let one = price * piece / 1_000
        return MathsProblem(
            "\(dice.pick(["Cherries", "Grapes", "Nuts"])) cost \(pence: price) per kilogram.\n"
                + "What is the cost of \(grouped: piece * count) g?",
            .number(
                one * count, slips: dice.shuffled([one, price - one * count, one * count + one]), near: 10,
                format: .pence),
            steps: [
                "1 kg is 1,000 g.", "\(piece) g costs \(pence: price) ÷ \(1_000 / piece) = \(pence: one)",
                "\(count) × \(pence: one) = \(pence: one * count)",
            ])
    }
}

enum TimeQuestions {
    static let generator = Generator(
        maths: "time",
        easy: [end, afternoon], medium: [end, length, toMinutes], hard: [start, lessons, overnight])

    private static let events = ["concert", "show", "boat trip", "parade", "quiz"]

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

enum TimetableQuestions {
    static let generator = Generator(
        maths: "timetables",
        easy: [arrival, journey], medium: [journey, wait], hard: [latest, walkAndRide])

    private struct Route {
        let stops: [String]
        let times: [[Int]]
        let (from, to, bus): (Int, Int, Int)

        init(_ dice: inout Dice, _ level: Difficulty) {
            stops = dice.pick(4, from: ["Market", "Library", "Station", "Park", "Castle", "Harbour", "Museum", "Zoo"])
            let step = level == .easy ? 5 : 1
            var first = [dice.roll(7 * 60...16 * 60) / step * step]
            for stop in 0..<3 { first.append(first[stop] + dice.roll(7...22) / step * step) }
            let second = dice.roll(30...50) / step * step
            let delays = [0, second, second + dice.roll(30...50) / step * step]
            times = delays.map { delay in first.map { $0 + delay } }
            from = dice.roll(0...1)
            to = dice.roll(from + (level == .easy ? 1 : 2)...3)
            bus = dice.roll(0...2)
        }

        var origin: String { "the " + stops[from] }
        var goal: String { "the " + stops[to] }
        var leaves: Int { times[bus][from] }
        var arrives: Int { times[bus][to] }

        var table: [[String]] {
            [["Stop", "Bus 1", "Bus 2", "Bus 3"]]
                + stops.indices.map { stop in [stops[stop]] + times.map { "\(clock: $0[stop])" } }
        }

        func reading(stop: Int, _ dice: inout Dice) -> MathsProblem.Solution {
            let others = times.map { $0[stop] } + dice.shuffled(times.flatMap { $0 })
            return .text("\(clock: times[bus][stop])", wrong: others.map { "\(clock: $0)" })
        }
    }

    private static func arrival(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        return MathsProblem(
            "A bus leaves \(route.origin) at \(clock: route.leaves).\nWhen does it reach \(route.goal)?",
            table: route.table, route.reading(stop: route.to, &dice),
            steps: [
                "Bus \(route.bus + 1) leaves \(route.origin) at \(clock: route.leaves).",
                "Follow its column down to \(route.goal): \(clock: route.arrives).",
            ])
    }

    private static func journey(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let (times, right) = (route.times[route.bus], route.arrives - route.leaves)
        let slips = [right + 40, times[3] - times[0], times[route.to - 1] - route.leaves]
        return MathsProblem(
            "How long does Bus \(route.bus + 1) take from \(route.origin) to \(route.goal)?", table: route.table,
            .number(right, slips: dice.shuffled(slips), near: level == .easy ? 5 : 2, format: .unit(" minutes")),
            steps: ["It leaves at \(clock: route.leaves) and arrives at \(clock: route.arrives)."]
                + TimeQuestions.counting(from: route.leaves, to: route.arrives) + ["So it takes \(right) minutes."])
    }

    private static func wait(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, wait) = (Route(&dice, level), dice.roll(11...27))
        let now = route.leaves - wait
        let slips = route.times.map { abs($0[route.from] - now) } + [wait + 40]
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) gets to the stop at \(route.origin) at \(clock: now).\n"
                + "How long is the wait for the next bus?", table: route.table,
            .number(wait, slips: dice.shuffled(slips.filter { $0 > 1 }), near: 2, format: .unit(" minutes")),
            steps: ["The next bus leaves \(route.origin) at \(clock: route.leaves)."]
                + TimeQuestions.counting(from: now, to: route.leaves) + ["So the wait is \(wait) minutes."])
    }

    private static func latest(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let deadline = (route.arrives + dice.roll(8...25)) / 5 * 5
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) must be at \(route.goal) by \(clock: deadline).\n"
                + "What time is the **latest** bus to catch from \(route.origin)?",
            table: route.table, route.reading(stop: route.from, &dice),
            steps: [
                "The last bus to reach \(route.goal) in time is Bus \(route.bus + 1), at \(clock: route.arrives).",
                "It leaves \(route.origin) at \(clock: route.leaves).",
            ])
    }

    private static func walkAndRide(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, walk, wait) = (Route(&dice, level), dice.roll(12...25), dice.roll(4...24))
        let home = route.leaves - wait - walk
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) leaves home at \(clock: home), walks for \(walk) minutes to "
                + "\(route.origin) and catches the next bus.\nWhen does that bus reach \(route.goal)?",
            table: route.table, route.reading(stop: route.to, &dice),
            steps: [
                "The walk ends at \(clock: home + walk).",
                "The next bus from \(route.origin) is Bus \(route.bus + 1), at \(clock: route.leaves).",
                "It reaches \(route.goal) at \(clock: route.arrives).",
            ])
    }
}

enum UnitQuestions {
    static let generator = Generator(
        maths: "units",
        easy: [convert], medium: [convert, leftOver], hard: [portions, total, miles])

    private struct Scale {
        let large: String
        let small: String
        let size: Int

        var fact: String { "1 \(large == "litres" ? "litre" : large) = \(grouped: size) \(small)" }

        func inLarge(_ amount: Int) -> String { "\(thousandths: amount * (1_000 / size)) \(large)" }
    }

    private static let mass = Scale(large: "kg", small: "g", size: 1_000)
    private static let capacity = Scale(large: "litres", small: "ml", size: 1_000)
    private static let length = Scale(large: "m", small: "cm", size: 100)
    private static let names: [(symbol: String, name: String)] = [
        ("kg", "kilograms"), ("g", "grams"), ("ml", "millilitres"), ("km", "kilometres"), ("m", "metres"),
        ("cm", "centimetres"), ("mm", "millimetres"),
    ]
    private static let scales = [
        mass, capacity, length, Scale(large: "km", small: "m", size: 1_000), Scale(large: "cm", small: "mm", size: 10),
    ]

    private static func convert(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let scale = dice.pick(scales)
        let value = level == .easy ? dice.roll(4...24) * 500 : dice.roll(11...950) * max(10, 1_000 / scale.size)
        let (amount, multiplies) = (value * scale.size / 1_000, level == .easy || dice.oneIn(2))
        let right = multiplies ? amount * 1_000 : value
        // These would offer "1 litres".
        guard ![100, 1_000, 10_000].contains(value) else { return nil }
        let (from, to) =
            multiplies ? (scale.inLarge(amount), scale.small) : ("\(grouped: amount) \(scale.small)", scale.large)
        // The options are a run of powers of ten, which may start anywhere.
        let factors = [10, 100, 1_000, 10_000]
        let tooSmall = factors.filter { right % $0 == 0 }.map { right / $0 }
        let tooLarge = factors.filter { right < 1_000_000_000 / $0 }.map { right * $0 }
        let below = dice.roll(0...tooSmall.count)
        let slips = Array(tooSmall.prefix(below)) + tooLarge + tooSmall
        let name = names.first { $0.symbol == to }?.name ?? to
        let sum = multiplies ? "\(thousandths: value) ×" : "\(grouped: amount) ÷"
        let wrong = slips.map { "\(thousandths: $0) \(to)" }
        return MathsProblem(
            dice.pick(["What is \(from) in \(name)?", "Change \(from) into \(name)."]),
            .text("\(thousandths: right) \(to)", wrong: wrong),
            steps: [scale.fact, "\(sum) \(grouped: scale.size) = \(thousandths: right)"])
    }

    private static func leftOver(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, start, verb) = dice.pick([
            (mass, "A bag of flour holds", "uses"), (capacity, "A jug holds", "pours out"),
            (length, "A ribbon measures", "cuts off"),
        ])
        let (whole, used) = (dice.roll(11...29) * scale.size / 10, dice.roll(15...95) * scale.size / 100)
        let right = whole - used
        return MathsProblem(
            "\(start) \(scale.inLarge(whole)). \(dice.pick(MathsCast.children)) \(verb) \(used) \(scale.small).\n"
                + "How much is left?",
            .number(
                right, slips: dice.shuffled([whole + used, scale.size - used, whole * 10 - used]),
                near: scale.size / 10, format: .unit(" " + scale.small)),
            steps: [
                "\(scale.inLarge(whole)) = \(grouped: whole) \(scale.small)",
                "\(grouped: whole) − \(used) = \(grouped: right) \(scale.small)",
            ])
    }

    private static func portions(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, source, part) = dice.pick([(mass, "A sack of rice", "bag"), (capacity, "A tub of soup", "bowl")])
        let (each, count) = (dice.pick([150, 200, 250, 300, 350, 400]), dice.roll(8...24))
        let whole = each * count
        return MathsProblem(
            "\(source) holds \(scale.inLarge(whole)). Each \(part) holds \(each) \(scale.small).\n"
                + "How many \(part)s can be filled?",
            .number(count, slips: dice.shuffled([count * 10, count / 2, count * 2])),
            steps: [
                "\(scale.inLarge(whole)) = \(grouped: whole) \(scale.small)", "\(grouped: whole) ÷ \(each) = \(count)",
            ])
    }

    private static func total(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, third) = (dice.roll(11...39) * 10, dice.roll(25...95), dice.roll(12...88))
        let right = (first + second + third) * 10
        let slips = [right + third * 90, right - first * 9, right - third * 9, right * 10]
        return MathsProblem(
            "Three planks measure \(length.inLarge(first)), \(second) cm and \(third * 10) mm.\n"
                + "What is their total length?",
            .number(right, slips: dice.shuffled(slips), near: 100, format: .thousandths(" m")),
            steps: [
                "\(length.inLarge(first)) = \(first) cm and \(third * 10) mm = \(third) cm",
                "\(first) + \(second) + \(third) = \(right / 10) cm", "\(right / 10) cm = \(thousandths: right) m",
            ])
    }

    private static func miles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let lots = dice.roll(3...20)
        let (from, to) = dice.oneIn(2) ? ((5, "miles"), (8, "km")) : ((8, "km"), (5, "miles"))
        let (given, right) = (lots * from.0, lots * to.0)
        return MathsProblem(
            "5 miles is about 8 km.\nAbout how far is \(given) \(from.1) in \(to.1)?",
            .number(
                right, slips: dice.shuffled([given + to.0 - from.0, given * to.0, lots]), near: to.0,
                format: .unit(" " + to.1)),
            steps: ["\(given) ÷ \(from.0) = \(lots)", "\(lots) × \(to.0) = \(right) \(to.1)"])
    }
}

enum AdditionQuestions {
    static let generator = Generator(
        maths: "addition-subtraction",
        easy: [add, subtract], medium: [add, subtract, missing], hard: [missing, upAndDown])

    private static func pair(_ dice: inout Dice, _ level: Difficulty) -> (large: Int, small: Int) {
        let small = dice.roll(level.choose(115...480, 1_150...4_800, 11_500...48_000))
        return (small + dice.roll(level.choose(60...490, 600...4_900, 6_000...49_000)), small)
    }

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

enum DivisionQuestions {
    static let generator = Generator(
        maths: "division",
        easy: [exact, exact, remainder], medium: [exact, remainder, grouping], hard: [exact, grouping])

    private static func numbers(_ dice: inout Dice, _ level: Difficulty) -> (divisor: Int, times: Int) {
        (dice.roll(level.choose(3...6, 6...9, 12...26)), dice.roll(level.choose(11...24, 23...140, 23...140)))
    }

    private static func exact(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (divisor, times) = numbers(&dice, level)
        guard times % 10 != 0 else { return nil }
        let total = divisor * times
        let parts = [times - times % 10, times % 10]
        let lostZero = times / 100 * 10 + times % 10
        return MathsProblem(
            dice.pick([
                "What is \(grouped: total) ÷ \(divisor)?",
                "Which number goes in the box?\n\(divisor) × □ = \(grouped: total)",
                "\(grouped: total) \(dice.pick(MathsCast.collections)) are shared equally between \(divisor) children.\n"
                    + "How many does each child get?",
            ]), .number(times, slips: times > 100 ? [lostZero, times + 10] : dice.shuffled([times + 10, times - 10])),
            steps: ["Split \(grouped: total) into \(numbers: parts.map { $0 * divisor }, between: " and ")."]
                + parts.map { "\(grouped: $0 * divisor) ÷ \(divisor) = \($0)" }
                + ["\(parts[0]) + \(parts[1]) = \(times)"])
    }

    private static func remainder(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (divisor, times) = (dice.roll(6...9), dice.roll(level == .easy ? 4...11 : 23...99))
        let over = dice.roll(1...divisor - 1)
        let total = divisor * times + over
        return MathsProblem(
            "What is the remainder when \(total) is divided by \(divisor)?",
            MathsProblem.pick(over, among: [divisor - over] + dice.shuffled(Array(0..<divisor))),
            steps: ["\(divisor) × \(times) = \(total - over)", "\(total) − \(total - over) = \(over)"])
    }

    private static func grouping(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (size, times) = (numbers(&dice, level).divisor, dice.roll(12...34))
        let over = dice.roll(1...size - 1)
        let total = size * times + over
        let division = "\(total) ÷ \(size) = \(times) remainder \(over)"
        if dice.oneIn(2) {
            return MathsProblem(
                "\(total) people are going on a boat trip. Each boat holds \(size) people.\nHow many boats are needed?",
                .number(times + 1, slips: dice.shuffled([times, times + over]) + [over]),
                steps: [division, "One more boat is needed for the rest, which makes \(times + 1)."])
        }
        return MathsProblem(
            "A baker has \(total) buns. Each tray holds \(size) buns.\nHow many trays can be **filled**?",
            .number(times, slips: [times + 1, over, times + over]),
            steps: [division, "The rest will not fill a tray, so the answer is \(times)."])
    }
}

enum FactorQuestions {
    static let generator = Generator(
        maths: "factors-primes",
        easy: [factor, multiple], medium: [prime, factorCount, highestFactor],
        hard: [prime, lowestMultiple, primeProduct])

    private static func factors(_ number: Int) -> [Int] { (1...number).filter { number % $0 == 0 } }

    private static func factor(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let number = dice.roll(3...9) * dice.roll(4...10)
        let right = dice.pick(factors(number).filter { $0 > 2 && $0 < 15 })
        let others = dice.shuffled((2...15).filter { number % $0 != 0 })
        return MathsProblem(
            "Which of these is a factor of \(number)?", MathsProblem.pick(right, among: others),
            steps: ["\(right) × \(number / right) = \(number)", "Each of the others leaves a remainder."])
    }

    private static func multiple(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (table, times) = (dice.pick([3, 4, 6, 7, 8, 9]), dice.roll(4...12))
        let others = (table * 3...table * 13).filter { $0 % table != 0 && (table % 2 == 1 || $0 % 2 == 0) }
        return MathsProblem(
            "Which of these is a multiple of \(table)?", MathsProblem.pick(table * times, among: dice.shuffled(others)),
            steps: ["\(table) × \(times) = \(table * times)", "The others are not in the \(table) times table."])
    }

    private static func prime(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let odd = (level == .hard ? 49...99 : 7...49).filter { $0 % 2 == 1 && $0 % 5 != 0 }
        let right = dice.pick(odd.filter { factors($0).count == 2 })
        let others = dice.pick(4, from: odd.filter { factors($0).count > 2 })
        return MathsProblem(
            "Which of these is a prime number?", MathsProblem.pick(right, among: others),
            steps: others.sorted().map { "\($0) = \(factors($0)[1]) × \($0 / factors($0)[1])" }
                + ["Only \(right) has no factors but 1 and itself."])
    }

    private static func factorCount(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let number = dice.roll(3...8) * dice.roll(4...10)
        let all = factors(number)
        return MathsProblem(
            "How many factors does \(number) have?",
            .number(all.count, slips: dice.shuffled([all.count - 2, all.count / 2, all.count + 1])),
            steps: all.filter { $0 * $0 <= number }.map { "\($0) × \(number / $0)" }
                + ["The factors are \(numbers: all). That is \(all.count) factors."])
    }

    private static func highestFactor(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (shared, parts) = (dice.pick([4, 6, 8, 9, 12, 14, 15]), dice.pick(2, from: [2, 3, 5, 7]).sorted())
        let (first, second) = (shared * parts[0], shared * parts[1])
        let slips = dice.shuffled(factors(first) + factors(second)).filter { $0 > 1 }
        return MathsProblem(
            "What is the highest common factor of \(first) and \(second)?", .number(shared, slips: slips),
            steps: [first, second].map { "Factors of \($0): \(numbers: factors($0))" }
                + ["The highest in both lists is \(shared)."])
    }

    private static func lowestMultiple(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let pair = dice.pick(2, from: [4, 6, 8, 9, 10, 12, 14, 15, 18, 20]).sorted()
        let (first, second) = (pair[0], pair[1])
        let right = MathsFraction.commonMultiple(first, second)
        guard right > second, right < first * second, right / first <= 8 else { return nil }
        let isStory = dice.oneIn(2)
        let story =
            "One light flashes every \(first) seconds. Another flashes every \(second) seconds.\n"
            + "They have just flashed together. How long is it until they next flash together?"
        let slips = [first * second, first + second, right * 2, right / 2, right - first, right - second]
        return MathsProblem(
            isStory ? story : "What is the lowest common multiple of \(first) and \(second)?",
            .number(right, slips: dice.shuffled(slips), near: first, format: .unit(isStory ? " seconds" : "")),
            steps: pair.map { "Multiples of \($0): \(numbers: Array(stride(from: $0, through: right, by: $0)))" }
                + ["The first in both lists is \(right)."])
    }

    private static func primeProduct(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let primes = [2, dice.pick([2, 3]), dice.pick([3, 5]), dice.pick([3, 5, 7])].sorted()
        let number = primes.reduce(1, *)
        let write = { (parts: [Int]) in "\(numbers: parts.sorted(), between: " × ")" }
        let (a, b, c, d) = (primes[0], primes[1], primes[2], primes[3])
        let unfinished = dice.shuffled([[a * b, c, d], [a, b, c * d], [a, b * c, d]]).prefix(2)
        let miscounted = dice.shuffled([[a, b, c, d == 7 ? 5 : 7], [a, 5 - b, c, d], [a, a, b, c, d]])
        return MathsProblem(
            "Which shows \(number) as a product of **prime** factors?",
            .text(write(primes), wrong: (Array(unfinished) + miscounted).map(write)),
            steps: [
                "Keep dividing by primes.", "\(number) ÷ \(a) = \(number / a)", "\(number / a) ÷ \(b) = \(c * d)",
                "\(c * d) ÷ \(c) = \(d), which is prime.", "So \(number) = \(write(primes)).",
            ])
    }
}

enum MultiplicationQuestions {
    static let generator = Generator(
        maths: "multiplication",
        easy: [product], medium: [product, product, roundNumbers], hard: [product, product, knownFact])

    private static func product(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let first = dice.roll(level.choose(13...79, 112...689, 112...489))
        let second = dice.roll(level == .hard ? 13...48 : 3...9)
        guard first % 10 != 0, second % 10 != 0 else { return nil }
        let total = first * second
        let (kept, split) = level == .hard ? (first, second) : (second, first)
        let parts = [100, 10, 1].map { (unit: Int) in split / unit % 10 * unit }.filter { $0 > 0 }
        let lostCarry = total - first % 10 * (second % 10) / 10 * 10
        let lostZero = total - kept * (split / 10 % 10) * 9
        return MathsProblem(
            dice.pick([
                "What is \(first) × \(second)?",
                "A box holds \(first) \(dice.pick(MathsCast.collections)).\nHow many are there in \(second) boxes?",
                "A farmer plants \(second) rows of \(first) cabbages.\nHow many cabbages is that?",
            ]), .number(total, slips: dice.shuffled([lostCarry, lostZero, total + first, total - first]), near: 10),
            steps: parts.map { "\(kept) × \($0) = \(grouped: kept * $0)" }
                + ["\(numbers: parts.map { $0 * kept }, between: " + ") = \(grouped: total)"])
    }

    private static func roundNumbers(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, unit) = (dice.roll(3...9), dice.roll(3...9), dice.pick([10, 100]))
        let scale = unit * 10
        let total = first * second * scale
        return MathsProblem(
            "What is \(first * 10) × \(second * unit)?",
            .number(total, slips: dice.shuffled([total / 10, total * 10, (first + second) * scale]), near: scale),
            steps: [
                "\(first) × \(second) = \(first * second)", "10 × \(unit) = \(grouped: scale)",
                "\(first * second) × \(grouped: scale) = \(grouped: total)",
            ])
    }

    private static func knownFact(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, more) = (dice.roll(123...489), dice.roll(23...78), dice.roll(1...2))
        let known = first * second
        let total = known + more * first
        return MathsProblem(
            "\(first) × \(second) = \(grouped: known)\nUse this fact to help.\nWhat is \(first) × \(second + more)?",
            .number(total, slips: [known + more * second, known + more, total + first, total + second], near: 10),
            steps: [
                "You need \(more) more \(more == 1 ? "lot" : "lots") of \(first).",
                "\(grouped: known) + \(more * first) = \(grouped: total)",
            ])
    }
}

enum NegativeNumberQuestions {
    static let generator = Generator(
        maths: "negative-numbers",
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

enum OperationOrderQuestions {
    static let generator = Generator(
        maths: "order-of-operations",
        easy: [productLast, bracketFirst], medium: [quotientInside, twoProducts],
        hard: [squareAndBracket, bracketInside])

    private static func problem(_ sum: String, _ right: Int, slips: [Int], _ dice: inout Dice, steps: [String])
        -> MathsProblem
    {
        MathsProblem(dice.pick(["What is \(sum)?", "Work out \(sum)."]), .number(right, slips: slips), steps: steps)
    }

    private static func productLast(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (b, c, adds) = (dice.roll(2...9), dice.roll(2...6), dice.oneIn(2))
        let a = dice.roll(3...15) + (adds ? 0 : b * c)
        let (sign, signed) = adds ? ("+", b) : ("−", -b)
        let right = a + signed * c
        return problem(
            "\(a) \(sign) \(b) × \(c)", right, slips: [(a + signed) * c, a + signed + c, a - signed * c], &dice,
            steps: ["Multiply first: \(b) × \(c) = \(b * c)", "\(a) \(sign) \(b * c) = \(right)"])
    }

    private static func bracketFirst(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, gap, c) = (dice.roll(3...9), dice.roll(2...9), dice.roll(2...8))
        let b = c + gap
        return problem(
            "\(a) × (\(b) − \(c))", a * gap, slips: [a * b - c, a + gap, a * gap - a, a * (b + c)], &dice,
            steps: ["Brackets first: \(b) − \(c) = \(gap)", "\(a) × \(gap) = \(a * gap)"])
    }

    private static func quotientInside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (c, share, d) = (dice.roll(2...6), dice.roll(2...8), dice.roll(2...9))
        let (a, b) = (c * dice.roll(share + 2...share + 9), c * share)
        let right = a - share + d
        return problem(
            "\(a) − \(b) ÷ \(c) + \(d)", right, slips: [(a - b) / c + d, a - share - d, a + share + d], &dice,
            steps: [
                "Divide first: \(b) ÷ \(c) = \(share)", "Then go from left to right.",
                "\(a) − \(share) + \(d) = \(right)",
            ])
    }

    private static func twoProducts(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, c, d) = (dice.roll(3...9), dice.roll(3...9), dice.roll(2...9), dice.roll(2...6))
        let (left, right) = (a * b, c * d)
        return problem(
            "\(a) × \(b) + \(c) × \(d)", left + right, slips: [(left + c) * d, left + c + d, a * (b + right)], &dice,
            steps: [
                "Multiply first: \(a) × \(b) = \(left) and \(c) × \(d) = \(right)",
                "\(left) + \(right) = \(left + right)",
            ])
    }

    private static func squareAndBracket(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, gap, d) = (dice.roll(6...12), dice.roll(2...5), dice.roll(2...6), dice.roll(2...9))
        let (square, product, c) = (a * a, b * gap, d + gap)
        let slips = [(square - b) * gap, a * 2 - product, square - b * c - d, square + product]
        return problem(
            "\(a)² − \(b) × (\(c) − \(d))", square - product, slips: dice.shuffled(slips), &dice,
            steps: [
                "Brackets first: \(c) − \(d) = \(gap)", "\(a)² = \(square)", "\(b) × \(gap) = \(product)",
                "\(square) − \(product) = \(square - product)",
            ])
    }

    private static func bracketInside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, share, c, d, e) = (
            dice.roll(5...30), dice.roll(3...9), dice.roll(2...6), dice.roll(2...6), dice.roll(2...5)
        )
        let (b, product) = (share * (c + d), share * e)
        return problem(
            "\(a) + \(b) ÷ (\(c) + \(d)) × \(e)", a + product, slips: [(a + share) * e, product, a + share + e], &dice,
            steps: [
                "Brackets first: \(c) + \(d) = \(c + d)", "\(b) ÷ \(c + d) = \(share)",
                "\(share) × \(e) = \(product)", "\(a) + \(product) = \(a + product)",
            ])
    }
}

enum PlaceValueQuestions {
    static let generator = Generator(
        maths: "place-value",
        easy: [digit, fromParts], medium: [digit, fromParts, shift], hard: [decimalDigit, shift, twoDigits])

    private static let powers = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000]
    private static let columns = [
        "ones", "tens", "hundreds", "thousands", "ten thousands", "hundred thousands", "millions",
    ]

    private static func digits(_ count: Int, _ dice: inout Dice) -> (digits: [Int], number: Int) {
        let digits = dice.pick(count, from: Array(1...9))
        return (digits, digits.reversed().reduce(0) { $0 * 10 + $1 })
    }

    private static func digit(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (digits, number) = digits(level == .easy ? 5 : 7, &dice)
        let place = dice.roll(0...digits.count - 1)
        let (digit, value) = (digits[place], digits[place] * powers[place])
        let others = dice.shuffled(Array(powers.prefix(digits.count))).map { $0 * digit }
        return MathsProblem(
            dice.pick([
                "What is the value of the digit \(digit) in \(grouped: number)?",
                "What is the digit \(digit) worth in the number \(grouped: number)?",
            ]), MathsProblem.pick(value, among: others),
            steps: ["The \(digit) is in the \(columns[place]) column.", "So it is worth \(grouped: value)."])
    }

    private static func decimalDigit(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (digits, number) = digits(5, &dice)
        let place = dice.roll(0...3)
        let (digit, value) = (digits[place], digits[place] * powers[place])
        let column = ["thousandths", "hundredths", "tenths", "ones"][place]
        return MathsProblem(
            "What is the value of the digit \(digit) in \(thousandths: number)?",
            .text("\(thousandths: value)", wrong: powers.map { "\(thousandths: $0 * digit)" }),
            steps: [
                "After the point come tenths, then hundredths, then thousandths.",
                "The \(digit) is in the \(column) column, so it is worth \(thousandths: value).",
            ])
    }

    private static func fromParts(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let top = level == .easy ? 3 : 5
        let places = [top] + dice.pick(2, from: Array(0..<top)).sorted(by: >)
        let counts = dice.pick(3, from: Array(2...9))
        let values = zip(counts, places).map { $0 * powers[$1] }
        let total = values.reduce(0, +)
        var slips: [Int] = []
        for _ in 0..<8 {
            let wrongPlaces = dice.pick(3, from: Array(0...top + dice.roll(0...1)))
            slips.append(zip(counts, wrongPlaces).reduce(0) { $0 + $1.0 * powers[$1.1] })
        }
        let parts = zip(counts, places).map { "\($0) \(columns[$1])" }
        return MathsProblem(
            "Which number is made of \(inProse: level == .easy ? parts : dice.shuffled(parts))?",
            .number(total, slips: slips, near: 10),
            steps: ["\(numbers: values, between: " + ") = \(grouped: total)", "A zero holds each empty column."])
    }

    private static func shift(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (_, digits) = digits(level == .hard ? 3 : 2, &dice)
        let places = dice.roll(1...(level == .hard ? 3 : 2))
        let low = dice.roll(level == .hard ? 0...1 : 1...2)
        let (small, large) = (digits * powers[low], digits * powers[low + places])
        let grows = dice.oneIn(2)
        let sum = "\(thousandths: grows ? small : large) \(grows ? "×" : "÷") \(grouped: powers[places])"
        let result = grows ? large : small
        let others = dice.shuffled(Array(powers.prefix(6))).map { "\(thousandths: digits * $0)" }
        return MathsProblem(
            "What is \(sum)?", .text("\(thousandths: result)", wrong: others),
            steps: [
                "Move every digit \(places, counting: "place") to the \(grows ? "left" : "right").",
                "\(sum) = \(thousandths: result)",
            ])
    }

    private static func twoDigits(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (digits, number) = digits(6, &dice)
        let places = dice.pick(2, from: Array(1...5)).sorted(by: >)
        let (first, second) = (digits[places[0]], digits[places[1]])
        let (high, low) = (first * powers[places[0]], second * powers[places[1]])
        let slips = [high + low, high - low / 10, high / 10 - low, (high - low) * 10, (high - low) / 10]
        return MathsProblem(
            "Look at the number \(grouped: number).\nHow much more is the \(first) worth than the \(second)?",
            .number(high - low, slips: dice.shuffled(slips), near: powers[places[1]]),
            steps: [
                "The \(first) is worth \(grouped: high).", "The \(second) is worth \(grouped: low).",
                "\(grouped: high) − \(grouped: low) = \(grouped: high - low)",
            ])
    }
}

enum RomanNumeralQuestions {
    static let generator = Generator(
        maths: "roman-numerals",
        easy: [read, write], medium: [read, write], hard: [read, write, add])

    static func parts(of number: Int) -> [(value: Int, letters: String)] {
        let letters = ["I", "V", "X", "L", "C", "D", "M", "", ""]
        let shapes: [[Int]] = [[], [0], [0, 0], [0, 0, 0], [0, 1], [1], [1, 0], [1, 0, 0], [1, 0, 0, 0], [0, 2]]
        return [(1_000, 6), (100, 4), (10, 2), (1, 0)].compactMap { (unit: Int, first: Int) in
            let digit = number / unit % 10
            return digit == 0 ? nil : (digit * unit, shapes[digit].map { letters[first + $0] }.joined())
        }
    }

    private static func number(_ dice: inout Dice, _ level: Difficulty) -> Int {
        dice.roll(level.choose(11...49, 51...499, 1_400...2_029))
    }

    private static func misreadings(_ number: Int) -> [Int] {
        [1, 10, 100].flatMap { (unit: Int) -> [Int] in
            switch number / unit % 10 {
            case 4, 9: [number + 2 * unit]
            case 6: [number - 2 * unit]
            case 5, 7, 8: [number + 5 * unit]
            case 0: []
            default: [number + unit]
            }
        } + [number - 10, number + 10]
    }

    private static func working(_ number: Int) -> String {
        parts(of: number).map { "\($0.letters) = \(grouped: $0.value)" }.joined(separator: "\n")
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let number = number(&dice, level)
        let letters = MathsFormat.roman.write(number)
        let chapter = "A chapter of a book is numbered \(letters).\nWhat number is this?"
        return MathsProblem(
            level == .easy && dice.oneIn(2) ? chapter : "What number is the Roman numeral \(letters)?",
            .number(number, slips: misreadings(number)),
            steps: [working(number), "So \(letters) is \(grouped: number)."])
    }

    private static func write(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let number = number(&dice, level)
        let year = "A bridge was built in \(number).\nHow is this year written in Roman numerals?"
        return MathsProblem(
            level == .hard ? year : "What is \(number) in Roman numerals?",
            .number(number, slips: misreadings(number), format: .roman),
            steps: [working(number), "So \(number) is \(MathsFormat.roman.write(number))."])
    }

    private static func add(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.roll(41...199), dice.roll(14...99))
        let write = MathsFormat.roman.write
        let slips = misreadings(first).prefix(2).map { $0 + second } + [first - second]
        return MathsProblem(
            "These are Roman numerals.\nWhat is \(write(first)) + \(write(second))?",
            .number(first + second, slips: slips, format: .roman),
            steps: [
                "\(write(first)) is \(first), and \(write(second)) is \(second).",
                "\(first) + \(second) = \(first + second)", "\(first + second) is \(write(first + second)).",
            ])
    }
}

enum RoundingQuestions {
    static let generator = Generator(
        maths: "rounding",
        easy: [whole], medium: [whole, decimal], hard: [decimal, limit, estimate])

    private static func rounded(_ value: Int, to unit: Int) -> Int { (value + unit / 2) / unit * unit }

    private static func problem(_ prompt: String, _ value: Int, unit: Int, format: MathsFormat) -> MathsProblem? {
        guard value % unit != 0 else { return nil }
        let (below, right) = (value / unit * unit, rounded(value, to: unit))
        let wrongWay = right == below ? below + unit : below
        let slips = [wrongWay, rounded(value, to: unit * 10), rounded(value, to: max(1, unit / 10))]
        let position = right == below ? "below" : value % unit * 2 == unit ? "exactly" : "past"
        let verdict = "is \(position) halfway, so it rounds \(right == below ? "down" : "up")"
        return MathsProblem(
            prompt, .number(right, slips: slips, near: unit, format: format),
            steps: [
                "\(format.write(value)) lies between \(format.write(below)) and \(format.write(below + unit)).",
                "Halfway is \(format.write(below + unit / 2)).",
                "\(format.write(value)) \(verdict) to \(format.write(right)).",
            ])
    }

    private static func whole(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let value = dice.roll(level == .easy ? 520...4_999 : 52_000...899_999)
        let unit = dice.pick(level == .easy ? [10, 100] : [100, 1_000, 10_000])
        let prompt = dice.pick([
            "Round \(grouped: value) to the nearest \(grouped: unit).",
            "\(grouped: value) people visited a castle.\nWhat is this to the nearest \(grouped: unit)?",
            "A library has \(grouped: value) books.\nWhat is this to the nearest \(grouped: unit)?",
        ])
        return problem(prompt, value, unit: unit, format: .plain)
    }

    private static func decimal(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let value = level == .hard ? dice.roll(1_001...49_999) : dice.roll(501...4_999) * 10
        let unit = dice.pick(level == .hard ? [10, 100] : [100, 1_000])
        // An answer such as 3.0 would lose the zero that shows its accuracy.
        guard unit == 1_000 || rounded(value, to: unit) % (unit * 10) != 0 else { return nil }
        let name = unit == 10 ? "hundredth" : unit == 100 ? "tenth" : "whole number"
        let prompt = "Round \(thousandths: value) to the nearest \(name)."
        return problem(prompt, value, unit: unit, format: .thousandths(""))
    }

    private static func limit(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let unit = dice.pick([100, 1_000])
        let crowd = dice.roll(12...95) * unit
        let (least, most) = (crowd - unit / 2, crowd + unit / 2 - 1)
        let wantsMost = dice.oneIn(2)
        let slips =
            wantsMost
            ? [most + 1, crowd + unit - 1, most + 1 - unit / 10, crowd + unit / 20 - 1, least, least - 1, most + 2]
            : [least - 1, least + 1, crowd - unit + 1, crowd - unit / 20, most, crowd - unit, least - unit / 10]
        return MathsProblem(
            "The crowd at a match is \(grouped: crowd), to the nearest \(grouped: unit).\n"
                + "What is the **\(wantsMost ? "largest" : "smallest")** number of people there could be?",
            .number(wantsMost ? most : least, slips: dice.shuffled(slips)),
            steps: wantsMost
                ? [
                    "\(grouped: most + 1) is halfway, so it rounds up to \(grouped: crowd + unit).",
                    "The largest that rounds down is one less: \(grouped: most).",
                ]
                : [
                    "\(grouped: least - 1) rounds down to \(grouped: crowd - unit).",
                    "\(grouped: least) is halfway, so it is the smallest that rounds up to \(grouped: crowd).",
                ])
    }

    private static func estimate(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.roll(21...94), dice.roll(21...94))
        guard first % 10 != 0, second % 10 != 0 else { return nil }
        let (left, right) = (rounded(first, to: 10), rounded(second, to: 10))
        let product = left * right
        let cut = (first / 10) * (second / 10) * 100
        return MathsProblem(
            "Estimate \(first) × \(second) by rounding each number to the nearest 10.",
            .number(product, slips: [cut, product / 10, product * 10, (left + 10) * right], near: 100),
            steps: [
                "\(first) rounds to \(left), and \(second) rounds to \(right).",
                "\(left) × \(right) = \(grouped: product)",
            ])
    }
}

enum SquareNumberQuestions {
    static let generator = Generator(
        maths: "squares-cubes",
        easy: [square, spot], medium: [combine, spot, root], hard: [combine, root])

    private static func power(_ base: Int, cubed: Bool) -> (value: Int, text: String, working: String) {
        let value = base * base * (cubed ? base : 1)
        let text = "\(base)\(cubed ? "³" : "²")"
        let factors = Array(repeating: base, count: cubed ? 3 : 2)
        return (value, text, "\(text) = \(numbers: factors, between: " × ") = \(grouped: value)")
    }

    private static func square(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let base = dice.roll(4...12)
        let (value, text, working) = power(base, cubed: false)
        let slips = [base * 2, value + 2 * base + 1, value - 2 * base + 1, base * 10 + 2, value + base]
        return MathsProblem(
            dice.pick(["What is \(text)?", "What is \(base) squared?"]),
            .number(value, slips: dice.shuffled(slips), near: base), steps: [working])
    }

    private static func spot(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let cubed = level != .easy
        let bases = cubed ? 2...6 : 3...12
        let all = bases.map { power($0, cubed: cubed).value }
        let (value, _, working) = power(dice.roll(bases), cubed: cubed)
        let decoys =
            cubed ? [6, 9, 16, 25, 36, 81, 100, 144, 225, 300] : [8, 12, 18, 24, 27, 32, 48, 56, 72, 99, 110, 125]
        return MathsProblem(
            "Which of these is a \(cubed ? "cube" : "square") number?",
            MathsProblem.pick(value, among: dice.shuffled(decoys)),
            steps: [working, "The \(cubed ? "cube" : "square") numbers go 1, \(cubed ? "" : "4, ")\(numbers: all)."])
    }

    private static func combine(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let cubed = level == .hard
        let (a, b, sign) = (dice.roll(cubed ? 3...6 : 5...12), dice.roll(3...9), dice.pick([-1, 1]))
        let (first, second) = (power(a, cubed: cubed), power(b, cubed: false))
        let (right, mark) = (first.value + sign * second.value, sign < 0 ? "−" : "+")
        let doubled = a * (cubed ? 3 : 2) + sign * b * 2
        let slips = [doubled, power(a + sign * b, cubed: false).value, first.value + sign * b * 2]
        return MathsProblem(
            "What is \(first.text) \(mark) \(second.text)?",
            .number(right, slips: dice.shuffled(slips + [first.value - sign * second.value])),
            steps: [first.working, second.working, "\(first.value) \(mark) \(second.value) = \(right)"])
    }

    private static func root(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (base, extra) = (dice.roll(5...12), level == .hard ? dice.roll(5...30) : 0)
        let (value, _, working) = power(base, cubed: false)
        let action = extra > 0 ? "squares it and adds \(extra)" : "squares it"
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) thinks of a positive number\(extra > 0 ? "," : " and") \(action). "
                + "The answer is \(value + extra).\nWhat was the number?",
            .number(base, slips: dice.shuffled([value / 2, base - 1, base * 2])),
            steps: [extra > 0 ? "\(value + extra) − \(extra) = \(value)" : "", working, "So the number was \(base)."])
    }
}

enum AverageQuestions {
    static let generator = Generator(
        maths: "averages",
        easy: [mean, mode, range], medium: [mean, median], hard: [missingScore, newMean])

    private static func opening(_ values: [Int], _ dice: inout Dice) -> String {
        let name = dice.pick(MathsCast.children)
        let subject = dice.pick([
            "\(name)'s scores in some games", "the numbers of pages that \(name) read each day",
            "the numbers of birds that \(name) saw each day",
        ])
        return "Here are \(subject).\n\(numbers: values)\n"
    }

    private static func mean(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let count = level == .easy ? dice.roll(3...4) : dice.roll(5...6)
        var values = (0..<count).map { _ in dice.roll(level == .easy ? 2...14 : 8...36) }
        values[0] += (count - values.reduce(0, +) % count) % count
        let (total, sorted) = (values.reduce(0, +), values.sorted())
        return MathsProblem(
            opening(values, &dice) + "What is the **mean**?",
            .number(total / count, slips: dice.shuffled([total, sorted[count / 2], sorted[count - 1] - sorted[0]])),
            steps: ["\(numbers: values, between: " + ") = \(total)", "\(total) ÷ \(count) = \(total / count)"])
    }

    private static func mode(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let kinds = dice.pick(5, from: Array(2...15))
        return MathsProblem(
            opening(dice.shuffled(kinds + [kinds[0], kinds[0], kinds[1]]), &dice) + "What is the **mode**?",
            MathsProblem.pick(kinds[0], among: kinds),
            steps: ["The mode is the most common number.", "\(kinds[0]) appears three times, more than any other."])
    }

    private static func range(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let values = dice.pick(5, from: Array(3...25))
        let sorted = values.sorted()
        let (low, high) = (sorted[0], sorted[4])
        return MathsProblem(
            opening(values, &dice) + "What is the **range**?",
            .number(high - low, slips: dice.shuffled([high, abs(values[4] - values[0]), sorted[2], high + low])),
            steps: ["The largest is \(high) and the smallest is \(low).", "\(high) − \(low) = \(high - low)"])
    }

    private static func median(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let values = dice.pick(7, from: Array(8...40))
        let sorted = values.sorted()
        guard values[3] != sorted[3] else { return nil }
        return MathsProblem(
            opening(values, &dice) + "What is the **median**?", .number(sorted[3], slips: [values[3]] + values),
            steps: ["Put them in order: \(numbers: sorted)", "The middle one is \(sorted[3])."])
    }

    private static func missingScore(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (mean, count) = (dice.roll(12...25), dice.roll(4...5))
        let known = (1..<count).map { _ in mean + dice.roll(-7...7) }
        let (sum, total) = (known.reduce(0, +), mean * count)
        guard total - sum != mean, total - sum > 4 else { return nil }
        return MathsProblem(
            "The mean of \(count) scores is \(mean). All but one of the scores are shown here.\n\(numbers: known)\n"
                + "What is the missing score?",
            .number(total - sum, slips: [mean, sum / (count - 1), 2 * mean - total + sum]),
            steps: [
                "The scores add up to \(count) × \(mean) = \(total)", "\(numbers: known, between: " + ") = \(sum)",
                "\(total) − \(sum) = \(total - sum)",
            ])
    }

    private static func newMean(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, mean, rise) = (dice.roll(3...6), dice.roll(12...24), dice.pick([-1, 1, 2, 3]))
        let (before, after) = (count * mean, (count + 1) * (mean + rise))
        return MathsProblem(
            "After \(count) games, \(dice.pick(MathsCast.children))'s mean score is \(mean). "
                + "The score in the next game is \(after - before).\nWhat is the mean score now?",
            .number(mean + rise, slips: dice.shuffled([(mean + after - before) / 2, mean, after / count])),
            steps: [
                "The old total is \(count) × \(mean) = \(before)",
                "The new total is \(before) + \(after - before) = \(after)",
                "\(after) ÷ \(count + 1) = \(mean + rise)",
            ])
    }
}

enum BarChartQuestions {
    static let generator = Generator(
        maths: "bar-charts",
        easy: [read, difference], medium: [difference, total], hard: [mean, share])

    private static func survey(_ dice: inout Dice, _ level: Difficulty) -> (opening: String, chart: ScaledChart) {
        let (topic, names) = dice.pick([
            ("fruit", ["Apples", "Pears", "Plums", "Grapes", "Melons"]),
            ("pet", ["Cats", "Dogs", "Fish", "Rabbits", "Ponies"]),
            ("sport", ["Tennis", "Rugby", "Judo", "Netball", "Cricket"]),
            ("club", ["Art", "Chess", "Drama", "Music", "Dance"]),
        ])
        let step = dice.pick(level.choose([1, 2, 5], [2, 4, 5, 10], [3, 4, 5, 15]))
        let values = dice.pick(5, from: Array(1...10)).map { $0 * step }
        let chart = ScaledChart(title: "Number of votes", names: dice.shuffled(names), step: step, values: values)
        return ("Some children each voted for one favourite \(topic).\n", chart)
    }

    private static func readings(_ chart: ScaledChart) -> [String] {
        [chart.scaleHint, "\(numbers: chart.values, between: " + ") = \(chart.values.reduce(0, +))"]
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((opening, chart), bar) = (survey(&dice, level), dice.roll(0...4))
        let value = chart.values[bar]
        return MathsProblem(
            opening + "How many voted for \(chart.names[bar].lowercased())?", figure: chart.bars,
            .number(value, slips: dice.shuffled([value - chart.step] + chart.values), near: chart.step),
            steps: [chart.scaleHint, "The bar for \(chart.names[bar].lowercased()) reaches \(value)."])
    }

    private static func difference(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((opening, chart), bars) = (survey(&dice, level), dice.pick(2, from: Array(0...4)))
        let (high, low, names) = (
            chart.values[bars[0]], chart.values[bars[1]], bars.map { chart.names[$0].lowercased() }
        )
        let gap = high - low
        return MathsProblem(
            opening + "How many more voted for \(names[0]) than for \(names[1])?", figure: chart.bars,
            .number(gap, slips: dice.shuffled([gap / chart.step, high, high + low]), near: chart.step),
            steps: [
                chart.scaleHint, "There are \(high) for \(names[0]) and \(low) for \(names[1]).",
                "\(high) − \(low) = \(gap)",
            ])
    }

    private static func total(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (opening, chart) = survey(&dice, level)
        let total = chart.values.reduce(0, +)
        return MathsProblem(
            opening + "How many children voted altogether?", figure: chart.bars,
            .number(
                total, slips: dice.shuffled([total - chart.values[4], total / chart.step, total + 10]), near: chart.step
            ),
            steps: readings(chart))
    }

    private static func mean(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (opening, chart) = survey(&dice, level)
        let total = chart.values.reduce(0, +)
        guard total % 5 == 0 else { return nil }
        return MathsProblem(
            opening + "What is the mean number of votes for the five choices?", figure: chart.bars,
            .number(total / 5, slips: dice.shuffled([total, chart.values.sorted()[2], chart.values[2]])),
            steps: readings(chart) + ["\(total) ÷ 5 = \(total / 5)"])
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((opening, chart), bar) = (survey(&dice, level), dice.roll(0...4))
        let (value, total, name) = (chart.values[bar], chart.values.reduce(0, +), chart.names[bar].lowercased())
        let right = MathsFraction(value, total)
        guard right.bottom <= 12 else { return nil }
        let slips = [MathsFraction(value, total - value), MathsFraction(value, chart.step * 10), MathsFraction(1, 5)]
        return MathsProblem(
            opening + "What fraction of the children voted for \(name)?", figure: chart.bars,
            .fraction(right, slips: dice.shuffled(slips)),
            steps: readings(chart) + ["The share for \(name) is \(MathsFraction.simplifying(value, total))."])
    }
}

enum LineGraphQuestions {
    static let generator = Generator(
        maths: "line-graphs",
        easy: [read], medium: [change, between], hard: [fastestHour, hourlyMean])

    private struct Story {
        let opening: String
        let quantity: String
        let unit: String
        let chart: ScaledChart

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

enum PieChartQuestions {
    static let generator = Generator(
        maths: "pie-charts",
        easy: [count, missingPercentage], medium: [count, missingPercentage], hard: [count, fromOneSlice])

    private struct Pie {
        let subject: String
        let names: [String]
        let shares: [Int]
        let whole: Int

        init(_ dice: inout Dice, whole: Int) {
            let (subject, names) = dice.pick([
                ("favourite fruit", ["Apples", "Pears", "Plums", "Grapes"]),
                ("favourite pet", ["Cats", "Dogs", "Fish", "Rabbits"]),
                ("favourite season", ["Spring", "Summer", "Autumn", "Winter"]),
                ("favourite club", ["Art", "Chess", "Drama", "Music"]),
            ])
            let splits: [[Int]] =
                switch whole {
                case 24: [[12, 6, 3, 3], [8, 8, 4, 4], [9, 6, 6, 3], [8, 6, 6, 4], [12, 4, 4, 4]]
                case 100:
                    [[40, 25, 20, 15], [35, 30, 20, 15], [45, 25, 15, 15], [30, 30, 25, 15], [35, 25, 20, 20]]
                default:
                    [
                        [150, 90, 60, 60], [135, 105, 75, 45], [120, 100, 80, 60], [144, 90, 72, 54],
                        [160, 80, 70, 50],
                    ]
                }
            self.subject = subject
            self.names = dice.shuffled(names)
            self.shares = dice.shuffled(dice.pick(splits))
            self.whole = whole
        }

        func part(_ slice: Int) -> MathsFraction { MathsFraction(shares[slice], whole) }

        func mark(_ slice: Int) -> String {
            whole == 24 ? "\(part(slice).top)/\(part(slice).bottom)" : "\(shares[slice])\(whole == 100 ? "%" : "°")"
        }

        func fact(_ slice: Int) -> String {
            let share =
                whole == 24
                ? part(slice).text
                : "\(mark(slice)) out of \(whole)\(whole == 100 ? "%" : "°"), which is \(part(slice).text)"
            return "The slice for \(names[slice].lowercased()) is \(share) of the circle."
        }

        func figure(hiding hidden: Int? = nil) -> Figure {
            let centre = SketchPoint(175, 125)
            var sketch = Sketch()
            var (before, description) = (0, "A pie chart with four slices.")
            for slice in shares.indices {
                let (start, end) = (before * 360 / whole, (before + shares[slice]) * 360 / whole)
                let (middle, label) = ((start + end) / 2, slice == hidden ? "?" : mark(slice))
                sketch.sector(
                    centre, radius: 95, from: start, sweep: end - start, fill: slice % 2 == 0 ? .pale : .white,
                    pen: .plain)
                let anchor: Sketch.Anchor = abs(middle - 180) < 15 ? .middle : middle < 180 ? .start : .end
                sketch.label(names[slice], at: centre.moved(107, bearing: middle), anchor: anchor)
                sketch.label(label, at: centre.moved(63, bearing: middle))
                description += " \(names[slice]): \(slice == hidden ? "not marked" : label)."
                before += shares[slice]
            }
            return sketch.figure(width: 350, height: 250, description)
        }
    }

    private static func working(_ part: MathsFraction, of total: Int) -> String {
        let times = part.top == 1 ? "" : " × \(part.top)"
        return "\(total) ÷ \(part.bottom)\(times) = \(total / part.bottom * part.top)"
    }

    private static func count(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: level.choose(24, 100, 360)), dice.roll(0...3))
        let smallest = pie.whole / pie.shares.reduce(0, MathsFraction.commonFactor)
        let total = smallest * dice.roll(level == .easy ? 3...9 : 2...9)
        let counts = pie.shares.map { $0 * total / pie.whole }
        guard total != pie.whole || level == .easy else { return nil }
        let marked = level == .easy ? pie.part(slice).bottom : pie.shares[slice]
        return MathsProblem(
            "\(total) children each chose a \(pie.subject).\nHow many chose \(pie.names[slice].lowercased())?",
            figure: pie.figure(),
            .number(counts[slice], slips: dice.shuffled(counts + [marked, total - counts[slice]]), near: 2),
            steps: [pie.fact(slice), working(pie.part(slice), of: total)])
    }

    private static func missingPercentage(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: 100), dice.roll(0...3))
        let (share, name) = (pie.shares[slice], pie.names[slice].lowercased())
        let known = pie.shares.indices.filter { $0 != slice }.map { pie.shares[$0] }
        let steps = ["\(numbers: known, between: " + ") = \(100 - share)", "100 − \(100 - share) = \(share)%"]
        if level == .easy {
            return MathsProblem(
                "Some children each chose a \(pie.subject).\nWhat percentage chose \(name)?",
                figure: pie.figure(hiding: slice),
                .number(
                    share, slips: dice.shuffled([100 - share, share + 10, share - 10]), near: 5, format: .unit("%")),
                steps: steps)
        }
        let total = dice.pick([40, 60, 80, 120, 160, 200, 240])
        let right = total * share / 100
        return MathsProblem(
            "\(total) children each chose a \(pie.subject).\nHow many chose \(name)?",
            figure: pie.figure(hiding: slice),
            .number(right, slips: dice.shuffled([share, total - right]), near: total / 20),
            steps: steps + ["\(share)% is \(pie.part(slice).text).", working(pie.part(slice), of: total)])
    }

    private static func fromOneSlice(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: 360), dice.roll(0...3))
        let total = 360 / pie.shares.reduce(0, MathsFraction.commonFactor) * dice.roll(2...8)
        let part = pie.part(slice)
        let known = total / part.bottom * part.top
        return MathsProblem(
            "Some children each chose a \(pie.subject). \(known) of them chose \(pie.names[slice].lowercased()).\n"
                + "How many children were there altogether?", figure: pie.figure(),
            .number(total, slips: dice.shuffled([known * 4, total - known, 360]), near: part.bottom),
            steps: [pie.fact(slice), "\(known)\(part.top == 1 ? "" : " ÷ \(part.top)") × \(part.bottom) = \(total)"])
    }
}

struct ScaledChart {
    let title: String
    let names: [String]
    let step: Int
    let values: [Int]

    var bars: Figure {
        var sketch = axes
        for index in values.indices {
            let height = values[index] / step * Self.gap
            sketch.box(x: Self.across(index) - 18, y: Self.floor - height, width: 36, height: height, fill: .grey)
        }
        return figure(sketch, kind: "bar chart")
    }

    var line: Figure {
        var sketch = axes
        let points = values.indices.map { SketchPoint(Self.across($0), Self.floor - values[$0] / step * Self.gap) }
        for index in values.indices {
            sketch.line(
                [SketchPoint(Self.across(index), Self.floor + 4), SketchPoint(Self.across(index), Self.ceiling)],
                pen: .faint)
        }
        sketch.line(points)
        for point in points { sketch.circle(point, radius: 3, fill: .black) }
        return figure(sketch, kind: "line graph")
    }

    var scaleHint: String { "The scale goes up by \(step) at each line." }

    private static let (left, right, ceiling, floor, gap) = (42, 352, 36, 236, 20)

    private static func across(_ index: Int) -> Int { left + 31 + index * 62 }

    private var axes: Sketch {
        var sketch = Sketch()
        sketch.label(title, at: SketchPoint(4, 12), anchor: .start)
        for line in 0...10 {
            let y = Self.floor - line * Self.gap
            sketch.line([SketchPoint(Self.left, y), SketchPoint(Self.right, y)], pen: .faint)
            if line % 2 == 0 {
                sketch.label("\(line * step)", at: SketchPoint(Self.left - 6, y), size: 16, anchor: .end)
            }
        }
        sketch.line([
            SketchPoint(Self.left, Self.ceiling), SketchPoint(Self.left, Self.floor),
            SketchPoint(Self.right, Self.floor),
        ])
        for (index, name) in names.enumerated() {
            sketch.label(name, at: SketchPoint(Self.across(index), Self.floor + 17), size: 16)
        }
        return sketch
    }

    private func figure(_ sketch: Sketch, kind: String) -> Figure {
        let readings = zip(names, values).map { "\($0): \($1)." }.joined(separator: " ")
        return sketch.figure(width: 360, height: 268, "A \(kind) headed “\(title)”. \(readings)")
    }
}
