/// Four words and three of their codes, in which each digit stands for a letter.
enum VerbalNumberCodes {
    static var generator: Generator {
        Generator(
            type: "word-number-codes", subject: .verbal, title: "Word and number codes",
            tip: "Look for words that share a letter in the same place, and for codes that share a digit there too.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("verbal/puzzles/number-codes.txt", recipe)?.row else { return nil }
        let coded = row.words(0).map { $0.uppercased() }
        let (uncoded, word) = (row[1].uppercased(), row[2].uppercased())
        let letters = differentLetters(of: coded.joined())
        let isCovered = WordProse.letters(word).allSatisfy { letters.contains($0) }
        guard coded.count == 3, letters.count <= 9, word.utf8.count == 4, isCovered else { return nil }
        let digits = dice.shuffled(Array(1...9))
        func code(_ word: String) -> String {
            WordProse.letters(word).compactMap { letters.firstIndex(of: $0) }.map { String(digits[$0]) }.joined()
        }

        let decodes = recipe.difficulty == .easy || recipe.difficulty == .hard && dice.oneIn(2)
        let wrong = row.words(3).map { $0.uppercased() }
        let ask = decodes ? "Which word has the code **\(code(word))**?" : "What is the code for **\(word)**?"
        let method = "Look for letters that the words share, and for digits that the codes share in the same places."
        let known = coded.first { $0 != word } ?? word
        let key = WordProse.list(differentLetters(of: word).map { "\($0) = \(code($0))" })
        let task = WordTask(
            skill: decodes ? "decode" : "encode",
            prompt: """
                Each digit stands for a letter. Three of these four words have their codes below, in any order.
                **\(dice.shuffled(coded + [uncoded]).joined(separator: ", "))**
                **\(dice.shuffled(coded).map(code).joined(separator: ", "))**
                \(ask)
                """, hints: [method, "\(known) is \(code(known)). Use its letters to match the other codes."],
            steps: [
                method, "The codes fit in only one way, which makes \(known) \(code(known)).",
                "Then \(key), so **\(word)** is **\(code(word))**.",
            ])
        let options = decodes ? wrong : wrong.map(code)
        return task.choosing(decodes ? word : code(word), from: options, &dice) { option in
            let other = wrong[options.firstIndex(of: option) ?? 0]
            let place = WordProse.firstDifference(other, word)
            let letter = WordProse.letters(other)[place]
            return "Check the \(WordProse.place(place)) place. "
                + (decodes ? "\(letter) is not the letter for that digit." : "\(code(letter)) stands for \(letter).")
        }
    }

    private static func differentLetters(of text: String) -> [String] {
        WordProse.letters(text).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }
}
