extension Generator {
    static let maths: [Generator] = [
        PlaceValueQuestions.generator, RoundingQuestions.generator, RomanNumeralQuestions.generator,
        AdditionQuestions.generator, MultiplicationQuestions.generator, DivisionQuestions.generator,
        OperationOrderQuestions.generator, NegativeNumberQuestions.generator, FactorQuestions.generator,
        SquareNumberQuestions.generator, EquivalentFractionQuestions.generator, FractionSumQuestions.generator,
        FractionOfAmountQuestions.generator, DecimalQuestions.generator, PercentageQuestions.generator,
        RatioQuestions.generator, MoneyQuestions.generator, TimeQuestions.generator, TimetableQuestions.generator,
        CalendarQuestions.generator, UnitQuestions.generator, ScaleQuestions.generator, SpeedQuestions.generator,
        AlgebraQuestions.generator, NumberSequenceQuestions.generator,
        FlatShapeQuestions.generator, SymmetryQuestions.generator, SolidShapeQuestions.generator,
        AngleQuestions.generator, PerimeterQuestions.generator, AreaQuestions.generator, VolumeQuestions.generator,
        CoordinateQuestions.generator, AverageQuestions.generator, BarChartQuestions.generator,
        LineGraphQuestions.generator, PieChartQuestions.generator, PictogramQuestions.generator,
        SortingDiagramQuestions.generator, ProbabilityQuestions.generator, WordProblemQuestions.generator,
    ]

    /// A maths generator that asks one of several kinds of problem at each difficulty.
    init(
        maths type: String, title: String, tip: String, easy: [MathsProblem.Kind], medium: [MathsProblem.Kind],
        hard: [MathsProblem.Kind]
    ) {
        self.init(type: type, subject: .maths, title: title, tip: tip) { dice, recipe in
            // Rolled first and kept, so that the key is as often the least or the greatest option as any other.
            let rank = dice.roll(0...Answer.optionCount - 1)
            for _ in 0..<20 {
                let kind = dice.pick(recipe.difficulty.choose(easy, medium, hard))
                // Staying with one kind keeps those that refuse many rolls as common as the rest.
                var (rolls, problems) = (0, 0)
                while rolls < 100 && problems < 4 {
                    rolls += 1
                    guard let problem = kind(&dice, recipe.difficulty) else { continue }
                    if let question = problem.question(rank: rank, dice: &dice) { return question }
                    problems += 1
                }
            }
            return nil
        }
    }
}
