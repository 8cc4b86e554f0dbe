import FoundationEssentials
import SwotRules

/// The cards in a file of any kind that can be imported. The kind is told from the contents, not from the name.
package struct CardFile {
    package struct Card {
        package var text: CardText
        /// The stack's title. A deck inside another is `Outer::Inner`.
        package var stack: String
        /// The names of the pictures and sounds on each side.
        package var frontMedia: [String] = []
        package var backMedia: [String] = []
        /// Anki's GUID for the note, and the card's number within it. Together they outlive edits and exports.
        package var origin: (guid: String, ordinal: Int)?
        package var isSuspended = false
        package var reviews: [(time: Instant, rating: Rating)] = []
    }

    package let format: String
    package var cards: [Card] = []
    /// The media files that came with the cards, each with its entry in the zip.
    package var media: [(name: String, entry: String)] = []
    /// What was assumed, or cannot be carried over.
    package var warnings: [String] = []

    package static func read(_ path: String) throws -> CardFile {
        let title = URL(filePath: path).deletingPathExtension().lastPathComponent
        let bytes = try InputFile.start(of: path, count: Table.mostBytes + 1)
        if bytes.starts(with: [0x50, 0x4B, 3, 4]) { return try read(ZipFile(path: path), title: title) }
        guard !["apkg", "colpkg"].contains(URL(filePath: path).pathExtension.lowercased()) else {
            throw Invalid("damagedFile", "This is not an Anki package, or is cut short. Export or download it again.")
        }
        if let export = try AnkiText(bytes) { return try export.cards(title: title) }
        let table = try Table(bytes: bytes)
        let isCSV = [.comma, .semicolon].contains(table.separator)
        var file = CardFile(format: table.separator == .tab ? "tsv" : isCSV ? "csv" : "text")
        let found = TableCards(table)
        if let fault = found.faults.first { throw fault }
        file.cards = found.cards.map { Card(text: $0.text, stack: title) }
        file.warnings = found.warnings
        return file
    }

    private static func read(_ zip: ZipFile, title: String) throws -> CardFile {
        if let package = AnkiPackage(zip) { return try package.cards() }
        if zip.has(ExcelWorkbook.mainPart) {
            return try CardFile(format: "xlsx", sheets: ExcelWorkbook(zip).sheets(), title: title)
        }
        if zip.has(OpenWorkbook.mainPart) {
            return try CardFile(format: "ods", sheets: OpenWorkbook.sheets(in: zip), title: title)
        }
        throw Invalid(
            "unknownFormat", "This zip is not an Anki package, or an .xlsx or .ods workbook. Unpack it first.")
    }
}
