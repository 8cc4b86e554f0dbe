enum FactorQuestions {
    static let generator = Generator(
        maths: "factors-primes", title: "Factors, multiples and primes",
        tip: "Factors divide a number exactly, so list them in pairs. Multiples are its times table. "
            + "A prime has just two factors: 1 and itself.",
        easy: [factor, multiple], medium: [prime, factorCount, highestFactor],
        hard: [prime, lowestMultiple, primeFactors, partyBags, primesBetween, leftOver, commonMultiples])

    static func factors(_ number: Int) -> [Int] { (1...number).filter { number % $0 == 0 } }

    /// The least factor after 1, which for a prime is the number itself.
    private static func leastFactor(_ number: Int) -> Int { [2, 3, 5, 7, 11].first { number % $0 == 0 } ?? number }

    private static func factor(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (number, right) = (dice.roll(3...9) * dice.roll(4...10), dice.roll(3...16))
        guard number % right == 0, right < number else { return nil }
        return MathsProblem(
            "factor", asks: "Which of these is a factor of \(number)?",
            answer: .pick(right, among: (2...18).filter { number % $0 != 0 && $0 < number }) {
                "\(number) ÷ \($0) leaves a remainder of \(number % $0)."
            },
            hints: "A factor divides \(number) with nothing left over.",
            "Count up in each option. Which one lands exactly on \(number)?",
            steps: "\(right) × \(number / right) = \(number)",
            "Each of the others leaves a remainder, so the factor is \(right).")
    }

    private static func multiple(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (table, times) = (dice.pick([3, 4, 6, 7, 8, 9]), dice.roll(4...12))
        let step = 2 - table % 2
        let others = dice.numbers(18, in: table * 2 / step...table * 14 / step).map { $0 * step }
        return MathsProblem(
            "multiple", asks: "Which of these is a multiple of \(table)?",
            answer: .pick(table * times, among: others.filter { $0 % table != 0 }) {
                "Counting in \(table)s jumps over \($0): it leaves a remainder of \($0 % table)."
            },
            hints: "A multiple of \(table) is in the \(table) times table.",
            "Count up: \(table), \(table * 2), \(table * 3) and so on.",
            steps: "\(table) × \(times) = \(table * times)", "The others are not in the \(table) times table.")
    }

    private static func prime(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let odd = (level == .hard ? 49...123 : 9...69).filter { $0 % 2 == 1 && $0 % 5 != 0 }
        let right = dice.pick(odd.filter { leastFactor($0) == $0 && $0 > 11 })
        return MathsProblem(
            "prime", asks: "Which of these is a prime number?",
            answer: .pick(right, among: odd.filter { leastFactor($0) < $0 }) {
                "\($0) is odd, but it is \(leastFactor($0)) × \($0 / leastFactor($0)), so it is not prime."
            },
            hints: "A prime has no factors but 1 and itself.",
            "If a number's digits add up to a multiple of 3, it divides by 3. Try dividing the rest by 7 and by 11.",
            steps: "Try dividing each number by 2, 3, 5, 7 and 11.", "None of them goes into \(right), so it is prime.")
    }

    private static func factorCount(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let number = dice.roll(3...8) * dice.roll(4...10)
        let (all, count) = (factors(number), factors(number).count)
        return MathsProblem(
            "count-factors", asks: "How many factors does \(number) have?",
            answer: .number(
                count, near: .by(2 - count % 2, "missed a factor or counted one twice"),
                slips: [
                    count - 2: "left out 1 and \(number)", count.over(2): "counted the pairs, not the factors",
                    count + count % 2: "counted the repeated factor twice",
                ]),
            hints: "Find the factors in pairs, starting with 1 × \(number).",
            "Try each number in turn until the pairs meet. Then count every different number.",
            steps: MathsText(lines: all.filter { $0 * $0 <= number }.map { "\($0) × \(number / $0) = \(number)" }),
            "The factors are \(numbers: all).", "That is \(count) factors.")
    }

    private static func sharedFactor(_ dice: inout Dice, of shared: Int) -> (Int, Int, MathsAnswer, MathsText) {
        let parts = dice.pick(2, from: [2, 3, 5, 7]).sorted()
        let (first, second) = (shared * parts[0], shared * parts[1])
        let answer = MathsAnswer.pick(shared, among: (factors(first) + factors(second)).filter { $0 > 1 && $0 < first })
        {
            shared % $0 == 0
                ? "\($0) goes into both numbers, but so does a larger one."
                : "\($0) does not go exactly into \(first % $0 == 0 ? second : first)."
        }
        let lists = MathsText(lines: [first, second].map { "Factors of \($0): \(numbers: factors($0))" })
        return (first, second, answer, "\(lists)\nThe highest in both lists is \(shared).")
    }

    private static func highestFactor(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, answer, steps) = sharedFactor(&dice, of: dice.pick([4, 6, 8, 9, 10, 12, 14, 15]))
        return MathsProblem(
            "highest-common-factor", asks: "What is the highest common factor of \(first) and \(second)?",
            answer: answer,
            hints: "List the factors of \(first).",
            "Start from the largest. Which is the first that also goes into \(second)?", steps: steps)
    }

    private static func partyBags(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, answer, steps) = sharedFactor(&dice, of: dice.pick([8, 12, 14, 15, 16, 18, 20, 24]))
        return MathsProblem(
            "equal-bags", asks: "\(dice.child()) puts \(first) pencils and \(second) stickers into party bags.",
            "The bags are all alike, and nothing is left over.", "What is the greatest number of bags there could be?",
            answer: answer,
            hints: "The number of bags must go exactly into \(first) and into \(second).",
            "List the factors of each, and find the highest that they share.", steps: steps)
    }

    private static func multiples(_ pair: [Int], to last: Int) -> MathsText {
        MathsText(lines: pair.map { "Multiples of \($0): \(numbers: Array(stride(from: $0, through: last, by: $0)))" })
    }

    private static func lowestMultiple(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let pair = dice.pick(2, from: [4, 6, 8, 9, 10, 12, 14, 15, 18, 20]).sorted()
        let (first, second) = (pair[0], pair[1])
        let right = MathsFraction.commonMultiple(first, second)
        guard right > second, right < first * second, right / first <= 8 else { return nil }
        return MathsProblem(
            "lowest-common-multiple",
            asks: "One light flashes every \(first) seconds. Another flashes every \(second) seconds.",
            "They have just flashed together.", "How long is it until they next flash together?",
            answer: .number(
                right, as: .unit(" seconds"), near: .by(first, "slipped in listing the multiples"),
                slips: [
                    first * second: "multiplied, which gives a later time when they flash together",
                    first + second: "added the two times", right - second: "checked only the slower light",
                ]),
            hints: "List the times when the slower light flashes: \(second) seconds, and so on.",
            "Stop at the first that is also a multiple of \(first).",
            steps: multiples(pair, to: right), "The first in both lists is \(right).")
    }

    private static func primeFactors(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let primes = [dice.pick([2, 3]), dice.pick([2, 3, 5]), dice.pick([3, 5, 7]), dice.pick([2, 7, 11])].sorted()
        let (number, right, rest) = (primes.reduce(1, *), primes.total, primes[2] * primes[3])
        guard number < 500 else { return nil }
        return MathsProblem(
            "prime-factors",
            asks: "\(number) can be made by multiplying four prime numbers. They need not all be different.",
            "What is the sum of the four primes?",
            answer: .number(
                right,
                slips: [
                    right + 1: "counted 1 as a prime",
                    primes[0] + primes[1] + rest: "stopped at \(rest), which is not prime",
                    right - primes[0]: "left out one \(primes[0])",
                ]),
            hints: "Start by dividing \(number) by \(primes[0]).",
            "Keep dividing by primes until only a prime is left. Then add them up.",
            steps: "\(number) ÷ \(primes[0]) = \(number / primes[0])", "\(number / primes[0]) ÷ \(primes[1]) = \(rest)",
            "\(rest) ÷ \(primes[2]) = \(primes[3])", "\(adding: primes)")
    }

    private static func primesBetween(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let low = dice.roll(7...44) * 2
        let high = low + dice.roll(5...7) * 2
        let odd = (low...high).filter { $0 % 2 == 1 && $0 % 5 != 0 }
        let primes = odd.filter { leastFactor($0) == $0 }
        guard primes.count > 1, let fake = odd.first(where: { leastFactor($0) < $0 }) else { return nil }
        let (right, missed) = (primes.total, dice.pick(primes))
        return MathsProblem(
            "sum-of-primes", asks: "What is the sum of all the prime numbers between \(low) and \(high)?",
            answer: .number(
                right, near: .by(2),
                slips: [
                    right + fake: "counted \(fake), which divides by \(leastFactor(fake))",
                    right - missed: "missed \(missed), which is prime",
                ]),
            hints: "List the odd numbers from \(low + 1) to \(high - 1).",
            "Cross out any that divide by 3, 5 or 7. Add up the rest.",
            steps: "The primes are \(numbers: primes).", "\(adding: primes)")
    }

    private static func leftOver(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let pair = dice.numbers(2, in: 4...9).sorted()
        let (common, over) = (MathsFraction.commonMultiple(pair[0], pair[1]), dice.roll(1...3))
        guard common > pair[1] else { return nil }
        let right = common + over
        let others = (-4...4).flatMap { (lots: Int) in pair.map { right + lots * $0 } }.filter {
            $0 > 10 && $0 % common != over
        }
        return MathsProblem(
            "same-remainder", asks: "\(dice.child()) has more than ten \(dice.things()).",
            "In piles of \(pair[0]) or in piles of \(pair[1]), there would be \(over) left over.",
            "What is the fewest there could be?",
            answer: .pick(right, among: others) { (count: Int) in
                let size = count % pair[0] == over ? pair[1] : pair[0]
                return "This works for one size of pile, but piles of \(size) would leave \(count % size) over."
            },
            hints: "Put the \(over) aside. The rest make exact piles of both sizes.",
            "Find the lowest common multiple of \(pair[0]) and \(pair[1]).",
            steps: multiples(pair, to: common), "Add what is left over: \(adding: [common, over])")
    }

    private static func commonMultiples(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (pair, limit) = (dice.pick(2, from: [4, 6, 8, 9, 10, 12, 15]).sorted(), dice.roll(3...8) * 50)
        let (first, second) = (pair[0], pair[1])
        let common = MathsFraction.commonMultiple(first, second)
        let right = limit / common
        guard common > second, common < first * second, right > 4 else { return nil }
        return MathsProblem(
            "count-common-multiples",
            asks: "How many whole numbers from 1 to \(limit) are multiples of both \(first) and \(second)?",
            answer: .number(
                right,
                slips: [
                    limit / (first * second): "counted only the multiples of \(first * second)",
                    limit / second: "counted every multiple of \(second)",
                ]),
            hints: "Find the lowest number that is in both times tables.",
            "The rest are its multiples. How many of them fit into \(limit)?",
            steps: "The lowest common multiple is \(common).",
            "The last that fits: \(right) × \(common) = \(right * common)", "So there are \(right).")
    }
}
