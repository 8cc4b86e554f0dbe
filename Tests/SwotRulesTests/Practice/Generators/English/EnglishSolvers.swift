import SwotRules

/// Spelling is solved with the dictionary. The other types can only be checked against the content, which these
/// solvers read for themselves.
enum EnglishSolvers {
    static let all: [String: VerbalSheet.Solver] = [
        "spelling": spelling, "punctuation": punctuation, "grammar": grammar, "best-word": bestWord,
        "comprehension": comprehension, "homophones": homophones, "vocabulary": vocabulary, "cloze": cloze,
        "proofreading": proofreading,
    ]

    private static let names = "Sunday February Wednesday Friday Leeds Peru I French Arctic June".cut()

    /// The parts that are faulty, or the last option when none is. Each word is judged with its place.
    private static func faults(_ sheet: VerbalSheet, where isFaulty: (Int, String) -> Bool) -> [[String]] {
        let parts = sheet.options.prefix(4)
        guard parts.joined(separator: " ") == sheet.lines[1] else { return [] }
        let words = parts.flatMap { part in part.cut().map { (word: $0, part: part) } }
        let faulty = words.enumerated().filter { isFaulty($0.offset, $0.element.word) }.map { [$0.element.part] }
        return faulty.isEmpty ? [["No mistake"]] : faulty
    }

    private static func spelling(_ sheet: VerbalSheet) -> [[String]] {
        faults(sheet) { _, word in word.letterRuns.contains { !VerbalContent.isWord($0) && !names.contains($0) } }
    }

    private static func mended(_ line: String) -> String {
        line.pieces(between: "<").map { piece in
            let halves = piece.pieces(between: ">")
            return halves.count == 2 ? halves[0].pieces(between: "~")[0] + halves[1] : piece
        }.joined()
    }

    /// Each sentence as it should be, found by its bare letters.
    private static let punctuated = Dictionary(
        grouping: VerbalContent.rows(of: "english/punctuation.txt").map { mended($0[0]) },
        by: { $0.lowercased().letterRuns.joined() })

    private static func punctuation(_ sheet: VerbalSheet) -> [[String]] {
        guard let right = punctuated[sheet.lines[1].lowercased().letterRuns.joined()]?.first?.cut() else { return [] }
        return faults(sheet) { right[$0] != $1 }
    }

    private static let proofs = VerbalContent.rows(of: "english/proofreading.txt")

    private static func proofreading(_ sheet: VerbalSheet) -> [[String]] {
        let number = sheet.lines[0].digitRuns[0]
        guard let row = proofs.first(where: { $0[0] == sheet.passage?.title }),
            sheet.passage?.paragraphs[number - 1] == sheet.lines[1]
        else { return [] }
        let right = mended(row[number]).cut()
        return faults(sheet) { right[$0] != $1 }
    }

    /// For each sentence, the class of each of its tagged words.
    private static let classes: [String: [String: String]] = {
        let names = [
            "n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb", "prep": "preposition", "pro": "pronoun",
            "con": "conjunction", "det": "determiner",
        ]
        var classes: [String: [String: String]] = [:]
        for row in VerbalContent.rows(of: "english/grammar.txt") {
            let tagged = row[0].cut(" ,.?!").map { $0.cut("/") }.filter { $0.count == 2 }
            let sentence = tagged.reduce(row[0]) { $0.swapping("\($1[0])/\($1[1])", for: $1[0]) }
            classes[sentence] = Dictionary(tagged.map { ($0[0], names[$0[1]] ?? "") }) { first, _ in first }
        }
        return classes
    }()

    private static func grammar(_ sheet: VerbalSheet) -> [[String]] {
        let (sentence, asked) = (sheet.lines[sheet.lines.count - 1], sheet.bold[0])
        // A word that is in the sentence twice could be doing two jobs.
        guard let own = classes[sentence],
            own.keys.allSatisfy({ word in sentence.letterRuns.count { $0 == word } == 1 })
        else { return [] }
        if sheet.prompt.hasPrefix("What class") { return sheet.options { own[asked] == $0 } }
        let wanted = sheet.lines.count == 3 ? classes[sheet.lines[1]]?[asked] : asked.cut()[1]
        return sheet.options { own[$0] == wanted }
    }

    /// Every sentence of a list whose entries are a word, perhaps a note, and a sentence with a gap.
    private static func completed(_ entries: [String]) -> Set<String> {
        Set(entries.map { $0.pieces(between: " / ") }.map { $0[$0.count - 1].swapping("_", for: $0[0]) })
    }

    private static let usages = completed(VerbalContent.rows(of: "english/best-word.txt").flatMap { $0[1...] })

    private static func bestWord(_ sheet: VerbalSheet) -> [[String]] {
        sheet.options { usages.contains(sheet.lines[1].swapping("_____", for: $0)) }
    }

    private static let wholeTexts = VerbalContent.rows(of: "english/cloze.txt")

    private static func cloze(_ sheet: VerbalSheet) -> [[String]] {
        let number = sheet.lines[0].digitRuns[0]
        guard let row = wholeTexts.first(where: { $0[0] == sheet.passage?.title }),
            let gapped = sheet.passage?.paragraphs[number - 1]
        else { return [] }
        return sheet.options { gapped.swapping("_____", for: "<\($0)>") == row[number] }
    }

    private static let sounded = completed(VerbalContent.rows(of: "english/homophones.txt").flatMap { $0 })

    private static func homophones(_ sheet: VerbalSheet) -> [[String]] {
        sheet.options { sounded.contains($0.swapping("**", for: "")) == (sheet.bold[0] == "right") }
    }

    private static let entries = Set(VerbalContent.rows(of: "english/vocabulary.txt").map { Set([$0[0], $0[3]]) })

    private static func vocabulary(_ sheet: VerbalSheet) -> [[String]] {
        sheet.options { entries.contains([sheet.bold[0], $0]) }
    }

    private static let passages = VerbalContent.files.map(\.name).filter { $0.hasPrefix("passages/") }
        .map(VerbalContent.rows)

    private static func comprehension(_ sheet: VerbalSheet) -> [[String]] {
        let rows = passages.first { $0[0][0] == sheet.passage?.title } ?? []
        return rows.filter { $0.count == 9 && $0[2] == sheet.prompt }.map { [$0[3]] }
    }
}
