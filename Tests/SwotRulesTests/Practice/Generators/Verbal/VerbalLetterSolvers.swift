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
        sheet.picture.holds(">A B C D E F G H I J K L M N O P Q R S T U V W X Y Z<")
    }

    private static func mirrored(_ word: String) -> String {
        String(decoding: word.utf8.map { 155 - $0 }, as: UTF8.self)
    }

    /// Any reading of the example counts: its jumps place by place, a mirror, or one jump after turning the word round.
    private static func wordCodes(_ sheet: VerbalSheet) -> [[String]] {
        let (example, exampleCode, asked) = (sheet.bold[0], sheet.bold[1], sheet.bold[2])
        let decodes = sheet.prompt.hasSuffix("mean?")
        guard showsAlphabet(sheet), !decodes || sheet.options.allSatisfy(VerbalContent.isWord) else { return [] }
        return sheet.options { option in
            let (word, code) = decodes ? (option, asked) : (asked, option)
            let backwards = jumps(String(example.reversed()) + String(word.reversed()), exampleCode + code)
            return jumps(word, code) == jumps(example, exampleCode) || mirrored(example + word) == exampleCode + code
                || Set(backwards).count == 1
        }
    }

    /// With one example, each letter jumps. With two, it may also come from the other place, or be mirrored.
    private static func analogies(_ sheet: VerbalSheet) -> [[String]] {
        let shown = sheet.bold.dropLast()
        guard showsAlphabet(sheet) else { return [] }
        return sheet.options { option in
            let pairs = shown + [option]
            func column(_ side: Int, _ place: Int) -> String {
                String(stride(from: side, to: pairs.count, by: 2).map { Array(pairs[$0])[place] })
            }
            return (0...1).allSatisfy { place in
                let (own, other) = (column(0, place), column(0, 1 - place))
                let sources = pairs.count == 4 ? [own] : [own, other, mirrored(own), mirrored(other)]
                return sources.contains { Set(jumps($0, column(1, place))).count == 1 }
            }
        }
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
