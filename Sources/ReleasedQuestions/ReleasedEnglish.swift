// Frozen. See Released.swift.

enum EnglishBestWord {
    static var generator: Generator {
        Generator(
            type: "best-word", subject: .english,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("best-word.txt", recipe), walk.row.fields.count > 3 else { return nil }
        let row = walk.row
        let sentence = row[3 + walk.variant(of: row.fields.count - 3)]
        guard let answer = Answer.choice(right: row[0], wrong: row.phrases(1), dice: &dice) else { return nil }
        return Question(
            prompt: "Which choice makes sense and is correct English?\n" + sentence.swapping("_", for: "_____"),
            answer: answer, explanation: row[2] + "\n" + sentence.swapping("_", for: "**\(row[0])**"))
    }
}

enum EnglishComprehension {
    static var generator: Generator {
        Generator(
            type: "comprehension", subject: .english,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let texts = recipe.words.passages
        guard !texts.isEmpty else { return nil }
        let (round, number) = recipe.seed.quotientAndRemainder(dividingBy: UInt32(ComprehensionText.questionCount))
        let text = texts[Int(round % UInt32(texts.count))]
        let row = WordRow(text.questions[Int(number)])
        guard row.fields.count == 7,
            let answer = Answer.choice(right: row[1], wrong: Array(row.fields[2...5]), dice: &dice)
        else { return nil }
        var passage = text.passage
        // A poem's verse is one line of its file.
        passage.paragraphs = passage.paragraphs.map { $0.swapping(" / ", for: "\n") }
        return Question(prompt: row[0], passage: passage, answer: answer, explanation: row[6])
    }
}

extension Generator {
    static var english: [Generator] {
        [
            EnglishComprehension.generator, EnglishSpelling.generator, EnglishPunctuation.generator,
            EnglishGrammar.generator, EnglishBestWord.generator,
        ]
    }
}

enum EnglishGrammar {
    static var generator: Generator {
        Generator(
            type: "grammar", subject: .english,
            make: make)
    }

    private struct WordClass {
        let tag: String
        let name: String
        let job: String
    }

    private static let classes = [
        WordClass(tag: "n", name: "a noun", job: "names a person, place, thing or idea"),
        WordClass(tag: "v", name: "a verb", job: "tells you what someone or something does or is"),
        WordClass(tag: "adj", name: "an adjective", job: "describes a noun"),
        WordClass(tag: "adv", name: "an adverb", job: "tells you how, when, where or how much"),
        WordClass(tag: "prep", name: "a preposition", job: "comes before a noun to show place, time or another link"),
        WordClass(tag: "pro", name: "a pronoun", job: "stands in for a noun"),
        WordClass(tag: "con", name: "a conjunction", job: "joins words or clauses"),
        WordClass(tag: "det", name: "a determiner", job: "comes before a noun to show which or how many"),
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("grammar.txt", recipe) else { return nil }
        var tagged: [(word: String, wordClass: WordClass)] = []
        var sentence: [String] = []
        for token in walk.row.words(0) {
            // "dog/n," is the noun "dog" and a comma.
            let halves = token.pieces(between: "/")
            let tag = halves.count == 2 ? halves[1].filter { $0 >= "a" && $0 <= "z" } : ""
            sentence.append(halves[0] + halves.dropFirst().joined().dropFirst(tag.count))
            if let wordClass = classes.first(where: { $0.tag == tag }) { tagged.append((halves[0], wordClass)) }
        }
        // Easy questions ask only for the four classes that are taught first.
        let askable = classes.prefix(recipe.difficulty == .easy ? 4 : classes.count).map { $0.tag }
        let targets = tagged.filter { askable.contains($0.wordClass.tag) }
        guard tagged.count == Answer.optionCount, !targets.isEmpty else { return nil }
        let (word, wordClass) = targets[walk.variant(of: targets.count)]
        guard let answer = Answer.choice(right: word, wrong: tagged.map { $0.word }, dice: &dice) else { return nil }
        let others = tagged.filter { $0.word != word }.map { "“\($0.word)” is \($0.wordClass.name)" }
        return Question(
            prompt: "Which of these words is used as **\(wordClass.name)** in this sentence?\n"
                + sentence.joined(separator: " "),
            answer: answer,
            explanation: """
                \(WordProse.capitalised(wordClass.name)) \(wordClass.job). Here, “**\(word)**” has that job. \
                Of the others, \(WordProse.list(others)).
                """)
    }
}

struct EnglishProofLine {
    struct Mistake {
        let part: Int
        let right: String
        let wrong: String
        let rule: String
    }

    let corrected: String
    let shown: String
    let mistake: Mistake?
    let marked: [String]
    let answer: Answer

    init?(_ walk: WordWalk) {
        let parts = walk.row.fields
        guard parts.count == Answer.optionCount - 1 else { return nil }
        // One turn in each round falls past the last mark, and shows the sentence as it should be.
        let chosen = walk.variant(of: parts.joined().pieces(between: "<").count)
        var marks: [Mistake] = []
        var rightParts: [String] = []
        var shownParts: [String] = []
        for (index, part) in parts.enumerated() {
            let pieces = part.pieces(between: "<")
            var (right, shown) = (pieces[0], pieces[0])
            for piece in pieces.dropFirst() {
                let halves = piece.pieces(between: ">")
                let mark = halves[0].pieces(between: "~")
                guard halves.count == 2, mark.count >= 2 else { return nil }
                right += (marks.count == chosen ? "**\(mark[0])**" : mark[0]) + halves[1]
                shown += mark[marks.count == chosen ? 1 : 0] + halves[1]
                marks.append(Mistake(part: index, right: mark[0], wrong: mark[1], rule: mark.count > 2 ? mark[2] : ""))
            }
            rightParts.append(right)
            shownParts.append(shown)
        }
        let mistake = chosen < marks.count ? marks[chosen] : nil
        self.mistake = mistake
        corrected = rightParts.joined(separator: " ")
        shown = shownParts.joined(separator: " ")
        marked = marks.map { $0.right }
        answer = .single(
            options: (shownParts + ["No mistake"]).map { .text($0) }, correct: mistake?.part ?? parts.count)
    }
}

enum EnglishPunctuation {
    static var generator: Generator {
        Generator(
            type: "punctuation", subject: .english,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("punctuation.txt", recipe), let line = EnglishProofLine(walk) else { return nil }
        var explanation = "There is no mistake. Every capital letter and punctuation mark is where it should be."
        if let mistake = line.mistake {
            let rules = recipe.words.rows(of: "punctuation-rules.txt", at: recipe.difficulty)
            guard let rule = rules.first(where: { $0.utf8.starts(with: (mistake.rule + " |").utf8) }) else {
                return nil
            }
            explanation = "\(WordRow(rule)[1]) The sentence should be:\n\(line.corrected)"
        }
        return Question(
            prompt:
                "Which part has a mistake with **punctuation or capital letters**? There may be none.\n\(line.shown)",
            answer: line.answer, explanation: explanation)
    }
}

enum EnglishSpelling {
    static var generator: Generator {
        Generator(
            type: "spelling", subject: .english,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("spelling.txt", recipe), let line = EnglishProofLine(walk) else { return nil }
        let tricky = WordProse.list(line.marked.map { "**\($0)**" })
        return Question(
            prompt: "Which part of this sentence has a **spelling** mistake? There may be none.\n\(line.shown)",
            answer: line.answer,
            explanation: line.mistake.map(explain) ?? "Every word is spelt correctly, even the tricky ones: \(tricky).")
    }

    private static func explain(_ mistake: EnglishProofLine.Mistake) -> String {
        let (right, wrong) = (WordProse.letters(mistake.right), WordProse.letters(mistake.wrong))
        let sameStart = zip(right, wrong).prefix { $0 == $1 }.count
        let sameEnd = zip(right[sameStart...].reversed(), wrong[sameStart...].reversed()).prefix { $0 == $1 }.count
        // A letter on either side gives the place, even when the slip was an extra letter.
        let start = max(sameStart - 1, 0)
        let end = min(right.count - sameEnd + 1, right.count)
        let shown = right[..<start].joined() + "**\(right[start..<end].joined())**" + right[end...].joined()
        return "“\(mistake.wrong)” should be **\(mistake.right)**. Look closely at this part: \(shown)."
    }
}
