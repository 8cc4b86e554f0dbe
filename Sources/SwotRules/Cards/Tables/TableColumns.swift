/// Which columns of a table, counted from 0, become which part of a card.
package struct TableColumns {
    /// The headings under which Swot's own CSV keeps each side's formatting.
    package static let markupHeadings = ["Front markup", "Back markup"]

    let front: Int
    let back: Int
    let tags: Int?
    let stack: Int?
    /// For the front and then the back, in a file that Swot exported.
    let markup: [Int]
    /// Every column that holds anything.
    let used: [Int]
    /// Whether another column had as good a claim to a side.
    let isGuess: Bool

    /// The columns that become further fields of each note.
    var extras: [Int] { Array(others.prefix(20)) }
    var leftOut: [Int] { Array(others.dropFirst(20)) }
    private var others: [Int] { used.filter { ![front, back, tags, stack].contains($0) && !markup.contains($0) } }

    init(of table: Table, chosen: TableChoices) {
        let used = table.usedColumns
        // Beside "B", "A" is an option and no answer.
        let names = (table.headings?.cells ?? []).map { $0.folded }
        let kinds = names.map { $0 == "a" && names.contains("b") ? nil : Heading($0) }
        func kind(_ column: Int) -> Heading? { column < kinds.count ? kinds[column] : nil }
        let markup = Self.markupHeadings.compactMap { table.headings?.cells.firstIndex(of: $0) }

        var free = used.filter { kind($0) != .tags && !markup.contains($0) }
        /// Takes such columns out of the running for as long as two others are left.
        func spare(where isSpare: (Int) -> Bool) -> [Int] {
            let spared = Array(free.filter(isSpare).prefix(max(0, free.count - 2)))
            free.removeAll { spared.contains($0) }
            return spared
        }
        _ = spare { kind($0) == .bookkeeping || kind($0) != .back && table.onlyIdentifiesRows($0) }
        let stacks = spare { kind($0) == .stack }
        let groups = spare { kind($0) == .grouping }
        _ = spare { kind($0) == .aside }
        _ = spare { kind($0) != .front && kind($0) != .back && table.repeatsItself($0) }
        _ = spare { kind($0) == .reading }

        // A column that is headed as a side but left empty is a fault to report, not a reason to take another.
        let candidates = (free + kinds.indices.filter { !used.contains($0) })
        func named(_ side: Heading, but other: Int?) -> Int? { candidates.first { kind($0) == side && $0 != other } }
        let namedBack = chosen.back ?? named(.back, but: chosen.front)
        let namedFront = chosen.front ?? named(.front, but: namedBack)
        let beyond = (used.last ?? 0) + 1
        let front = namedFront ?? free.first { $0 != namedBack } ?? beyond
        let rest = free.filter { $0 != front }
        // Beside "Word", a language's name heads the meaning.
        let back =
            namedBack ?? rest.first { kind($0) == .language } ?? rest.first { kind($0) != .front } ?? rest.first
            ?? beyond
        func unlessSide(_ column: Int?) -> Int? { column == -1 || column == front || column == back ? nil : column }
        (self.front, self.back, self.used, self.markup) = (front, back, used, markup.count == 2 ? markup : [])
        tags = unlessSide(chosen.tags ?? used.first { kind($0) == .tags } ?? groups.first)
        stack = unlessSide(chosen.stack ?? stacks.first)
        isGuess = free.count > 2 && (namedFront == nil || namedBack == nil) && chosen.front == nil && chosen.back == nil
    }
}

extension Table {
    /// Whether a stray separator can have cut a cell in two.
    var mayHaveStrays: Bool { separator != nil && separator != .tab }

    /// How many columns the table has, leaving out cells that only a stray separator made.
    var width: Int {
        if separator?.isGap == true { return 2 }
        return max(2, headings?.width ?? rows.filter { $0.width > 1 }.map { $0.width }.commonest ?? 2)
    }

    /// The columns that hold anything.
    fileprivate var usedColumns: [Int] {
        if separator?.isGap == true { return [0, 1] }
        var isUsed = [Bool](repeating: false, count: RowReader.mostColumns)
        for row in rows {
            for column in row.cells.indices.prefix(isUsed.count) where !row.cells[column].isEmpty {
                isUsed[column] = true
            }
        }
        let end = mayHaveStrays ? width : isUsed.count
        return isUsed.indices.filter { isUsed[$0] && $0 < end }
    }

    /// Whether its headings are those of questions with options to choose from.
    var hasOptions: Bool {
        let names = (headings?.cells ?? []).map { $0.folded }
        return names.count { name in
            ["a", "b", "c"].contains(name)
                || ["option", "choice", "wrong", "incorrect"].contains { name.opens(with: $0) }
        } > 2
    }

    func heading(of column: Int) -> String { headings?[column] ?? "" }

    private func sample(of column: Int) -> [String] {
        rows.prefix(300).filter { $0.filled > 1 }.map { $0[column] }.filter { !$0.isEmpty }
    }

    /// Whether a column counts the rows, as in `1.` or `Q01`, perhaps with gaps, or gives each a UUID.
    fileprivate func onlyIdentifiesRows(_ column: Int) -> Bool {
        let cells = sample(of: column)
        let numbers = cells.compactMap { cell -> Int? in
            let digits = cell.utf8.reversed().drop { $0 == 46 || $0 == 41 }.prefix { (48...57).contains($0) }
            return cell.utf8.count > 16 || cell.holds(" ")
                ? nil : Int(String(decoding: digits.reversed(), as: UTF8.self))
        }
        guard let first = numbers.first, numbers.count * 10 >= cells.count * 9 else {
            return !cells.isEmpty && cells.allSatisfy { ID<Media>($0) != nil }
        }
        let steps = zip(numbers, numbers.dropFirst()).map { $1 - $0 }
        guard !steps.isEmpty else { return first <= 1 }
        return steps.count { $0 == 1 } * 2 > steps.count || first <= 1 && steps.allSatisfy { $0 > 0 }
    }

    /// Whether a column has only a few values, as one of topics or parts of speech has.
    fileprivate func repeatsItself(_ column: Int) -> Bool {
        let cells = sample(of: column)
        let kinds = Set(cells).count
        return cells.count > 2 && (kinds == 1 || kinds * 5 <= cells.count)
    }
}
