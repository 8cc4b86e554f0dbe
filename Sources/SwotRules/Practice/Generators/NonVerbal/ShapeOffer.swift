/// An option of a picture puzzle, with the slip that leads to it.
///
/// A puzzle makes its five as a set in which any one might have been the answer, so that they give no clue alone.
struct ShapeOffer {
    let option: Option
    let slip: String

    init(_ figure: Figure, slip: String) { (option, self.slip) = (.figure(figure), slip) }
    init(text: String, slip: String) { (option, self.slip) = (.text(text), slip) }
}

extension Question {
    /// A puzzle whose first offer is right, or `nil` unless there are five different ones.
    init?(
        skill: String, prompt: String, figure: Figure?, offers: [ShapeOffer], hints: [String], steps: [String],
        working: [Figure] = [], dice: inout Dice
    ) {
        let options = offers.map { $0.option }
        guard let right = options.first, let answer = Answer.choice(right: right, wrong: options, dice: &dice) else {
            return nil
        }
        self.init(prompt: prompt, figure: figure, answer: answer, explanation: steps.joined(separator: "\n"))
        (self.skill, self.hints, self.working) = (skill, hints, working)
        explainOptions { offers[options.firstIndex(of: $0) ?? 0].slip }
    }
}

extension Dice {
    /// Five ways to pair a version of one thing with a version of another. The first has version 0 of both.
    ///
    /// Every pairing is as likely as the rest, so the commonest version among the options is no clue.
    mutating func pairings(_ firsts: Int, _ seconds: Int) -> [(first: Int, second: Int)] {
        let cells = [0] + pick(Answer.optionCount - 1, from: Array(1..<firsts * seconds))
        return cells.map { ($0 % firsts, $0 / firsts) }
    }
}

extension Figure {
    /// The picture as a step of the working.
    func captioned(_ caption: String) -> Figure {
        var frame = self
        frame.caption = caption
        return frame
    }
}
