import SwotRules

/// Solves the spelling puzzles by trying everything against the dictionary.
enum VerbalWordSolvers {
    static let all: [String: VerbalSheet.Solver] = [
        "insert-a-letter": insertLetter, "hidden-word": hiddenWord, "missing-three-letter-word": missingWord,
        "move-a-letter": moveLetter, "compound-words": compoundWords, "make-a-word": makeWord,
        "complete-the-word-pair": wordPairs, "word-number-codes": numberCodes,
    ]

    private static func isWord(_ word: String) -> Bool { VerbalContent.isWord(word) }

    private static func insertions(of piece: String, into word: String) -> [String] {
        (0...word.count).map { "\(word.prefix($0))\(piece)\(word.dropFirst($0))" }
    }

    private static func insertLetter(_ sheet: VerbalSheet) -> [[String]] {
        let rows = sheet.bold.map(\.letterRuns)
        return "abcdefghijklmnopqrstuvwxyz".map { [String($0)] }.filter { letter in
            rows.allSatisfy { isWord($0[0] + letter[0]) && isWord(letter[0] + $0[1]) }
        }
    }

    private static func hiddenWord(_ sheet: VerbalSheet) -> [[String]] {
        let words = sheet.lines[1].letterRuns
        let initial = sheet.bold.count == 3 ? sheet.bold[1] : ""
        var found: [[String]] = []
        for (one, other) in zip(words, words.dropFirst()) {
            for taken in 1...3 {
                let run = "\(one.suffix(taken))\(other.prefix(4 - taken))".lowercased()
                if run.count == 4, isWord(run), run.hasPrefix(initial) { found.append(["\(one) \(other)"]) }
            }
        }
        return found
    }

    private static func missingWord(_ sheet: VerbalSheet) -> [[String]] {
        guard sheet.options.allSatisfy(isWord) else { return [] }
        return sheet.options { insertions(of: $0, into: sheet.bold[0]).contains(where: isWord) }
    }

    private static func moveLetter(_ sheet: VerbalSheet) -> [[String]] {
        let (first, second) = (sheet.bold[0], sheet.bold[1])
        return first.enumerated().filter { place, letter in
            isWord("\(first.prefix(place))\(first.dropFirst(place + 1))")
                && insertions(of: String(letter), into: second).contains(where: isWord)
        }.map { [String($0.element)] }
    }

    private static func compoundWords(_ sheet: VerbalSheet) -> [[String]] {
        sheet.options.allSatisfy(isWord) ? sheet.pairs { isWord($0 + $1) } : []
    }

    /// Whether each letter of a word can come from a place that works in every example too.
    private static func follows(_ rows: [(letters: String, word: String)]) -> Bool {
        let rows = rows.map { (letters: Array($0.letters.utf8), word: Array($0.word.utf8)) }
        guard rows.allSatisfy({ $0.word.count == rows[0].word.count }) else { return false }
        return rows[0].word.indices.allSatisfy { spot in
            rows[0].letters.indices.contains { place in rows.allSatisfy { $0.letters[place] == $0.word[spot] } }
        }
    }

    private static func makeWord(_ sheet: VerbalSheet) -> [[String]] {
        let (example, asked) = (sheet.bold[0].letterRuns, sheet.bold[1].letterRuns)
        return sheet.options { isWord($0) && follows([(example[0] + example[2], example[1]), (asked.joined(), $0)]) }
    }

    private static func wordPairs(_ sheet: VerbalSheet) -> [[String]] {
        let words = sheet.bold.flatMap(\.letterRuns)
        return sheet.options { isWord($0) && follows([(words[0], words[1]), (words[2], words[3]), (words[4], $0)]) }
    }

    private static func numberCodes(_ sheet: VerbalSheet) -> [[String]] {
        let (words, codes, asked) = (sheet.bold[0].letterRuns, sheet.bold[1].cut(", "), sheet.bold[2])
        let orders = words.flatMap { one in words.flatMap { two in words.map { [one, two, $0] } } }
        return orders.filter { Set($0).count == 3 }.flatMap { order -> [[String]] in
            let links = Set(zip(order.joined().utf8, codes.joined().utf8).map { [$0, $1] })
            guard Set(links.map { $0[0] }).count == links.count, Set(links.map { $0[1] }).count == links.count else {
                return []
            }
            return sheet.options { option in
                zip(asked.utf8, option.utf8).allSatisfy { links.contains([$0, $1]) || links.contains([$1, $0]) }
            }
        }
    }
}
