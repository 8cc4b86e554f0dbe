/// In each group, one rule makes the middle number from the outer two.
enum VerbalRelatedNumbers {
    static var generator: Generator {
        Generator(
            type: "related-numbers", subject: .verbal, title: "Related numbers",
            tip: "Try adding, subtracting, multiplying and dividing the outer numbers. You may need a second step.",
            make: make)
    }

    private enum Operand {
        case left, right
        case fixed(Int)
    }

    /// Combine the outer numbers, then perhaps take one more step.
    private struct Rule {
        let first: VerbalOperation
        var second: (operation: VerbalOperation, operand: Operand)?

        /// Subtraction and division start from the larger number, as a pupil would.
        func start(_ pair: [Int]) -> Int? { first.apply(max(pair[0], pair[1]), min(pair[0], pair[1])) }

        func value(_ pair: [Int]) -> Int? {
            guard let start = start(pair) else { return nil }
            guard let second else { return start }
            return second.operation.apply(start, number(second.operand, pair))
        }

        func working(_ pair: [Int]) -> String {
            let start = start(pair) ?? 0
            let isOrdered = first == .subtract || first == .divide
            let terms = isOrdered ? pair.sorted(by: >) : pair
            let opening = "\(terms[0]) \(first.rawValue) \(terms[1]) = \(start)"
            guard let second else { return opening }
            let step = "\(start) \(second.operation.rawValue) \(number(second.operand, pair))"
            return "\(opening), then \(step) = \(value(pair) ?? 0)"
        }

        var words: String {
            let opening: String =
                switch first {
                case .add: "Add the outer numbers"
                case .subtract: "Take the smaller outer number from the larger"
                case .multiply: "Multiply the outer numbers"
                case .divide: "Divide the larger outer number by the smaller"
                }
            guard let second else { return opening }
            let verb: String =
                switch second.operation {
                case .add: "add"
                case .subtract: "take away"
                case .multiply: "multiply by"
                case .divide: "divide by"
                }
            switch second.operand {
            case .left: return "\(opening), then \(verb) the left number"
            case .right: return "\(opening), then \(verb) the right number"
            case .fixed(let number): return "\(opening), then \(verb) \(number)"
            }
        }

        private func number(_ operand: Operand, _ pair: [Int]) -> Int {
            switch operand {
            case .left: pair[0]
            case .right: pair[1]
            case .fixed(let number): number
            }
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let rule = rule(recipe.difficulty, &dice)
        let leftIsLarger = dice.oneIn(2)
        let pairs = (0..<3).compactMap { _ in pair(for: rule, leftIsLarger: leftIsLarger, &dice) }
        let values = pairs.compactMap { rule.value($0) }
        guard Set(values).count == 3, Set(pairs.map { $0[0] }).count == 3, Set(pairs.map { $0[1] }).count == 3,
            !hasRival(pairs, values)
        else { return nil }
        guard values[2] > 5 else { return nil }
        let groups: [String] = (0..<3).map {
            "**\(pairs[$0][0]) (\($0 == 2 ? "?" : String(values[$0]))) \(pairs[$0][1])**"
        }
        let opening = Rule(first: rule.first)
        let task = WordTask(
            skill: rule.second == nil ? "one-step" : rule.first.scales ? "scale-first" : "sum-first",
            prompt: "The number in brackets is made from the outer two in the same way each time. Which is missing?\n"
                + groups.joined(separator: "\n"),
            hints: [
                "How can \(pairs[0][0]) and \(pairs[0][1]) make \(values[0])? Try +, −, × and ÷.",
                rule.second == nil
                    ? "Your rule must also make \(values[1]) from \(pairs[1][0]) and \(pairs[1][1])."
                    : "There are two steps. The first is \(opening.working(pairs[0])). What turns that into \(values[0])?",
            ],
            steps: [
                "First row: \(rule.working(pairs[0])).", "Second row: \(rule.working(pairs[1])).", "\(rule.words).",
                "Last row: \(rule.working(pairs[2])). So the missing number is **\(values[2])**.",
            ])
        let slips = ([rule.first] + dice.pick(2, from: VerbalOperation.allCases)).compactMap { operation in
            let guess = Rule(first: operation)
            let fault =
                operation == rule.first ? "but a second step follows" : "but that rule does not fit the rows above"
            return guess.value(pairs[2]).map { ($0, "\(guess.working(pairs[2])), \(fault).") }
        }
        return task.choosing(number: values[2], slips: slips.filter { $0.0 < 150 }, &dice) {
            "No rule that fits both rows above makes \($0). Test yours on both, then work out the last row again."
        }
    }

    private static func rule(_ difficulty: Difficulty, _ dice: inout Dice) -> Rule {
        let shift: VerbalOperation = dice.pick([.add, .subtract])
        let scale: VerbalOperation = dice.pick([.multiply, .divide])
        let sum: VerbalOperation = dice.pick([.add, .subtract])
        switch (difficulty, dice.roll(0...difficulty.choose(2, 2, 5))) {
        case (.easy, _): return Rule(first: dice.pick(VerbalOperation.allCases))
        case (.medium, 0): return Rule(first: sum, second: (scale, .fixed(2)))
        case (.medium, _): return Rule(first: dice.pick([.add, .multiply]), second: (shift, .fixed(dice.roll(1...3))))
        case (.hard, 0): return Rule(first: sum, second: (scale, .fixed(dice.roll(3...4))))
        case (.hard, 1): return Rule(first: .multiply, second: (shift, dice.pick([.left, .right])))
        case (.hard, 2): return Rule(first: .multiply, second: (.divide, .fixed(dice.roll(2...3))))
        case (.hard, 3): return Rule(first: .add, second: (.add, dice.pick([.left, .right])))
        case (.hard, 4): return Rule(first: .multiply, second: (shift, .fixed(dice.roll(4...9))))
        case (.hard, _): return Rule(first: .divide, second: (dice.pick([.add, .multiply]), .fixed(dice.roll(2...6))))
        }
    }

    private static func pair(for rule: Rule, leftIsLarger: Bool, _ dice: inout Dice) -> [Int]? {
        for _ in 0..<20 {
            var pair = dice.pick(2, from: Array(2...(rule.first.scales ? 11 : 24)))
            if rule.first == .divide { pair[0] *= pair[1] }
            pair.sort { leftIsLarger ? $0 > $1 : $0 < $1 }
            if rule.value(pair) != nil { return pair }
        }
        return nil
    }

    /// Two examples can fit a second rule by chance, which would make a different answer just as right.
    private static func hasRival(_ pairs: [[Int]], _ values: [Int]) -> Bool {
        let operands: [Operand] = [.left, .right] + (0...20).map { .fixed($0) }
        for first in VerbalOperation.allCases {
            for operation in VerbalOperation.allCases {
                for operand in operands {
                    let rival = Rule(first: first, second: (operation, operand))
                    guard rival.value(pairs[0]) == values[0], rival.value(pairs[1]) == values[1] else { continue }
                    if rival.value(pairs[2]) != values[2] { return true }
                }
            }
        }
        return false
    }
}
