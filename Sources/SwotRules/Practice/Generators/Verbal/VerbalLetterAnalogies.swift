/// One pair of letters changes into another, and a second pair must change in the same way.
enum VerbalLetterAnalogies {
    static var generator: Generator {
        Generator(
            type: "letter-analogies", subject: .verbal, title: "Letter analogies",
            tip: "Count the jump from first letter to first letter, then from second to second. Make the same jumps.",
            make: make)
    }

    /// How one letter of the new pair comes from a letter of the old.
    private struct Change {
        let source: Int
        /// Nothing for the letter that is as far from Z as the old one is from A.
        let step: Int?

        func place(from pair: [Int]) -> Int { step.map { pair[source] + $0 } ?? 25 - pair[source] }

        var words: String {
            let letter = "the \(WordProse.place(source)) letter"
            guard let step else { return "the mirror partner of \(letter), as Z is of A and Y is of B" }
            return step == 0 ? letter : "\(letter) moved \(VerbalAlphabet.move(step))"
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let (skill, changes) = pattern(recipe.difficulty, &dice)
        let isHard = recipe.difficulty == .hard
        // One example cannot tell a mirror or a swap from a jump, so hard questions give two.
        let starts = (0..<(isHard ? 3 : 2)).map { _ in dice.pick(2, from: Array(0...25)) }
        let ends = starts.map { pair in changes.map { $0.place(from: pair) } }
        let wrapNote = VerbalAlphabet.wrapNote(ends.flatMap { $0 })
        let (before, after) = (starts.map { VerbalAlphabet.text($0) }, ends.map { VerbalAlphabet.text($0) })
        guard isHard ? areTelling(starts[0], starts[1]) : wrapNote.isEmpty && hasOneReading(starts[0], ends[0]),
            Set(before + after).count == 2 * starts.count, WordScreen.allows(before + after)
        else { return nil }
        let last = starts.count - 1
        let examples = (0..<last).map { "**\(before[$0])** is to **\(after[$0])**" }.joined(separator: " and ")
        let rules = changes.indices.map { "The new \(WordProse.place($0)) letter is \(changes[$0].words)." }
        let task = WordTask(
            skill: skill,
            prompt: "Which pair of letters completes the sentence?\n\(examples) as **\(before[last])** is to **(?)**",
            hints: ["Take one letter at a time. How does \(before[0]) become \(after[0])?", rules[0]],
            steps: rules + ["The same changes turn \(before[last]) into **\(after[last])**.\(wrapNote)"],
            figure: VerbalAlphabet.figure)
        let wrong = VerbalAlphabet.miscounts(of: ends[last], &dice)
        return task.choosing(after[last], from: wrong, &dice) { VerbalAlphabet.miscount($0, for: after[last]) }
    }

    private static func pattern(_ difficulty: Difficulty, _ dice: inout Dice) -> (String, [Change]) {
        let small = dice.pick(2, from: [-4, -3, -2, -1, 1, 2, 3, 4])
        var steps: [Int?] = [small[0], small[1]]
        var (skill, sources) = ("two-jumps", [0, 1])
        switch (difficulty, dice.roll(0...4)) {
        case (.easy, _):
            let step: Int = dice.pick([1, 2, 3, -1, -2])
            (skill, steps) = ("one-jump", [step, step])
        case (.medium, _): break
        case (.hard, 0): steps = [small[0].signum() * dice.roll(4...9), -small[0].signum() * dice.roll(4...9)]
        case (.hard, 1): (skill, sources) = ("swap", [1, 0])
        case (.hard, 2): (skill, steps) = ("mirror", [nil, nil])
        case (.hard, 3): (skill, steps) = ("mirror", dice.oneIn(2) ? [nil, small[0]] : [small[0], nil])
        case (.hard, _): (skill, steps, sources) = ("mirror", [nil, nil], [1, 0])
        }
        return (skill, zip(sources, steps).map { Change(source: $0, step: $1) })
    }

    /// A lone example must not look like a swapped or a mirrored pair.
    private static func hasOneReading(_ example: [Int], _ changed: [Int]) -> Bool {
        changed != [example[1], example[0]] && changed != example.map { 25 - $0 }
    }

    /// Two examples fit only one rule when their letters differ by unlike amounts, forwards or backwards.
    private static func areTelling(_ one: [Int], _ other: [Int]) -> Bool {
        let gaps = [abs(one[0] - other[0]), abs(one[1] - other[1])]
        return Set(gaps + gaps.map { (26 - $0) % 26 }).count == 4
    }
}
