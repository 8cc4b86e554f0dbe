enum WordProblemQuestions {
    static let generator = Generator(
        maths: "word-problems", title: "Multi-step problems",
        tip:
            "Read the last line first, so that you know what to find. Do one step at a time and write each result down.",
        easy: [packs, bus], medium: [backwards, savingUp, posts],
        hard: [sumAndDifference, legs, jar, ages, consecutive, catchUp, threeShares])

    private static func packs(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (packs, size, given) = (dice.roll(3...8), dice.pick([6, 8, 10, 12]), dice.roll(5...15))
        let total = packs * size
        return MathsProblem(
            "packs",
            asks:
                "\(dice.child()) buys \(packs) packs of \(size) \(dice.pick(["stickers", "cards", "pens"])) and gives \(given) of them to a friend.",
            "How many are left?",
            answer: .number(
                total - given,
                slips: [
                    total: "forgotten the ones given away", total + given: "added the ones given away",
                    packs + size - given: "added \(packs) and \(size) instead of multiplying",
                    total - given - size: "missed out a pack",
                ]),
            hints: "How many are in \(packs) packs?", "Take away the \(given) that go to the friend.",
            steps: "\(packs) × \(size) = \(total)", "\(total) − \(given) = \(total - given)")
    }

    private static func bus(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (seats, start, off, on) = (dice.roll(50...64), dice.roll(22...38), dice.roll(5...15), dice.roll(6...16))
        let now = start - off + on
        return MathsProblem(
            "on-and-off", asks: "A bus has \(seats) seats and \(start) passengers.",
            "At a stop, \(off) get off and \(on) get on. Everyone sits down.", "How many seats are **empty**?",
            answer: .number(
                seats - now,
                slips: [
                    now: "counted the passengers, not the empty seats", seats - now + on: "forgotten those who got on",
                    seats - now - off: "forgotten those who got off",
                ]),
            hints: "Start with \(start), and find how many are on the bus after the stop.",
            "Take that from the \(seats) seats.",
            steps: "\(start) − \(off) + \(on) = \(now) passengers", "\(seats) − \(now) = \(seats - now) empty seats")
    }

    private static func backwards(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (number, add, times) = (dice.roll(6...19), dice.roll(3...12), dice.roll(3...8))
        let (middle, end) = (number + add, (number + add) * times)
        return MathsProblem(
            "work-backwards",
            asks:
                "\(dice.child()) thinks of a number, adds \(add) and then multiplies by \(times). The answer is \(end).",
            "What was the number?",
            answer: .number(
                number,
                slips: [
                    middle: "forgotten to take away the \(add)", middle + add: "added \(add) instead of taking it away",
                    (end - add).over(times): "undone the steps in the wrong order",
                    number - add: "taken the \(add) away twice",
                ]),
            hints: "Start from \(end), and undo the last step first.", "Divide by \(times), then undo the adding.",
            steps: "\(end) ÷ \(times) = \(middle)", "\(middle) − \(add) = \(number)")
    }

    private static func savingUp(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (saved, weekly, weeks) = (dice.roll(11...35), dice.roll(3...8), dice.roll(6...16))
        let (needed, price) = (weekly * weeks, saved + weekly * weeks)
        return MathsProblem(
            "saving-up", asks: "A \(dice.pick(["skateboard", "telescope", "keyboard"])) costs £\(price).",
            "\(dice.child()) has £\(saved) and saves £\(weekly) more each week.",
            "How many weeks will it take to have enough?",
            answer: .number(
                weeks, near: .by(1, "slipped in the \(weekly) times table"),
                slips: [
                    (price + weekly - 1) / weekly: "forgotten the £\(saved) that is saved already",
                    needed: "stopped at the money still to save",
                ]),
            hints: "How much more than £\(saved) is needed?", "How many lots of £\(weekly) make that?",
            steps: "Still to save: £\(price) − £\(saved) = £\(needed)", "\(needed) ÷ \(weekly) = \(weeks) weeks")
    }

    private static func posts(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (posts, gap) = (dice.roll(7...24), dice.roll(3...9))
        let right = (posts - 1) * gap
        return MathsProblem(
            "posts-and-gaps", asks: "\(posts) trees stand in a straight line, \(gap) m apart.",
            "How far is it from the first tree to the last?",
            answer: .number(
                right, as: .unit(" m"), near: .table(gap),
                slips: [
                    right + gap: "counted the trees, not the gaps", right - gap: "left out a gap at both ends",
                    posts + gap: "added instead of multiplying",
                ]),
            hints: "Three trees have two gaps. How many gaps do \(posts) trees have?", "Each gap is \(gap) m.",
            steps: "Gaps: \(posts) − 1 = \(posts - 1)", "\(posts - 1) × \(gap) = \(right) m")
    }

    private static func sumAndDifference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((first, second), fewer, gap) = (dice.twoChildren(), dice.roll(18...75), dice.roll(3...14) * 2)
        let total = 2 * fewer + gap
        return MathsProblem(
            "sum-and-difference",
            asks:
                "\(first) and \(second) have \(total) \(dice.things()) between them. \(first) has \(gap) more than \(second).",
            "How many does \(first) have?",
            answer: .number(
                fewer + gap,
                slips: [
                    total / 2 + gap: "halved first, and then added all \(gap)", fewer: "found how many \(second) has",
                    total / 2: "shared them equally", total - gap: "stopped after putting the extra aside",
                ]),
            hints: "Put \(first)'s extra \(gap) aside.", "Share the rest equally, then give the extra back.",
            steps: "Put the extra aside: \(total) − \(gap) = \(2 * fewer)",
            "Share the rest: \(2 * fewer) ÷ 2 = \(fewer)", "\(first): \(adding: [fewer, gap])")
    }

    private static func legs(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hens, sheep) = (dice.roll(5...18), dice.roll(5...16))
        let (heads, extra) = (hens + sheep, 2 * sheep)
        let legs = 2 * heads + extra
        return MathsProblem(
            "heads-and-legs",
            asks: "A field has only hens and sheep in it. There are \(heads) animals and \(legs) legs.",
            "How many sheep are there?",
            answer: .number(
                sheep,
                slips: [
                    hens: "found the number of hens", legs.over(4): "given every animal four legs",
                    extra: "stopped at the number of extra legs",
                    extra.over(4): "divided the extra legs by 4, though each sheep adds only 2",
                ]),
            hints: "Suppose that all \(heads) were hens. How many legs would that be?",
            "Each hen that you swap for a sheep adds two legs.",
            steps: "\(heads) hens would have \(2 * heads) legs.", "Extra legs: \(legs) − \(2 * heads) = \(extra)",
            "Each sheep has 2 extra: \(extra) ÷ 2 = \(sheep)")
    }

    private static func jar(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (jar, half) = (dice.roll(24...56) * 5, dice.roll(24...60) * 5)
        let (full, part) = (jar + 2 * half, jar + half)
        return MathsProblem(
            "empty-jar",
            asks:
                "A full jar of \(dice.pick(["honey", "jam"])) weighs \(full) g. When it is half full, it weighs \(part) g.",
            "What does the empty jar weigh?",
            answer: .number(
                jar, as: .unit(" g"), near: .tens,
                slips: [
                    half: "found the weight of half the filling", 2 * half: "found the weight of all the filling",
                    full.over(2): "halved the full weight",
                ]),
            hints: "What was taken out to go from \(full) g to \(part) g?", "Take the same amount out again.",
            steps: "Half of the filling: \(full) − \(part) = \(half) g", "The jar: \(part) − \(half) = \(jar) g")
    }

    private static func ages(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (name, age, times, years) = (dice.child(), dice.roll(7...13), dice.roll(3...5), dice.roll(2...9))
        let (now, right) = (age * (times + 1), age * times)
        return MathsProblem(
            "ages", asks: "\(name)'s aunt is \(times) times as old as \(name).",
            "In \(years) years, their ages will add up to \(now + 2 * years).", "How old is the aunt now?",
            answer: .number(
                right, near: .table(times),
                slips: [
                    age: "found \(name)'s age", right + years: "found the aunt's age in \(years) years",
                    now: "stopped at their total age now",
                ]),
            hints: "Both will be \(years) years older. What do their ages add up to now?",
            "That total is \(times + 1) equal parts, and \(name)'s age is one of them.",
            steps: "Their total now: \(now + 2 * years) − 2 × \(years) = \(now)",
            "\(name): \(now) ÷ \(times + 1) = \(age)", "The aunt: \(age) × \(times) = \(right)")
    }

    private static func consecutive(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, middle) = (dice.pick([3, 5]), dice.roll(15...69))
        let (kind, total, right) = (middle % 2 == 0 ? "even" : "odd", count * middle, middle + count - 1)
        return MathsProblem(
            "consecutive", asks: "\(count) houses in a row have \(kind) numbers, each 2 more than the last.",
            "The numbers add up to \(total).", "What is the highest of them?",
            answer: .number(
                right, near: .by(2),
                slips: [
                    middle: "stopped at the middle number", middle - count + 1: "found the lowest number",
                    middle + count * 2: "counted on \(count) houses from the middle",
                ]),
            hints: "The middle number is the mean. Divide \(total) by \(count).",
            "Count on in twos from the middle house to the last.",
            steps: "The middle number is \(total) ÷ \(count) = \(middle)",
            "The highest is \(adding: [middle, count - 1])")
    }

    private static func catchUp(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((first, second), weeks, low) = (dice.twoChildren(), dice.roll(5...14), dice.roll(6...25))
        let (slow, gain) = (dice.roll(2...5), dice.roll(2...4))
        let gap = weeks * gain
        return MathsProblem(
            "catching-up", asks: "\(first) has £\(low + gap) and saves £\(slow) a week.",
            "\(second) has £\(low) and saves £\(slow + gain) a week.",
            "After how many weeks will they have the same amount?",
            answer: .number(
                weeks,
                slips: [
                    gap: "stopped at the gap between their savings",
                    gap.over(slow + gain): "forgotten that \(first) is saving too",
                    gap.over(2 * slow + gain): "added what they save each week",
                ]),
            hints: "How far ahead is \(first) at the start?", "By how much does \(second) close that gap each week?",
            steps: "The gap: £\(low + gap) − £\(low) = £\(gap)", "Each week it closes by £\(gain).",
            "\(gap) ÷ \(gain) = \(weeks) weeks")
    }

    private static func threeShares(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (names, least, times, extra) = (
            dice.pick(3, from: MathsCast.children), dice.roll(8...24), dice.roll(2...4), dice.roll(3...15)
        )
        let (parts, right) = (times + 2, least * times)
        let total = least * parts + extra
        return MathsProblem(
            "three-shares", asks: "Three friends have \(total) \(dice.things()) in all.",
            "\(names[0]) has \(times) times as many as \(names[1]). \(names[2]) has \(extra) more than \(names[1]).",
            "How many does \(names[0]) have?",
            answer: .number(
                right, near: .table(times),
                slips: [
                    least: "found how many \(names[1]) has", least + extra: "found how many \(names[2]) has",
                    right + extra: "given the extra \(extra) to \(names[0])",
                ]),
            hints: "Call \(names[1])'s share one part, and put the extra \(extra) aside.",
            "How many equal parts are there now? Find the size of one.",
            steps: "\(total) − \(extra) = \(total - extra)",
            "That is \(parts) equal parts: \(total - extra) ÷ \(parts) = \(least)",
            "\(names[0]): \(least) × \(times) = \(right)")
    }
}
