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
package struct TableChoices: Sendable, JSONReadable {
    /// The number of the row of headings, or 0 if there is none.
    var headingRow: Int?
    var front: Int?
    var back: Int?
    /// For these two, -1 is none.
    var tags: Int?
    var stack: Int?
    /// Whether a line with no separator carries on the back above it.
    var joinsLines: Bool?
    var isLeftOut = false

    init() {}

    package init(json: JSON) throws(Invalid) {
        func column(_ key: String, from least: Int) throws(Invalid) -> Int? {
            json[key].isNull ? nil : try json.read(key, in: least...RowReader.mostColumns)
        }
        (front, back) = (try column("front", from: 0), try column("back", from: 0))
        (tags, stack) = (try column("tags", from: -1), try column("stack", from: -1))
        (headingRow, joinsLines) = (try json.read("headingRow"), try json.read("joinsLines"))
        isLeftOut = try json.read("leftOut", or: false)
    }
}

/// What the learner has said about a file, in the preview or by the command's flags. The rest is worked out.
package struct ImportChoices: Sendable, JSONReadable {
    /// What becomes of a card that the account has, when the file says something else for it.
    package enum Changes: String, CaseIterable, JSONConvertible, Sendable {
        case update, keep, add
    }

    package var form: CardForm?
    package var encoding: String?
    var separator: Separator?
    var cardSeparator: Separator?
    /// For each table in turn.
    var tables: [TableChoices] = []
    /// Unless it is said, unusable rows are skipped while they are no more than the cards.
    var skipsFaults: Bool?
    var skipsDuplicates = false
    package var changes: Changes?
    package var restoresDeleted = false
    /// For a preview, in which the learner may yet mend what would refuse the file.
    package var refusesNothing = false

    package init() {}

    package init(json: JSON) throws(Invalid) {
        (form, encoding) = (try json.read("format"), try json.read("encoding"))
        (separator, cardSeparator) = (try json.read("separator"), try json.read("cardSeparator"))
        (tables, skipsFaults) = (try json.read("tables", or: [TableChoices]()), try json.read("skipFaults"))
        skipsDuplicates = try json.read("skipDuplicates", or: false)
        (changes, restoresDeleted) = (try json.read("changes"), try json.read("restoreDeleted", or: false))
    }

    /// Whether the learner has said how to read the file as cards, so that no other kind of reader is tried.
    package var insistsOnCards: Bool {
        form != nil || cardSeparator != nil || tables.contains { $0.front != nil || $0.back != nil }
    }

    func table(_ place: Int) -> TableChoices { place < tables.count ? tables[place] : TableChoices() }
}

/// A decision that could well have gone another way, for the learner to settle.
package struct Doubt: Sendable, JSONWritable {
    package let question: String
    /// The choice that settles it, as it was taken and as it might be. There is no `other` if there are many.
    let key: String
    let taken: JSON
    let other: JSON
    /// The place of the table that it is about.
    package var table: Int?

    package init(_ question: String, key: String, taken: JSON, other: JSON = .null) {
        (self.question, self.key, self.taken, self.other) = (question, key, taken, other)
    }

    package var json: JSON {
        ["question": question.json, "key": key.json, "taken": taken, "other": other, "table": table.json]
    }
}
