import SwotRules

/// Spelling is solved with the dictionary. The other types can only be checked against the content, which these
/// solvers read for themselves.
enum EnglishSolvers {
    static let all: [String: VerbalSheet.Solver] = [
        "spelling": spelling, "punctuation": punctuation, "grammar": grammar, "best-word": bestWord,
        "comprehension": comprehension,
    ]

    private static let names = ["Sunday", "February", "Wednesday", "Friday", "Leeds", "Peru", "I"]

    /// The parts that are faulty, or the last option when none is.
    private static func faults(_ sheet: VerbalSheet, where isFaulty: (Int, String) -> Bool) -> [[String]] {
        let parts = sheet.options.prefix(4)
        guard parts.joined(separator: " ") == sheet.lines[1] else { return [] }
        let faulty = parts.enumerated().filter { isFaulty($0.offset, $0.element) }.map { [$0.element] }
        return faulty.isEmpty ? [["No mistake"]] : faulty
    }

    private static func spelling(_ sheet: VerbalSheet) -> [[String]] {
        faults(sheet) { _, part in part.letterRuns.contains { !VerbalContent.isWord($0) && !names.contains($0) } }
    }

    /// Each sentence as it should be, found by its bare letters.
    private static let punctuated = Dictionary(
        grouping: VerbalContent.rows(of: "punctuation.txt").map { row in
            row.map { $0.replacing(/<([^~]*)~[^>]*>/) { $0.output.1 } }
        }, by: { $0.joined().lowercased().letterRuns.joined() })

    private static func punctuation(_ sheet: VerbalSheet) -> [[String]] {
        guard let right = punctuated[sheet.lines[1].lowercased().letterRuns.joined()]?.first else { return [] }
        return faults(sheet) { right[$0] != $1 }
    }

    private static let tagged = Dictionary(
        grouping: VerbalContent.rows(of: "grammar.txt").map { $0[0] }, by: { $0.replacing(/\/[a-z]+/, with: "") })

    private static func grammar(_ sheet: VerbalSheet) -> [[String]] {
        let tags = [
            "a noun": "n", "a verb": "v", "an adjective": "adj", "an adverb": "adv", "a preposition": "prep",
            "a pronoun": "pro", "a conjunction": "con", "a determiner": "det",
        ]
        guard let tokens = tagged[sheet.lines[1]]?.first?.cut(" ,.?!"), let tag = tags[sheet.bold[0]] else { return [] }
        // An option that is in the sentence twice could be doing two jobs.
        let words = sheet.lines[1].letterRuns
        guard sheet.options.allSatisfy({ option in words.count { $0 == option } == 1 }) else { return [] }
        return sheet.options { tokens.contains("\($0)/\(tag)") }
    }

    private static let completed = Set(
        VerbalContent.rows(of: "best-word.txt").flatMap { row in row[3...].map { $0.swapping("_", for: row[0]) } })

    private static func bestWord(_ sheet: VerbalSheet) -> [[String]] {
        sheet.options { completed.contains(sheet.lines[1].swapping("_____", for: $0)) }
    }

    private static let passages = VerbalContent.files.map(\.name).filter { $0.hasPrefix("passages/") }
        .map(VerbalContent.rows)

    private static func comprehension(_ sheet: VerbalSheet) -> [[String]] {
        let rows = passages.first { $0[0][0] == sheet.passage?.title } ?? []
        return rows.filter { $0[0] == sheet.prompt }.map { [$0[1]] }
    }
}
