enum ShapeAnalogyQuestions {
    static let generator = Generator(
        type: "shape-analogies", subject: .nonverbal, title: "Shape analogies",
        tip: "Say each change from the first picture to the second. Then make the same changes to the third.",
        make: make)

    /// The first picture turns into the second as the third turns into the fourth.
    private struct Pairs {
        var (first, second, third, fourth): (Emblem, Emblem, Emblem, Emblem)

        mutating func set(_ feature: Emblem.Feature, _ values: [Int?]) {
            (first[feature], second[feature], third[feature], fourth[feature]) = (
                values[0], values[1], values[2], values[3]
            )
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let whole = recipe.variety(of: Emblem.Family.all)
        let main = whole.features[0]
        var changing = dice.pick(recipe.difficulty.choose(1, 2, 3), from: whole.features.filter { $0 != .outline })
        guard main != .arrow || changing.contains(.arrow) else { return nil }
        let family = whole.trimmed(to: changing)
        let (top, bottom) = (family.largeEmblem(&dice), family.largeEmblem(&dice))
        guard top[main] != bottom[main] else { return nil }
        var pairs = Pairs(first: top, second: top, third: bottom, fourth: bottom)
        var steps: [String] = []
        for feature in changing {
            guard let step = change(feature, &pairs, family, &dice) else { return nil }
            steps.append(step)
        }
        if changing.contains(.inner) { changing.append(.outline) }
        let shown = [pairs.first, pairs.second, pairs.third]
        guard let answer = pairs.fourth.choice(varying: changing, of: family, shown: shown, dice: &dice) else {
            return nil
        }
        var sketch = Sketch()
        for index in 0..<4 {
            sketch.place(Emblem.panel(index < 3 ? shown[index] : nil), x: index % 2 * 150, y: index / 2 * 114)
        }
        for y in [50, 164] { sketch.arrow(from: SketchPoint(108, y), length: 34, bearing: 90) }
        let description =
            "In the top row, a box with \(shown[0].description) changes into one with \(shown[1].description). "
            + "The bottom row starts with \(shown[2].description)."
        return Question(
            prompt: "Look at how the top picture changes.\nChange the bottom picture in the same way. What do you get?",
            figure: sketch.figure(width: 250, height: 214, description), answer: answer,
            explanation: (steps + ["So the answer has \(pairs.fourth.description)."]).joined(separator: "\n"))
    }

    /// Makes one change to both rows and says what it is. Changes that could be read in two ways are avoided.
    private static func change(
        _ feature: Emblem.Feature, _ pairs: inout Pairs, _ family: Emblem.Family, _ dice: inout Dice
    ) -> String? {
        switch feature {
        case .inner:
            let (a, b, c, d) = (pairs.first[.outline], pairs.first[.inner], pairs.third[.outline], pairs.third[.inner])
            guard a != b, c != d, b != d, a != d || b != c else { return nil }
            pairs.set(.outline, [a, b, c, d])
            pairs.set(.inner, [b, a, d, c])
            return "The inner and outer shapes swap places."
        case .dots:
            let (a, c, step) = (dice.roll(1...6), dice.roll(1...6), dice.pick([-2, -1, 1, 2]))
            let (b, d) = (a + step, c + step)
            // From 2 to 4 could be doubling as well as adding.
            guard (1...6).contains(b), (1...6).contains(d), max(a, b) % min(a, b) != 0 else { return nil }
            pairs.set(.dots, [a, b, c, d])
            return "\(abs(step) == 1 ? "One dot is" : "Two dots are") \(step > 0 ? "added" : "taken away")."
        case .arrow:
            let (a, c, step) = (pairs.first[.arrow] ?? 0, pairs.third[.arrow] ?? 0, dice.pick([-2, -1, 1, 2]))
            // A quarter turn of a sloping arrow looks just like a reflection.
            guard a % 2 == 0 || abs(step) == 1 else { return nil }
            pairs.set(.arrow, [a, (a + step + 8) % 8, c, (c + step + 8) % 8])
            return "The arrow turns \(abs(step) * 45)° \(step > 0 ? "clockwise" : "anticlockwise")."
        case .outline, .shading, .size, .corner:
            let values = dice.pick(2, from: family.values(of: feature))
            pairs.set(feature, [values[0], values[1], values[0], values[1]])
            let (from, to) = (feature.word(for: values[0]), feature.word(for: values[1]))
            return "The \(feature.name) \(feature == .corner ? "moves" : "changes") from \(from) to \(to)."
        }
    }
}
