/// Chooses four wrong options so that nothing but the maths points to the key.
///
/// A shallow trick picks the option that has the most or the least of something: likeness to the others, length,
/// roundness and so on. The dealer plays out a run of up to five hands, with the key at a different rank in each.
/// It keeps count of what each trick is owed, which is one win in five, and makes every hand the one of a few draws
/// that best settles those debts. Only the last hand is used, so each trick wins it about as often as a guess would.
///
/// A hand is a list of places among the choices, and starts with 0, the key.
struct OptionDealer {
    private static let size = Answer.optionCount
    private static let measures = 8
    private static let drawsForEachHand = 5
    /// A trick's outright win, which divides evenly when up to five options tie.
    private static let win = 60
    /// Slips cluster round the key, so likeness, the first measure, needs the firmest hand.
    private static let likenessWeight = 4

    private let choices: [MathsAnswer.Choice]
    private let looks: [OptionLook]
    /// The wrong choices below and above the key, the likelier ones several times over.
    private var (lower, higher) = ([Int](), [Int]())
    /// The ranks that the key has enough smaller and larger choices to take.
    private var ranks: [Int] = []

    init(_ choices: [MathsAnswer.Choice], prompt: String) {
        let shown = OptionLook.numerals(in: prompt)
        self.choices = choices
        looks = choices.map { OptionLook($0.text, promptNumerals: shown) }
        var below = 0
        for place in 1..<choices.count {
            let tickets = repeatElement(place, count: Self.likelihood(of: choices[place].origin))
            if let size = choices[place].size, let key = choices[0].size, size < key {
                lower += tickets
                below += 1
            } else {
                higher += tickets
            }
        }
        ranks = (0..<Self.size).filter { $0 <= below && Self.size - $0 <= choices.count - below }
    }

    func deal(rank: Int, dice: inout Dice) -> [Int]? {
        // Options that have no order count as all above the key.
        let isOrdered = choices[0].size != nil
        guard ranks.contains(isOrdered ? rank : 0) else { return nil }
        let others = isOrdered ? ranks.filter { $0 != rank } : Array(repeating: 0, count: Self.size - 1)
        let run = dice.pick(dice.roll(0...others.count), from: others) + [isOrdered ? rank : 0]
        // Starting at random keeps the first hand from always denying every trick.
        var owed = (0..<2 * Self.measures).map { _ in dice.roll(-Self.win / 2...Self.win / 2) }
        var dealt: [Int]?
        for rank in run {
            dealt = nil
            var (leastCost, debts) = (Int.max, owed)
            for _ in 0..<Self.drawsForEachHand {
                guard let hand = draw(rank: rank, dice: &dice) else { continue }
                let (after, cost) = settle(owed, by: hand)
                if cost < leastCost { (dealt, debts, leastCost) = (hand, after, cost) }
            }
            owed = debts
        }
        // With some numbers, likeness wins every hand that can be drawn. They are refused once it is overpaid.
        return owed[0] < -Self.win / 2 ? nil : dealt
    }

    private static func likelihood(of origin: MathsAnswer.Choice.Origin) -> Int {
        switch origin {
        case .method: 8
        case .both: 3
        case .miscount(let steps): max(1, 4 - steps)
        }
    }

    /// A slip with a miscount on top is drawn only beside the slip itself.
    private func draw(rank: Int, dice: inout Dice) -> [Int]? {
        var (hand, taken, tries) = ([0], UInt64(1), 0)
        while hand.count < Self.size && tries < 60 {
            tries += 1
            let place = dice.pick(hand.count <= rank ? lower : higher)
            if taken >> UInt64(place) & 1 == 1 { continue }
            if case .both(let slip) = choices[place].origin, taken >> UInt64(slip) & 1 == 0 { continue }
            hand.append(place)
            taken |= 1 << UInt64(place)
        }
        return hand.count == Self.size ? hand : nil
    }

    /// What each trick is owed after a hand, and how badly the hand does: for those debts, and for lacking real slips.
    private func settle(_ owed: [Int], by hand: [Int]) -> (owed: [Int], cost: Int) {
        let scores = scores(of: hand)
        var (owed, cost, measure) = (owed, 0, 0)
        while measure < Self.measures {
            var (above, below, other) = (0, 0, 1)
            while other < Self.size {
                let gap = scores[other * Self.measures + measure] - scores[measure]
                if gap > 0 { above += 1 } else if gap < 0 { below += 1 }
                other += 1
            }
            let share = Self.win / (Self.size - above - below)
            let most = owed[2 * measure] + Self.win / Self.size - (above == 0 ? share : 0)
            let least = owed[2 * measure + 1] + Self.win / Self.size - (below == 0 ? share : 0)
            (owed[2 * measure], owed[2 * measure + 1]) = (most, least)
            cost += (most * most + least * least) * (measure == 0 ? Self.likenessWeight : 1)
            measure += 1
        }
        let miscounts = hand.count { choices[$0].origin != .method }
        return (owed, cost + miscounts * miscounts * 3 * Self.win)
    }

    /// Each option's measures in turn.
    private func scores(of hand: [Int]) -> [Int] {
        var scores: [Int] = []
        scores.reserveCapacity(Self.size * Self.measures)
        for place in hand {
            let (look, size) = (looks[place], choices[place].size ?? 0)
            var (letters, words, nearest, offCentre, index) = (0, 0, Int.max, 0, 0)
            while index < Self.size {
                let other = hand[index]
                index += 1
                if other == place { continue }
                let gap = (choices[other].size ?? 0) - size
                letters += look.sharedLetters(with: looks[other])
                words += look.sharedWords(with: looks[other])
                nearest = min(nearest, abs(gap))
                offCentre += gap
            }
            scores += [letters, words, nearest, abs(offCentre), look.length, look.roundness, look.echo, look.marks]
        }
        return scores
    }
}
