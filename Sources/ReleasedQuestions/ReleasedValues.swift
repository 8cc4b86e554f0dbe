// Frozen. See Released.swift.

enum Subject { case maths, english, verbal, nonverbal }

enum Difficulty: String {
    case easy, medium, hard

    func choose<Value>(_ easy: Value, _ medium: Value, _ hard: Value) -> Value {
        switch self {
        case .easy: easy
        case .medium: medium
        case .hard: hard
        }
    }
}

struct Figure: Equatable {
    var svg: String
    var description: String
}

struct Passage {
    var title: String
    var paragraphs: [String]
}

enum Option: Equatable {
    case text(String)
    case figure(Figure)
}

enum Answer {
    case single(options: [Option], correct: Int)
    case several(options: [Option], correct: [Int])
    case oneFromEach(groups: [[Option]], correct: [Int])

    static let optionCount = 5

    static func choice(right: Option, wrong: [Option], dice: inout Dice) -> Answer? {
        var options = [right]
        for option in wrong where options.count < optionCount && !options.contains(option) { options.append(option) }
        guard options.count == optionCount else { return nil }
        options = dice.shuffled(options)
        return options.firstIndex(of: right).map { .single(options: options, correct: $0) }
    }

    static func choice(right: String, wrong: [String], dice: inout Dice) -> Answer? {
        choice(right: .text(right), wrong: wrong.map { .text($0) }, dice: &dice)
    }
}

struct Question {
    var prompt: String
    var figure: Figure?
    var table: [[String]] = []
    var passage: Passage?
    var answer: Answer
    var explanation: String
}

struct Recipe: Sendable {
    let seed: UInt32
    let difficulty: Difficulty

    var words: WordLists { .all }
}

struct Generator: Sendable {
    static let all: [Generator] = maths + english + verbal + nonVerbal

    let type: String
    let subject: Subject
    var isSpatial = false
    let make: @Sendable (inout Dice, Recipe) -> Question?

    func question(seed: UInt32, at difficulty: Difficulty) -> Question? {
        let flavour = (type + difficulty.rawValue).utf8.reduce(UInt64(0)) { $0 &* 131 &+ UInt64($1) }
        var dice = Dice(seed: flavour &* 0x1_0000_0001 ^ UInt64(seed))
        for _ in 0..<1_000 {
            if let question = make(&dice, Recipe(seed: seed, difficulty: difficulty)) { return question }
        }
        return nil
    }
}

struct ComprehensionText: Sendable {
    static let questionCount = 10

    let passage: Passage
    let questions: [String]

    init(file: String) {
        let parts = file.pieces(between: "\n[questions]\n").map { $0.pieces(between: "\n") }
        passage = Passage(title: parts[0][0], paragraphs: Array(parts[0].dropFirst()))
        questions = parts[1]
    }
}

struct WordLists: Sendable {
    static let all = WordLists()

    let passages = passageFiles.map { ComprehensionText(file: $0) }
    private var tables: [String: [String]] = [:]

    private init() {
        for (name, text) in listFiles {
            var levels = ["easy", "medium", "hard"]
            for line in text.pieces(between: "\n") {
                if line.utf8.first == UInt8(ascii: "["), line.utf8.last == UInt8(ascii: "]") {
                    levels = String(line.dropFirst().dropLast()).pieces(between: " ")
                } else {
                    for level in levels { tables[name + level, default: []].append(line) }
                }
            }
        }
    }

    func rows(of name: String, at difficulty: Difficulty) -> [String] { tables[name + difficulty.rawValue] ?? [] }
}

extension String {
    var trimmed: String {
        var scalars = unicodeScalars[...]
        while scalars.first == " " { scalars.removeFirst() }
        while scalars.last == " " { scalars.removeLast() }
        return String(scalars)
    }

    func pieces(between separator: String) -> [String] {
        let (bytes, mark) = (Array(utf8), Array(separator.utf8))
        guard let first = mark.first else { return [self] }
        var (pieces, start, index) = ([String](), 0, 0)
        while index < bytes.count {
            if bytes[index] == first, bytes[index...].starts(with: mark) {
                pieces.append(String(decoding: bytes[start..<index], as: UTF8.self))
                index += mark.count
                start = index
            } else {
                index += 1
            }
        }
        return pieces + [String(decoding: bytes[start...], as: UTF8.self)]
    }

    func swapping(_ part: String, for replacement: String) -> String {
        pieces(between: part).joined(separator: replacement)
    }
}

struct Dice: Sendable {
    private var state: UInt64

    init(seed: UInt64) { state = seed }

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits = state
        bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return bits ^ (bits >> 31)
    }

    mutating func roll(_ range: ClosedRange<Int>) -> Int {
        let span = UInt64(Int64(range.upperBound) - Int64(range.lowerBound)) + 1
        return Int(Int64(range.lowerBound) + Int64(next() % span))
    }

    mutating func oneIn(_ times: Int) -> Bool { roll(1...times) == 1 }

    mutating func pick<Item>(_ items: [Item]) -> Item { items[roll(0...items.count - 1)] }

    mutating func shuffled<Item>(_ items: [Item]) -> [Item] {
        var items = items
        for index in items.indices.dropFirst().reversed() { items.swapAt(index, roll(0...index)) }
        return items
    }

    mutating func pick<Item>(_ count: Int, from items: [Item]) -> [Item] {
        Array(shuffled(items).prefix(count))
    }
}
