/// A sentence in four parts, shown with one of its marked mistakes or with none.
///
/// A mark is written `<right~wrong>` or `<right~wrong~rule>`.
struct EnglishProofLine {
    struct Mistake {
        let part: Int
        let right: String
        let wrong: String
        let rule: String
    }

    /// The sentence as it should be, with the correction in bold.
    let corrected: String
    /// The sentence as the pupil sees it.
    let shown: String
    let mistake: Mistake?
    /// The right form of everything that could have been wrong.
    let marked: [String]
    /// The parts stay in the sentence's order, as on a paper.
    let answer: Answer

    init?(_ walk: WordWalk) {
        let parts = walk.row.fields
        guard parts.count == Answer.optionCount - 1 else { return nil }
        // One turn in each round falls past the last mark, and shows the sentence as it should be.
        let chosen = walk.variant(of: parts.joined().pieces(between: "<").count)
        var marks: [Mistake] = []
        var rightParts: [String] = []
        var shownParts: [String] = []
        for (index, part) in parts.enumerated() {
            let pieces = part.pieces(between: "<")
            var (right, shown) = (pieces[0], pieces[0])
            for piece in pieces.dropFirst() {
                let halves = piece.pieces(between: ">")
                let mark = halves[0].pieces(between: "~")
                guard halves.count == 2, mark.count >= 2 else { return nil }
                right += (marks.count == chosen ? "**\(mark[0])**" : mark[0]) + halves[1]
                shown += mark[marks.count == chosen ? 1 : 0] + halves[1]
                marks.append(Mistake(part: index, right: mark[0], wrong: mark[1], rule: mark.count > 2 ? mark[2] : ""))
            }
            rightParts.append(right)
            shownParts.append(shown)
        }
        let mistake = chosen < marks.count ? marks[chosen] : nil
        self.mistake = mistake
        corrected = rightParts.joined(separator: " ")
        shown = shownParts.joined(separator: " ")
        marked = marks.map { $0.right }
        answer = .single(
            options: (shownParts + ["No mistake"]).map { .text($0) }, correct: mistake?.part ?? parts.count)
    }
}
