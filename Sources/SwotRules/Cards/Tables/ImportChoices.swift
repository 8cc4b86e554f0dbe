/// The ways in which cards are written as text.
package enum CardForm: String, CaseIterable, JSONConvertible, Sendable {
    /// A row for each card, with a separator between its sides.
    case table
    /// `Q:` and `A:` lines.
    case labelled
    /// Obsidian's `::`, `?` and `==gap==`.
    case notes
    case markdownTable
    /// A Markdown list, with a separator in each item or an answer beneath it.
    case list
    /// A Markdown heading for each front.
    case headings
    /// A paragraph for each card, whose first line is its front.
    case paragraphs
}

/// What the learner has said about one table, or one sheet of a workbook.
package struct TableChoices: Sendable, AutoReadable {  // json: omitted
    /// The number of the row of headings, or 0 if there is none.
    var headingRow: Int?
    var front: Int?  // json: in 0...RowReader.mostColumns
    var back: Int?  // json: in 0...RowReader.mostColumns
    /// For these two, -1 is none.
    var tags: Int?  // json: in -1...RowReader.mostColumns
    var stack: Int?  // json: in -1...RowReader.mostColumns
    /// Whether a line with no separator carries on the back above it.
    var joinsLines: Bool?  // json: as Bool?
    var isLeftOut = false  // json: "leftOut"

    init() {}
}

/// What the learner has said about a file, in the preview or by the command's flags. The rest is worked out.
package struct ImportChoices: Sendable, AutoReadable {  // json: omitted
    /// What becomes of a card that the account has, when the file says something else for it.
    package enum Changes: String, CaseIterable, JSONConvertible, Sendable {
        case update, keep, add
    }

    package var form: CardForm?  // json: "format", as String
    package var encoding: String?
    var separator: Separator?
    var cardSeparator: Separator?
    /// For each table in turn.
    var tables: [TableChoices] = []
    /// Unless it is said, unusable rows are skipped while they are no more than the cards.
    var skipsFaults: Bool?  // json: "skipFaults"
    var skipsDuplicates = false  // json: "skipDuplicates"
    package var changes: Changes?  // json: as String
    package var restoresDeleted = false  // json: "restoreDeleted"
    /// For a preview, in which the learner may yet mend what would refuse the file.
    package var refusesNothing = false  // json: never

    package init() {}

    /// Whether the learner has said how to read the file as cards, so that no other kind of reader is tried.
    package var insistsOnCards: Bool {
        form != nil || cardSeparator != nil || tables.contains { $0.front != nil || $0.back != nil }
    }

    func table(_ place: Int) -> TableChoices { place < tables.count ? tables[place] : TableChoices() }
}

/// A decision that could well have gone another way, for the learner to settle.
package struct Doubt: Sendable, AutoWritable {
    package let question: Sentence
    /// The choice that settles it, as it was taken and as it might be. There is no `other` if there are many.
    let key: String
    let taken: JSON
    let other: JSON
    /// The place of the table that it is about.
    package var table: Int?

    package init(_ question: Sentence, key: String, taken: JSON, other: JSON = .null) {
        (self.question, self.key, self.taken, self.other) = (question, key, taken, other)
    }
}
