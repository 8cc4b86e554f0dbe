import SwotRules

/// Reads the statements of a logic question and works out what follows.
enum VerbalLogicSolver {
    static func solve(_ sheet: VerbalSheet) -> [[String]] {
        if sheet.bold == ["must"] { return mustBeTrue(sheet) }
        let statements = sheet.lines.dropFirst().dropLast()
        if sheet.prompt.holds("ran a race") { return race(statements, sheet) }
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
                let (one, other, number) = (words[0], words[words.count - 1], Int(words[2]) ?? 0)
                let lead = words[3] == "more" ? number : -number
                if words.count == 4 {
                    known[one] = number
                } else if let base = known[other] {
                    known[one] = words[2] == "twice" ? base * 2 : words[2] == "half" ? base / 2 : base + lead
                } else if let own = known[one], number > 0 {
                    known[other] = own - lead
                }
            }
        }
        return known
    }

    /// Everyone who is in the place that is asked for, in any order that the clues allow.
    private static func race(_ statements: ArraySlice<String>, _ sheet: VerbalSheet) -> [[String]] {
        func orders(_ left: [String]) -> [[String]] {
            left.isEmpty ? [[]] : left.flatMap { name in orders(left.filter { $0 != name }).map { [name] + $0 } }
        }
        var possible = orders(sheet.options)
        for words in statements.map(\.letterRuns) {
            let names = words.filter(sheet.options.contains)
            possible.removeAll { order in
                let places = names.compactMap(order.firstIndex)
                switch words[2] {
                case "somewhere": return places[0] > places[1]
                case "just": return places[0] != places[1] + 1
                case "first": return places[0] != 0
                case "last": return places[0] != 4
                case "neither": return places[0] == 0 || places[0] == 4
                default: return abs(places[0] - places[1]) != 2
                }
            }
        }
        return sheet.options { name in possible.contains { $0[sheet.bold[0].digitRuns[0] - 1] == name } }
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
