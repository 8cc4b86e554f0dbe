// Frozen. See Released.swift.

enum VerbalAlphabet {
    static let line = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"

    static func places(_ word: String) -> [Int] { word.utf8.map { Int($0 & 0x1F) - 1 } }

    static func text(_ places: [Int]) -> String {
        String(decoding: places.map { UInt8(($0 % 26 + 26) % 26) + 65 }, as: UTF8.self)
    }

    static func moved(_ places: [Int], by steps: [Int]) -> [Int] { zip(places, steps).map { $0 + $1 } }

    static func move(_ step: Int) -> String { step < 0 ? "back \(-step)" : "forward \(step)" }

    static func movement(_ step: Int) -> String { step == 0 ? "stays the same" : "moves " + move(step) }

    static func wrapNote(_ places: [Int]) -> String {
        places.allSatisfy { (0..<26).contains($0) } ? "" : " The alphabet goes round in a loop, so A comes after Z."
    }

    static func miscounts(of pair: [Int], dice: inout Dice) -> [String] {
        let slips: [[Int]] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]]
        return dice.shuffled(slips).map { text(moved(pair, by: $0)) }
    }
}

enum VerbalOperation: String, CaseIterable {
    case add = "+"
    case subtract = "−"
    case multiply = "×"
    case divide = "÷"

    func apply(_ left: Int, _ right: Int) -> Int? {
        switch self {
        case .add: left + right
        case .subtract: left > right ? left - right : nil
        case .multiply: left * right
        case .divide: right > 0 && left >= right && left % right == 0 ? left / right : nil
        }
    }

    var inverse: VerbalOperation {
        switch self {
        case .add: .subtract
        case .subtract: .add
        case .multiply: .divide
        case .divide: .multiply
        }
    }

    var scales: Bool { self == .multiply || self == .divide }
}

struct VerbalSum {
    let numbers: [Int]
    let operations: [VerbalOperation]
    let totals: [Int]

    var value: Int { totals[totals.count - 1] }

    init?(_ operations: [VerbalOperation], largest: Int, dice: inout Dice) {
        var numbers: [Int] = []
        var totals: [Int] = []
        for operation in operations {
            let number = dice.roll(2...(operation.scales ? min(largest, 12) : largest))
            if numbers.isEmpty {
                let start = dice.roll(2...(operation.scales ? min(largest, 12) : largest))
                numbers = [operation == .divide ? start * number : start]
                totals = numbers
            }
            guard let total = operation.apply(totals[totals.count - 1], number), total <= 150 else { return nil }
            numbers.append(number)
            totals.append(total)
        }
        guard !totals.isEmpty, Set(numbers).count == numbers.count else { return nil }
        self.numbers = numbers
        self.operations = operations
        self.totals = totals
    }

    func text(with names: [String]) -> String {
        zip(operations, names.dropFirst()).reduce(names[0]) { "\($0) \($1.0.rawValue) \($1.1)" }
    }

    var text: String { text(with: numbers.map { String($0) }) }

    var working: String {
        let steps: [String] = operations.indices.map { step in
            "\(totals[step]) \(operations[step].rawValue) \(numbers[step + 1]) = \(totals[step + 1])"
        }
        return steps.joined(separator: ", then ")
    }
}

extension Answer {
    static func verbalNumber(_ right: Int, slips: [Int], dice: inout Dice) -> Answer? {
        let near = dice.shuffled([1, -1, 2, -2, 3, -3, 4]).map { right + $0 }
        return choice(right: String(right), wrong: (slips + near).filter { $0 > 0 }.map { String($0) }, dice: &dice)
    }
}

enum VerbalCompleteSum {
    static var generator: Generator {
        Generator(
            type: "complete-the-sum", subject: .verbal,
            make: make)
    }

    private static let short: [[VerbalOperation]] = [[.add], [.subtract], [.multiply], [.divide]]
    private static let long: [[VerbalOperation]] = [
        [.multiply, .add], [.multiply, .subtract], [.divide, .add], [.divide, .multiply], [.multiply, .divide],
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let largest = level.choose(12, 25, 45)
        guard let left = VerbalSum(dice.pick(level.choose(short, long, long)), largest: largest, dice: &dice),
            let right = match(left, shape: dice.pick(level.choose(short, short, long)), largest: largest, &dice)
        else { return nil }
        let last = right.operations.count - 1
        let (operation, soFar, missing) = (right.operations[last], right.totals[last], right.numbers[last + 1])
        // Giving the total, stopping early, and adding or subtracting when the other was needed.
        let slips = [left.value, soFar, left.value + soFar, abs(left.value - soFar)]
        guard let answer = Answer.verbalNumber(missing, slips: dice.pick(2, from: slips), dice: &dice) else {
            return nil
        }
        let names = right.numbers.dropLast().map { String($0) } + ["(?)"]
        let start = last == 0 ? "" : "\(names[0]) \(right.operations[0].rawValue) \(names[1]) = \(soFar), then "
        return Question(
            prompt: "Which number makes both sides equal?\n**\(left.text) = \(right.text(with: names))**",
            answer: answer,
            explanation: """
                On the left, \(left.working).
                The right must make \(left.value) too: \(start)\(soFar) \(operation.rawValue) **\(missing)** = \
                \(left.value).
                """)
    }

    private static func match(_ left: VerbalSum, shape: [VerbalOperation], largest: Int, _ dice: inout Dice)
        -> VerbalSum?
    {
        for _ in 0..<40 {
            guard let right = VerbalSum(shape, largest: largest, dice: &dice), right.value == left.value else {
                continue
            }
            if !left.numbers.contains(right.numbers[shape.count]) { return right }
        }
        return nil
    }
}

enum VerbalCompoundWords {
    static var generator: Generator {
        Generator(
            type: "compound-words", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/compound-words.txt", recipe)?.row else { return nil }
        let (starts, ends) = (row.words(0), row.words(1))
        guard let groups = VerbalGroups(starts, ends, dice: &dice) else { return nil }
        let note = recipe.difficulty == .hard ? " Go by the spelling, not by the sound or meaning of the parts." : ""
        return Question(
            prompt: """
                Choose two words, one from each group, that join to make **one** correctly spelt word. The word from \
                the first group comes first.
                """,
            answer: groups.answer,
            explanation: "Join “\(starts[0])” and “\(ends[0])” to make **\(starts[0])\(ends[0])**.\(note)")
    }
}

enum VerbalDoubleMeaning {
    static var generator: Generator {
        Generator(
            type: "double-meaning", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("double-meanings.txt", recipe)?.row else { return nil }
        // Each sense has two clues, then two words that fit that sense alone.
        let senses = dice.shuffled([row.words(1), row.words(2)])
        guard senses.allSatisfy({ $0.count == 4 }),
            let answer = Answer.choice(right: row[0], wrong: Array(senses[0][2...] + senses[1][2...]), dice: &dice)
        else { return nil }
        let (one, other) = (senses[0], senses[1])
        return Question(
            prompt: """
                Which word goes equally well with **both** pairs of words?
                **(\(one[0]), \(one[1]))**
                **(\(other[0]), \(other[1]))**
                """,
            answer: answer,
            explanation: """
                **\(WordProse.capitalised(row[0]))** has two meanings. One goes with \(one[0]) and \(one[1]), and the \
                other with \(other[0]) and \(other[1]). Each of the other words goes with only one pair.
                """)
    }
}

extension Generator {
    static var verbal: [Generator] {
        [
            VerbalInsertLetter.generator, VerbalOddOnesOut.generator, VerbalWordCodes.generator,
            VerbalMeanings.closest, VerbalHiddenWord.generator, VerbalMissingWord.generator,
            VerbalLetterSums.generator, VerbalMoveLetter.generator, VerbalLetterSeries.generator,
            VerbalWordAnalogies.generator, VerbalNumberSeries.generator, VerbalCompoundWords.generator,
            VerbalMakeWord.generator, VerbalLetterAnalogies.generator, VerbalLogic.generator,
            VerbalMeanings.opposite, VerbalCompleteSum.generator, VerbalRelatedNumbers.generator,
            VerbalNumberCodes.generator, VerbalWordPairs.generator, VerbalDoubleMeaning.generator,
        ]
    }
}

struct VerbalGroups {
    let answer: Answer
    let first: String
    let second: String

    init?(_ one: [String], _ other: [String], dice: inout Dice) {
        guard one.count == 3, other.count == 3, Set(one + other).count == 6 else { return nil }
        let groups = [dice.shuffled(one), dice.shuffled(other)]
        guard let left = groups[0].firstIndex(of: one[0]), let right = groups[1].firstIndex(of: other[0]) else {
            return nil
        }
        answer = .oneFromEach(groups: groups.map { group in group.map { .text($0) } }, correct: [left, right])
        first = "(" + groups[0].joined(separator: ", ") + ")"
        second = "(" + groups[1].joined(separator: ", ") + ")"
    }
}

enum VerbalHiddenWord {
    static var generator: Generator {
        Generator(
            type: "hidden-word", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/hidden-word.txt", recipe)?.row else { return nil }
        // The row marks the hidden word in bold: "t**he ar**tist".
        let marked = row[0].pieces(between: "**")
        guard marked.count == 3 else { return nil }
        let words = marked.joined().pieces(between: " ")
        let gap = marked[0].pieces(between: " ").count - 1
        guard words.count == Answer.optionCount + 1, gap < Answer.optionCount else { return nil }
        let pairs: [Option] = zip(words, words.dropFirst()).map { .text("\($0) \($1)") }
        let hidden = marked[1].swapping(" ", for: "").lowercased()
        let hint = recipe.difficulty == .easy ? " It begins with **\(String(hidden.prefix(1)))**." : ""
        let shown = row[0].pieces(between: " ")[gap...gap + 1].joined(separator: " ")
        return Question(
            prompt: """
                A word of **four letters** is hidden across the end of one word and the start of the next.\(hint) \
                Which pair of words hides it?
                **\(marked.joined())\(row[1])**
                """,
            answer: .single(options: pairs, correct: gap),
            explanation: "Read across the gap in “\(shown)”. The hidden word is **\(hidden)**.")
    }
}

enum VerbalInsertLetter {
    static var generator: Generator {
        Generator(
            type: "insert-a-letter", subject: .verbal, make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/insert-a-letter.txt", recipe)?.row else { return nil }
        let (letter, parts) = (row[0], row.words(1))
        guard parts.count == 4, let answer = Answer.choice(right: letter, wrong: row.words(2), dice: &dice) else {
            return nil
        }
        let bold = "**\(letter)**"
        let words: [String] = [parts[0] + bold, bold + parts[1], parts[2] + bold, bold + parts[3]]
        return Question(
            prompt: """
                The same letter fits both pairs of brackets. It ends the word before the brackets and starts the \
                word after them. Which letter is it?
                **\(parts[0]) (?) \(parts[1])**
                **\(parts[2]) (?) \(parts[3])**
                """,
            answer: answer, explanation: "Only \(bold) makes all four words: \(WordProse.list(words)).")
    }
}

enum VerbalLetterAnalogies {
    static var generator: Generator {
        Generator(
            type: "letter-analogies", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let steps = steps(recipe.difficulty, &dice)
        let example = [dice.roll(0...25), dice.roll(0...25)]
        let start = [dice.roll(0...25), dice.roll(0...25)]
        let changed = VerbalAlphabet.moved(example, by: steps)
        let end = VerbalAlphabet.moved(start, by: steps)
        let wrapNote = VerbalAlphabet.wrapNote(changed + end)
        guard wrapNote.isEmpty == (recipe.difficulty != .hard), hasOneReading(example, changed, start) else {
            return nil
        }
        let pairs = [example, changed, start, end].map { VerbalAlphabet.text($0) }
        let wrongWay = VerbalAlphabet.text(VerbalAlphabet.moved(start, by: [steps[0], -steps[1]]))
        let wrong = [wrongWay] + VerbalAlphabet.miscounts(of: end, dice: &dice)
        guard Set(pairs).count == 4, WordScreen.allows(pairs + wrong.prefix(5)),
            let answer = Answer.choice(right: pairs[3], wrong: wrong, dice: &dice)
        else { return nil }
        return Question(
            prompt: """
                \(VerbalAlphabet.line)
                Which pair of letters completes the sentence?
                **\(pairs[0])** is to **\(pairs[1])** as **\(pairs[2])** is to **(?)**
                """,
            answer: answer,
            explanation: """
                From \(pairs[0]) to \(pairs[1]), the first letter \(VerbalAlphabet.movement(steps[0])) and the second \
                letter \(VerbalAlphabet.movement(steps[1])). The same moves turn \(pairs[2]) into \
                **\(pairs[3])**.\(wrapNote)
                """)
    }

    private static func steps(_ difficulty: Difficulty, _ dice: inout Dice) -> [Int] {
        switch difficulty {
        case .easy: Array(repeating: dice.pick([1, 2, 3, -1, -2]), count: 2)
        case .medium: dice.pick(2, from: [-4, -3, -2, -1, 1, 2, 3, 4])
        case .hard: dice.shuffled([dice.roll(3...7), -dice.roll(3...7)])
        }
    }

    private static func hasOneReading(_ example: [Int], _ changed: [Int], _ start: [Int]) -> Bool {
        let shown = VerbalAlphabet.text(changed)
        let rivals = [[example[1], example[0]], example.map { 25 - $0 }]
        return !rivals.contains { VerbalAlphabet.text($0) == shown } && example[0] != start[0] && example[1] != start[1]
    }
}

enum VerbalLetterSeries {
    static var generator: Generator {
        Generator(
            type: "letter-series", subject: .verbal,
            make: make)
    }

    private static let shownCount = 5

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let jumps = dice.shuffled(jumps(recipe.difficulty, &dice))
        let tracks: [[Int]] = jumps.map { steps in
            steps.reduce(into: [dice.roll(0...25)]) { places, step in places.append(places[places.count - 1] + step) }
        }
        let wrapNote = VerbalAlphabet.wrapNote(tracks[0] + tracks[1])
        guard recipe.difficulty != .easy || wrapNote.isEmpty else { return nil }
        let pairs = zip(tracks[0], tracks[1]).map { VerbalAlphabet.text([$0, $1]) }
        let next = [tracks[0][shownCount], tracks[1][shownCount]]
        let wrong = VerbalAlphabet.miscounts(of: next, dice: &dice)
        guard WordScreen.allows(pairs + wrong.prefix(4)),
            let answer = Answer.choice(right: pairs[shownCount], wrong: wrong, dice: &dice)
        else { return nil }
        let series = pairs.prefix(shownCount).joined(separator: ", ")
        return Question(
            prompt: "\(VerbalAlphabet.line)\nWhich pair of letters comes next?\n**\(series), (?)**", answer: answer,
            explanation: """
                The first letter \(describe(jumps[0], to: next[0])).
                The second letter \(describe(jumps[1], to: next[1])).
                So the next pair is **\(pairs[shownCount])**.\(wrapNote)
                """)
    }

    private static func jumps(_ difficulty: Difficulty, _ dice: inout Dice) -> [[Int]] {
        func steady(_ step: Int) -> [Int] { Array(repeating: step, count: shownCount) }
        switch difficulty {
        case .easy:
            return [steady(dice.roll(1...3)), steady(dice.pick([-2, -1, 0, 1, 2]))]
        case .medium:
            return [steady(dice.roll(2...5)), steady(-dice.roll(2...4))]
        case .hard:
            let sign = dice.pick([1, -1])
            let start = dice.roll(1...2)
            let growing = (0..<shownCount).map { sign * (start + $0) }
            let turns = dice.pick(2, from: [-3, -2, -1, 1, 2, 3, 4])
            let alternating = (0..<shownCount).map { turns[$0 % 2] }
            return [growing, dice.oneIn(2) ? alternating : steady(-sign * dice.roll(2...5))]
        }
    }

    private static func describe(_ steps: [Int], to place: Int) -> String {
        let letter = VerbalAlphabet.text([place])
        if steps[0] == steps[1] { return "\(VerbalAlphabet.movement(steps[0])) each time, which gives \(letter)" }
        let moves = steps.map { VerbalAlphabet.move($0) }
        return "moves \(moves.dropLast().joined(separator: ", ")). Next it moves \(moves[shownCount - 1]) to \(letter)"
    }
}

enum VerbalLetterSums {
    static var generator: Generator {
        Generator(
            type: "letters-for-numbers", subject: .verbal,
            make: make)
    }

    private static let letters = ["P", "Q", "R", "S", "T"]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let shapes: [[VerbalOperation]] =
            switch recipe.difficulty {
            case .easy: [[.add], [.subtract], [.multiply], [.add, .subtract]]
            case .medium: [[.multiply, .add], [.multiply, .subtract], [.divide, .add], [.divide, .subtract]]
            case .hard:
                [[.multiply, .divide, .add], [.multiply, .subtract, .subtract], [.divide, .multiply, .subtract]]
            }
        guard let sum = VerbalSum(dice.pick(shapes), largest: recipe.difficulty.choose(10, 20, 30), dice: &dice) else {
            return nil
        }
        var values = sum.numbers + [sum.value]
        guard Set(values).count == values.count else { return nil }
        // Spare letters take the results of stopping early or of using the wrong sign.
        let last = sum.operations.count - 1
        let wrongSign = sum.operations[last].inverse.apply(sum.totals[last], sum.numbers[last + 1])
        for slip in [wrongSign ?? 0, sum.totals[last], sum.value + 1, sum.value - 1, sum.value + 2]
        where values.count < letters.count && slip > 0 && !values.contains(slip) {
            values.append(slip)
        }
        guard values.count == letters.count else { return nil }
        values = dice.shuffled(values)
        guard let right = values.firstIndex(of: sum.value) else { return nil }
        let names = sum.numbers.compactMap { values.firstIndex(of: $0) }.map { letters[$0] }
        let key = zip(letters, values).map { "\($0) = \($1)" }.joined(separator: ", ")
        return Question(
            prompt:
                "Letters stand for numbers:\n\(key)\nWhich letter is the answer?\n**\(sum.text(with: names)) = (?)**",
            answer: .single(options: letters.map { .text($0) }, correct: right),
            explanation:
                "Swap the letters for numbers: \(sum.working). The letter for \(sum.value) is **\(letters[right])**.")
    }
}

enum VerbalLogic {
    static var generator: Generator {
        Generator(
            type: "logic-from-statements", subject: .verbal,
            make: make)
    }

    private static let children = [
        "Amy", "Ben", "Cara", "Dev", "Ella", "Finn", "Grace", "Hugo", "Isla", "Jack", "Kofi", "Lily", "Max", "Nina",
        "Omar", "Priya", "Ravi", "Sam", "Tom", "Zara",
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let names = dice.pick(Answer.optionCount, from: children)
        switch recipe.difficulty {
        case .easy: return tally(names, &dice)
        case .medium: return amounts(names, &dice)
        case .hard: return mustBeTrue(names, &dice)
        }
    }

    private static func tally(_ names: [String], _ dice: inout Dice) -> Question? {
        let themes: [(noun: String, items: [String])] = [
            ("fruits", ["apples", "pears", "plums", "grapes", "cherries"]),
            ("sports", ["tennis", "football", "swimming", "hockey", "cricket"]),
            ("subjects", ["art", "music", "science", "history", "maths"]),
            ("vegetables", ["peas", "carrots", "beans", "leeks", "sprouts"]),
        ]
        let theme = dice.pick(themes)
        var counts = names.map { _ in 0 }
        var lines: [String] = []
        for (index, item) in dice.pick(4, from: theme.items).enumerated() {
            let fans = dice.pick(index == 3 ? 4 : dice.roll(2...3), from: Array(names.indices))
            for fan in fans { counts[fan] += 1 }
            let left = names.indices.filter { !fans.contains($0) }.map { names[$0] }
            let listed = WordProse.list(fans.map { names[$0] })
            lines.append(index == 3 ? "Everyone except \(left[0]) likes \(item)." : "\(listed) like \(item).")
        }
        let wantsMost = dice.oneIn(2)
        guard let best = wantsMost ? counts.max() : counts.min(), counts.filter({ $0 == best }).count == 1,
            let winner = counts.firstIndex(of: best)
        else { return nil }
        let extreme = wantsMost ? "most" : "fewest"
        let totals = WordProse.list(zip(names, counts).map { "\($0) \($1)" })
        return Question(
            prompt: """
                \(WordProse.list(names)) list all the \(theme.noun) that they like.
                \(dice.shuffled(lines).joined(separator: "\n"))
                Who likes the **\(extreme)** \(theme.noun)?
                """,
            answer: .single(options: names.map { .text($0) }, correct: winner),
            explanation: "Keep a tally for each child: \(totals). So **\(names[winner])** likes the \(extreme).")
    }

    private static func amounts(_ names: [String], _ dice: inout Dice) -> Question? {
        let things = dice.pick(["stickers", "marbles", "shells", "badges", "stamps", "conkers"])
        let counts = dice.pick(names.count, from: Array(4...18))
        var lines = ["\(names[0]) has \(counts[0]) \(things)."]
        for index in 1..<names.count {
            let known = dice.roll(max(0, index - 2)...index - 1)
            let gap = counts[index] - counts[known]
            guard abs(gap) > 1 else { return nil }
            lines.append("\(names[index]) has \(abs(gap)) \(gap > 0 ? "more" : "fewer") than \(names[known]).")
        }
        let rank = dice.pick([0, 1, 3, 4])
        let place = ["most", "second most", "", "second fewest", "fewest"][rank]
        let winner = names[names.indices.sorted { counts[$0] > counts[$1] }[rank]]
        guard let answer = Answer.choice(right: winner, wrong: names, dice: &dice) else { return nil }
        let totals = WordProse.list(zip(names, counts).map { "\($0) has \($1)" })
        return Question(
            prompt: """
                Five children collect \(things).
                \(dice.shuffled(lines).joined(separator: "\n"))
                Who has the **\(place)** \(things)?
                """,
            answer: answer,
            explanation: "Start with the number you are given: \(totals). So **\(winner)** has the \(place).")
    }

    private static func mustBeTrue(_ names: [String], _ dice: inout Dice) -> Question? {
        let scale = dice.pick([["taller", "shorter"], ["older", "younger"], ["faster", "slower"]])
        func say(_ link: [Int], _ dice: inout Dice) -> String {
            let flip = dice.roll(0...1)
            return "\(names[link[flip]]) is \(scale[flip]) than \(names[link[1 - flip]])."
        }
        // A link is [higher, lower]. Children 0, 1 and 2 form the chain that gives the answer.
        let branches: [(links: [[Int]], open: [[Int]])] = [
            ([[0, 3], [4, 2]], [[1, 3], [3, 2], [0, 4], [4, 1], [4, 3]]),
            ([[0, 3], [3, 4]], [[1, 3], [3, 2], [1, 4], [2, 4]]),
            ([[3, 2], [4, 3]], [[0, 3], [3, 1], [4, 1], [0, 4]]),
            ([[3, 1], [3, 4]], [[0, 3], [0, 4], [1, 4], [4, 2]]),
            ([[1, 3], [4, 3]], [[2, 3], [0, 4], [4, 1], [4, 2]]),
        ]
        let branch = dice.pick(branches)
        let links: [[Int]] = [[0, 1], [1, 2]] + branch.links
        let lines = dice.shuffled(links).map { say($0, &dice) }
        let right = say([0, 2], &dice)
        let untrue: [Int] = dice.pick(links).reversed()
        let wrong = ([untrue] + dice.pick(3, from: branch.open).map { dice.shuffled($0) }).map { say($0, &dice) }
        guard let answer = Answer.choice(right: right, wrong: wrong, dice: &dice) else { return nil }
        return Question(
            prompt: lines.joined(separator: "\n") + "\nWhich of these **must** be true?", answer: answer,
            explanation: """
                \(names[0]) is \(scale[0]) than \(names[1]), who is \(scale[0]) than \(names[2]). So this must be \
                true: **\(right)** Of the others, one is false and three cannot be known from what you are told.
                """)
    }
}

enum VerbalMakeWord {
    static var generator: Generator {
        Generator(
            type: "make-a-word", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/make-a-word.txt", recipe)?.row else { return nil }
        let (example, asked) = (row.words(0), row.words(1))
        guard example.count == 3, asked.count == 3,
            let answer = Answer.choice(right: asked[1], wrong: row.words(2), dice: &dice)
        else { return nil }
        let sources = Array(zip(WordProse.letters(example[0] + example[2]), WordProse.letters(asked[0] + asked[2])))
        let leftCount = example[0].utf8.count
        var lines: [String] = []
        for (shown, wanted) in zip(WordProse.letters(example[1]), WordProse.letters(asked[1])) {
            guard let index = sources.firstIndex(where: { $0 == shown && $1 == wanted }) else { return nil }
            let (side, place) = index < leftCount ? (0, index) : (2, index - leftCount)
            let spot = "The \(WordProse.place(place)) letter"
            lines.append("\(spot) of “\(example[side])” is \(shown), and of “\(asked[side])” is **\(wanted)**.")
        }
        return Question(
            prompt: """
                The word in brackets is made from letters of the words on either side. Make the missing word in the \
                same way.
                **\(example[0]) (\(example[1])) \(example[2])**
                **\(asked[0]) (?) \(asked[2])**
                """,
            answer: answer, explanation: lines.joined(separator: "\n") + "\nThat spells **\(asked[1])**.")
    }
}

enum VerbalMeanings {
    static var closest: Generator {
        Generator(
            type: "closest-meaning", subject: .verbal
        ) { dice, recipe in make(opposite: false, &dice, recipe) }
    }

    static var opposite: Generator {
        Generator(
            type: "opposite-meaning", subject: .verbal
        ) { dice, recipe in make(opposite: true, &dice, recipe) }
    }

    private struct Scale {
        let wordClass: String
        let families: [String]
        let sides: [[String]]

        init?(_ row: WordRow) {
            wordClass = row[0]
            families = row.words(1)
            sides = [row.words(2), row.words(3)]
            guard sides.allSatisfy({ $0.count == 2 }) else { return nil }
        }
    }

    private static let file = "meanings.txt"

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

        let links = ["mean nearly the same", "are opposites"]
        let (link, wrongLink) = opposite ? (links[1], links[0]) : (links[0], links[1])
        let lure = hasTrap ? "\(word) and \(trap)" : "\(decoy[0][0]) and \(decoyPartner)"
        let ask = opposite ? "most opposite" : "closest"
        return Question(
            prompt: "Choose the two words, one from each group, that are **\(ask) in meaning**.",
            answer: groups.answer,
            explanation:
                "**\(WordProse.capitalised(word))** and **\(partner)** \(link). Take care: \(lure) \(wrongLink).")
    }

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

enum VerbalMissingWord {
    static var generator: Generator {
        Generator(
            type: "missing-three-letter-word", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/missing-word.txt", recipe)?.row else { return nil }
        let parts = row[1].uppercased().pieces(between: "-")
        guard parts.count == 3,
            let answer = Answer.choice(right: parts[1], wrong: row.words(2).map { $0.uppercased() }, dice: &dice)
        else { return nil }
        let stub = parts[0] + parts[2]
        return Question(
            prompt: """
                Three letters in a row have been taken out of the word in capitals. They spell a word of their own. \
                Which word is it?
                \(row[0].swapping("_", for: "**\(stub)**"))
                """,
            answer: answer,
            explanation: """
                The sentence needs the word “\(parts.joined().lowercased())”. \
                Put **\(parts[1])** back into \(stub) to make \(parts[0])**\(parts[1])**\(parts[2]).
                """)
    }
}

enum VerbalMoveLetter {
    static var generator: Generator {
        Generator(
            type: "move-a-letter", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/move-a-letter.txt", recipe)?.row else { return nil }
        let (before, letter, after) = (row.words(0), row[1], row.words(2))
        guard before.count == 2, after.count == 2 else { return nil }
        let others = dice.shuffled(WordProse.letters(before[0]))
        guard let answer = Answer.choice(right: letter, wrong: others, dice: &dice) else { return nil }
        return Question(
            prompt: """
                Move one letter from the first word into the second word to make two new words. Keep the other \
                letters in order. Which letter moves?
                **\(before[0])** and **\(before[1])**
                """,
            answer: answer,
            explanation: """
                Take **\(letter)** out of “\(before[0])” to leave “\(after[0])”. \
                Put it into “\(before[1])” to make “\(after[1])”.
                """)
    }
}

enum VerbalNumberCodes {
    static var generator: Generator {
        Generator(
            type: "word-number-codes", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/number-codes.txt", recipe)?.row else { return nil }
        let coded = row.words(0).map { $0.uppercased() }
        let (uncoded, word) = (row[1].uppercased(), row[2].uppercased())
        let letters = differentLetters(of: coded.joined())
        let known = WordProse.letters(word).allSatisfy { letters.contains($0) }
        guard coded.count == 3, letters.count <= 9, word.utf8.count == 4, known else { return nil }
        let digits = dice.shuffled(Array(1...9))
        func code(_ word: String) -> String {
            WordProse.letters(word).compactMap { letters.firstIndex(of: $0) }.map { String(digits[$0]) }.joined()
        }

        let decodes = recipe.difficulty == .hard && dice.oneIn(2)
        let others = recipe.difficulty == .easy ? coded.map(code) : []
        let wrong = row.words(3).map { $0.uppercased() }
        guard
            let answer = Answer.choice(
                right: decodes ? word : code(word), wrong: decodes ? wrong : others + wrong.map(code), dice: &dice)
        else { return nil }
        let ask = decodes ? "Which word has the code **\(code(word))**?" : "What is the code for **\(word)**?"
        let matches = WordProse.list(coded.map { "\($0) is \(code($0))" })
        let key = WordProse.list(differentLetters(of: word).map { "\($0) = \(code($0))" })
        return Question(
            prompt: """
                Each digit stands for a letter. Three of these four words have their codes below, in any order.
                **\(dice.shuffled(coded + [uncoded]).joined(separator: ", "))**
                **\(dice.shuffled(coded).map(code).joined(separator: ", "))**
                \(ask)
                """,
            answer: answer,
            explanation: """
                Match the letters that the words share with the digits that the codes share. They fit in only one \
                way: \(matches). So \(key), and **\(word)** is **\(code(word))**.
                """)
    }

    private static func differentLetters(of text: String) -> [String] {
        WordProse.letters(text).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }
}

enum VerbalNumberSeries {
    static var generator: Generator {
        Generator(
            type: "number-series", subject: .verbal,
            make: make)
    }

    private struct Series {
        let terms: [Int]
        let rule: String
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let series: Series =
            switch (recipe.difficulty, dice.roll(0...2)) {
            case (.easy, _): steady(&dice)
            case (.medium, 0): growing(&dice)
            case (.medium, 1): alternating(&dice)
            case (.medium, _): scaling(&dice)
            case (.hard, 0): woven(&dice)
            case (.hard, 1): adding(&dice)
            case (.hard, _): doublingJumps(&dice)
            }
        guard series.terms.allSatisfy({ (1...999).contains($0) }) else { return nil }
        let shown = Array(series.terms.dropLast())
        let next = series.terms[shown.count]
        let last = shown[shown.count - 1]
        let lastJump = last - shown[shown.count - 2]
        // Repeating the last jump, going the wrong way, and jumping twice.
        let slips = [last + lastJump, 2 * last - next, 2 * next - last]
        guard let answer = Answer.verbalNumber(next, slips: dice.pick(2, from: slips), dice: &dice) else { return nil }
        return Question(
            prompt: "Which number comes next?\n**\(list(shown)), (?)**", answer: answer,
            explanation: "\(series.rule) The answer is **\(next)**.")
    }

    private static func list(_ numbers: [Int]) -> String { numbers.map { String($0) }.joined(separator: ", ") }

    private static func signed(_ jump: Int) -> String { jump < 0 ? "−\(-jump)" : "+\(jump)" }

    private static func jumping(from start: Int, by jumps: [Int], _ pattern: String) -> Series {
        let terms = jumps.reduce(into: [start]) { $0.append($0[$0.count - 1] + $1) }
        let seen = jumps.dropLast().map { signed($0) }.joined(separator: ", ")
        let next = signed(jumps[jumps.count - 1])
        return Series(terms: terms, rule: "The jumps are \(seen). \(pattern), so the next jump is \(next).")
    }

    private static func steady(_ dice: inout Dice) -> Series {
        let jump = dice.roll(2...9) * dice.pick([1, 1, -1])
        return jumping(from: dice.roll(1...60), by: Array(repeating: jump, count: 5), "They stay the same")
    }

    private static func growing(_ dice: inout Dice) -> Series {
        let (first, growth, sign) = (dice.roll(1...5), dice.roll(1...3), dice.pick([1, -1]))
        let jumps = (0..<5).map { sign * (first + growth * $0) }
        return jumping(from: dice.roll(1...70), by: jumps, "They grow by \(growth) each time")
    }

    private static func alternating(_ dice: inout Dice) -> Series {
        let sizes = dice.pick(2, from: Array(2...9))
        let turns = dice.shuffled([sizes[0], sizes[1] * dice.pick([1, -1])])
        return jumping(from: dice.roll(5...40), by: (0..<6).map { turns[$0 % 2] }, "They take turns")
    }

    private static func scaling(_ dice: inout Dice) -> Series {
        let factor = dice.pick([2, 2, 3])
        let terms = (0..<4).reduce(into: [dice.roll(1...(factor == 2 ? 15 : 5))]) { $0.append($0[$1] * factor) }
        return dice.oneIn(2)
            ? Series(terms: terms, rule: "Each number is the one before multiplied by \(factor).")
            : Series(terms: terms.reversed(), rule: "Each number is the one before divided by \(factor).")
    }

    private static func woven(_ dice: inout Dice) -> Series {
        let starts = [dice.roll(2...40), dice.roll(2...40)]
        let jumps = dice.pick(2, from: [-5, -4, -3, -2, 2, 3, 4, 5, 6, 7])
        let count = dice.roll(8...9)
        let terms: [Int] = (0..<count).map { starts[$0 % 2] + jumps[$0 % 2] * ($0 / 2) }
        let turn = (count - 1) % 2
        let own = terms.indices.dropLast().filter { $0 % 2 == turn }.map { terms[$0] }
        return Series(
            terms: terms,
            rule: "Two series take turns. The one you need goes \(list(own)), with jumps of \(signed(jumps[turn])).")
    }

    private static func adding(_ dice: inout Dice) -> Series {
        let terms = (0..<5).reduce(into: [dice.roll(1...9), dice.roll(2...12)]) { $0.append($0[$1] + $0[$1 + 1]) }
        return Series(terms: terms, rule: "Each number is the two before it added together: \(terms[4]) + \(terms[5]).")
    }

    private static func doublingJumps(_ dice: inout Dice) -> Series {
        let first = dice.roll(1...5) * dice.pick([1, 1, -1])
        return jumping(from: dice.roll(2...99), by: [1, 2, 4, 8, 16].map { $0 * first }, "They double each time")
    }
}

enum VerbalOddOnesOut {
    static var generator: Generator {
        Generator(
            type: "two-odd-ones-out", subject: .verbal,
            make: make)
    }

    private static let threes: [[Int]] = [
        [0, 1, 2], [0, 3, 4], [1, 2, 3], [0, 2, 4], [1, 3, 4], [0, 2, 3], [1, 2, 4], [0, 1, 3], [2, 3, 4], [0, 1, 4],
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("kinds.txt", recipe) else { return nil }
        let members = walk.row.words(1)
        let odd = dice.pick(2, from: walk.row.words(2))
        guard members.count == 5, odd.count == 2 else { return nil }
        let alike = threes[walk.variant(of: threes.count)].map { members[$0] }
        let words = dice.shuffled(alike + odd)
        return Question(
            prompt: "Three of these words belong together. Which **two** are the odd ones out?",
            answer: .several(
                options: words.map { .text($0) }, correct: words.indices.filter { odd.contains(words[$0]) }),
            explanation: """
                \(WordProse.capitalised(WordProse.list(alike))) are all \(walk.row[0]). \
                That leaves **\(odd[0])** and **\(odd[1])**.
                """)
    }
}

enum VerbalRelatedNumbers {
    static var generator: Generator {
        Generator(
            type: "related-numbers", subject: .verbal,
            make: make)
    }

    private enum Operand {
        case left, right
        case fixed(Int)
    }

    private struct Rule {
        let first: VerbalOperation
        var second: (operation: VerbalOperation, operand: Operand)?

        func start(_ pair: [Int]) -> Int? { first.apply(max(pair[0], pair[1]), min(pair[0], pair[1])) }

        func value(_ pair: [Int]) -> Int? {
            guard let start = start(pair) else { return nil }
            guard let second else { return start }
            return second.operation.apply(start, number(second.operand, pair))
        }

        func working(_ pair: [Int]) -> String {
            let start = start(pair) ?? 0
            let isOrdered = first == .subtract || first == .divide
            let terms = isOrdered ? pair.sorted(by: >) : pair
            let opening = "\(terms[0]) \(first.rawValue) \(terms[1]) = \(start)"
            guard let second else { return opening }
            let step = "\(start) \(second.operation.rawValue) \(number(second.operand, pair))"
            return "\(opening), then \(step) = \(value(pair) ?? 0)"
        }

        var words: String {
            let opening: String =
                switch first {
                case .add: "Add the outer numbers"
                case .subtract: "Take the smaller outer number from the larger"
                case .multiply: "Multiply the outer numbers"
                case .divide: "Divide the larger outer number by the smaller"
                }
            guard let second else { return opening }
            let verb: String =
                switch second.operation {
                case .add: "add"
                case .subtract: "take away"
                case .multiply: "multiply by"
                case .divide: "divide by"
                }
            switch second.operand {
            case .left: return "\(opening), then \(verb) the left number"
            case .right: return "\(opening), then \(verb) the right number"
            case .fixed(let number): return "\(opening), then \(verb) \(number)"
            }
        }

        private func number(_ operand: Operand, _ pair: [Int]) -> Int {
            switch operand {
            case .left: pair[0]
            case .right: pair[1]
            case .fixed(let number): number
            }
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let rule = rule(recipe.difficulty, &dice)
        let leftIsLarger = dice.oneIn(2)
        let pairs = (0..<3).compactMap { _ in pair(for: rule, leftIsLarger: leftIsLarger, &dice) }
        let values = pairs.compactMap { rule.value($0) }
        guard Set(values).count == 3, Set(pairs.map { $0[0] }).count == 3, Set(pairs.map { $0[1] }).count == 3,
            !hasRival(pairs, values)
        else { return nil }
        let slips =
            [rule.start(pairs[2])] + dice.shuffled(VerbalOperation.allCases).map { Rule(first: $0).value(pairs[2]) }
        let plausible = slips.compactMap { $0 }.filter { $0 != values[2] && $0 < 150 }
        guard let answer = Answer.verbalNumber(values[2], slips: Array(plausible.prefix(2)), dice: &dice) else {
            return nil
        }
        let groups: [String] = (0..<3).map {
            "**\(pairs[$0][0]) (\($0 == 2 ? "?" : String(values[$0]))) \(pairs[$0][1])**"
        }
        return Question(
            prompt: "The number in brackets is made from the outer two in the same way each time. Which is missing?\n"
                + groups.joined(separator: "\n"),
            answer: answer,
            explanation: """
                \(rule.words).
                First row: \(rule.working(pairs[0])).
                Last row: \(rule.working(pairs[2])). So the missing number is **\(values[2])**.
                """)
    }

    private static func rule(_ difficulty: Difficulty, _ dice: inout Dice) -> Rule {
        let shift: VerbalOperation = dice.pick([.add, .subtract])
        let scale: VerbalOperation = dice.pick([.multiply, .divide])
        let sum: VerbalOperation = dice.pick([.add, .subtract])
        switch (difficulty, dice.roll(0...2)) {
        case (.easy, _): return Rule(first: dice.pick(VerbalOperation.allCases))
        case (.medium, 0): return Rule(first: sum, second: (scale, .fixed(2)))
        case (.medium, _): return Rule(first: dice.pick([.add, .multiply]), second: (shift, .fixed(dice.roll(1...3))))
        case (.hard, 0): return Rule(first: sum, second: (scale, .fixed(dice.roll(3...4))))
        case (.hard, 1): return Rule(first: .multiply, second: (shift, dice.pick([.left, .right])))
        case (.hard, _): return Rule(first: .divide, second: (dice.pick([.add, .multiply]), .fixed(dice.roll(2...6))))
        }
    }

    private static func pair(for rule: Rule, leftIsLarger: Bool, _ dice: inout Dice) -> [Int]? {
        for _ in 0..<20 {
            var pair = dice.pick(2, from: Array(2...(rule.first.scales ? 11 : 24)))
            if rule.first == .divide { pair[0] *= pair[1] }
            pair.sort { leftIsLarger ? $0 > $1 : $0 < $1 }
            if rule.value(pair) != nil { return pair }
        }
        return nil
    }

    private static func hasRival(_ pairs: [[Int]], _ values: [Int]) -> Bool {
        let operands: [Operand] = [.left, .right] + (0...20).map { .fixed($0) }
        for first in VerbalOperation.allCases {
            for operation in VerbalOperation.allCases {
                for operand in operands {
                    let rival = Rule(first: first, second: (operation, operand))
                    guard rival.value(pairs[0]) == values[0], rival.value(pairs[1]) == values[1] else { continue }
                    if rival.value(pairs[2]) != values[2] { return true }
                }
            }
        }
        return false
    }
}

enum VerbalWordAnalogies {
    static var generator: Generator {
        Generator(
            type: "word-analogies", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("analogies.txt", recipe) else { return nil }
        // An entry is a word, its partner, and two words that are only connected with it.
        let entries = walk.row.fields.indices.dropFirst().map { walk.row.words($0) }
        guard entries.count >= 5, entries.allSatisfy({ $0.count == 4 }) else { return nil }
        let pairings = entries.indices.flatMap { one in (0..<one).map { [one, $0] } }
        let chosen = dice.shuffled(pairings[walk.variant(of: pairings.count)])
        let (one, other) = (entries[chosen[0]], entries[chosen[1]])

        // Connected words on both sides could pair up by a second link (bark and purr), so one side takes the
        // partners of other entries instead.
        let partners = entries.indices.filter { !chosen.contains($0) }.map { entries[$0][1] }
        let connected = Array(one.dropFirst())
        let rivals = [other[1]] + dice.pick(2, from: partners)
        let swaps = dice.oneIn(2)
        let (first, second) = swaps ? (other, one) : (one, other)
        guard let groups = VerbalGroups(swaps ? rivals : connected, swaps ? connected : rivals, dice: &dice) else {
            return nil
        }
        let links = [first, second].map { walk.row[0].swapping("1", for: $0[0]).swapping("2", for: "**\($0[1])**") }
        return Question(
            prompt: """
                Choose one word from each group so that both halves are linked in the same way.
                **\(WordProse.capitalised(first[0]))** is to \(groups.first)
                as **\(second[0])** is to \(groups.second).
                """,
            answer: groups.answer, explanation: "The link is the same: \(links[0]), and \(links[1]).")
    }
}

enum VerbalWordCodes {
    static var generator: Generator {
        Generator(
            type: "word-codes", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/word-codes.txt", recipe)?.row else { return nil }
        let (example, word) = (row[0].uppercased(), row[1].uppercased())
        guard example.utf8.count == word.utf8.count, !word.isEmpty else { return nil }
        let steps = steps(count: word.utf8.count, recipe.difficulty, &dice)
        let exampleMoved = VerbalAlphabet.moved(VerbalAlphabet.places(example), by: steps)
        let moved = VerbalAlphabet.moved(VerbalAlphabet.places(word), by: steps)
        let (exampleCode, code) = (VerbalAlphabet.text(exampleMoved), VerbalAlphabet.text(moved))
        let wrapNote = VerbalAlphabet.wrapNote(exampleMoved + moved)
        // An easy code stays off the ends of the alphabet, unless the word leaves no way to.
        guard recipe.difficulty != .easy || wrapNote.isEmpty || dice.oneIn(30) else { return nil }
        let decodes = recipe.difficulty != .easy && dice.oneIn(2)
        let wrong = decodes ? row.words(2).map { $0.uppercased() } : slips(word, steps, &dice)
        guard WordScreen.allows([exampleCode, code] + (decodes ? [] : wrong)),
            let answer = Answer.choice(right: decodes ? word : code, wrong: wrong, dice: &dice)
        else { return nil }

        let ask = decodes ? "What does **\(code)** mean?" : "What is the code for **\(word)**?"
        let isSteady = steps.allSatisfy { $0 == steps[0] }
        let moves = steps.map { VerbalAlphabet.move($0) }.joined(separator: ", ")
        let rule = isSteady ? "every letter moves \(VerbalAlphabet.move(steps[0]))" : "the letters move \(moves)"
        let result =
            decodes
            ? "Undo that for \(code), moving each letter the other way, to get **\(word)**."
            : "Do the same to \(word) to get **\(code)**."
        return Question(
            prompt: "\(VerbalAlphabet.line)\nThe code for **\(example)** is **\(exampleCode)**.\n\(ask)",
            answer: answer,
            explanation: "From \(example) to \(exampleCode), \(rule). \(result)\(wrapNote)")
    }

    private static func steps(count: Int, _ difficulty: Difficulty, _ dice: inout Dice) -> [Int] {
        let sign = dice.pick([1, -1])
        let size = dice.roll(1...difficulty.choose(2, 3, 2))
        let other = dice.roll(1...3)
        let zigzags = dice.oneIn(2)
        return (0..<count).map { place in
            let isEven = place % 2 == 0
            switch difficulty {
            case .easy: return sign * size
            case .medium: return sign * (isEven ? size : -other)
            case .hard: return sign * (size + place) * (zigzags && !isEven ? -1 : 1)
            }
        }
    }

    private static func slips(_ word: String, _ steps: [Int], _ dice: inout Dice) -> [String] {
        let spots = dice.pick(2, from: Array(steps.indices))
        let nudges = [dice.pick([1, -1]), dice.pick([1, -1])]
        var slips = [steps, steps, steps, steps.map { -$0 }]
        for (index, spot) in spots.enumerated() {
            slips[index][spot] += nudges[index]
            slips[2][spot] += nudges[index]
        }
        return slips.map { VerbalAlphabet.text(VerbalAlphabet.moved(VerbalAlphabet.places(word), by: $0)) }
    }
}

enum VerbalWordPairs {
    static var generator: Generator {
        Generator(
            type: "complete-the-word-pair", subject: .verbal,
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/word-pairs.txt", recipe)?.row else { return nil }
        let words = row.words(0)
        let places = row[1].utf8.map { WordProse.place(max(Int($0) - 49, 0)) }
        guard words.count == 6, let answer = Answer.choice(right: words[5], wrong: row.words(2), dice: &dice) else {
            return nil
        }
        return Question(
            prompt: """
                In each pair, the second word is made from the first in the same way. Which word is missing?
                **(\(words[0]), \(words[1]))**
                **(\(words[2]), \(words[3]))**
                **(\(words[4]), ?)**
                """,
            answer: answer,
            explanation: """
                Take the \(WordProse.list(places)) letters, in that order. That turns “\(words[0])” into \
                “\(words[1])”, and “\(words[4])” into **\(words[5])**.
                """)
    }
}
