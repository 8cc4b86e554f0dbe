import SwotRules

/// Solves the number puzzles by trying each option in what is shown.
enum VerbalNumberSolvers {
    static let all: [String: VerbalSheet.Solver] = [
        "letters-for-numbers": letterSums, "complete-the-sum": completeSum, "number-series": series,
        "related-numbers": relatedNumbers,
    ]

    /// Works by the usual order of operations, where the generator works from the left.
    private static func evaluate(_ tokens: [String]) -> Double {
        var terms = [Double(tokens[0]) ?? .nan]
        for index in stride(from: 1, to: tokens.count, by: 2) {
            let number = Double(tokens[index + 1]) ?? .nan
            switch tokens[index] {
            case "×": terms[terms.count - 1] *= number
            case "÷": terms[terms.count - 1] /= number
            case "+": terms.append(number)
            case "−": terms.append(-number)
            default: return .nan
            }
        }
        return terms.reduce(0, +)
    }

    private static func balances(_ equation: [String]) -> Bool {
        let sides = equation.split(separator: "=").map { evaluate(Array($0)) }
        return abs(sides[0] - sides[1]) < 1e-9
    }

    private static func letterSums(_ sheet: VerbalSheet) -> [[String]] {
        let key = Dictionary(uniqueKeysWithValues: zip(sheet.lines[1].letterRuns, sheet.lines[1].cut("PQRST=, ")))
        return sheet.options { balances(sheet.bold[0].swapping("(?)", for: $0).cut().map { key[$0] ?? $0 }) }
    }

    private static func completeSum(_ sheet: VerbalSheet) -> [[String]] {
        sheet.options { balances(sheet.bold[0].swapping("(?)", for: $0).cut()) }
    }

    private static func series(_ sheet: VerbalSheet) -> [[String]] {
        func gaps(_ row: [Int], _ apart: Int = 1) -> [Int] { zip(row, row.dropFirst(apart)).map { $1 - $0 } }
        func isGeometric(_ row: [Int]) -> Bool {
            Set(zip(row, row.dropFirst()).map { Double($1) / Double($0) }).count == 1 && !row.contains(0)
        }
        func isQuadratic(_ row: [Int]) -> Bool { Set(gaps(gaps(row))).count <= 1 }
        func everyOther<Item>(_ row: [Item], from start: Int) -> [Item] {
            stride(from: start, to: row.count, by: 2).map { row[$0] }
        }
        return sheet.options { option in
            let row = sheet.bold[0].digitRuns + option.digitRuns
            let jumps = gaps(row)
            let repeats = (2...3).contains { jumps.count > 2 * $0 && zip(jumps, jumps.dropFirst($0)).allSatisfy(==) }
            let isWoven = (0...1).allSatisfy { side in
                let own = everyOther(row, from: side)
                return own.count >= 5 ? isQuadratic(own) : own.count == 4 && Set(gaps(own)).count == 1
            }
            let adds = (2...3).contains { count in
                (count..<row.count).allSatisfy { row[$0] == row[$0 - count..<$0].reduce(0, +) }
            }
            let takesTurns = (0...1).contains { side in
                row.count >= 7 && Set(everyOther(jumps, from: side)).count == 1
                    && everyOther(Array(zip(row, jumps)), from: 1 - side).allSatisfy(==)
            }
            return isQuadratic(row) || isGeometric(row) || isGeometric(jumps) || repeats || isWoven || adds
                || takesTurns
        }
    }

    /// Tries every rule of one or two steps that uses both outer numbers.
    private static func relatedNumbers(_ sheet: VerbalSheet) -> [[String]] {
        let rows = sheet.bold.map { $0.digitRuns.map(Double.init) }
        let steps: [(Double, Double) -> Double] = [(+), (-), (*), (/), { $1 - $0 }, { $1 / $0 }]
        var answers: Set<Double> = []
        for first in steps {
            for second in steps.prefix(4) {
                for extra in -2...12 {
                    func rule(_ row: [Double]) -> Double {
                        let (left, right) = (row[0], row[row.count - 1])
                        let start = first(left, right)
                        guard start > 0, start == start.rounded() else { return .nan }
                        return second(start, extra == -2 ? left : extra == -1 ? right : Double(extra))
                    }
                    if rule(rows[0]) == rows[0][1], rule(rows[1]) == rows[1][1] { answers.insert(rule(rows[2])) }
                }
            }
        }
        return sheet.options { answers.contains(Double($0) ?? .nan) }
    }
}
