enum WordProblemQuestions {
    static let generator = Generator(
        maths: "word-problems", title: "Multi-step problems",
        tip:
            "Read the last line first, so that you know what to find. Do one step at a time and write each result down.",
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
