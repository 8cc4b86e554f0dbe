extension Emblem {
    /// This emblem, and four mixtures of right and wrong values of some features.
    ///
    /// All mixtures are equally likely, so the commonest value among the options is no clue. Of a few such sets, it
    /// keeps the one in which the answer stands out least for looking familiar or new.
    func choice(
        varying features: [Feature], of family: Family, shown: [Emblem], dice: inout Dice,
        slip: (Feature, Emblem) -> String
    ) -> [ShapeOffer] {
        var (best, leastClue) = ([self], Int.max)
        for attempt in 0..<4 where leastClue > 0 {
            // Copying a value that is on show is the usual slip, so those are tried first.
            let options = mixtures(of: features, in: family, preferring: attempt % 2 == 0 ? shown : [], &dice)
            let clue = Self.clue(in: options.map { $0.novelty(beside: shown) })
            if clue < leastClue { (best, leastClue) = (options, clue) }
        }
        return best.map { option in
            let wrong = (features + family.features).first { option[$0] != self[$0] }
            return ShapeOffer(option.figure, slip: wrong.map { slip($0, option) } ?? "")
        }
    }

    private func mixtures(of features: [Feature], in family: Family, preferring shown: [Emblem], _ dice: inout Dice)
        -> [Emblem]
    {
        var varied = dice.shuffled(features)
        if varied.count == 1, family.values(of: varied[0]).count < Answer.optionCount {
            varied.append(dice.pick(family.features.filter { $0 != features[0] && $0 != .size }))
        }
        var mixtures = [self]
        for feature in varied {
            var values: [Int] = []
            let candidates = dice.shuffled(shown.compactMap { $0[feature] }) + dice.shuffled(family.values(of: feature))
            for value in candidates where value != self[feature] && !values.contains(value) { values.append(value) }
            let wanted = varied.count == 1 ? 4 : varied.count == 2 && mixtures.count < 3 ? 2 : 1
            mixtures += values.prefix(wanted).flatMap { value in mixtures.map { $0.with(feature, value) } }
        }
        return [self] + dice.pick(Answer.optionCount - 1, from: Array(mixtures.dropFirst()))
    }

    /// How many of its parts are in none of the pictures on show.
    private func novelty(beside shown: [Emblem]) -> Int {
        let main = { (emblem: Emblem) in emblem.with(.inner, nil).with(.dots, nil).with(.corner, nil) }
        let own = main(self)
        let extras = [Feature.inner, .dots, .corner].count { part in !shown.contains { $0[part] == self[part] } }
        return extras + (shown.contains { main($0) == own } ? 0 : 1)
    }

    /// How far from chance it is, in points, to pick the first by guessing among the highest or the lowest scores.
    private static func clue(in scores: [Int]) -> Int {
        let share = 100 / scores.count { $0 == scores[0] }
        let (high, low) = (scores[0] == scores.max() ? share : 0, scores[0] == scores.min() ? share : 0)
        return abs(high - 20) + abs(low - 20)
    }
}
