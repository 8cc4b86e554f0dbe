enum FactorQuestions {
    static let generator = Generator(
        maths: "factors-primes", title: "Factors, multiples and primes",
        tip: "Factors divide a number exactly, so list them in pairs. Multiples are its times table. "
            + "A prime has just two factors: 1 and itself.",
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
