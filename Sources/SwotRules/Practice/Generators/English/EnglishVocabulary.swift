/// The taught words and their meanings.
enum EnglishVocabulary {
    static var generator: Generator {
        Generator(
            type: "vocabulary", subject: .english, title: "Vocabulary",
            tip: "Look for a part of the word that you know, and use the sentence. Rule out what it cannot mean.",
            make: make)
    }

    /// A row is the word, its class, its families of meaning, its meaning and an example.
    private static let file = "english/vocabulary.txt"

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk(file, recipe)?.row, row.fields.count == 5 else { return nil }
        let (word, meaning, example) = (row[0], row[3], row[4])
        let others = strangers(to: row, among: recipe.words.rows(of: file, at: recipe.difficulty), &dice)
        let givesMeaning = dice.oneIn(3)
        let givesExample = !givesMeaning && (recipe.difficulty != .hard || dice.oneIn(2))
        let gapped = example.swapping(word, for: "_____").swapping(WordProse.capitalised(word), for: "_____")
        let (skill, prompt, hint) =
            givesMeaning
            ? ("find-word", "Which word means “**\(meaning)**”?", "The word fits this gap: \(gapped)")
            : givesExample
                ? ("in-context", "What does **\(word)** mean here?\n\(example)", "Try each meaning here: \(gapped)")
                : ("alone", "What does **\(word)** mean?", "Here it is in a sentence: \(example)")
        let task = WordTask(
            skill: skill, prompt: prompt, hints: [hint],
            steps: ["Think of it in a sentence: \(givesMeaning ? gapped : example)", "**\(word)**: \(meaning)."],
            word: TaughtWord(word: word, meaning: meaning, example: example))
        let field = givesMeaning ? 0 : 3
        return task.choosing(row[field], from: others.map { $0[field] }, &dice) { option in
            let other = others.first { $0[field] == option } ?? row
            return "“\(WordProse.capitalised(other[0]))” is the word that means “\(other[3])”."
        }?.rulingOneOut
    }

    /// Words of the same class that share no family with this one or each other, so that no second meaning fits.
    private static func strangers(to row: WordRow, among lines: [String], _ dice: inout Dice) -> [WordRow] {
        var families = row.words(2)
        var found: [WordRow] = []
        for _ in 0..<60 where found.count < Answer.optionCount - 1 {
            let other = WordRow(dice.pick(lines))
            guard other[1] == row[1], !other.words(2).contains(where: { families.contains($0) }) else { continue }
            families += other.words(2)
            found.append(other)
        }
        return found
    }
}
