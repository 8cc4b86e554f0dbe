enum MostAlikeQuestions {
    static let generator = Generator(
        type: "most-alike", subject: .nonverbal, title: "Most alike",
        tip: "Say what is true of all three pictures. Ignore anything that changes from one to the next.", make: make)

    private static let paired = [
        EmblemLikeness([.feature(.shading), .feature(.dots)], .plain.keeping([.outline, .shading, .size, .dots])),
        EmblemLikeness([.feature(.outline), .feature(.corner)], .plain.keeping([.outline, .shading, .size, .corner])),
    ]

    private static let linkedAndPaired = [EmblemLikeness([.innerMatches, .feature(.corner)], .nested)]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let likeness = recipe.variety(
            of: recipe.difficulty.choose(
                EmblemLikeness.simple, EmblemLikeness.busy + paired, EmblemLikeness.linked + linkedAndPaired))
        guard let right = likeness.model(&dice) else { return nil }
        var shown: [Emblem] = []
        for _ in 0..<3 {
            guard
                let next = likeness.emblem(
                    &dice, where: { likeness.misses($0, from: right) == 0 && $0 != right && !shown.contains($0) })
            else { return nil }
            shown.append(next)
        }
        // Whatever the three share by chance, the answer shares too, so no other option has as good a claim.
        for trait in EmblemTrait.all where shown.allSatisfy({ trait.value(in: $0) == trait.value(in: shown[0]) }) {
            guard trait.value(in: right) == trait.value(in: shown[0]) else { return nil }
            if case .feature(let feature) = trait, likeness.family.features.contains(feature),
                !likeness.traits.contains(trait)
            {
                return nil
            }
        }
        let wrong = (0..<5).compactMap { _ in likeness.emblem(&dice) { likeness.misses($0, from: right) == 1 } }
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure }) else {
            return nil
        }
        var sketch = Sketch()
        for (index, emblem) in shown.enumerated() { sketch.place(emblem.sketch, x: index * 108, y: 0) }
        let description = "Three boxes." + shown.map { " One has \($0.description)." }.joined()
        return Question(
            prompt: "These three pictures are alike in some way.\nWhich picture belongs with them?",
            figure: sketch.figure(width: 316, description), answer: answer,
            explanation:
                "In all three, \(likeness.traits.map { $0.statement(about: right) }.joined(separator: ", and ")).\n"
                + "The only other picture like that has \(right.description).")
    }
}
