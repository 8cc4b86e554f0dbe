enum ShapeCodeQuestions {
    static let generator = Generator(
        type: "shape-codes", subject: .nonverbal, title: "Shape codes",
        tip: "Find two pictures that share a letter, and ask what else they share. Do one letter at a time.", make: make
    )

    /// No letter is another's mirror image, none is an option's label, and no mixture spells a word or slang.
    private static let alphabets = [["G", "H", "J"], ["K", "L", "M"], ["R", "S", "T"], ["V", "X", "Z"]]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let (letterCount, decoys, shownCount) = recipe.difficulty.choose((2, 0, 4), (2, 1, 5), (3, 1, 5))
        let whole = recipe.variety(of: Emblem.Family.all)
        let varied = dice.shuffled(
            [whole.features[0]] + dice.pick(letterCount + decoys - 1, from: Array(whole.features.dropFirst())))
        let family = whole.trimmed(to: varied)
        // The last emblem is the one to name.
        var emblems = Array(repeating: family.largeEmblem(&dice), count: shownCount + 1)
        var columns: [[Int]] = []
        for feature in varied {
            let values = dice.pick(3, from: family.values(of: feature))
            var slots = dice.shuffled((0..<shownCount).map { $0 % values.count })
            // Two features that group the pictures alike could each be what a letter means.
            guard !columns.contains(where: { groupsAlike($0, slots) }) else { return nil }
            slots.append(dice.roll(0...values.count - 1))
            emblems = zip(emblems, slots).map { $0.with(feature, values[$1]) }
            columns.append(slots)
        }
        let letters = dice.pick(letterCount, from: alphabets).map { dice.shuffled($0) }
        let codes = emblems.indices.map { index in zip(letters, columns).map { $0[$1[index]] }.joined() }
        guard codes.allSatisfy({ code in codes.count { $0 == code } == 1 }) else { return nil }
        var mixtures = [""]
        for (alphabet, slots) in zip(letters, columns) {
            let right = slots[shownCount]
            let others = dice.pick(letterCount == 2 ? 2 : 1, from: (0..<3).filter { $0 != right && slots.contains($0) })
            mixtures = ([right] + others).flatMap { slot in mixtures.map { $0 + alphabet[slot] } }
        }
        guard let answer = Answer.choice(right: codes[shownCount], wrong: dice.shuffled(mixtures), dice: &dice) else {
            return nil
        }
        let steps = letters.indices.map { place in
            let (feature, letter) = (varied[place], letters[place][columns[place][shownCount]])
            return "The \(["first", "second", "third"][place]) letter is for the \(feature.name). "
                + "\(letter) means \(emblems[shownCount].word(for: feature))."
        }
        return Question(
            prompt:
                "Each letter of a code stands for something in its picture.\nWhat is the code for the last picture?",
            figure: figure(emblems, codes: codes.dropLast() + ["?"]), answer: answer,
            explanation: (steps + ["So the code is \(codes[shownCount])."]).joined(separator: "\n"))
    }

    private static func groupsAlike(_ first: [Int], _ second: [Int]) -> Bool {
        second.indices.allSatisfy { a in (0..<a).allSatisfy { b in (first[a] == first[b]) == (second[a] == second[b]) }
        }
    }

    private static func figure(_ emblems: [Emblem], codes: [String]) -> Figure {
        var sketch = Sketch()
        var sentences: [String] = []
        for (index, emblem) in emblems.enumerated() {
            let isLast = index == emblems.count - 1
            let (x, y) = (isLast ? 216 : index % 3 * 108, index / 3 * 136)
            sketch.place(emblem.sketch, x: x, y: y)
            sketch.label(codes[index], at: SketchPoint(x + 50, y + 114), size: 22)
            sentences.append("\(isLast ? "The last picture" : codes[index]) has \(emblem.description).")
        }
        return sketch.figure(width: 316, height: 264, sentences.joined(separator: " "))
    }
}
