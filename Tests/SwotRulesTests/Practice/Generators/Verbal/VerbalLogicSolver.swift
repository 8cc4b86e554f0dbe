import SwotRules

/// Reads the statements of a logic question and works out what follows.
enum VerbalLogicSolver {
    static func solve(_ sheet: VerbalSheet) -> [[String]] {
        if sheet.bold == ["must"] { return mustBeTrue(sheet) }
        let statements = sheet.lines.dropFirst().dropLast()
        let scores = sheet.prompt.holds("Who likes") ? tally(statements, sheet.options) : amounts(statements)
        let ranked = scores.values.sorted(by: >)
        guard ranked.count == 5,
            let rank = ["most": 0, "second most": 1, "second fewest": 3, "fewest": 4][sheet.bold[0]]
        else { return [] }
        return sheet.options { scores[$0] == ranked[rank] }
    }

    private static func tally(_ statements: ArraySlice<String>, _ names: [String]) -> [String: Int] {
        let rows = statements.map(\.letterRuns)
        return Dictionary(
            uniqueKeysWithValues: names.map { name in (name, rows.count { $0.contains(name) != $0.contains("except") })
            })
    }

    private static func amounts(_ statements: ArraySlice<String>) -> [String: Int] {
        var known: [String: Int] = [:]
        for _ in statements {
            for words in statements.map({ $0.cut(" .") }) {
                let number = Int(words[2]) ?? 0
                if words.count == 4 {
                    known[words[0]] = number
                } else if let other = known[words[5]] {
                    known[words[0]] = words[3] == "more" ? other + number : other - number
                }
            }
        }
        return known
    }

    /// Keeps the options that hold in every order of the children that the statements allow.
    private static func mustBeTrue(_ sheet: VerbalSheet) -> [[String]] {
        func link(_ statement: String) -> [String] {
            let words = statement.letterRuns
            return ["taller", "older", "faster"].contains(words[2]) ? [words[0], words[4]] : [words[4], words[0]]
        }
        let facts = sheet.lines.dropLast().map(link)
        func orders(_ left: Set<String>) -> [[String]] {
            if left.isEmpty { return [[]] }
            let free = left.filter { name in !facts.contains { $0[1] == name && left.contains($0[0]) } }
            return free.flatMap { name in orders(left.subtracting([name])).map { [name] + $0 } }
        }
        let possible = orders(Set(facts.joined()))
        return sheet.options { option in
            let claim = link(option)
            return possible.allSatisfy { $0.filter(claim.contains) == claim }
        }
    }
}
