/// A word and its code show how each letter moves along the alphabet.
enum VerbalWordCodes {
    static var generator: Generator {
        Generator(
            type: "word-codes", subject: .verbal, title: "Word codes",
            tip: "Count how far each letter moves, and write it down. To turn a code into a word, go the other way.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/word-codes.txt", recipe)?.row else { return nil }
        let (example, word) = (row[0].uppercased(), row[1].uppercased())
        guard example.utf8.count == word.utf8.count, !word.isEmpty else { return nil }
        let steps = steps(count: word.utf8.count, recipe.difficulty, &dice)
        let exampleMoved = VerbalAlphabet.moved(VerbalAlphabet.places(example), by: steps)
        let moved = VerbalAlphabet.moved(VerbalAlphabet.places(word), by: steps)
        let (exampleCode, code) = (VerbalAlphabet.text(exampleMoved), VerbalAlphabet.text(moved))
        let wrapNote = VerbalAlphabet.wrapNote(exampleMoved + moved)
        // An easy code stays off the ends of the alphabet, unless the word leaves no way to.
        guard recipe.difficulty != .easy || wrapNote.isEmpty || dice.oneIn(30) else { return nil }
        let decodes = recipe.difficulty != .easy && dice.oneIn(2)
        let wrong = decodes ? row.words(2).map { $0.uppercased() } : slips(word, steps, &dice)
        guard WordScreen.allows([exampleCode, code] + (decodes ? [] : wrong)),
            let answer = Answer.choice(right: decodes ? word : code, wrong: wrong, dice: &dice)
        else { return nil }

        let ask = decodes ? "What does **\(code)** mean?" : "What is the code for **\(word)**?"
        let isSteady = steps.allSatisfy { $0 == steps[0] }
        let moves = steps.map { VerbalAlphabet.move($0) }.joined(separator: ", ")
        let rule = isSteady ? "every letter moves \(VerbalAlphabet.move(steps[0]))" : "the letters move \(moves)"
        let result =
            decodes
            ? "Undo that for \(code), moving each letter the other way, to get **\(word)**."
            : "Do the same to \(word) to get **\(code)**."
        return Question(
            prompt: "\(VerbalAlphabet.line)\nThe code for **\(example)** is **\(exampleCode)**.\n\(ask)",
            answer: answer,
            explanation: "From \(example) to \(exampleCode), \(rule). \(result)\(wrapNote)")
    }

    private static func steps(count: Int, _ difficulty: Difficulty, _ dice: inout Dice) -> [Int] {
        let sign = dice.pick([1, -1])
        let size = dice.roll(1...difficulty.choose(2, 3, 2))
        let other = dice.roll(1...3)
        let zigzags = dice.oneIn(2)
        return (0..<count).map { place in
            let isEven = place % 2 == 0
            switch difficulty {
            case .easy: return sign * size
            case .medium: return sign * (isEven ? size : -other)
            case .hard: return sign * (size + place) * (zigzags && !isEven ? -1 : 1)
            }
        }
    }

    /// Going the wrong way, and miscounting. Slips share a miscount, so the right code is not the commonest letters.
    private static func slips(_ word: String, _ steps: [Int], _ dice: inout Dice) -> [String] {
        let spots = dice.pick(2, from: Array(steps.indices))
        let nudges = [dice.pick([1, -1]), dice.pick([1, -1])]
        var slips = [steps, steps, steps, steps.map { -$0 }]
        for (index, spot) in spots.enumerated() {
            slips[index][spot] += nudges[index]
            slips[2][spot] += nudges[index]
        }
        return slips.map { VerbalAlphabet.text(VerbalAlphabet.moved(VerbalAlphabet.places(word), by: $0)) }
    }
}
