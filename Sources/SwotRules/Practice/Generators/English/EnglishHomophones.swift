/// Five sentences, each with a word that sounds like another.
enum EnglishHomophones {
    static var generator: Generator {
        Generator(
            type: "homophones", subject: .english, title: "Homophones",
            tip: "Homophones sound alike but mean different things. Ask what each word means as it is spelt.",
            make: make)
    }

    /// A sentence, the word that it needs, and the one that sounds the same.
    private struct Item {
        let needed: WordRow
        let other: WordRow

        init(_ row: WordRow, side: Int) {
            needed = WordRow(row[side].swapping(" / ", for: "|"))
            other = WordRow(row[1 - side].swapping(" / ", for: "|"))
        }

        func sentence(isRight: Bool, isBold: Bool) -> String {
            let word = isRight ? needed[0] : other[0]
            return needed[2].swapping("_", for: isBold ? "**\(word)**" : word)
        }

        var meanings: String {
            "“\(WordProse.capitalised(needed[0]))” means \(needed[1]), and “\(other[0])” means \(other[1])."
        }
    }

    private static let file = "english/homophones.txt"

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk(file, recipe), walk.row.fields.count == 2 else { return nil }
        let key = Item(walk.row, side: walk.variant(of: 2))
        let rows = dice.pick(Answer.optionCount, from: recipe.words.rows(of: file, at: recipe.difficulty))
        let others = rows.map { WordRow($0) }.filter { $0[0] != walk.row[0] }.prefix(Answer.optionCount - 1)
            .map { Item($0, side: dice.roll(0...1)) }
        let wantsRight = recipe.difficulty != .easy && dice.oneIn(3)
        let isBold = recipe.difficulty == .easy || wantsRight
        let example = key.sentence(isRight: true, isBold: false)
        let suspects = dice.shuffled([key] + others.prefix(2)).map { item in
            (item.needed[2] == key.needed[2]) == wantsRight ? item.needed[0] : item.other[0]
        }
        let method = "Think what each word means as it is spelt, and not just how it sounds."
        let task = WordTask(
            skill: wantsRight ? "find-right" : "find-wrong",
            prompt: wantsRight
                ? "Only one of these sentences uses the **right** word. Which one?"
                : "Which sentence has the **wrong** word, one that only sounds like the right one?",
            hints: [method, "Look hard at \(WordProse.quoted(suspects)). How else can each be spelt?"],
            steps: [
                method, key.meanings,
                "So this is \(wantsRight ? "right" : "how it should be"): \(key.sentence(isRight: true, isBold: true))",
            ], word: TaughtWord(word: key.needed[0], meaning: key.needed[1], example: example))
        let wrong = others.map { $0.sentence(isRight: !wantsRight, isBold: isBold) }
        return task.choosing(key.sentence(isRight: wantsRight, isBold: isBold), from: wrong, &dice) { option in
            let meanings = zip(others, wrong).first { $0.1 == option }?.0.meanings ?? ""
            return "That one has the \(wantsRight ? "wrong" : "right") word. " + meanings
        }
    }
}
