/// Closest and opposite meaning, which are each other's trap and so share one list.
enum VerbalMeanings {
    static var closest: Generator {
        Generator(
            type: "closest-meaning", subject: .verbal, title: "Closest meaning",
            tip: "Put one word in a sentence, then see which word could take its place. Watch out for opposites."
        ) { dice, recipe in make(opposite: false, &dice, recipe) }
    }

    static var opposite: Generator {
        Generator(
            type: "opposite-meaning", subject: .verbal, title: "Opposite meaning",
            tip: "Think of each word's opposite before you look for it. Watch out for words that mean the same."
        ) { dice, recipe in make(opposite: true, &dice, recipe) }
    }

    /// Two words that mean the same, and their two opposites.
    private struct Scale {
        let wordClass: String
        let families: [String]
        let sides: [[String]]
        /// What the words of each side mean.
        let meanings: [String]

        init?(_ row: WordRow) {
            wordClass = row[0]
            families = row.words(1)
            sides = [row.words(2), row.words(3)]
            meanings = [row[4], row[5]]
            guard sides.allSatisfy({ $0.count == 2 }) else { return nil }
        }
    }

    private static let file = "verbal/meanings.txt"

    private static func make(opposite: Bool, _ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk(file, recipe), let scale = Scale(walk.row),
            let others = strangers(to: scale, recipe, &dice)
        else { return nil }
        let variant = walk.variant(of: 2)
        let coin = dice.roll(0...1)
        let (side, place) = opposite ? (coin, variant) : (variant, coin)
        let word = scale.sides[side][place]
        let (same, reverse) = (scale.sides[side][1 - place], scale.sides[1 - side][place])
        let (partner, trap) = opposite ? (reverse, same) : (same, reverse)

        // A decoy is a pair that is linked in the way the question does not ask for.
        let decoy = others[0].sides
        let hasTrap = recipe.difficulty != .easy
        let hasDecoy = recipe.difficulty != .medium
        let decoyPartner = opposite ? decoy[0][1] : decoy[1][0]
        let spare = others[2].sides[dice.roll(0...1)][dice.roll(0...1)]
        let one = [word, decoy[0][0], others[1].sides[dice.roll(0...1)][dice.roll(0...1)]]
        let other = [partner, hasTrap ? trap : spare, hasDecoy ? decoyPartner : spare]
        let swaps = dice.oneIn(2)
        guard let groups = VerbalGroups(swaps ? other : one, swaps ? one : other, dice: &dice) else { return nil }

        func meaning(_ word: String) -> String {
            let known = ([scale] + others).flatMap { zip($0.sides, $0.meanings) }
            return known.first { $0.0.contains(word) }?.1 ?? ""
        }
        func define(_ word: String) -> String { "“\(WordProse.capitalised(word))” means “\(meaning(word))”." }
        let lures = (hasTrap ? [[word, trap]] : []) + (hasDecoy ? [[decoy[0][0], decoyPartner]] : [])
        let (link, wrongLink) = opposite ? ("opposite", "alike") : ("alike", "opposite")
        let method = "Take each word of the first group in turn, and think what it means. Look for one that is \(link)."
        let task = WordTask(
            skill: scale.wordClass,
            prompt: "Choose the two words, one from each group, that are "
                + "**\(opposite ? "most opposite" : "closest") in meaning**.",
            hints: [method, "One of the two words that you need means “\(meaning(word))”."],
            steps: [
                method, "Take care: \(WordProse.quoted(lures[0])) are \(wrongLink), which is not what is asked.",
                "**\(WordProse.capitalised(word))** means “\(meaning(word))”, and **\(partner)** "
                    + (opposite ? "means “\(meaning(partner))”." : "means nearly the same."),
            ], word: TaughtWord(word: partner, meaning: meaning(partner), example: ""))
        return task.asking(groups.answer) { option in
            guard let lure = lures.first(where: { $0.contains(option) }) else {
                return define(option) + " No word in the other group is \(link) in meaning."
            }
            return define(option) + " \(WordProse.quoted(lure)) are \(wrongLink), but you need two that are \(link)."
        }
    }

    /// Three scales that share no family of meaning with this one or each other, so no second pair can form.
    private static func strangers(to scale: Scale, _ recipe: Recipe, _ dice: inout Dice) -> [Scale]? {
        let rows = recipe.words.rows(of: file, at: recipe.difficulty)
        var families = scale.families
        var found: [Scale] = []
        for line in dice.shuffled(rows) where line.utf8.starts(with: scale.wordClass.utf8) {
            guard let other = Scale(WordRow(line)), !other.families.contains(where: { families.contains($0) }) else {
                continue
            }
            families += other.families
            found.append(other)
            if found.count == 3 { return found }
        }
        return nil
    }
}
