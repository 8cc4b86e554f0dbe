enum MultiplicationQuestions {
    static let generator = Generator(
        maths: "multiplication", title: "Multiplying",
        tip: "Split one number into hundreds, tens and ones. Multiply each part, then add the results.",
        easy: [product], medium: [product, product, roundNumbers],
        hard: [product, knownFact, scaledFact, crates, tickets, emptySeats])

    private static func product(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let first = dice.roll(level.choose(13...79, 112...689, 112...489))
        let (second, isStory) = (dice.roll(level == .hard ? 13...48 : 3...9), dice.oneIn(2))
        let (kept, split) = level == .hard ? (first, second) : (second, first)
        let (total, tens) = (first * second, split / 10 % 10)
        guard first % 10 != 0, second % 10 != 0 else { return nil }
        let parts = [split / 100 * 100, tens * 10, split % 10].filter { $0 > 0 }
        let carry = first % 10 * (second % 10) / 10 * 10
        return MathsProblem(
            level == .hard ? "long-multiplication" : "multiply",
            asks: isStory ? "A box holds \(first) \(dice.things())." : "",
            isStory ? "How many are there in \(second) boxes?" : "What is \(first) × \(second)?",
            answer: .number(
                total, near: .tens,
                slips: [
                    total - carry: "forgotten to carry from the ones",
                    total - kept * tens * 9: "multiplied by \(tens) instead of \(tens * 10)",
                    total + kept: "counted one lot of \(kept) too many",
                    total + kept * 10: "counted ten lots of \(kept) too many",
                ]),
            hints: "Split \(split) into \(numbers: parts, between: " + ").",
            "Multiply each part by \(kept), then add the results.",
            steps: MathsText(lines: parts.map { "\(kept) × \($0) = \(kept * $0)" }),
            "\(adding: parts.map { $0 * kept })")
    }

    private static func roundNumbers(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, unit) = (dice.roll(3...9), dice.roll(3...9), dice.pick([10, 100]))
        let (scale, fact) = (unit * 10, first * second)
        let total = fact * scale
        return MathsProblem(
            "round-numbers", asks: "What is \(first * 10) × \(second * unit)?",
            answer: .number(
                total, near: .by(first * scale, "slipped in the \(first) times table"),
                slips: [
                    total / 10: "lost a zero", total * 10: "written one zero too many",
                    (first + second) * scale: "added \(first) and \(second)",
                ]),
            hints: "Start with \(first) × \(second).",
            "\(first * 10) is \(first) × 10, and \(second * unit) is \(second) × \(unit). Scale your answer up by both.",
            steps: "\(first) × \(second) = \(fact)", "10 × \(unit) = \(scale)", "\(fact) × \(scale) = \(total)")
    }

    private static func knownFact(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, more) = (dice.roll(123...489), dice.roll(23...78), dice.roll(2...3) * dice.sign())
        let (known, change) = (first * second, first * more)
        return MathsProblem(
            "nearby-fact", asks: "\(first) × \(second) = \(known)",
            "Use this fact to find \(first) × \(second + more).",
            answer: .number(
                known + change, near: .tens,
                slips: [
                    known + more * second: "counted lots of \(second) instead of lots of \(first)",
                    known + more: "changed the answer by only \(abs(more))",
                    known + change + more.signum() * first: "changed it by one lot of \(first) too many",
                ]),
            hints: "You know \(second) lots of \(first). How many lots do you need now?",
            "Work out \(abs(more)) × \(first). Should you add it or take it away?",
            steps: "You need \(abs(more)) \(more > 0 ? "more" : "fewer") lots of \(first).",
            "\(abs(more)) × \(first) = \(abs(change))", "\(known) \(signed: change) = \(known + change)")
    }

    private static func scaledFact(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, times) = (dice.roll(23...89), dice.roll(13...39), dice.roll(2...4))
        let known = first * second
        let right = known * times * 10
        return MathsProblem(
            "scaled-fact", asks: "\(first) × \(second) = \(known)",
            "Use this fact to find \(first * 10) × \(second * times).",
            answer: .number(
                right, near: .hundreds,
                slips: [
                    known * 10: "forgotten that \(second) has grown too",
                    known * times: "forgotten that \(first) has grown too", right * 10: "written one zero too many",
                ]),
            hints: "Compare \(first * 10) with \(first), and \(second * times) with \(second).",
            "Multiply \(known) by both of those changes.",
            steps: "One number is 10 times as large, and the other is \(times) times as large.",
            "\(known) × \(times) = \(known * times)", "\(known * times) × 10 = \(right)")
    }

    private static func crates(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (crates, boxes, each) = (dice.roll(6...19), dice.roll(12...26), dice.pick([6, 8, 12, 16, 24]))
        let (all, right) = (crates * boxes, crates * boxes * each)
        return MathsProblem(
            "three-factors",
            asks:
                "A van carries \(crates) crates. Each crate holds \(boxes) boxes, and each box holds \(each) candles.",
            "How many candles are on the van?",
            answer: .number(
                right, near: .table(each),
                slips: [
                    boxes * each: "counted only one crate", (crates + boxes) * each: "added the crates and the boxes",
                    right + boxes * each: "counted one crate too many",
                ]),
            hints: "How many boxes are in \(crates) crates?", "Multiply the number of boxes by \(each).",
            steps: "Boxes: \(crates) × \(boxes) = \(all)", "Candles: \(all) × \(each) = \(right)")
    }

    private static func tickets(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (adults, children, full, half) = (
            dice.roll(24...78), dice.roll(82...160), dice.roll(12...19), dice.roll(6...9)
        )
        let (first, second) = (adults * full, children * half)
        return MathsProblem(
            "two-products",
            asks:
                "A show sells \(adults) adult tickets at £\(full) each and \(children) child tickets at £\(half) each.",
            "How much money does it take?",
            answer: .number(
                first + second, as: .pounds, near: .tens,
                slips: [
                    adults * half + children * full: "swapped the two prices",
                    (adults + children) * half: "charged everyone £\(half)", first: "left out the child tickets",
                ]),
            hints: "Work out \(adults) × £\(full) for the adults.", "Do the same for the children, then add.",
            steps: "Adults: \(adults) × £\(full) = £\(first)", "Children: \(children) × £\(half) = £\(second)",
            "£\(first) + £\(second) = £\(first + second)")
    }

    private static func emptySeats(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (rows, each, empty) = (dice.roll(23...48), dice.roll(24...39), dice.roll(37...190))
        let seats = rows * each
        return MathsProblem(
            "product-and-difference",
            asks: "A hall has \(rows) rows of \(each) seats. All but \(empty) of the seats are taken.",
            "How many seats are taken?",
            answer: .number(
                seats - empty, near: .tens,
                slips: [
                    seats: "forgotten the empty seats", seats + empty: "added the empty seats",
                    seats - empty - each: "missed out a row",
                ]),
            hints: "Find all the seats first: \(rows) × \(each).", "“All but \(empty)” means that \(empty) are empty.",
            steps: "\(rows) × \(each) = \(seats)", "\(seats) − \(empty) = \(seats - empty)")
    }
}
