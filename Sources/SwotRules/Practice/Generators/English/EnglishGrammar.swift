/// Pick out a word of one class from a sentence.
enum EnglishGrammar {
    static var generator: Generator {
        Generator(
            type: "grammar", subject: .english, title: "Grammar",
            tip: "Ask what job each word does in this sentence. The same word can do another job somewhere else.",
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
