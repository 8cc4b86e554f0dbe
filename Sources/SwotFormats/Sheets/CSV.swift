import SwotRules

/// Writes a table for spreadsheets.
public enum CSV {
    /// The byte order mark tells spreadsheets that this is UTF-8.
    public static func bytes(_ rows: [[String]]) -> [UInt8] { Array(("\u{FEFF}" + rows.map(line).joined()).utf8) }

    /// One row, with its line break.
    public static func line(_ row: [String]) -> String {
        row.map { "\"" + inert($0).swapping("\"", for: "\"\"") + "\"" }.joined(separator: ",") + "\r\n"
    }

    /// Quotation marks do not stop a spreadsheet from running a cell as a formula. An apostrophe does.
    private static func inert(_ cell: String) -> String {
        let first = cell.unicodeScalars.first { !$0.isBlank && $0 != "'" }
        return first.map("=+-@".unicodeScalars.contains) == true ? "'" + cell : cell
    }
}
