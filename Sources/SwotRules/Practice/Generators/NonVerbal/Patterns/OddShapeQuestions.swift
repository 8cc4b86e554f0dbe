enum OddShapeQuestions {
    static let generator = Generator(
        type: "odd-shape-out", subject: .nonverbal, title: "Odd one out",
        tip: "Check one thing at a time: shape, shading, number, position. Look for something that exactly four share.",
        make: make)

    /// As few as one roll in seventy is fair, so the usual number of rolls would now and then run out.
    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        for _ in 0..<10 {
            if let question = attempt(&dice, recipe) { return question }
        }
        return nil
    }

    private static func attempt(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let likeness = recipe.variety(
            of: recipe.difficulty.choose(EmblemLikeness.simple, EmblemLikeness.busy, EmblemLikeness.linked))
        guard let model = likeness.model(&dice),
            let odd = likeness.emblem(&dice, where: { likeness.misses($0, from: model) == 1 })
        else { return nil }
        var emblems =
            [odd, model] + (0..<3).compactMap { _ in likeness.emblem(&dice) { likeness.misses($0, from: model) == 0 } }
        guard emblems.count == Answer.optionCount else { return nil }
        // Shading, size and corner catch the eye, so no emblem may be alone in any of them by chance.
        let isAboutCorner = likeness.traits == [.pointsAtCorner] || likeness.traits == [.pointsAwayFromCorner]
        for feature in likeness.family.features where !likeness.traits.contains(.feature(feature)) {
            guard feature == .shading || feature == .size || (feature == .corner && !isAboutCorner) else { continue }
            let values = dice.pick(2, from: likeness.family.values(of: feature))
            emblems = zip(emblems, dice.shuffled([0, 0, 0, 1, 1])).map { $0.with(feature, values[$1]) }
        }
        guard EmblemTrait.all.allSatisfy({ (loner(in: emblems, by: $0) ?? 0) == 0 }),
            let answer = Answer.pictures(right: emblems[0], wrong: emblems, dice: &dice, draw: { $0.figure })
        else { return nil }
        return Question(
            prompt: "Which picture is the odd one out?", answer: answer,
            explanation: "In four of the pictures, \(likeness.traits[0].statement(about: model)).\n"
                + "The odd one out has \(emblems[0].description).")
    }

    /// The one emblem that has a value all to itself, if there is just one.
    private static func loner(in emblems: [Emblem], by trait: EmblemTrait) -> Int? {
        let values = emblems.map { trait.value(in: $0) }
        let alone = values.indices.filter { index in values.count { $0 == values[index] } == 1 }
        return alone.count == 1 ? alone[0] : nil
    }
}
