/// The vocabulary and passages that word questions draw on.
///
/// `content/questions/README.md` describes the files.
public struct WordLists: Sendable {
    private var tables: [String: WordTable] = [:]
    /// In the order of their file names, so that a seed finds the same passage however the files arrived.
    private(set) var passages: [ComprehensionText] = []

    /// Reads any of the files of `content/questions`, each named by its path within that folder.
    public init(files: [(name: String, text: String)]) throws(Invalid) {
        for file in files.sorted(by: { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }) {
            if file.name.opens(with: "passages/") {
                passages.append(try ComprehensionText(name: file.name, lines: Self.lines(of: file.text)))
            } else if file.name.opens(with: "english/") || file.name.opens(with: "verbal/") {
                tables[file.name] = try WordTable(name: file.name, lines: Self.lines(of: file.text))
            }
        }
    }

    /// The unparsed rows of one file at one difficulty. There are none when the file is missing.
    func rows(of name: String, at difficulty: Difficulty) -> [String] {
        tables[name]?.rows(at: difficulty) ?? []
    }

    /// Every row of one file, with the first difficulty that it serves.
    func allRows(of name: String) -> [(line: String, level: Difficulty)] { tables[name]?.all ?? [] }

    /// Splits on bytes, since walking 300 KB by `Character` would hold up the first question on a phone.
    private static func lines(of text: String) -> [String] {
        var text = text
        return text.withUTF8 { bytes in
            var lines: [String] = []
            var start = 0
            while start < bytes.count {
                var end = start
                while end < bytes.count, bytes[end] != 10, bytes[end] != 13 { end += 1 }
                if end > start, bytes[start] != UInt8(ascii: "#") {
                    lines.append(String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<end]), as: UTF8.self))
                }
                start = end + 1
            }
            return lines
        }
    }
}
