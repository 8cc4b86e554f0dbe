enum ShapeCodeQuestions {
    static let generator = Generator(
        type: "shape-codes", subject: .nonverbal, title: "Shape codes",
        tip: "Find two pictures that share a letter, and ask what else they share. Do one letter at a time.", make: make
    )

    /// No letter is another's mirror image, none is an option's label, and no mixture spells a word or slang.
    private static let alphabets = [["G", "H", "J"], ["K", "L", "M"], ["R", "S", "T"], ["V", "X", "Z"]]
    private static let ordinals = ["first", "second", "third"]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let (letterCount, decoys, shownCount) = recipe.difficulty.choose((2, 0, 4), (2, 1, 5), (3, 1, 5))
        let whole = recipe.variety(of: Emblem.Family.all)
        let varied = dice.shuffled(
            [whole.features[0]] + dice.pick(letterCount + decoys - 1, from: Array(whole.features.dropFirst())))
        let family = whole.trimmed(to: varied)
        // The last emblem is the one to name.
        var emblems = Array(repeating: family.emblem(&dice), count: shownCount + 1)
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
        let wrong = dice.pick(Answer.optionCount - 1, from: Array(mixtures.dropFirst()))
        let offers = (mixtures.prefix(1) + wrong).map { code in
            let place = zip(code.utf8, mixtures[0].utf8).prefix { $0 == $1 }.count
            guard place < letterCount else { return ShapeOffer(text: code, slip: "") }
            let slot = letters[place].firstIndex { $0.utf8.first == Array(code.utf8)[place] } ?? 0
            let meaning = emblems[columns[place].firstIndex(of: slot) ?? 0].word(for: varied[place])
            let slip = "Check the \(ordinals[place]) letter. \(letters[place][slot]) means “\(meaning)”,"
            return ShapeOffer(text: code, slip: slip + " and that does not fit the last picture.")
        }
        // The first slot is always used by two of the pictures on show.
        let hints = letters.indices.map {
            "Find the pictures whose \(ordinals[$0]) letter is \(letters[$0][0]). What do only they share?"
        }
        let steps = letters.indices.map { place in
            let (feature, letter) = (varied[place], letters[place][columns[place][shownCount]])
            return "The \(ordinals[place]) letter is for the \(feature.name). "
                + "\(letter) means “\(emblems[shownCount].word(for: feature))”."
        }
        return Question(
            skill: recipe.difficulty.choose("two-letters", "two-letters-and-a-decoy", "three-letters"),
            prompt:
                "Each letter of a code stands for something in its picture.\nWhat is the code for the last picture?",
            figure: figure(emblems, codes: codes.dropLast() + ["?"]), offers: offers, hints: hints,
            steps: steps + ["So the code is \(codes[shownCount])."], dice: &dice)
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
