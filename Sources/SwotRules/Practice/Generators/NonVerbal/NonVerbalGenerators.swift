extension Generator {
    static let nonVerbal: [Generator] = [
        OddShapeQuestions.generator, ShapeSeriesQuestions.generator, ShapeAnalogyQuestions.generator,
        ShapeMatrixQuestions.generator, ShapeCodeQuestions.generator, MostAlikeQuestions.generator,
        OverlapQuestions.generator, CompoundFigureQuestions.generator, LineStyleQuestions.generator,
        RotationQuestions.generator, ReflectionQuestions.generator, PaperFoldingQuestions.generator,
        CubeNetQuestions.generator, HiddenShapeQuestions.generator, BlockQuestions.generator,
        PlanViewQuestions.generator, JoiningQuestions.generator,
    ]
}

extension Recipe {
    /// One variety of puzzle, chosen by the seed so that those which refuse many rolls stay as common as the rest.
    ///
    /// A puzzle that chooses more than once gives each `choice` its own number.
    func variety<Variety>(of varieties: [Variety], choice: UInt64 = 0) -> Variety {
        var dice = Dice(seed: UInt64(seed) | choice << 32)
        return dice.pick(varieties)
    }
}
