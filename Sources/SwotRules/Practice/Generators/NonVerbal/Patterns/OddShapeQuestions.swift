enum OddShapeQuestions {
    static let generator = Generator(
        type: "odd-shape-out", subject: .nonverbal, title: "Odd one out",
        tip: "Check one thing at a time: shape, shading, number, position. Look for something that exactly four share.",
        make: make)

    /// For some rules few rolls are fair, so the usual number of rolls would now and then run out.
    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        for _ in 0..<20 {
            if let question = attempt(&dice, recipe) { return question }
        }
        return nil
    }

    private static func attempt(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let rule = recipe.variety(of: EmblemRule.all(at: recipe.difficulty)).settled(&dice)
        guard let odd = rule.broken(rule.example(&dice), &dice) else { return nil }
        var emblems = [odd] + (0..<4).map { _ in rule.example(&dice) }
        // Lacking what four share makes the odd one the least like the rest, unless it is typical in other ways.
        let blendsIn = rule.trait.kind == .value && recipe.variety(of: [true, true, false], choice: 1)
        // Shading, size, line and corner have few values and catch the eye, so no emblem may be alone in those.
        let scattered = dice.shuffled(rule.free).first { rule.family.values(of: $0).count > 4 }
        for feature in rule.free {
            // Three share a value. The other two share another, or each has its own.
            let (values, last) = (dice.pick(3, from: rule.family.values(of: feature)), feature == scattered ? 2 : 1)
            let slots = blendsIn ? [0] + dice.shuffled([0, 0, 1, last]) : dice.shuffled([0, 0, 0, 1, last])
            for index in emblems.indices { emblems[index][feature] = values[slots[index]] }
        }
        guard !blendsIn || !isLeastTypical(emblems, rule.family.features),
            !EmblemTrait.all(about: rule.family.features).contains(where: { singlesOutAnother($0, in: emblems) })
        else { return nil }
        let statement = rule.statement(about: emblems[1])
        let offers = emblems.map { emblem in
            let decoy = rule.free.first { feature in emblems.count { $0[feature] == emblem[feature] } < 3 }
            let slip = decoy.map { "Its \($0.name) may catch your eye, but no four pictures agree on that." }
            return ShapeOffer(
                emblem.figure,
                slip: "\(slip ?? "This one follows the same rule as three others.") Check \(rule.subject).")
        }
        return Question(
            skill: rule.skill, prompt: "Which picture is the odd one out?", figure: nil, offers: offers,
            hints: rule.hints,
            steps: [
                "No four pictures have the same \(rule.free[0].name), so that is not the rule.",
                "In four of the pictures, \(statement).", "So the odd one out has \(emblems[0].description).",
            ], dice: &dice)
    }

    private static func isLeastTypical(_ emblems: [Emblem], _ features: [Emblem.Feature]) -> Bool {
        let shared = emblems.map { emblem in
            features.reduce(0) { sum, feature in sum + emblems.count { $0[feature] == emblem[feature] } }
        }
        return shared[0] == shared.min()
    }

    /// Whether four emblems agree on a trait, and the first is among them.
    private static func singlesOutAnother(_ trait: EmblemTrait, in emblems: [Emblem]) -> Bool {
        let value = trait.value(in: emblems[0])
        return emblems.count { trait.value(in: $0) == value } == 4
    }
}
