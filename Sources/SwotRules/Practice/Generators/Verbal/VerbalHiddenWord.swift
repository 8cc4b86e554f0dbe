/// A word of four letters lies across the gap between two words.
enum VerbalHiddenWord {
    static var generator: Generator {
        Generator(
            type: "hidden-word", subject: .verbal, title: "Hidden word",
            tip: "At each gap, try three letters and one, then two and two, then one and three. The sound may change.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/hidden-word.txt", recipe)?.row else { return nil }
        // The row marks the hidden word in bold: "t**he ar**tist".
        let marked = row[0].pieces(between: "**")
        guard marked.count == 3 else { return nil }
        let words = marked.joined().pieces(between: " ")
        let gap = marked[0].pieces(between: " ").count - 1
        guard words.count == Answer.optionCount + 1, gap < Answer.optionCount else { return nil }
        let pairs: [Option] = zip(words, words.dropFirst()).map { .text("\($0) \($1)") }
        let hidden = marked[1].swapping(" ", for: "").lowercased()
        let hint = recipe.difficulty == .easy ? " It begins with **\(String(hidden.prefix(1)))**." : ""
        let shown = row[0].pieces(between: " ")[gap...gap + 1].joined(separator: " ")
        return Question(
            prompt: """
                A word of **four letters** is hidden across the end of one word and the start of the next.\(hint) \
                Which pair of words hides it?
                **\(marked.joined())\(row[1])**
                """,
            answer: .single(options: pairs, correct: gap),
            explanation: "Read across the gap in “\(shown)”. The hidden word is **\(hidden)**.")
    }
}
