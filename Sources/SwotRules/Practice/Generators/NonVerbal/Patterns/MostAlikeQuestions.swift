enum MostAlikeQuestions {
    static let generator = Generator(
        type: "most-alike", subject: .nonverbal, title: "Most alike",
        tip: "Say what is true of all three pictures. Ignore anything that changes from one to the next.", make: make)

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let rule = recipe.variety(of: EmblemRule.all(at: recipe.difficulty)).settled(&dice)
        let shown = (0..<3).map { _ in rule.example(&dice) }
        let right = rule.example(&dice)
        guard shown[0] != shown[1], !shown.prefix(2).contains(shown[2]), !shown.contains(right),
            isFair(right, beside: shown, rule)
        else { return nil }
        // The answer seldom borrows its whole main shape from one of the three.
        let main: [Emblem.Feature] = [.outline, .arrow, .shading, .line, .place]
        let isBorrowed = shown.contains { emblem in main.allSatisfy { emblem[$0] == right[$0] } }
        guard !isBorrowed || recipe.variety(of: [true, false, false], choice: 1) else { return nil }
        // Sharing a feature with all three makes the answer look familiar, so some wrong options look more so.
        let lookalikes = rule.trait.kind == .value ? dice.pick(dice.roll(2...3), from: shown) : []
        var offers = [ShapeOffer(right.figure, slip: "")]
        for index in 0..<4 {
            let isLookalike = index < lookalikes.count
            guard let wrong = rule.broken(isLookalike ? lookalikes[index] : rule.example(&dice), &dice) else {
                return nil
            }
            let slip = isLookalike ? "It looks a lot like one of the three, but it breaks" : "This one breaks"
            offers.append(
                ShapeOffer(wrong.figure, slip: "\(slip) the rule that they all share. Check \(rule.subject)."))
        }
        var sketch = Sketch()
        for index in 0..<3 { sketch.place(shown[index].sketch, x: index * 108, y: 0) }
        let description = "Three boxes." + shown.map { " One has \($0.description)." }.joined()
        return Question(
            skill: rule.skill, prompt: "These three pictures are alike in some way.\nWhich picture belongs with them?",
            figure: sketch.figure(width: 316, description), offers: offers, hints: rule.hints,
            steps: [
                "The \(rule.free[0].name) is not the same in all three, so it does not matter.",
                "In all three, \(rule.statement(about: right)).",
                "The only other picture like that has \(right.description).",
            ], dice: &dice)
    }

    /// Whatever the three share by chance, the answer shares too, so no other option has as good a claim.
    private static func isFair(_ right: Emblem, beside shown: [Emblem], _ rule: EmblemRule) -> Bool {
        EmblemTrait.all(about: rule.family.features.filter { $0 != .size }).allSatisfy { trait in
            let value = trait.value(in: shown[0])
            guard value == trait.value(in: shown[1]), value == trait.value(in: shown[2]) else { return true }
            let isSecondRule = trait.kind == .value && (rule.trait.kind != .value || rule.trait.first != trait.first)
            return !isSecondRule && trait.value(in: right) == value
        }
    }
}
