import SwotRules

/// No dictionary says what words mean, so these can only check against the content.
///
/// They search every row at every difficulty, so they catch a second answer that the content itself knows of.
enum VerbalMeaningSolvers {
    static let all: [String: VerbalSheet.Solver] = [
        "closest-meaning": { sheet in sheet.pairs { same.contains([$0, $1]) } },
        "opposite-meaning": { sheet in sheet.pairs { opposite.contains([$0, $1]) } },
        "two-odd-ones-out": oddOnesOut, "word-analogies": analogies, "double-meaning": doubleMeaning,
    ]

    private static let scales = VerbalContent.rows(of: "verbal/meanings.txt").map { [$0[2].cut(), $0[3].cut()] }
    private static let same = Set(scales.flatMap { $0.map(Set.init) })
    private static let opposite = Set(
        scales.flatMap { sides in sides[0].flatMap { one in sides[1].map { Set([one, $0]) } } })
    private static let kinds = VerbalContent.rows(of: "verbal/kinds.txt").map { Set($0[1].cut()) }
    private static let links = VerbalContent.rows(of: "verbal/analogies.txt").map { row in
        Set(row.dropFirst().map { Array($0.lowercased().cut().prefix(2)) })
    }
    private static let senses = Dictionary(
        grouping: VerbalContent.rows(of: "verbal/double-meanings.txt"), by: { $0[0] }
    ).mapValues { rows in Set(rows.flatMap { ($0[1] + " " + $0[2]).cut() }) }

    private static func oddOnesOut(_ sheet: VerbalSheet) -> [[String]] {
        let options = sheet.options
        return Array(Set(kinds.map { kind in options.filter { !kind.contains($0) } }.filter { $0.count <= 2 }))
    }

    private static func analogies(_ sheet: VerbalSheet) -> [[String]] {
        let stems = sheet.bold.map { $0.lowercased() }
        return sheet.pairs { one, other in
            links.contains {
                $0.contains([stems[0], one.lowercased()]) && $0.contains([stems[1], other.lowercased()])
            }
        }
    }

    private static func doubleMeaning(_ sheet: VerbalSheet) -> [[String]] {
        let clues = sheet.bold.dropFirst().flatMap { $0.cut("(), ") }
        return sheet.options { clues.count == 4 && senses[$0]?.isSuperset(of: clues) == true }
    }
}
