/// Fill a gap with one of a family of five words that are easily confused.
///
/// Every word of a family is the answer in its turn, so none can be picked by its look.
enum EnglishGaps {
    static var bestWord: Generator {
        Generator(
            type: "best-word", subject: .english, title: "Best word",
            tip: "Read the whole sentence with each choice in the gap. Check the tense, the meaning and the spelling."
        ) { dice, recipe in
            guard let walk = WordWalk(file, recipe), let family = Family(walk.row) else { return nil }
            let member = family.members[walk.variant(of: family.members.count)]
            let request = "Which choice makes sense and is correct English?"
            return ask(request, gap: member.sentence, word: member.word, of: family, &dice)
        }
    }

    static var cloze: Generator {
        Generator(
            type: "cloze", subject: .english, title: "Fill the gaps",
            tip: "Read the whole passage first, to find its tense. Then try each choice in the gap.", make: makeCloze)
    }

    private struct Family {
        typealias Member = (word: String, use: String, sentence: String)

        /// A verb's five forms come in this order, and need no notes of their own.
        private static let verbForms = [
            "is the plain form, which follows to, will, can or must, or goes with I, you, we or they",
            "is the present tense, for one person or thing", "is the past tense, which needs no helping verb",
            "follows a helping verb such as has, had or was, for something that is finished",
            "is the -ing form, for something that is going on",
        ]

        let skill: String
        let members: [Member]

        init?(_ row: WordRow) {
            let entries = row.fields.dropFirst().map { $0.pieces(between: " / ") }
            guard entries.count == Answer.optionCount else { return nil }
            skill = row[0]
            members = zip(entries, Self.verbForms).map { entry, form -> Member in
                (entry[0], entry.count > 2 ? entry[1] : form, entry[entry.count - 1])
            }
        }

        func use(of word: String) -> String { members.first { $0.word == word }?.use ?? "" }

        var method: String {
            switch skill {
            case "verb", "agree": "Ask who is doing it, and when. Is there a helping verb, such as has, is or will?"
            case "sound": "These words look or sound alike. Say what the missing word must mean before you choose."
            case "pronoun": "Ask who or what the missing word stands for, and whether it shows belonging."
            case "compare", "amount": "Ask whether anything is being compared or counted, and how many there are."
            case "form": "Ask what job the missing word does. Does it name, describe, or tell how?"
            default: "Ask how the words before the gap are linked to the words after it."
            }
        }
    }

    private static let file = "english/best-word.txt"

    private static func makeCloze(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let text = ShortPassage("english/cloze.txt", recipe) else { return nil }
        // Each line is what comes before its gap, the word, and what comes after.
        let lines = text.lines.map { $0.swapping(">", for: "<").pieces(between: "<") }
        guard lines.allSatisfy({ $0.count == 3 }) else { return nil }
        let line = lines[text.asked]
        guard let row = recipe.words.allRows(of: file).first(where: { $0.line.holds("| \(line[1]) / ") }),
            let family = Family(WordRow(row.line))
        else { return nil }
        let request = "Which choice best fills the gap in sentence \(text.asked + 1)?"
        var question = ask(request, gap: line[0] + "_" + line[2], word: line[1], of: family, &dice)
        question?.passage = Passage(title: text.title, paragraphs: lines.map { $0[0] + "_____" + $0[2] })
        return question
    }

    private static func ask(_ request: String, gap: String, word: String, of family: Family, _ dice: inout Dice)
        -> Question?
    {
        let task = WordTask(
            skill: family.skill, prompt: request + "\n" + gap.swapping("_", for: "_____"), hints: [family.method],
            steps: [
                family.method, "The gap needs the word that \(family.use(of: word)).",
                gap.swapping("_", for: "**\(word)**"),
            ])
        return task.choosing(word, from: family.members.map { $0.word }, &dice) {
            "“\(WordProse.capitalised($0))” \(family.use(of: $0)). That does not fit here."
        }?.rulingOneOut
    }
}
