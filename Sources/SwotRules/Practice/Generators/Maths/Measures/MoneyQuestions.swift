enum MoneyQuestions {
    static let generator = Generator(
        maths: "money", title: "Money",
        tip: "Work all in pence or all in pounds. To find change, count up from the cost.",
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
