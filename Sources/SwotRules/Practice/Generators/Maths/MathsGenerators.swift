extension Generator {
    static let maths: [Generator] = [
        PlaceValueQuestions.generator, RoundingQuestions.generator, RomanNumeralQuestions.generator,
        AdditionQuestions.generator, MultiplicationQuestions.generator, DivisionQuestions.generator,
        OperationOrderQuestions.generator, NegativeNumberQuestions.generator, FactorQuestions.generator,
        SquareNumberQuestions.generator, EquivalentFractionQuestions.generator, FractionSumQuestions.generator,
        FractionOfAmountQuestions.generator, DecimalQuestions.generator, PercentageQuestions.generator,
        RatioQuestions.generator, MoneyQuestions.generator, TimeQuestions.generator, TimetableQuestions.generator,
        UnitQuestions.generator, AlgebraQuestions.generator, NumberSequenceQuestions.generator,
        AngleQuestions.generator, PerimeterQuestions.generator, AreaQuestions.generator, VolumeQuestions.generator,
        CoordinateQuestions.generator, AverageQuestions.generator, BarChartQuestions.generator,
        LineGraphQuestions.generator, PieChartQuestions.generator, WordProblemQuestions.generator,
    ]

    /// A maths generator that asks one of several kinds of problem at each difficulty.
    init(
        maths type: String, title: String, tip: String, easy: [MathsProblem.Kind], medium: [MathsProblem.Kind],
        hard: [MathsProblem.Kind]
    ) {
        self.init(type: type, subject: .maths, title: title, tip: tip) { dice, recipe in
            let kind = dice.pick(recipe.difficulty.choose(easy, medium, hard))
            // Staying with one kind keeps those that refuse many rolls as common as the rest.
            for _ in 0..<40 {
                if let question = kind(&dice, recipe.difficulty)?.question(dice: &dice) { return question }
            }
            return nil
        }
    }
}
