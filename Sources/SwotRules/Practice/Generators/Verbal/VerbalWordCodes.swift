/// A word and its code show how each letter moves along the alphabet.
enum VerbalWordCodes {
    static var generator: Generator {
        Generator(
            type: "word-codes", subject: .verbal, title: "Word codes",
            tip: "Count how far each letter moves, and write it down. To turn a code into a word, go the other way.",
            make: make)
    }

    /// How a word is put into code.
    private struct Cipher {
        let skill: String
        let steps: [Int]
        var isMirror = false
        var isBackwards = false

        func places(_ word: String) -> [Int] {
            let plain = VerbalAlphabet.places(word)
            if isMirror { return plain.map { 25 - $0 } }
            return VerbalAlphabet.moved(isBackwards ? plain.reversed() : plain, by: steps)
        }

        var clue: String {
            if isMirror { return "Count each letter from the start of the alphabet, and its code from the end." }
            if isBackwards { return "Write the word backwards first, and then count each jump." }
            return "The first letter moves \(VerbalAlphabet.move(steps[0])). Count the others: they may differ."
        }

        var rule: String {
            if isMirror { return "Each letter swaps with its mirror partner: A with Z, B with Y and so on." }
            let start = isBackwards ? "The word is turned round, and then" : "In this code,"
            if steps[0] == steps[1] { return "\(start) every letter moves \(VerbalAlphabet.move(steps[0]))." }
            return "\(start) the letters move \(steps.map { VerbalAlphabet.move($0) }.joined(separator: ", "))."
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("verbal/puzzles/word-codes.txt", recipe)?.row else { return nil }
        let (example, word) = (row[0].uppercased(), row[1].uppercased())
        guard example.utf8.count == word.utf8.count, word.utf8.count > 2, row.fields.count == 3 else { return nil }
        let cipher = cipher(count: word.utf8.count, recipe.difficulty, &dice)
        let (exampleMoved, moved) = (cipher.places(example), cipher.places(word))
        let (exampleCode, code) = (VerbalAlphabet.text(exampleMoved), VerbalAlphabet.text(moved))
        let wrapNote = VerbalAlphabet.wrapNote(exampleMoved + moved)
        // An easy code stays off the ends of the alphabet, unless the word leaves no way to.
        guard recipe.difficulty != .easy || wrapNote.isEmpty || dice.oneIn(30), WordScreen.allows([exampleCode, code])
        else { return nil }
        let decodes = recipe.difficulty != .easy && dice.oneIn(2)
        let ask = decodes ? "What does **\(code)** mean?" : "What is the code for **\(word)**?"
        let method = "Write \(exampleCode) under \(example), and see how each letter changes."
        let result =
            decodes ? "Undo that for \(code) to get **\(word)**." : "Do the same to \(word) to get **\(code)**."
        let task = WordTask(
            skill: cipher.skill, prompt: "The code for **\(example)** is **\(exampleCode)**.\n\(ask)",
            hints: [method, cipher.clue + (decodes ? " To read a code, undo each change." : "")],
            steps: [method, cipher.rule, result + wrapNote], figure: VerbalAlphabet.figure)
        guard decodes else {
            let wrong = VerbalAlphabet.miscounts(of: moved, &dice)
            return task.choosing(code, from: wrong, &dice) { VerbalAlphabet.miscount($0, for: code) }
        }
        return task.choosing(word, from: row.words(2).map { $0.uppercased() }, &dice) { other in
            let place = WordProse.place(WordProse.firstDifference(other, word))
            return "The \(place) letter of \(other) does not fit the code. Work out every letter before you choose."
        }
    }

    private static func cipher(count: Int, _ difficulty: Difficulty, _ dice: inout Dice) -> Cipher {
        let sign = dice.pick([1, -1])
        let (size, other) = (dice.roll(1...difficulty.choose(2, 3, 2)), dice.roll(1...3))
        func steps(_ step: (Int) -> Int) -> [Int] { (0..<count).map { sign * step($0) } }
        switch (difficulty, dice.roll(0...4)) {
        case (.easy, _): return Cipher(skill: "steady", steps: steps { _ in size })
        case (.medium, 0): return Cipher(skill: "steady", steps: steps { _ in size + 2 })
        case (.medium, 1): return Cipher(skill: "changing", steps: steps { $0 + 1 })
        case (.medium, _): return Cipher(skill: "taking-turns", steps: steps { $0 % 2 == 0 ? size : -other })
        case (.hard, 0): return Cipher(skill: "changing", steps: steps { size + $0 })
        case (.hard, 1): return Cipher(skill: "changing", steps: steps { size + count - $0 })
        case (.hard, 2): return Cipher(skill: "taking-turns", steps: steps { (size + $0) * ($0 % 2 == 0 ? 1 : -1) })
        case (.hard, 3): return Cipher(skill: "mirror", steps: [], isMirror: true)
        case (.hard, _): return Cipher(skill: "backwards", steps: steps { _ in size }, isBackwards: true)
        }
    }
}
