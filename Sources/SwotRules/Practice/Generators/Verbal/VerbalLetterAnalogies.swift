/// One pair of letters changes into another, and a second pair must change in the same way.
enum VerbalLetterAnalogies {
    static var generator: Generator {
        Generator(
            type: "letter-analogies", subject: .verbal, title: "Letter analogies",
            tip: "Count the jump from first letter to first letter, then from second to second. Make the same jumps.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let steps = steps(recipe.difficulty, &dice)
        let example = [dice.roll(0...25), dice.roll(0...25)]
        let start = [dice.roll(0...25), dice.roll(0...25)]
        let changed = VerbalAlphabet.moved(example, by: steps)
        let end = VerbalAlphabet.moved(start, by: steps)
        let wrapNote = VerbalAlphabet.wrapNote(changed + end)
        guard wrapNote.isEmpty == (recipe.difficulty != .hard), hasOneReading(example, changed, start) else {
            return nil
        }
        let pairs = [example, changed, start, end].map { VerbalAlphabet.text($0) }
        let wrongWay = VerbalAlphabet.text(VerbalAlphabet.moved(start, by: [steps[0], -steps[1]]))
        let wrong = [wrongWay] + VerbalAlphabet.miscounts(of: end, dice: &dice)
        guard Set(pairs).count == 4, WordScreen.allows(pairs + wrong.prefix(5)),
            let answer = Answer.choice(right: pairs[3], wrong: wrong, dice: &dice)
        else { return nil }
        return Question(
            prompt: """
                \(VerbalAlphabet.line)
                Which pair of letters completes the sentence?
                **\(pairs[0])** is to **\(pairs[1])** as **\(pairs[2])** is to **(?)**
                """,
            answer: answer,
            explanation: """
                From \(pairs[0]) to \(pairs[1]), the first letter \(VerbalAlphabet.movement(steps[0])) and the second \
                letter \(VerbalAlphabet.movement(steps[1])). The same moves turn \(pairs[2]) into \
                **\(pairs[3])**.\(wrapNote)
                """)
    }

    private static func steps(_ difficulty: Difficulty, _ dice: inout Dice) -> [Int] {
        switch difficulty {
        case .easy: Array(repeating: dice.pick([1, 2, 3, -1, -2]), count: 2)
        case .medium: dice.pick(2, from: [-4, -3, -2, -1, 1, 2, 3, 4])
        case .hard: dice.shuffled([dice.roll(3...7), -dice.roll(3...7)])
        }
    }

    /// Papers also use swapped and mirrored pairs (A with Z), so the example must not look like either.
    private static func hasOneReading(_ example: [Int], _ changed: [Int], _ start: [Int]) -> Bool {
        let shown = VerbalAlphabet.text(changed)
        let rivals = [[example[1], example[0]], example.map { 25 - $0 }]
        return !rivals.contains { VerbalAlphabet.text($0) == shown } && example[0] != start[0] && example[1] != start[1]
    }
}
