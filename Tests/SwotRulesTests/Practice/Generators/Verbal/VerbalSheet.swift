import SwotRules

/// What a pupil is shown of a question. It leaves out the right answer and the explanation, so no solver can peep.
struct VerbalSheet {
    /// Every answer that fits, each as the options to choose.
    typealias Solver = @Sendable (VerbalSheet) -> [[String]]

    let prompt: String
    let passage: Passage?
    let picture: String
    let groups: [[String]]

    init(_ question: Question) {
        prompt = question.prompt
        passage = question.passage
        picture = question.figure?.svg ?? ""
        let options: [[Option]] =
            switch question.answer {
            case .single(let options, _), .several(let options, _): [options]
            case .oneFromEach(let groups, _): groups
            default: []
            }
        groups = options.map { $0.compactMap { if case .text(let text) = $0 { text } else { nil } } }
    }

    var options: [String] { groups.flatMap { $0 } }
    var lines: [String] { prompt.swapping("**", for: "").cut("\n") }
    var bold: [String] { prompt.pieces(between: "**").enumerated().filter { $0.offset % 2 == 1 }.map(\.element) }

    func options(where fits: (String) -> Bool) -> [[String]] { options.filter(fits).map { [$0] } }

    func pairs(where fits: (String, String) -> Bool) -> [[String]] {
        groups[0].flatMap { one in groups[1].filter { fits(one, $0) }.map { [one, $0] } }
    }
}

extension Question {
    /// Whether the options are distinct and of the usual number, and the stated answer is the only one that fits.
    func isSolved(by solver: VerbalSheet.Solver) -> Bool {
        let sheet = VerbalSheet(self)
        let stated: [String] =
            switch answer {
            case .single(_, let correct): [sheet.options[correct]]
            case .several(_, let correct): correct.map { sheet.options[$0] }
            case .oneFromEach(_, let correct): zip(sheet.groups, correct).map { $0[$1] }
            default: []
            }
        return [[5], [3, 3]].contains(sheet.groups.map(\.count)) && Set(sheet.options).count == sheet.options.count
            && solver(sheet) == [stated]
    }

    /// The same question with the wrong answer marked as right.
    var withKeyMoved: Question {
        var copy = self
        switch answer {
        case .single(let options, let correct): copy.answer = .single(options: options, correct: (correct + 1) % 5)
        case .several(let options, let correct):
            copy.answer = .several(options: options, correct: correct.map { ($0 + 1) % 5 }.sorted())
        case .oneFromEach(let groups, let correct):
            copy.answer = .oneFromEach(groups: groups, correct: [correct[0], (correct[1] + 1) % 3])
        default: break
        }
        return copy
    }
}
