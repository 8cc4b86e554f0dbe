import SwotRules

/// Solves the alphabet puzzles by measuring the jumps between the letters shown.
enum VerbalLetterSolvers {
    static let all: [String: VerbalSheet.Solver] = [
        "word-codes": wordCodes, "letter-series": series, "letter-analogies": analogies,
    ]

    private static func jumps(_ from: String, _ to: String) -> [Int] {
        zip(from.utf8, to.utf8).map { (Int($1) - Int($0) + 26) % 26 }
    }

    private static func showsAlphabet(_ sheet: VerbalSheet) -> Bool {
        sheet.lines[0].cut().joined() == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    }

    private static func wordCodes(_ sheet: VerbalSheet) -> [[String]] {
        let (rule, asked) = (jumps(sheet.bold[0], sheet.bold[1]), sheet.bold[2])
        let decodes = sheet.prompt.hasSuffix("mean?")
        guard showsAlphabet(sheet), !decodes || sheet.options.allSatisfy(VerbalContent.isWord) else { return [] }
        return sheet.options { (decodes ? jumps($0, asked) : jumps(asked, $0)) == rule }
    }

    private static func analogies(_ sheet: VerbalSheet) -> [[String]] {
        let pairs = sheet.bold
        return sheet.options { showsAlphabet(sheet) && jumps(pairs[2], $0) == jumps(pairs[0], pairs[1]) }
    }

    /// An option fits when each letter's jumps then repeat in ones, twos or threes, or change steadily.
    private static func series(_ sheet: VerbalSheet) -> [[String]] {
        guard showsAlphabet(sheet) else { return [] }
        return sheet.options { option in
            let pairs = sheet.bold[0].letterRuns + [option]
            return (0...1).allSatisfy { side in
                let steps = zip(pairs, pairs.dropFirst()).map { jumps($0, $1)[side] }
                let changes = zip(steps, steps.dropFirst()).map { ($1 - $0 + 26) % 26 }
                return Set(changes).count == 1 || (1...3).contains { zip(steps, steps.dropFirst($0)).allSatisfy(==) }
            }
        }
    }
}
