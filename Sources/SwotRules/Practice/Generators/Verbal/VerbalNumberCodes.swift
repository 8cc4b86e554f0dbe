/// Four words and three of their codes, in which each digit stands for a letter.
enum VerbalNumberCodes {
    static var generator: Generator {
        Generator(
            type: "word-number-codes", subject: .verbal, title: "Word and number codes",
            tip: "Look for words that share a letter in the same place, and for codes that share a digit there too.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/number-codes.txt", recipe)?.row else { return nil }
        let coded = row.words(0).map { $0.uppercased() }
        let (uncoded, word) = (row[1].uppercased(), row[2].uppercased())
        let letters = differentLetters(of: coded.joined())
        let known = WordProse.letters(word).allSatisfy { letters.contains($0) }
        guard coded.count == 3, letters.count <= 9, word.utf8.count == 4, known else { return nil }
        let digits = dice.shuffled(Array(1...9))
        func code(_ word: String) -> String {
            WordProse.letters(word).compactMap { letters.firstIndex(of: $0) }.map { String(digits[$0]) }.joined()
        }

        let decodes = recipe.difficulty == .hard && dice.oneIn(2)
        let others = recipe.difficulty == .easy ? coded.map(code) : []
        let wrong = row.words(3).map { $0.uppercased() }
        guard
            let answer = Answer.choice(
                right: decodes ? word : code(word), wrong: decodes ? wrong : others + wrong.map(code), dice: &dice)
        else { return nil }
        let ask = decodes ? "Which word has the code **\(code(word))**?" : "What is the code for **\(word)**?"
        let matches = WordProse.list(coded.map { "\($0) is \(code($0))" })
        let key = WordProse.list(differentLetters(of: word).map { "\($0) = \(code($0))" })
        return Question(
            prompt: """
                Each digit stands for a letter. Three of these four words have their codes below, in any order.
                **\(dice.shuffled(coded + [uncoded]).joined(separator: ", "))**
                **\(dice.shuffled(coded).map(code).joined(separator: ", "))**
                \(ask)
                """,
            answer: answer,
            explanation: """
                Match the letters that the words share with the digits that the codes share. They fit in only one \
                way: \(matches). So \(key), and **\(word)** is **\(code(word))**.
                """)
    }

    private static func differentLetters(of text: String) -> [String] {
        WordProse.letters(text).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }
}
