import SwotRules

/// An OpenDocument spreadsheet. Its cells carry their text as it is shown, so numbers and dates need no formatting.
struct OpenWorkbook {
    static let mainPart = "content.xml"

    private var sheets = Sheets()
    private var hiddenStyles: Set<String> = []
    /// Whether each style that moves text off the line raises it.
    private var raises: [String: Bool] = [:]
    private var spans: [Bool?] = []
    private var style = ""
    private var (row, rowRepeats, column, columnRepeats) = (1, 1, 0, 1)
    private var cells: [(column: Int, text: String)] = []
    private var text = ""
    private var storedValue = ""
    private var paragraphs = 0
    private var isInParagraph = false
    /// How deep the reader is inside a comment or a drawing, whose text is not the cell's.
    private var asideDepth = 0

    static func sheets(in zip: ZipFile) throws -> Sheets {
        var workbook = OpenWorkbook()
        try XMLReader.read(mainPart, in: zip) { try workbook.take($0) }
        return workbook.sheets
    }

    private mutating func take(_ event: XMLReader.Event) throws(Invalid) {
        switch event {
        case .open(let name, _)
        where asideDepth > 0 || ["annotation", "frame", "shapes", "custom-shape"].contains(name):
            asideDepth += 1
        case .close where asideDepth > 0: asideDepth -= 1
        case .open(let name, let attributes): open(name, attributes)
        case .text(let more):
            guard isInParagraph, asideDepth == 0 else { return }
            text += (spans.last ?? nil).map { $0 ? more.raised : more.lowered } ?? more
        case .close(let name): try close(name)
        }
        try Table.checkSize(text.utf8.count)
    }

    private mutating func open(_ name: String, _ attributes: [String: String]) {
        func count(_ key: String) -> Int { min(max(attributes[key].flatMap { Int($0) } ?? 1, 1), 1 << 21) }
        switch name {
        case "style": style = attributes["name"] ?? ""
        case "text-properties":
            guard let height = attributes["text-position"]?.pieces(between: " ").first, height != "0%" else { return }
            raises[style] = height != "sub" && !height.hasPrefix("-")
        case "span": spans.append(raises[attributes["style-name"] ?? ""] ?? spans.last ?? nil)
        case "table-properties": if attributes["display"] == "false" { hiddenStyles.insert(style) }
        case "table":
            sheets.begin(
                attributes["name"] ?? "", isHidden: attributes["style-name"].map(hiddenStyles.contains) ?? false)
            row = 1
        case "table-row": (rowRepeats, column, cells) = (count("number-rows-repeated"), 0, [])
        case "table-cell", "covered-table-cell":
            (columnRepeats, text, paragraphs) = (count("number-columns-repeated"), "", 0)
            storedValue = attributes["string-value"] ?? attributes["value"] ?? attributes["date-value"] ?? ""
        case "p", "h":
            if paragraphs > 0 { text += "\n" }
            (paragraphs, isInParagraph) = (paragraphs + 1, true)
        case "s": text += String(repeating: " ", count: min(count("c"), 100))
        case "tab": text += "\t"
        case "line-break": text += "\n"
        default: break
        }
    }

    private mutating func close(_ name: String) throws(Invalid) {
        switch name {
        case "span": _ = spans.popLast()
        case "p", "h": isInParagraph = false
        case "table-cell", "covered-table-cell":
            let shown = paragraphs > 0 ? text : storedValue
            if !shown.isEmpty, cells.count <= RowReader.mostColumns {
                cells += (column..<column + min(columnRepeats, RowReader.mostColumns + 1)).map { ($0, shown) }
            }
            column += columnRepeats
        case "table-row":
            // A sheet ends with one empty row that is repeated a million times.
            for number in row..<row + (cells.isEmpty ? 0 : rowRepeats) {
                for cell in cells { try sheets.put(cell.text, row: number, column: cell.column) }
            }
            row += rowRepeats
        default: break
        }
    }
}
