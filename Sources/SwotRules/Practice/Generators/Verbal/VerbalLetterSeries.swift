/// Pairs of letters in which each letter follows a pattern of its own.
enum VerbalLetterSeries {
    static var generator: Generator {
        Generator(
            type: "letter-series", subject: .verbal, title: "Letter series",
            tip: "Follow the first letters on their own, counting each jump. Then do the same for the second letters.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let count = recipe.difficulty.choose(5, 5, 7)
        let (skill, patterns) = patterns(recipe.difficulty, count: count, &dice)
        let jumps = dice.shuffled(patterns)
        let tracks: [[Int]] = jumps.map { steps in
            steps.reduce(into: [dice.roll(0...25)]) { places, step in places.append(places[places.count - 1] + step) }
        }
        let wrapNote = VerbalAlphabet.wrapNote(tracks[0] + tracks[1])
        let pairs = zip(tracks[0], tracks[1]).map { VerbalAlphabet.text([$0, $1]) }
        guard recipe.difficulty != .easy || wrapNote.isEmpty, WordScreen.allows(pairs) else { return nil }
        let letters = tracks.map { $0.dropLast().map { VerbalAlphabet.text([$0]) }.joined(separator: ", ") }
        let rules = (0...1).map { "The \(WordProse.place($0)) letter \(describe(jumps[$0]))." }
        let task = WordTask(
            skill: skill,
            prompt: "Which pair of letters comes next?\n**\(pairs.prefix(count).joined(separator: ", ")), (?)**",
            hints: [
                "Follow the first letters on their own: \(letters[0]). Write down each jump.",
                "\(rules[0]) Now do the same for \(letters[1]).",
            ], steps: rules + ["So the next pair is **\(pairs[count])**.\(wrapNote)"], figure: VerbalAlphabet.figure)
        let wrong = VerbalAlphabet.miscounts(of: tracks.map { $0[count] }, &dice)
        return task.choosing(pairs[count], from: wrong, &dice) { VerbalAlphabet.miscount($0, for: pairs[count]) }
    }

    /// The jumps of the two letters.
    private static func patterns(_ difficulty: Difficulty, count: Int, _ dice: inout Dice) -> (String, [[Int]]) {
        func cycle(_ steps: [Int]) -> [Int] { (0..<count).map { steps[$0 % steps.count] } }
        func ramp(from start: Int, by change: Int) -> [Int] { (0..<count).map { start + change * $0 } }
        let sign = dice.pick([1, -1])
        let turns = dice.pick(3, from: [-3, -2, -1, 1, 2, 3, 4])
        let (two, three) = (cycle(Array(turns[..<2])), cycle(turns))
        let growing = ramp(from: sign * dice.roll(0...2), by: sign)
        let steady = cycle([-sign * dice.roll(2...5)])
        switch (difficulty, dice.roll(0...5)) {
        case (.easy, _): return ("steady", [cycle([dice.roll(1...3)]), cycle([dice.roll(-2...2)])])
        case (.medium, 0), (.medium, 1): return ("taking-turns", [two, steady])
        case (.medium, 2): return ("changing", [growing, steady])
        case (.medium, _): return ("steady", [cycle([sign * dice.roll(2...5)]), steady])
        case (.hard, 0): return ("changing", [growing, two])
        case (.hard, 1): return ("changing", [growing, ramp(from: -sign * 7, by: sign)])
        case (.hard, 2): return ("changing", [ramp(from: sign * dice.roll(2...4), by: -sign), two])
        case (.hard, 3): return ("threes", [three, steady])
        case (.hard, 4): return ("threes", [three, growing])
        case (.hard, _): return ("taking-turns", [two, cycle([sign * dice.roll(4...6), -sign * dice.roll(1...3)])])
        }
    }

    private static func describe(_ steps: [Int]) -> String {
        if steps[0] == steps[1] { return "\(VerbalAlphabet.movement(steps[0])) each time" }
        let jumps = steps.map { WordProse.signed($0) }
        return "jumps \(jumps.dropLast().joined(separator: ", ")), so its next jump is \(jumps[jumps.count - 1])"
    }
}
