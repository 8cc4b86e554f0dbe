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

        func slip(in feature: Emblem.Feature, of option: Emblem) -> String {
            let name = feature.name
            if first[feature] == second[feature] { return "This changes the \(name), but the top row leaves it alone." }
            if option[feature] == third[feature] { return "This leaves the \(name) alone, but the top row changes it." }
            return option[feature] == second[feature]
                ? "This copies the \(name) from the top row. Copy the change instead."
                : "The \(name) does change, but not in the same way as in the top row."
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let whole = recipe.variety(of: Emblem.Family.all)
        let changing = whole.changing(recipe.difficulty.choose(1, 2, 3), except: .outline, &dice)
        let family = whole.trimmed(to: changing)
        let (top, bottom) = (family.emblem(&dice), family.emblem(&dice))
        guard top[.outline] != bottom[.outline] || top[.arrow] != bottom[.arrow] else { return nil }
        var pairs = Pairs(first: top, second: top, third: bottom, fourth: bottom)
        var steps: [String] = []
        for feature in changing {
            guard let step = change(feature, &pairs, family, recipe.difficulty, &dice) else { return nil }
            steps.append(step)
        }
        let shown = [pairs.first, pairs.second, pairs.third]
        let varied = changing + (changing.contains(.inner) ? [.outline] : [])
        let offers = pairs.fourth.choice(varying: varied, of: family, shown: shown, dice: &dice, slip: pairs.slip)
        let description =
            "In the top row, a box with \(shown[0].description) changes into one with \(shown[1].description). "
            + "The bottom row starts with \(shown[2].description)."
        let changes = ["One thing changes", "Two things change", "Three things change"][changing.count - 1]
        return Question(
            skill: recipe.difficulty.choose(skill(changing[0]), "two-changes", "three-changes"),
            prompt: "Look at how the top picture changes.\nChange the bottom picture in the same way. What do you get?",
            figure: Sketch.analogy(shown.map { $0.sketch } + [.missing], description), offers: offers,
            hints: [
                "\(changes) in the top row. Compare its two pictures, one part at a time.",
                "Say what happens to \(inProse: changing.map { "the " + $0.name }). Then do just that to the bottom picture.",
            ], steps: steps + ["So the answer has \(pairs.fourth.description)."], dice: &dice)
    }

    private static func skill(_ feature: Emblem.Feature) -> String {
        switch feature {
        case .inner: "swapping"
        case .dots, .copies: "counting"
        case .arrow, .place: "turning"
        default: "one-change"
        }
    }

    /// Makes one change to both rows and says what it is. Changes that could be read in two ways are avoided.
    private static func change(
        _ feature: Emblem.Feature, _ pairs: inout Pairs, _ family: Emblem.Family, _ level: Difficulty,
        _ dice: inout Dice
    ) -> String? {
        switch feature {
        case .inner:
            let (a, b, c, d) = (pairs.first[.outline], pairs.first[.inner], pairs.third[.outline], pairs.third[.inner])
            guard a != b, c != d, b != d, a != d || b != c else { return nil }
            pairs.set(.outline, [a, b, c, d])
            pairs.set(.inner, [b, a, d, c])
            return "The inner and outer shapes swap places."
        case .dots, .copies:
            let (a, c, step) = (dice.roll(1...6), dice.roll(1...6), dice.pick([-2, -1, 1, 2]))
            let (b, d) = (a + step, c + step)
            // From 2 to 4 could be doubling as well as adding.
            guard (1...6).contains(b), (1...6).contains(d), max(a, b) % min(a, b) != 0 else { return nil }
            pairs.set(feature, [a, b, c, d])
            return "The \(feature.name) goes \(step > 0 ? "up" : "down") by \(abs(step))."
        case .arrow, .place:
            let (a, c) = (pairs.first[feature] ?? 0, pairs.third[feature] ?? 0)
            let step = dice.roll(1...(level == .hard ? 3 : 2)) * dice.pick([1, -1])
            // A quarter turn from a sloping direction looks just like a reflection.
            guard a % 2 == 0 || step % 2 != 0 else { return nil }
            pairs.set(feature, [a, (a + step + 8) % 8, c, (c + step + 8) % 8])
            return "The \(feature.thing) goes round \(feature.turn(step))."
        case .outline, .shading, .size, .corner, .line:
            let values = dice.pick(2, from: family.values(of: feature))
            pairs.set(feature, [values[0], values[1], values[0], values[1]])
            let (from, to) = (feature.word(for: values[0]), feature.word(for: values[1]))
            return "The \(feature.name) \(feature == .corner ? "moves" : "changes") from \(from) to \(to)."
        }
    }
}
