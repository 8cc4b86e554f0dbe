enum PercentageQuestions {
    static let generator = Generator(
        maths: "percentages", title: "Percentages",
        tip: "Per cent means out of 100. Find an easy piece first, such as 10% or 25%, and build from it.",
        easy: [share, score], medium: [share, score, change],
        hard: [change, original, twoCuts, percentChange, theRest, shareOfShare])

    /// The largest easy piece that a percentage is made of, such as 25 for 75%.
    private static func piece(of percent: Int) -> Int { MathsFraction.commonFactor(percent, 100) }

    private static func working(_ percent: Int, of total: Int) -> MathsText {
        let piece = piece(of: percent)
        let one = total * piece / 100
        let rest: MathsText =
            piece == percent ? "" : "\n\(percent)% is \(one) × \(percent / piece) = \(total * percent / 100)"
        return "\(piece)% of \(total) is \(total) ÷ \(100 / piece) = \(one)\(rest)"
    }

    private static func hint(_ percent: Int, of total: Int) -> MathsText {
        "\(piece(of: percent))% is {1/\(100 / piece(of: percent))}. Start by finding that much of \(total)."
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let percent = dice.pick(level == .easy ? [10, 20, 25, 50, 75] : [5, 15, 30, 35, 40, 45, 60, 70, 80])
        let (total, isStory) = (dice.roll(level == .easy ? 2...12 : 6...32) * 20, dice.oneIn(2))
        let right = total * percent / 100
        return MathsProblem(
            "share", asks: isStory ? "A school has \(total) pupils. \(percent)% of them walk to school." : "",
            isStory ? "How many pupils walk?" : "What is \(percent)% of \(total)?",
            answer: .number(
                right, near: .by(percent / 5),
                slips: [
                    total - right: "found the other \(100 - percent)%", total / 10: "stopped at 10%",
                    total.over(percent): "divided by \(percent)", total - percent: "taken \(percent) away",
                ]),
            hints: "Per cent means out of 100. What fraction is \(percent)%?", hint(percent, of: total),
            steps: "\(percent)% is \(MathsFraction(percent, 100)).", working(percent, of: total))
    }

    private static func score(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let total = dice.pick(level == .easy ? [10, 50] : [20, 25])
        let (marks, times) = (dice.roll(total / 4...total - 2), 100 / total)
        let right = marks * times
        return MathsProblem(
            "as-a-percentage", asks: "\(dice.child()) scores \(marks) out of \(total) in a quiz.",
            "What is this as a percentage?",
            answer: .number(
                right, as: .percent, near: .table(times),
                slips: [
                    marks: "given the score, which is not out of 100",
                    100 - right: "found the percentage that was wrong",
                    marks + 100 - total: "added to reach 100 instead of multiplying",
                ]),
            hints: "What do you multiply \(total) by to make 100?", "Multiply the \(marks) by the same number.",
            steps: "\(total) × \(times) = 100", "\(marks) × \(times) = \(right)", "{\(right)/100} is \(right)%.")
    }

    private static func change(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let percent = dice.pick(level == .hard ? [15, 35, 45, 55] : [10, 20, 25, 30])
        let (price, sign) = (dice.roll(2...18) * 20, level == .hard ? dice.sign() : -1)
        let part = price * percent / 100
        let right = price + sign * part
        return MathsProblem(
            "new-price", asks: "A \(dice.pick(["bike", "tent", "guitar", "scooter"])) costs £\(price).",
            sign < 0 ? "In a sale, it has \(percent)% off." : "The price goes up by \(percent)%.",
            "What is the new price?",
            answer: .number(
                right, as: .pounds, near: .by(price / 20),
                slips: [
                    part: "stopped at the size of the change",
                    price + sign * percent: "changed the price by £\(percent), not \(percent)%",
                    price - sign * part: "changed the price the wrong way",
                ]),
            hints: hint(percent, of: price),
            "When you have \(percent)%, \(sign < 0 ? "take it from" : "add it to") the old price.",
            steps: working(percent, of: price), "£\(price) \(sign < 0 ? "−" : "+") £\(part) = £\(right)")
    }

    private static func original(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (percent, price) = (dice.pick([10, 20, 25, 30, 40]), dice.roll(8...48) * 5)
        let (paid, piece) = (price * (100 - percent) / 100, piece(of: percent))
        let one = price * piece / 100
        return price * piece % 100 != 0
            ? nil
            : MathsProblem(
                "original-price",
                asks:
                    "A \(dice.pick(["coat", "desk", "camera"])) has \(percent)% off in a sale. It now costs £\(paid).",
                "What did it cost **before** the sale?",
                answer: .number(
                    price, as: .pounds, near: .by(percent == 25 ? 20 : 100 / piece),
                    slips: [
                        (paid * (100 + percent)).over(100): "added \(percent)% of the sale price, not of the old price",
                        paid + percent: "added £\(percent), not \(percent)%", price - paid: "found the saving",
                    ]),
                hints: "£\(paid) is \(100 - percent)% of the old price.", "Find \(piece)%, and build up to 100%.",
                steps: "£\(paid) is \(100 - percent)% of the old price.",
                "\(piece)% is £\(paid) ÷ \((100 - percent) / piece) = £\(one)",
                "100% is £\(one) × \(100 / piece) = £\(price)")
    }

    private static func twoCuts(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (price, first, second) = (dice.roll(4...30) * 20, dice.pick([10, 20, 25, 50]), dice.pick([10, 20, 25]))
        let sale = price * (100 - first) / 100
        let cut = (sale * second).over(100)
        return cut == 0
            ? nil
            : MathsProblem(
                "two-reductions", asks: "A sofa costs £\(price). In a sale, it is reduced by \(first)%.",
                "On the last day, the sale price is reduced by \(second)%.", "What does it cost on the last day?",
                answer: .number(
                    sale - cut, as: .pounds, near: .by(cut),
                    slips: [
                        price * (100 - first - second) / 100: "taken both percentages from the first price",
                        sale: "stopped after the first reduction", price - sale + cut: "found the total saving",
                    ]),
                hints: "Take \(first)% off £\(price) first.",
                "The \(second)% comes off that new price, not the first one.",
                steps: working(first, of: price), "£\(price) − £\(price - sale) = £\(sale)", working(second, of: sale),
                "£\(sale) − £\(cut) = £\(sale - cut)")
    }

    private static func percentChange(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (before, percent) = (dice.pick([40, 60, 80, 120, 140, 160, 240, 300]), dice.roll(2...15) * 5)
        let rise = before * percent / 100
        return MathsProblem(
            "percentage-rise", asks: "A club grows from \(before) members to \(before + rise).",
            "What is the percentage increase?",
            answer: .number(
                percent, as: .percent, near: .by(5),
                slips: [
                    rise: "given the number of new members",
                    (rise * 100).over(before + rise): "compared the rise with the new number",
                    100 - percent: "taken the answer from 100%",
                ]),
            hints: "How many members were added to the \(before)?",
            "Write that as a fraction of \(before), then as hundredths.",
            steps: "\(before + rise) − \(before) = \(rise)", "{\(rise)/\(before)} = \(MathsFraction(rise, before))",
            "That is \(percent)%.")
    }

    private static func theRest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (percent, part, one) = (dice.roll(3...9) * 5, dice.fraction(over: 4, 5, 10), dice.roll(3...12))
        let (used, total) = (percent + part.of(100), one * 20)
        let (rest, count) = (100 - used, (100 - used) / 5 * one)
        return rest < 10
            ? nil
            : MathsProblem(
                "from-the-rest", asks: "In a wood, \(percent)% of the trees are oaks and \(part) are birches.",
                "The other \(count) are pines.", "How many trees are there altogether?",
                answer: .number(
                    total, near: .by(20),
                    slips: [
                        total - count: "left out the pines",
                        (count * 100).over(used): "used the share of oaks and birches for the pines",
                        (count * 100).over(100 - percent): "forgotten the birches",
                        count * 20: "treated the pines as 5% of the wood",
                    ]),
                hints: "Change \(part) to a percentage. What percentage are pines?",
                "That percentage is \(count) trees. Find 5%, and build up to the whole.",
                steps: "\(part) is \(part.of(100))%.", "Pines: 100 − \(percent) − \(part.of(100)) = \(rest)%",
                "5% is \(count) ÷ \(rest / 5) = \(one)", "100% is \(one) × 20 = \(total)")
    }

    private static func shareOfShare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (total, first, second) = (
            dice.roll(4...18) * 50, dice.pick([20, 30, 40, 60, 70, 80]), dice.pick([15, 25, 35, 75])
        )
        let players = total * first / 100
        let right = players * second / 100
        return players * piece(of: second) % 100 != 0
            ? nil
            : MathsProblem(
                "share-of-a-share", asks: "A school has \(total) pupils, and \(first)% of them play an instrument.",
                "Of those who play, \(second)% are in the band.", "How many are in the band?",
                answer: .number(
                    right, near: .by(second / 5),
                    slips: [
                        players: "stopped at those who play an instrument",
                        (total * second).over(100): "found \(second)% of the whole school",
                        players - right: "found the players who are not in the band",
                    ]),
                hints: "Find \(first)% of \(total) first.", "Then find \(second)% of that smaller number.",
                steps: working(first, of: total), working(second, of: players))
    }
}
