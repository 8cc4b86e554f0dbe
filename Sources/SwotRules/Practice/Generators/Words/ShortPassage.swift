/// A titled text of eight marked sentences, each of which is one question. Its seed alone finds it.
struct ShortPassage {
    static let lineCount = 8

    let title: String
    let lines: [String]
    /// The line that the seed asks about, from 0.
    let asked: Int
    /// The same for all eight of its seeds, and different when the passage comes round again.
    let round: UInt32

    /// Gives `nil` when the list is missing.
    init?(_ file: String, _ recipe: Recipe) {
        let rows = recipe.words.allRows(of: file)
        guard !rows.isEmpty else { return nil }
        round = recipe.seed / UInt32(Self.lineCount)
        asked = Int(recipe.seed % UInt32(Self.lineCount))
        let row = WordRow(rows[Int(round % UInt32(rows.count))].line)
        title = row[0]
        lines = Array(row.fields.dropFirst())
        guard lines.count == Self.lineCount else { return nil }
    }
}
