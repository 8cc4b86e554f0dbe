/// A word question and its teaching, before it has options.
struct WordTask {
    let skill: String
    let prompt: String
    let hints: [String]
    /// The explanation. Only the last step gives the answer.
    let steps: [String]
    var figure: Figure?
    var passage: Passage?
    var word: TaughtWord?

    /// The question with options that are already in their places. `why` speaks to each wrong one.
    func asking(_ answer: Answer, why: (String) -> String) -> Question {
        var question = Question(
            prompt: prompt, figure: figure, passage: passage, answer: answer,
            explanation: steps.joined(separator: "\n"))
        question.skill = skill
        question.hints = hints
        question.word = word
        question.explainOptions { option in
            guard case .text(let text) = option else { return "" }
            return why(text)
        }
        return question
    }

    /// The question with four of the wrong options, chosen so that the right one does not stand out.
    ///
    /// Put the likeliest slips first. Gives `nil` when there are too few.
    func choosing(_ right: String, from wrong: [String], _ dice: inout Dice, why: (String) -> String) -> Question? {
        let chosen = WordBalance.wrongOptions(beside: right, from: wrong, prompt: prompt, &dice)
        return Answer.choice(right: right, wrong: chosen, dice: &dice).map { asking($0, why: why) }
    }

    /// The same for numbers above zero. Each slip has its reason. Near misses join them, and `miss` speaks to those.
    func choosing(number right: Int, slips: [(Int, String)], _ dice: inout Dice, miss: (Int) -> String)
        -> Question?
    {
        // A miss of ten would share its last digit with the answer alone, and so point at it.
        let near = dice.shuffled([1, -1, 2, -2, 3, -3, 4, -4]) + [5, -5, 6, -6, 7, -7, 8, -8]
        let wrong = (slips.map { $0.0 } + near.map { right + $0 }).filter { $0 > 0 }
        return choosing(String(right), from: wrong.map { String($0) }, &dice) { text in
            let value = wrong.first { String($0) == text } ?? 0
            return slips.first { $0.0 == value }?.1 ?? miss(value)
        }
    }
}

extension Question {
    /// The question with one more hint, which explains away the first wrong option.
    var rulingOneOut: Question {
        var question = self
        if let reason = why.first(where: { !$0.isEmpty }) { question.hints.append("Rule one out. " + reason) }
        return question
    }
}
