import SwotRules

/// A class list as a file, which `NameList` reads as text.
package enum NameFile {
    package static let mostBytes = 2 << 20
    private static let mostRows = 1000

    /// Each sheet that is shown, with a line for each row and tabs between its cells.
    package static func sheets(in bytes: [UInt8]) throws -> [(name: String, text: String)] {
        guard FileKind.isZip(bytes), let (_, sheets) = try Sheets.read(ZipFile(bytes: bytes)) else {
            throw Invalid(.unknownFormat, "This is not an .xlsx or .ods workbook. Copy its names and paste them.")
        }
        let shown = sheets.all.filter { !$0.isHidden && !$0.rows.isEmpty }
        guard !shown.isEmpty else { throw Invalid(.noNames, "There is no sheet with anything on it here.") }
        return try shown.map { sheet in
            var lines: [String] = []
            for (number, cells) in sheet.rows {
                guard number <= mostRows else {
                    throw Invalid(.tooManyNames, "There are more than \(NameList.most) names. Add them in parts.")
                }
                // Empty rows are kept, so that a line has its row's number.
                while lines.count + 1 < number { lines.append("") }
                lines.append(cells.map(\.printable).joined(separator: "\t"))
            }
            return (sheet.name, lines.joined(separator: "\n"))
        }
    }

    /// The text of a file of either kind. `sheet` is counted from 1, and is otherwise the longest.
    package static func text(at path: String, sheet: Int?, encoding: String?) throws -> (
        text: String, notes: [Sentence]
    ) {
        let bytes = try InputFile.start(of: path, count: mostBytes + 1)
        guard bytes.count <= mostBytes else {
            throw Invalid(.tooBig, "The list is bigger than \(mostBytes >> 20) MB. Split it into smaller ones.")
        }
        guard FileKind.isZip(bytes) else {
            let decoded = try DecodedText(bytes, encoding: encoding)
            return (decoded.text, decoded.doubt.map { [$0.question] } ?? [])
        }
        let all = try sheets(in: bytes)
        let longest = all.max { $0.text.utf8.count < $1.text.utf8.count }
        guard let chosen = sheet.map({ all.dropFirst($0 - 1).first }) ?? longest else {
            throw Invalid(.noRows, "There is no such sheet.")
        }
        return (chosen.text, all.count > 1 ? ["Only the sheet “\(chosen.name)” was read."] : [])
    }
}
