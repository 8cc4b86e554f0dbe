/// The jobs that words do in a sentence.
enum EnglishGrammar {
    static var generator: Generator {
        Generator(
            type: "grammar", subject: .english, title: "Grammar",
            tip: "Ask what job each word does in this sentence. The same word can do another job somewhere else.",
            make: make)
    }

    struct WordClass {
        let tag: String
        let name: String
        let job: String

        /// "an adverb"
        var one: String { WordProse.filling("a _", at: "_", with: name) }
        var definition: String { "\(WordProse.capitalised(one)) \(job)." }
    }

    /// The first four are the ones that are taught first.
    static let classes = [
        WordClass(tag: "n", name: "noun", job: "names a person, place, thing or idea"),
        WordClass(tag: "v", name: "verb", job: "tells you what someone or something does or is"),
        WordClass(tag: "adj", name: "adjective", job: "describes a noun"),
        WordClass(tag: "adv", name: "adverb", job: "tells you how, when, where or how much"),
        WordClass(tag: "prep", name: "preposition", job: "comes before a noun to show place, time or another link"),
        WordClass(tag: "pro", name: "pronoun", job: "stands in for a noun"),
        WordClass(tag: "con", name: "conjunction", job: "joins words or clauses"),
        WordClass(tag: "det", name: "determiner", job: "comes before a noun to show which or how many"),
    ]

    private typealias Tagged = (word: String, wordClass: WordClass)

    private struct Parsed {
        var tokens: [String] = []
        var tagged: [Tagged] = []

        init(_ row: WordRow) {
            for token in row.words(0) {
                // "dog/n," is the noun "dog" and a comma.
                let halves = token.pieces(between: "/")
                let tag = halves.count == 2 ? halves[1].filter { $0 >= "a" && $0 <= "z" } : ""
                tokens.append(halves[0] + halves.dropFirst().joined().dropFirst(tag.count))
                if let wordClass = classes.first(where: { $0.tag == tag }) { tagged.append((halves[0], wordClass)) }
            }
        }

        var text: String { tokens.joined(separator: " ") }
    }

    private static let file = "english/grammar.txt"

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk(file, recipe) else { return nil }
        let sentence = Parsed(walk.row)
        let askable = classes.prefix(recipe.difficulty == .easy ? 4 : classes.count).map { $0.tag }
        let targets = sentence.tagged.filter { askable.contains($0.wordClass.tag) }
        guard sentence.tagged.count == Answer.optionCount, !targets.isEmpty else { return nil }
        let target = targets[walk.variant(of: targets.count)]
        switch dice.roll(0...recipe.difficulty.choose(0, 1, 2)) {
        case 0:
            let request = "Which of these words is used as **\(target.wordClass.one)** in this sentence?"
            return find(target, in: sentence, request: request, clue: target.wordClass.definition, &dice)
        case 1: return name(target, in: sentence, &dice)
        default:
            let other = Parsed(WordRow(dice.pick(recipe.words.rows(of: file, at: recipe.difficulty))))
            guard let model = other.tagged.first(where: { $0.wordClass.tag == target.wordClass.tag }),
                !sentence.text.lowercased().holds(model.word.lowercased())
            else { return nil }
            let request = """
                Which word in the second sentence is of the same class as **\(model.word)** in the first?
                \(other.text)
                """
            let clue = "In the first sentence, “\(model.word)” \(model.wordClass.job). It is \(model.wordClass.one)."
            return find(target, in: sentence, request: request, clue: clue, &dice)
        }
    }

    private static func find(_ target: Tagged, in sentence: Parsed, request: String, clue: String, _ dice: inout Dice)
        -> Question?
    {
        let task = WordTask(
            skill: target.wordClass.name, prompt: request + "\n" + sentence.text, hints: [clue],
            steps: [clue, "Try each word in turn, and ask what it does here.", "“**\(target.word)**” has that job."])
        return task.choosing(target.word, from: sentence.tagged.map { $0.word }, &dice) { word in
            let actual = sentence.tagged.first { $0.word == word }?.wordClass ?? target.wordClass
            return "Here “\(word)” is \(actual.one): it \(actual.job)."
        }?.rulingOneOut
    }

    private static func name(_ target: Tagged, in sentence: Parsed, _ dice: inout Dice) -> Question? {
        let (word, wordClass) = target
        let method = "Think of other words that could take the place of “\(word)”. What job do they all do?"
        let task = WordTask(
            skill: wordClass.name, prompt: "What class of word is **\(word)** in this sentence?\n" + sentence.text,
            hints: [method], steps: [method, "Here “\(word)” \(wordClass.job).", "So it is **\(wordClass.one)**."])
        return task.choosing(wordClass.name, from: sentence.tagged.map { $0.wordClass.name }, &dice) { name in
            "\(classes.first { $0.name == name }?.definition ?? "") “\(WordProse.capitalised(word))” does not do that here."
        }?.rulingOneOut
    }
}
