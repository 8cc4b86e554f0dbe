import SwotRules

/// Finds a table's question, options and answer from its cells, for when its headings are missing or unknown.
struct ColumnGuess {
    private(set) var roles: [ColumnRole]
    /// Whether no table of flashcards would look like this.
    private(set) var isSure = false
    /// Whether the first row is unlike the others, and so is their headings.
    private(set) var startsWithHeadings = false

    /// `known` holds what the headings say. Gives `nil` when no column names the right option in most rows.
    init?(_ all: [[String]], known: [ColumnRole] = []) {
        let rows = Array(all.prefix(100))
        let width = min(rows.map(\.count).max() ?? 0, 30)
        roles = known + repeatElement(.ignored, count: max(0, width - known.count))
        func cells(_ column: Int) -> [String] { rows.map { column < $0.count ? $0[column] : "" } }
        func asking(_ column: Int) -> Int {
            cells(column).count { $0.holds("?") || $0.holds("__") || [":", "=", "…", "？"].contains($0.last) }
        }
        let used = (0..<width).filter { cells($0).contains { !$0.isEmpty } }
        let free = used.filter { roles[$0] == .ignored }
        let worded = free.filter { cells($0).count { DecimalNumber(String($0.prefix(30))) == nil } * 2 > rows.count }
        guard
            let prompt = known.firstIndex(of: .prompt) ?? worded.first(where: { asking($0) * 3 >= rows.count })
                ?? worded.first
        else { return nil }

        let after = free.filter { $0 > prompt }
        var best: (answer: Int, options: [Int], keys: [AnswerKey], score: Int)?
        for answer in known.firstIndex(of: .answer).map({ [$0] }) ?? after {
            let before = after.filter { $0 < answer }
            let options = before.isEmpty ? after.filter { $0 > answer } : before
            guard (2...8).contains(options.count) else { continue }
            let keys = rows.map { row in
                AnswerKey(answer < row.count ? row[answer] : "", among: options.map { $0 < row.count ? row[$0] : "" })
            }
            let score = keys.count { key in
                [.letter, .number, .text].contains { key[$0] != nil } || key[.numberFromZero] == [0]
            }
            // Options that are small numbers can pass for answers, so the later of two equal columns wins.
            if score >= best?.score ?? 1 { best = (answer, options, keys, score) }
        }
        guard let best, best.score * 2 >= rows.count else { return nil }
        (roles[prompt], roles[best.answer]) = (.prompt, .answer)
        for column in best.options { roles[column] = .option }
        if !roles.contains(.explanation), let next = after.first(where: { roles[$0] == .ignored }),
            cells(next).joined().utf8.count > 20 * rows.count
        {
            roles[next] = .explanation
        }
        let areNamed = best.keys.count { $0[.letter] != nil || $0[.text] != nil } * 4 >= rows.count * 3
        isSure = asking(prompt) * 2 >= rows.count || areNamed && best.options.count > 2
        let first = prompt < rows[0].count ? rows[0][prompt] : ""
        startsWithHeadings =
            AnswerStyle.allCases.allSatisfy { best.keys[0][$0] == nil } && !first.holds("?") && first.count < 30
    }
}
