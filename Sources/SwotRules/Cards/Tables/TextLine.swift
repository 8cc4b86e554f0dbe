/// A line of typed notes, without white space at its end.
struct TextLine {
    let number: Int
    var text: String
    /// Whether it is in a fenced block of code, or is one of the fences. Nothing there is a mark.
    var isCode = false

    var isBlank: Bool { text.isEmpty && !isCode }

    /// A row of dashes or the like, which carries no words.
    var isRule: Bool { !isCode && text.utf8.count > 2 && text.utf8.allSatisfy { "-=*_".utf8.contains($0) } }

    var indent: Int { text.utf8.prefix { $0 == 32 || $0 == 9 }.reduce(0) { $0 + ($1 == 9 ? 4 : 1) } }

    /// The level and the words of a Markdown heading.
    var heading: (level: Int, words: String)? {
        let level = text.utf8.prefix { $0 == UInt8(ascii: "#") }.count
        guard !isCode, (1...6).contains(level), text.utf8.dropFirst(level).first == 32 else { return nil }
        return (level, text.without(first: level).trimmed)
    }

    /// The words of a list item, after its bullet or number.
    var item: String? {
        guard !isCode else { return nil }
        let words = text.trimmed
        let digits = words.unicodeScalars.prefix { $0.isASCIIDigit }.count
        let marks = digits == 0 ? ["- ", "* ", "+ ", "• ", "•\t"] : [". ", ") ", ".\t"]
        let rest = words.without(first: digits)
        return marks.first { rest.opens(with: $0) }.map { rest.without(first: $0.utf8.count).trimmed }
    }
}

extension String {
    var textLines: [TextLine] {
        swapping("\r\n", for: "\n").swapping("\r", for: "\n").pieces(between: "\n").enumerated().map { place, line in
            guard line.unicodeScalars.last?.isBlank == true else { return TextLine(number: place + 1, text: line) }
            var scalars = line.unicodeScalars[...]
            while scalars.last?.isBlank == true { scalars.removeLast() }
            return TextLine(number: place + 1, text: String(scalars))
        }
    }

    /// Text that was saved from a terminal has codes such as `ESC[32m` for its colours.
    package var withoutColourCodes: String {
        let parts = pieces(between: "\u{1B}[")
        guard parts.count > 1 else { return self }
        let rest = parts.dropFirst().map { part in
            let numbers = part.utf8.prefix { (0x30...0x3F).contains($0) }.count
            let hasLetter = part.utf8.dropFirst(numbers).first.map { Unicode.Scalar($0).isASCIILetter } == true
            return hasLetter ? part.without(first: numbers + 1) : "[" + part
        }
        return parts[0] + rest.joined()
    }

    func closes(with end: String) -> Bool { utf8.reversed().starts(with: end.utf8.reversed()) }

    /// Both are counted in bytes.
    func without(first: Int = 0, last: Int = 0) -> String {
        String(decoding: utf8.dropFirst(first).dropLast(last), as: UTF8.self)
    }

    /// The text's start, in quotation marks.
    var quotedStart: String {
        "“" + String(unicodeScalars.prefix(40)) + (unicodeScalars.dropFirst(40).isEmpty ? "”" : "…”")
    }
}

extension [TextLine] {
    var text: String { map { $0.text }.joined(separator: "\n") }

    /// The runs of lines between blank ones.
    var paragraphs: [[TextLine]] { split { $0.isBlank }.map { Array($0) } }
}
