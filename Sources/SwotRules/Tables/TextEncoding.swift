/// The ways in which spreadsheets and editors save text.
public enum TextEncoding: String, JSONWritable, Sendable {
    case utf8 = "UTF-8"
    case utf16 = "UTF-16"
    case windows1252 = "Windows-1252"

    /// What Windows-1252 has at 0x80 to 0x9F. Its other bytes are their own code points.
    private static let windowsExtras = Array("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

    /// The text of a file, and the encoding that it was found to have.
    public static func decode(_ bytes: [UInt8]) throws(Invalid) -> (text: String, encoding: TextEncoding) {
        try refuseOtherFormats(bytes)
        if let isLittleEndian = utf16Order(of: bytes) { return (try utf16(bytes, isLittleEndian), .utf16) }
        // Some programs pad a file with null bytes, or end it with Ctrl-Z.
        var body = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? bytes[3...] : bytes[...]
        while body.last == 0 || body.last == 0x1A { body.removeLast() }
        guard !body.contains(0) else {
            throw Invalid("notText", "This is not a text file. Save your table as CSV, and choose that file.")
        }
        if let text = String(validating: body, as: UTF8.self) { return (text, .utf8) }

        let repaired = String(decoding: body, as: UTF8.self).unicodeScalars
        let broken = repaired.count { $0 == "\u{FFFD}" }
        guard repaired.count(where: { !$0.isASCII }) < broken * 2 else {
            let row = repaired.prefix { $0 != "\u{FFFD}" }.count { $0 == "\n" } + 1
            throw Invalid("badEncoding", "Row \(row) has a damaged character. Save the file again as CSV UTF-8.")
        }
        var text = ""
        for byte in body {
            text.unicodeScalars.append((0x80..<0xA0).contains(byte) ? windowsExtras[Int(byte) - 0x80] : .init(byte))
        }
        return (text, .windows1252)
    }

    private static func refuseOtherFormats(_ bytes: [UInt8]) throws(Invalid) {
        let formats: [([UInt8], String)] = [
            ([0x50, 0x4B, 3, 4], "a workbook or a zip file"), ([0xD0, 0xCF, 0x11, 0xE0], "an old Excel or Word file"),
            (Array("%PDF-".utf8), "a PDF"), (Array("{\\rtf".utf8), "a rich text file"),
            ([0x1F, 0x8B], "a packed file"),
            ([0x89, 0x50, 0x4E, 0x47], "a picture"), ([0xFF, 0xD8, 0xFF], "a picture"),
            ([0xFF, 0xFE, 0, 0], "UTF-32 text"), ([0, 0, 0xFE, 0xFF], "UTF-32 text"),
        ]
        for (start, name) in formats where bytes.starts(with: start) {
            throw Invalid("notText", "This is \(name). Save your table as CSV UTF-8, or copy the cells and paste them.")
        }
    }

    /// With no byte-order mark, UTF-16 still shows itself: its separators and line ends each have a zero byte.
    private static func utf16Order(of bytes: [UInt8]) -> Bool? {
        if bytes.starts(with: [0xFF, 0xFE]) { return true }
        if bytes.starts(with: [0xFE, 0xFF]) { return false }
        var (little, big, nulls) = (0, 0, 0)
        for index in stride(from: 0, to: min(bytes.count, 4096) - 1, by: 2) {
            let (first, second) = (bytes[index], bytes[index + 1])
            if first == 0, second == 0 { nulls += 1 }
            if second == 0, (9..<127).contains(first) { little += 1 }
            if first == 0, (9..<127).contains(second) { big += 1 }
        }
        guard nulls == 0, max(little, big) > 1 + 4 * min(little, big) else { return nil }
        return little > big
    }

    private static func utf16(_ bytes: [UInt8], _ isLittleEndian: Bool) throws(Invalid) -> String {
        let units = stride(from: 0, to: bytes.count - 1, by: 2).map { index in
            let unit = UInt16(bytes[index]) | UInt16(bytes[index + 1]) << 8
            return isLittleEndian ? unit : unit.byteSwapped
        }
        guard bytes.count % 2 == 0, let text = String(validating: units.drop { $0 == 0xFEFF }, as: UTF16.self) else {
            throw Invalid("badEncoding", "This UTF-16 file is damaged or cut short. Save it again as CSV UTF-8.")
        }
        return text
    }
}
