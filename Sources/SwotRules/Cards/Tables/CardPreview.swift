/// What an import would store, and how the text was read.
struct CardPreview: AutoWritable {
    struct Row: AutoWritable {
        let text: CardText  // json: flat
        let row: Int
        let stack: String
        let duplicate: Bool
    }

    let format: CardForm
    let separator: Separator?
    let cardSeparator: Separator?
    let tables: [TableLayout]
    let count: Int
    let stackCount: Int
    let rows: [Row]
    let rowCount: Int
    let duplicates: [Row]
    let duplicateCount: Int
    let faults: [Sentence]
    let faultCount: Int
    let warnings: [Sentence]
    let doubts: [Doubt]

    /// With a `total`, the reading holds only the first of so many cards.
    init(of reading: CardReading, by choices: ImportChoices, beside existing: [CardText], total: Int?) {
        let cards = reading.cards
        let isDuplicate = total == nil ? reading.duplicates(of: existing) : cards.map { _ in false }
        let repeated = isDuplicate.indices.filter { isDuplicate[$0] }
        func row(_ index: Int) -> Row {
            let card = cards[index]
            return Row(text: card.text, row: card.row, stack: card.stack, duplicate: isDuplicate[index])
        }
        format = reading.form
        separator = reading.separator
        cardSeparator = reading.cardSeparator
        tables = reading.tables
        count = cards.count - (choices.skipsDuplicates ? repeated.count : 0)
        stackCount = Set(cards.map { $0.stack }).count
        rows = cards.indices.prefix(50).map(row)
        rowCount = total ?? cards.count
        duplicates = repeated.prefix(20).map(row)
        duplicateCount = repeated.count
        faults = reading.faults.prefix(5).map { $0.words }
        faultCount = reading.faults.count
        warnings = Array(reading.warnings.prefix(50))
        doubts = reading.doubts
    }
}

/// How one table was laid out. Columns are counted from 0, and -1 is none.
struct TableLayout: Sendable, AutoWritable {
    struct Row: AutoWritable {
        let row: Int
        let text: String
    }

    struct Column: AutoWritable {
        let index: Int
        let heading: String
        let example: String
    }

    struct Taken: AutoWritable {
        let headingRow: Int
        let front: Int
        let back: Int
        let tags: Int
        let stack: Int
        let joinsLines: Bool?
    }

    let name: String
    var leftOut: Bool { taken == nil }  // json
    var top: [Row] = []
    var available: [Column] = []
    var taken: Taken?  // json: flat
}
