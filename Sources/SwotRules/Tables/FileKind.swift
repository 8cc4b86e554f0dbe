/// What sort of file a learner chose, which decides whether the device can read it alone.
package enum FileKind: String, CaseIterable, JSONConvertible {
    /// Rows of text, which the device reads.
    case table
    /// Anki's text export. The server reads its notes, though it can be read as a table too.
    case ankiText
    /// A package or a workbook, which only the server reads.
    case packed

    /// The keys of the lines such as `#separator:tab` with which Anki's text export starts.
    package static let ankiHeaders = [
        "separator", "html", "tags", "columns", "deck", "notetype", "if matches", "guid column", "notetype column",
        "deck column", "tags column",
    ]

    /// Needs only the first hundred bytes.
    init(name: String, start: [UInt8]) {
        guard !Self.isZip(start), !Self.isPackageName(name) else {
            self = .packed
            return
        }
        // Leaving out byte order marks and zeros reads a header's ASCII in any of the encodings.
        let line = start.filter { $0 > 0 && $0 < 128 }.drop { $0 <= 32 }
        let key = String(decoding: line.dropFirst().prefix { $0 != UInt8(ascii: ":") }, as: UTF8.self).folded
        self = line.first == UInt8(ascii: "#") && Self.ankiHeaders.contains(key) ? .ankiText : .table
    }

    package static func isZip(_ bytes: [UInt8]) -> Bool { bytes.starts(with: [0x50, 0x4B, 3, 4]) }

    package static func isPackageName(_ name: String) -> Bool {
        let parts = name.folded.pieces(between: ".")
        return parts.count > 1 && (parts.last == "apkg" || parts.last == "colpkg")
    }
}
