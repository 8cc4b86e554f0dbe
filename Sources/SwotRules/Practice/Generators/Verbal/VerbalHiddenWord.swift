/// A word of four letters lies across the gap between two words.
enum VerbalHiddenWord {
    static var generator: Generator {
        Generator(
            type: "hidden-word", subject: .verbal, title: "Hidden word",
            tip: "At each gap, try three letters and one, then two and two, then one and three. The sound may change.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("verbal/puzzles/hidden-word.txt", recipe)?.row else { return nil }
        // The row marks the hidden word in bold: "t**he ar**tist".
        let marked = row[0].pieces(between: "**")
        guard marked.count == 3 else { return nil }
        let words = marked.joined().pieces(between: " ")
        let gap = marked[0].pieces(between: " ").count - 1
        guard words.count == Answer.optionCount + 1, gap < Answer.optionCount else { return nil }
        let pairs = zip(words, words.dropFirst()).map { "\($0) \($1)" }
        let hidden = marked[1].swapping(" ", for: "").lowercased()
        let taken = marked[1].pieces(between: " ")[0].utf8.count
        let initial = recipe.difficulty == .easy ? " It begins with **\(String(hidden.prefix(1)))**." : ""
        let method = "At each gap, join the last letters of one word to the first letters of the next."
        let split = "Here you need \(taken) from the end of one word and \(4 - taken) from the start of the next."
        let shown = row[0].pieces(between: " ")[gap...gap + 1].joined(separator: " ")
        let task = WordTask(
            skill: "split-\(taken)",
            prompt: """
                A word of **four letters** is hidden across the end of one word and the start of the next.\(initial) \
                Which pair of words hides it?
                **\(marked.joined())\(row[1])**
                """, hints: [method, split], steps: [method, split, "“\(shown)” hides **\(hidden)**."])
        return task.asking(.single(options: pairs.map { .text($0) }, correct: gap)) { pair in
            let halves = pair.lowercased().pieces(between: " ")
            let runs = (1...3).map { String(halves[0].suffix($0)) + String(halves[1].prefix(4 - $0)) }
            let whole = runs.filter { $0.utf8.count == 4 }
            return "No word of four letters crosses that gap."
                + (whole.isEmpty ? "" : " It gives only \(WordProse.quoted(whole)).")
        }
    }
}
