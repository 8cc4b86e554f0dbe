import PracticeArea
import SwotRules

/// Prints the same questions that the app makes from the same seeds.
struct GenerateCommand {
    private let arguments: Arguments
    private let bank: QuestionBank

    init(_ words: [String]) throws {
        arguments = try Arguments(
            words, options: ["--seed", "--count", "--difficulty"], flags: ["--list", "--json"], plainAtMost: 1)
        bank = try QuestionBank.shipped.get()
    }

    func run() throws {
        if arguments.has("--list") { return list() }
        guard let type = arguments.plain.first else { throw UsageError("Name a type of question, or pass --list.") }
        guard let first = Int128(arguments["--seed"] ?? "1") else { throw UsageError("--seed takes a whole number.") }
        guard let count = Int(arguments["--count"] ?? "10"), (0...100_000).contains(count) else {
            throw UsageError("--count takes a number up to 100000.")
        }
        let chosen = arguments["--difficulty"].map { Difficulty(rawValue: $0) }
        guard chosen != .some(nil) else { throw UsageError("--difficulty takes easy, medium or hard.") }
        var questions: [(Question, QuestionRef)] = []
        var asked: Set<String> = []
        var (seed, repeats) = (UInt32(truncatingIfNeeded: first), 0)
        while questions.count < count {
            // With no difficulty given, the three take turns.
            let difficulty = chosen.flatMap { $0 } ?? Difficulty.allCases[Int(seed % 3)]
            let made = try bank.question(type, seed: seed, difficulty: difficulty)
            seed &+= 1
            // A repeat is passed over, until so many come in a row that the type must have run out.
            repeats = asked.insert(made.1.key).inserted ? 0 : repeats + 1
            if repeats == 0 || repeats > 20 { questions.append(made) }
        }
        guard !arguments.has("--json") else { return print(JSON.array(questions.map(Self.json)).text) }
        for (index, (question, _)) in questions.enumerated() { print("\(index + 1). \(Self.text(of: question))\n") }
    }

    private func list() {
        guard arguments.has("--json") else {
            for generator in bank.generators {
                print("\(generator.subject.rawValue)\t\(generator.type)\t\(generator.title)")
            }
            return
        }
        let items = bank.generators.map {
            ["type": $0.type.json, "subject": $0.subject.json, "title": $0.title.json] as JSON
        }
        print(items.json.text)
    }

    private static func json(_ question: Question, _ ref: QuestionRef) -> JSON {
        func texts(_ options: [Option]) -> JSON { options.map { $0.plain(picture: \.svg) }.json }
        return [
            "prompt": prompt(of: question).json, "options": texts(question.answer.groups.flatMap { $0 }),
            "correct": texts(question.answer.rightOptions), "explanation": RichText(question.explanation).plain.json,
            "figure": (question.figure?.svg).json, "seed": Int64(ref.seed).json, "difficulty": ref.difficulty.json,
            "hints": question.hints.map { RichText($0).plain }.json,
            "why": question.why.map { RichText($0).plain }.json,
        ]
    }

    private static func text(of question: Question) -> String {
        func line(_ options: [Option]) -> String {
            options.map { $0.plain(picture: \.description) }.joined(separator: " | ")
        }
        let lines =
            [prompt(of: question)] + (question.figure.map { ["Picture: " + $0.description] } ?? [])
            + question.answer.groups.map { "Options: " + line($0) }
            + ["Answer: " + line(question.answer.rightOptions), RichText(question.explanation).plain]
        return lines.joined(separator: "\n")
    }

    /// The prompt with its passage and table, so that it can be answered by itself.
    private static func prompt(of question: Question) -> String {
        let passage = question.passage.map { [$0.title] + $0.paragraphs.enumerated().map { "(\($0 + 1)) \($1)" } } ?? []
        let table = question.table.map { $0.joined(separator: " | ") }
        return RichText((passage + [question.prompt] + table).joined(separator: "\n")).plain
    }
}

extension Option {
    fileprivate func plain(picture: (Figure) -> String) -> String {
        switch self {
        case .text(let text): RichText(text).plain
        case .figure(let figure): picture(figure)
        }
    }
}
