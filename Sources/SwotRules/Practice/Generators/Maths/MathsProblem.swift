/// A maths question before its five options are chosen.
struct MathsProblem {
    /// Makes one kind of problem, or gives `nil` when the rolls do not suit it.
    typealias Kind = @Sendable (inout Dice, Difficulty) -> MathsProblem?

    /// The right answer and the results of real slips, likeliest first.
    enum Solution {
        /// `near` is the size of a miscount. Miscounts make up the options when the slips are too few.
        case number(Int, slips: [Int], near: Int = 1, format: MathsFormat = .plain)
        case fraction(MathsFraction, slips: [MathsFraction])
        case text(String, wrong: [String])
    }

    private let prompt: String
    private let figure: Figure?
    private let table: [[String]]
    private let solution: Solution
    private let steps: [String]

    init(_ prompt: String, figure: Figure? = nil, table: [[String]] = [], _ solution: Solution, steps: [String]) {
        self.prompt = prompt
        self.figure = figure
        self.table = table
        self.solution = solution
        self.steps = steps
    }

    /// One of several numbers has a property. They are all written alike, so only the property tells them apart.
    static func pick(_ right: Int, among wrong: [Int]) -> Solution {
        .text("\(grouped: right)", wrong: wrong.map { "\(grouped: $0)" })
    }

    func question(dice: inout Dice) -> Question? {
        guard let answer = answer(dice: &dice) else { return nil }
        let explanation = steps.filter { !$0.isEmpty }.joined(separator: "\n")
        return Question(prompt: prompt, figure: figure, table: table, answer: answer, explanation: explanation)
    }

    private func answer(dice: inout Dice) -> Answer? {
        let offsets = dice.shuffled([-2, -1, 1, 2]) + [-3, 3, -4, 4]
        switch solution {
        case .text(let right, let wrong):
            return .choice(right: right, wrong: wrong, dice: &dice)
        case .number(let right, let slips, let near, let format):
            guard format.allows(right) else { return nil }
            let miscounts = offsets.map { right + $0 * near }.filter(format.allows)
            let wrong = Self.surround(right, slips: slips.filter(format.allows), miscounts: miscounts, dice: &dice)
            return .choice(right: format.write(right), wrong: wrong.map(format.write), dice: &dice)
        case .fraction(let right, let slips):
            let fits = { (value: MathsFraction) in value.top > 0 && value.bottom > 1 }
            guard fits(right) else { return nil }
            var miscounts = offsets.map { MathsFraction(right.top + $0, right.bottom) }
            miscounts += offsets.map { MathsFraction(right.top, max(1, right.bottom + $0)) }
            miscounts = miscounts.filter { fits($0) && ($0.top < $0.bottom) == (right.top < right.bottom) }
            let wrong = Self.surround(right, slips: slips.filter(fits), miscounts: miscounts, dice: &dice)
            return .choice(right: right.text, wrong: wrong.map { $0.text }, dice: &dice)
        }
    }

    /// Wrong values, ordered so that the right one is about as likely to be the least or greatest as the middle one.
    ///
    /// At least one real slip is always kept, even when they all fall on one side.
    private static func surround<Value: Comparable>(
        _ right: Value, slips: [Value], miscounts: [Value], dice: inout Dice
    ) -> [Value] {
        var values: [Value] = []
        for value in slips + miscounts where value != right && !values.contains(value) { values.append(value) }
        let others = Answer.optionCount - 1
        let (anyLower, anyHigher) = (slips.contains { $0 < right }, slips.contains { $0 > right })
        let below = dice.roll((anyLower && !anyHigher ? 1 : 0)...(anyHigher && !anyLower ? others - 1 : others))
        let lower = values.filter { $0 < right }.prefix(below)
        let higher = values.filter { $0 > right }.prefix(others - below)
        return Array(lower) + Array(higher) + values
    }
}
