/// The shelf of the library on which a shared stack stands. The names are those of the survey's interests.
public enum StackSubject: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case maths, science, medicine, computing, geography, history, music, languages, reading, other

    /// The likeliest subject, as far as a stack's title, tags and languages tell.
    public init(guessedFor stack: Stack) {
        let words = SearchWords.of(([stack.title] + stack.tags).joined(separator: " "))
        let named = Self.allCases.first { subject in
            subject.clues.contains { clue in words.contains { $0.utf8.starts(with: clue.utf8) } }
        }
        self = named ?? (stack.frontLanguage == stack.backLanguage ? .other : .languages)
    }

    /// The starts of words that point to it.
    private var clues: [String] {
        switch self {
        case .maths: ["math", "algebra", "fraction", "geometry", "calculus", "arithmetic", "times"]
        case .science: ["science", "chemi", "physics", "biolog", "element", "astronom"]
        case .medicine: ["medic", "anatom", "pharma", "nursing", "physiolog"]
        case .computing: ["comput", "programming", "coding", "algorithm"]
        case .geography: ["geograph", "capital", "countr", "flag"]
        case .history: ["histor", "kings", "queens"]
        case .music: ["music", "chord"]
        case .languages:
            [
                "language", "french", "spanish", "german", "italian", "latin", "japanese", "chinese", "mandarin",
                "arabic", "hsk", "jlpt",
            ]
        case .reading: ["english", "spelling", "vocab", "reading", "literature", "grammar"]
        case .other: []
        }
    }
}
