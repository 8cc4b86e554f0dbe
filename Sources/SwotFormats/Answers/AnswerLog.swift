import SwotRules

/// A table of learners' answers, in the columns `learner`, `topic`, `item` and `right`, and perhaps `options`.
package struct AnswerLog {
    private static let mostBytes = 500 << 20
    private static let headings = ["learner", "topic", "item", "right"]

    /// For each row, the chance of a right answer from the rows before it.
    package private(set) var chances: [Double] = []
    package private(set) var marks: [Bool] = []

    package init(path: String) throws(Invalid) {
        let bytes = try InputFile.start(of: path, count: Self.mostBytes + 1)
        guard bytes.count <= Self.mostBytes else {
            throw Invalid(.tooBig, "The table is bigger than \(Self.mostBytes >> 20) MB. Leave out some learners.")
        }
        let (start, names) = try RowReader.pastHeadings(Self.headings, in: Array(DecodedText(bytes).text.utf8))
        let columns = Self.headings.compactMap { names.firstIndex(of: $0) }
        let optionsColumn = names.firstIndex(of: "options")
        var (reader, cohort) = (start, Cohort())
        while let row = try reader.next() {
            let (learner, topic, item, mark) = (row[columns[0]], row[columns[1]], row[columns[2]], row[columns[3]])
            let options = optionsColumn.map { row[$0] } ?? ""
            func fault(_ what: String) -> Invalid { Invalid(.badAnswer, "Row \(row.number) has \(what).") }
            guard row.cells.dropFirst(names.count).allSatisfy({ $0.isEmpty }) else {
                throw fault("more cells than there are headings. Put quotation marks round text that has a comma")
            }
            guard !learner.isEmpty else { throw fault("no learner") }
            guard let isRight = Self.isRight(mark) else { throw fault("“\(mark.prefix(40))” under right. Give 0 or 1") }
            guard let count = options.isEmpty ? 0 : options.wholeNumber, count >= 0 else {
                throw fault("“\(options.prefix(40))” under options. Give their number, or nothing for a typed answer")
            }
            chances.append(
                cohort.take(learner: learner, topic: topic, item: item, options: Int(count), isRight: isRight))
            marks.append(isRight)
        }
    }

    /// Spreadsheets and data frames have their own ways of writing 0 and 1.
    private static func isRight(_ mark: String) -> Bool? {
        switch mark.utf8.count == 1 ? mark : mark.lowercased() {
        case "1", "1.0", "true": true
        case "0", "0.0", "false": false
        default: nil
        }
    }

    /// The chance that a right answer was given better odds than a wrong one. It needs some of each.
    package var areaUnderCurve: Double? {
        var bins = [(right: Double, wrong: Double)](repeating: (0, 0), count: 100_001)
        for (chance, isRight) in zip(chances, marks) {
            if isRight { bins[Int(chance * 100_000)].right += 1 } else { bins[Int(chance * 100_000)].wrong += 1 }
        }
        var (area, right, wrong) = (0.0, 0.0, 0.0)
        for bin in bins {
            area += bin.right * (wrong + bin.wrong / 2)
            (right, wrong) = (right + bin.right, wrong + bin.wrong)
        }
        return right > 0 && wrong > 0 ? area / right / wrong : nil
    }
}
