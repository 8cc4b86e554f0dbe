enum MoneyQuestions {
    static let generator = Generator(
        maths: "money", title: "Money",
        tip: "Work all in pence or all in pounds. To find change, count up from the cost.",
        easy: [change, coins], medium: [shopping, unitPrice],
        hard: [saving, byWeight, shopping, offer, profit, fromChange, equalCoins])

    private static let goods = ["pen", "ruler", "notebook", "badge", "comic", "postcard", "magnet"]
    private static let tenPence = Miscount.by(10, "slipped by some tens of pence")

    private static func change(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let note = dice.pick([500, 1_000])
        let price = dice.roll(21...note / 5 - 21) * 5
        let (right, pound) = (note - price, price / 100 * 100 + 100)
        return price % 100 == 0
            ? nil
            : MathsProblem(
                "change",
                asks:
                    "\(dice.child()) buys a \(dice.pick(["book", "kite", "puzzle", "ball"])) for \(pence: price) and pays with a \(pence: note) note.",
                "How much change is there?",
                answer: .number(
                    right, as: .pence, near: tenPence,
                    slips: [
                        right + 100: "counted the pounds from \(pence: pound - 100) instead of \(pence: pound)",
                        note - pound: "left out the pence",
                        note - pound + price % 100: "copied the pence from the price",
                    ]),
                hints: "Count up from \(pence: price) to the next whole pound.",
                "Then count the pounds up to \(pence: note), and add the two jumps.",
                steps: "From \(pence: price) to \(pence: pound) is \(pence: pound - price).",
                "From \(pence: pound) to \(pence: note) is \(pence: note - pound).", "That makes \(pence: right).")
    }

    private static func coins(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (values, counts) = (dice.pick(2, from: [5, 10, 20, 50]), dice.numbers(2, in: 3...9))
        let (first, second) = (values[0] * counts[0], values[1] * counts[1])
        let words = ["three", "four", "five", "six", "seven", "eight", "nine"]
        let swapped = values[0] * counts[1] + values[1] * counts[0]
        return MathsProblem(
            "coins",
            asks:
                "\(dice.child()) has \(words[counts[0] - 3]) \(values[0])p coins and \(words[counts[1] - 3]) \(values[1])p coins.",
            "How much is that altogether?",
            answer: .number(
                first + second, as: .pence, near: tenPence,
                slips: [
                    swapped: "swapped the numbers of coins", first + values[1]: "counted only one \(values[1])p coin",
                    first + second + values[0]: "counted one \(values[0])p coin too many",
                ]),
            hints: "Work out \(counts[0]) × \(values[0])p, then do the same for the other coins.",
            "Add the two amounts. Every 100p makes a pound.",
            steps: "\(counts[0]) × \(values[0])p = \(pence: first)", "\(counts[1]) × \(values[1])p = \(pence: second)",
            "Together that is \(MathsFormat.pence.write(first + second)).")
    }

    private static func shopping(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (items, step) = (dice.pick(3, from: goods), level == .hard ? 1 : 5)
        let prices = [dice.roll(45...95), dice.roll(105...245), dice.roll(115...295)].map { $0 / step * step }
        let (many, few) = (dice.roll(3...6), level == .hard ? dice.roll(2...4) : 1)
        let (first, second) = (many * prices[0], few * prices[1])
        let (cost, note) = (first + second, level == .hard ? 2_000 : 1_000)
        let rows: [[String]] = zip(items, prices).map { [$0, ("\(pence: $1)" as MathsText).string] }
        return MathsProblem(
            "shopping", asks: "\(dice.child()) buys \(many) \(items[0])s and \(few, counting: items[1]).",
            "How much change is there from \(pence: note)?", table: [["Item", "Price"]] + dice.shuffled(rows),
            answer: .number(
                note - cost, as: .pence, near: tenPence,
                slips: [
                    cost: "stopped at the total cost", note - prices[0] - prices[1]: "bought only one of each",
                    note - cost - prices[2]: "paid for the \(items[2]) too",
                ]),
            hints: "Find the price of a \(items[0]), and multiply it by \(many).",
            "Add the rest of the shopping, then count up to \(pence: note).",
            steps: "\(many) × \(pence: prices[0]) = \(pence: first)",
            few == 1 ? "" : "\(few) × \(pence: prices[1]) = \(pence: second)",
            "\(pence: first) + \(pence: second) = \(pence: cost)",
            "\(pence: note) − \(pence: cost) = \(pence: note - cost)")
    }

    private static func unitPrice(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (counts, each, item) = (dice.numbers(2, in: 3...9), dice.roll(7...19) * 5, dice.pick(goods))
        let (known, right) = (counts[0] * each, counts[1] * each)
        return MathsProblem(
            "unit-price", asks: "\(counts[0]) \(item)s cost \(pence: known).",
            "How much do \(counts[1]) \(item)s cost?",
            answer: .number(
                right, as: .pence, near: .by(counts[1] * 5, "slipped in finding the price of one"),
                slips: [
                    known * counts[1]: "treated \(pence: known) as the price of one",
                    each: "stopped at the price of one", right + each: "paid for one too many",
                ]),
            hints: "Divide \(pence: known) by \(counts[0]) to find the price of one.", "Multiply that by \(counts[1]).",
            steps: "One costs \(pence: known) ÷ \(counts[0]) = \(pence: each)",
            "\(counts[1]) × \(pence: each) = \(pence: right)")
    }

    private static func saving(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (size, packs, each) = (dice.pick([4, 6, 8]), dice.roll(2...4), dice.roll(45...89))
        let pack = (size * each - dice.roll(30...80)) / 10 * 10
        let (count, loose, packed) = (size * packs, size * packs * each, packs * pack)
        return MathsProblem(
            "saving", asks: "Yoghurts cost \(pence: each) each, or \(pence: pack) for a pack of \(size).",
            "\(dice.child()) needs \(count) yoghurts.", "How much is saved by buying packs?",
            answer: .number(
                loose - packed, as: .pence, near: tenPence,
                slips: [
                    size * each - pack: "found the saving on only one pack", packed: "found the cost of the packs",
                    pack - each: "compared a pack with a single yoghurt",
                ]),
            hints: "What would \(count) single yoghurts cost?",
            "How many packs of \(size) are needed? Compare the two costs.",
            steps: "One at a time: \(count) × \(pence: each) = \(pence: loose)",
            "In packs: \(packs) × \(pence: pack) = \(pence: packed)",
            "\(pence: loose) − \(pence: packed) = \(pence: loose - packed)")
    }

    private static func byWeight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (price, piece) = (dice.roll(12...48) * 20, dice.pick([100, 250]))
        let count = dice.pick(piece == 100 ? [3, 4, 6, 7, 8, 12] : [3, 5, 7])
        let one = price * piece / 1_000
        let right = one * count
        return MathsProblem(
            "by-weight", asks: "\(dice.pick(["Cherries", "Grapes", "Nuts"])) cost \(pence: price) per kilogram.",
            "What is the cost of \(piece * count) g?",
            answer: .number(
                right, as: .pence, near: tenPence,
                slips: [
                    one: "stopped at the cost of \(piece) g",
                    price - right: "found the cost of the rest of the kilogram",
                    right + one: "paid for an extra \(piece) g",
                ]),
            hints: "A kilogram is 1,000 g. Find the cost of \(piece) g first.",
            "How many lots of \(piece) g make \(piece * count) g?",
            steps: "\(piece) g costs \(pence: price) ÷ \(1_000 / piece) = \(pence: one)",
            "\(count) × \(pence: one) = \(pence: right)")
    }

    private static func offer(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (item, each, count, group) = (dice.pick(goods), dice.roll(65...189), dice.roll(7...17), dice.roll(3...4))
        let (free, paid) = (count / group, count - count / group)
        return count % group == 0
            ? nil
            : MathsProblem(
                "special-offer",
                asks: "A \(item) costs \(pence: each). The shop has an offer: \(group) for the price of \(group - 1).",
                "What is the least that \(count) \(item)s can cost?",
                answer: .number(
                    paid * each, as: .pence, near: tenPence,
                    slips: [
                        count * each: "paid for them all",
                        free * (group - 1) * each: "left out those that do not make a full group",
                        (count - 1) * each: "used the offer only once",
                    ]),
                hints: "How many full groups of \(group) are there in \(count)?",
                "One in each full group is free. Pay for all the rest.",
                steps:
                    "\(count) makes \(free, counting: "full group"), so \(free) of them \(free == 1 ? "is" : "are") free.",
                "\(count) − \(free) = \(paid)", "\(paid) × \(pence: each) = \(pence: paid * each)")
    }

    private static func profit(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, unsold, each, cost) = (
            dice.pick([24, 30, 36, 40, 48]), dice.roll(2...9), dice.roll(9...17) * 5, dice.roll(35...85) * 10
        )
        let taken = (count - unsold) * each
        return MathsProblem(
            "profit",
            asks:
                "\(dice.child()) spends \(pence: cost) on making \(count) cakes, and sells all but \(unsold) of them at \(pence: each) each.",
            "What is the profit?",
            answer: .number(
                taken - cost, as: .pence, near: tenPence,
                slips: [
                    taken: "forgotten the cost of making them",
                    count * each - cost: "counted the cakes that were not sold",
                    taken - cost - unsold * each: "taken off the unsold cakes twice",
                ]),
            hints: "How many of the \(count) cakes are sold, and for how much in all?",
            "Profit is the money taken, less the \(pence: cost) that was spent.",
            steps: "\(count) − \(unsold) = \(count - unsold)", "\(count - unsold) × \(pence: each) = \(pence: taken)",
            "\(pence: taken) − \(pence: cost) = \(pence: taken - cost)")
    }

    private static func fromChange(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (items, count, each, other) = (
            dice.pick(2, from: goods), dice.roll(3...6), dice.roll(9...23) * 5, dice.roll(25...59) * 5
        )
        let (many, spent) = (count * each, count * each + other)
        return MathsProblem(
            "price-from-change",
            asks: "\(dice.child()) buys a \(items[0]) for \(pence: other), and \(count) \(items[1])s.",
            "The change from £10 is \(pence: 1_000 - spent).", "What does one \(items[1]) cost?",
            answer: .number(
                each, as: .pence, near: .by(5),
                slips: [
                    many: "stopped at the cost of all the \(items[1])s", spent.over(count): "forgotten the \(items[0])",
                    many.over(count + 1): "divided by \(count + 1) instead of \(count)",
                ]),
            hints: "Use the change to find how much was spent.",
            "Take off the \(pence: other), then share the rest between \(count).",
            steps: "Spent: £10 − \(pence: 1_000 - spent) = \(pence: spent)",
            "\(pence: spent) − \(pence: other) = \(pence: many)", "\(pence: many) ÷ \(count) = \(pence: each)")
    }

    private static func equalCoins(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (coins, sets) = (dice.pick(3, from: [2, 5, 10, 20, 50]).sorted(), dice.roll(4...14))
        let (set, total) = (coins.total, coins.total * sets)
        return MathsProblem(
            "equal-coins",
            asks: "A jar holds equal numbers of \(coins[0])p, \(coins[1])p and \(coins[2])p coins, and nothing else.",
            "They are worth \(pence: total).", "How many coins are in the jar?",
            answer: .number(
                sets * 3, near: .table(3),
                slips: [
                    sets: "counted only one kind of coin", sets * 2: "counted only two kinds of coin",
                    total.over(coins[1]): "treated them all as \(coins[1])p coins",
                ]),
            hints: "What is a set of one \(coins[0])p, one \(coins[1])p and one \(coins[2])p worth?",
            "Find how many sets make \(total)p. Each set is three coins.",
            steps: "One set: \(adding: coins)p", "\(total) ÷ \(set) = \(sets) sets", "\(sets) × 3 = \(sets * 3) coins")
    }
}
