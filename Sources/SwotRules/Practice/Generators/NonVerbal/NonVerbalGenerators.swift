extension Generator {
    static let nonVerbal: [Generator] = [
        OddShapeQuestions.generator, ShapeSeriesQuestions.generator, ShapeAnalogyQuestions.generator,
        ShapeMatrixQuestions.generator, ShapeCodeQuestions.generator, MostAlikeQuestions.generator,
        RotationQuestions.generator, ReflectionQuestions.generator, PaperFoldingQuestions.generator,
        CubeNetQuestions.generator, HiddenShapeQuestions.generator,
    ]
}

extension Answer {
    /// A single choice between pictures. Only the five that are used get drawn.
    static func pictures<Subject: Equatable>(
        right: Subject, wrong: [Subject], dice: inout Dice, draw: (Subject) -> Figure
    ) -> Answer? {
        var others: [Subject] = []
        for subject in wrong where others.count < optionCount - 1 && subject != right && !others.contains(subject) {
            others.append(subject)
        }
        return choice(right: .figure(draw(right)), wrong: others.map { .figure(draw($0)) }, dice: &dice)
    }
}

extension Recipe {
    /// One variety of puzzle, chosen by the seed so that those which refuse many rolls stay as common as the rest.
    func variety<Variety>(of varieties: [Variety]) -> Variety {
        var dice = Dice(seed: UInt64(seed))
        return dice.pick(varieties)
    }
}
