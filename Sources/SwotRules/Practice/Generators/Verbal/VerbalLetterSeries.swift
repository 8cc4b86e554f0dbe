/// Pairs of letters in which each letter follows a pattern of its own.
enum VerbalLetterSeries {
    static var generator: Generator {
        Generator(
            type: "letter-series", subject: .verbal, title: "Letter series",
            tip: "Follow the first letters on their own, counting each jump. Then do the same for the second letters.",
            make: make)
    }

    private static let shownCount = 5

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let jumps = dice.shuffled(jumps(recipe.difficulty, &dice))
        let tracks: [[Int]] = jumps.map { steps in
            steps.reduce(into: [dice.roll(0...25)]) { places, step in places.append(places[places.count - 1] + step) }
        }
        let wrapNote = VerbalAlphabet.wrapNote(tracks[0] + tracks[1])
        guard recipe.difficulty != .easy || wrapNote.isEmpty else { return nil }
        let pairs = zip(tracks[0], tracks[1]).map { VerbalAlphabet.text([$0, $1]) }
        let next = [tracks[0][shownCount], tracks[1][shownCount]]
        let wrong = VerbalAlphabet.miscounts(of: next, dice: &dice)
        guard WordScreen.allows(pairs + wrong.prefix(4)),
            let answer = Answer.choice(right: pairs[shownCount], wrong: wrong, dice: &dice)
        else { return nil }
        let series = pairs.prefix(shownCount).joined(separator: ", ")
        return Question(
            prompt: "\(VerbalAlphabet.line)\nWhich pair of letters comes next?\n**\(series), (?)**", answer: answer,
            explanation: """
                The first letter \(describe(jumps[0], to: next[0])).
                The second letter \(describe(jumps[1], to: next[1])).
                So the next pair is **\(pairs[shownCount])**.\(wrapNote)
                """)
    }

    private static func jumps(_ difficulty: Difficulty, _ dice: inout Dice) -> [[Int]] {
        func steady(_ step: Int) -> [Int] { Array(repeating: step, count: shownCount) }
        switch difficulty {
        case .easy:
            return [steady(dice.roll(1...3)), steady(dice.pick([-2, -1, 0, 1, 2]))]
        case .medium:
            return [steady(dice.roll(2...5)), steady(-dice.roll(2...4))]
        case .hard:
            let sign = dice.pick([1, -1])
            let start = dice.roll(1...2)
            let growing = (0..<shownCount).map { sign * (start + $0) }
            let turns = dice.pick(2, from: [-3, -2, -1, 1, 2, 3, 4])
            let alternating = (0..<shownCount).map { turns[$0 % 2] }
            return [growing, dice.oneIn(2) ? alternating : steady(-sign * dice.roll(2...5))]
        }
    }

    private static func describe(_ steps: [Int], to place: Int) -> String {
        let letter = VerbalAlphabet.text([place])
        if steps[0] == steps[1] { return "\(VerbalAlphabet.movement(steps[0])) each time, which gives \(letter)" }
        let moves = steps.map { VerbalAlphabet.move($0) }
        return "moves \(moves.dropLast().joined(separator: ", ")). Next it moves \(moves[shownCount - 1]) to \(letter)"
    }
}
