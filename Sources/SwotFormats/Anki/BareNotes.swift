import SwotRules

/// Anki's text without its header lines, as older versions export it and as people write it for Anki to import.
enum BareNotes {
    /// Stands in the header that is made here, with the number of the row of headings, or 0.
    static let key = "headings"

    /// The header that the text would have. It is empty unless the fields hold Anki's markup.
    static func header(for text: Markup) -> [String: String] {
        let start = Array(text.prefix(1 << 16))
        // In Swot's own table, whatever looks like HTML is a card's text.
        let isExport = start.starts(with: CSV.bytes([["Front", "Back", "Tags"]]).drop { $0 > 127 })
        guard !isExport, holdsMarkup(start[...].text) else { return [:] }
        for (name, separator) in [("tab", Separator.tab), ("semicolon", .semicolon), ("comma", .comma)] {
            var (reader, rows) = (RowReader(start, separator: separator), [TableRow]())
            while rows.count < 200, let row = try? reader.next() { rows.append(row) }
            guard let first = rows.first, case let width = first.cells.count,
                rows.count(where: { $0.cells.count > 1 && (separator == .tab || $0.cells.count == width) }) * 10 >= rows
                    .count * 9,
                separator != .semicolon || !rows.contains(where: { $0.cells.contains { $0.hasSuffix("&nbsp") } })
            else { continue }
            let cells = rows.flatMap(\.cells)
            guard cells.count(where: holdsMarkup) > 2 * cells.count(where: isAboutHTML) else { return [:] }
            var header = ["separator": name, "html": "true", key: "0"]
            let names = first.cells.map(\.squashed)
            if [["front", "back"], ["question", "answer"], ["text", "extra"]].contains(Array(names.prefix(2))) {
                header[key] = "\(first.number)"
                header["tags column"] = names.firstIndex(of: "tags").map { "\($0 + 1)" }
                return names.dropFirst(2).allSatisfy { $0 == "tags" } ? header : [:]
            }
            // Any other table with headings is better read by them.
            return first.cells.contains(where: holdsMarkup)
                || separator == .tab && !first.cells.contains(where: isHeading) ? header : [:]
        }
        return [:]
    }

    private static func isHeading(_ cell: String) -> Bool {
        ["front", "back", "term", "word", "definition", "meaning", "english", "question", "answer", "tags"].contains(
            cell.squashed)
    }

    private static func holdsMarkup(_ text: String) -> Bool {
        [
            "{{c1::", "[sound:", "&nbsp", "<br", "<img src", "</div>", "</span>", "</b>", "</i>", "</u>", "</font>",
            "</li>", "</sub>", "</sup>", "</strong>",
        ]
        .contains(where: text.holds)
    }

    /// Cards that teach HTML have tags that stand alone, or that no card is formatted with.
    private static func isAboutHTML(_ cell: String) -> Bool {
        guard cell.holds("<") else { return false }
        let isOnlyTags = cell.utf8.count < 20 && PlainText.isEmpty(Markup(cell.utf8))
        return isOnlyTags
            || ["<html", "<head", "<body", "<title", "<form", "> tag", "> element"].contains(where: cell.holds)
    }
}
