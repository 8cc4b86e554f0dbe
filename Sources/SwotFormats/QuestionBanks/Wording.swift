import SwotRules

/// Builds the markup of a question's text in one standard form, so that a text read back from any file is equal to
/// the one that was written. Whatever merely looks like markup, such as `2**3`, is kept as it is.
struct Wording {
    private enum Style { case plain, bold, fraction }

    private static let joiner: Unicode.Scalar = "\u{2060}"

    private var marks: [(scalar: Unicode.Scalar, style: Style)] = []

    var endsLine: Bool { marks.last.map { $0.scalar == "\n" } ?? true }
    var endsInSpace: Bool { marks.last?.scalar == " " }

    mutating func add(_ text: String, isBold: Bool = false) {
        for scalar in text.unicodeScalars { add(scalar, isBold ? .bold : .plain) }
    }

    private mutating func add(_ scalar: Unicode.Scalar, _ style: Style) {
        switch scalar {
        case "\t": for _ in 0..<4 { add(" ", style) }
        case "\n", "\u{B}", "\u{2028}", "\u{2029}":
            while endsInSpace { marks.removeLast() }
            if !marks.suffix(2).allSatisfy({ $0.scalar == "\n" }) { marks.append(("\n", style)) }
        case Self.joiner, "\u{200B}", "\u{FEFF}", "\u{FFFE}", "\u{FFFF}", "\0"..<" ", "\u{7F}"..."\u{9F}": break
        case _ where scalar.isBlank: if !marks.isEmpty { marks.append((" ", style)) }
        default: marks.append((scalar, style))
        }
    }

    mutating func addFraction(_ text: String) {
        let scalars = Array("{\(text)}".unicodeScalars)
        guard Self.endOfFraction(in: scalars, at: 0) == scalars.count else { return add(text) }
        marks += scalars.map { ($0, .fraction) }
    }

    /// Text in which nothing is markup.
    static func literal(_ text: String) -> String {
        if isSimple(text) { return text }
        var wording = Wording()
        wording.add(text)
        return wording.markup
    }

    /// Puts the maths that TeX and Moodle write between `$$` into the brackets that Swot knows.
    static func bracketingMaths(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "$")), case let pieces = text.pieces(between: "$$"), pieces.count % 2 == 1
        else { return text }
        let formulas = stride(from: 1, to: pieces.count, by: 2)
        // A row of dollar signs is a price.
        guard
            formulas.allSatisfy({
                !pieces[$0].trimmed.isEmpty && !pieces[$0].hasPrefix("$") && !pieces[$0 + 1].hasPrefix("$")
            })
        else { return text }
        return pieces[0] + formulas.map { "\\(" + pieces[$0] + "\\)" + pieces[$0 + 1] }.joined()
    }

    /// Text on one line, which is never read as markup.
    static func line(_ text: String) -> String {
        if isSimple(text) { return text }
        return literal(text).unicodeScalars.filter { $0 != joiner }.split { $0.isBlank }.map { String($0) }.joined(
            separator: " ")
    }

    /// Text that someone typed, in which whole words may be `**bold**` and `{3/4}` is a fraction.
    static func typed(_ text: String) -> String {
        if isSimple(text) { return text }
        let scalars = Array(text.unicodeScalars)
        let isMaths = maths(in: scalars)
        func isPair(at index: Int) -> Bool {
            index + 1 < scalars.count && scalars[index] == "*" && scalars[index + 1] == "*" && !isMaths[index]
        }
        let closers = scalars.indices.dropFirst().filter { index in
            isPair(at: index) && !scalars[index - 1].isBlank && scalars[index - 1] != "*"
                && !(index + 2 < scalars.count && binds(scalars[index + 2]))
        }
        var (wording, index, waiting) = (Wording(), 0, closers[...])
        var closer: Int?
        while index < scalars.count {
            while let first = waiting.first, first <= index + 2 { waiting.removeFirst() }
            if index == closer {
                (closer, index) = (nil, index + 2)
            } else if closer == nil, isPair(at: index), let end = waiting.first,
                !(index > 0 && binds(scalars[index - 1])),
                !scalars[index + 2].isBlank, scalars[index + 2] != "*"
            {
                (closer, index) = (end, index + 2)
            } else if !isMaths[index], let end = endOfFraction(in: scalars, at: index) {
                wording.marks += scalars[index..<end].map { ($0, .fraction) }
                index = end
            } else {
                wording.add(scalars[index], closer == nil ? .plain : .bold)
                index += 1
            }
        }
        return wording.markup
    }

    var markup: String {
        var marks = marks
        while marks.last?.scalar.isBlank == true { marks.removeLast() }
        for (index, isMaths) in Self.maths(in: marks.map(\.scalar)).enumerated() where isMaths {
            marks[index].style = .plain
        }
        // A space is bold only between two bold words.
        var before = Style.plain
        for index in marks.indices {
            if marks[index].scalar.isBlank {
                marks[index].style = before
            } else {
                before = marks[index].style == .bold ? .bold : .plain
            }
        }
        var after = Style.plain
        for index in marks.indices.reversed() {
            if !marks[index].scalar.isBlank {
                after = marks[index].style
            } else if after != .bold {
                marks[index].style = .plain
            }
        }
        var text: [Unicode.Scalar] = []
        var isBold = false
        for (index, mark) in marks.enumerated() {
            let changes = (mark.style == .bold) != isBold
            if changes {
                if let last = text.last, isBold ? last == "*" : Self.binds(last) { text.append(Self.joiner) }
                text += ["*", "*"]
                isBold.toggle()
            }
            if text.last == "*" && mark.scalar == "*" || changes && !isBold && Self.binds(mark.scalar) {
                text.append(Self.joiner)
            }
            text.append(mark.scalar)
            guard mark.scalar == "{", mark.style != .fraction else { continue }
            let inside = marks[(index + 1)...].prefix { $0.scalar != "}" && $0.scalar != "{" }
            if inside.contains(where: { $0.scalar == "/" }) { text.append(Self.joiner) }
        }
        if isBold { text += (text.last == "*" ? [Self.joiner] : []) + ["*", "*"] }
        return String(String.UnicodeScalarView(text))
    }

    /// Most text needs no change: ASCII with single spaces and no marks.
    private static func isSimple(_ text: String) -> Bool {
        var last: UInt8 = 32
        for byte in text.utf8 {
            if !(32..<127).contains(byte) || byte == 42 || byte == 123 || byte == 32 && last == 32 { return false }
            last = byte
        }
        return last != 32 || text.isEmpty
    }

    /// Stars beside one of these are a power or a product.
    private static func binds(_ scalar: Unicode.Scalar) -> Bool {
        scalar.isASCIILetter || scalar.isASCIIDigit || scalar == ")" || scalar == "(" || scalar == "*"
    }

    /// Each half is a short sum with at most one letter, so that `{is/are}` stays as it is.
    private static func endOfFraction(in scalars: [Unicode.Scalar], at start: Int) -> Int? {
        guard scalars[start] == "{", let close = scalars[start...].prefix(24).firstIndex(of: "}") else { return nil }
        let halves = scalars[(start + 1)..<close].split(separator: "/", omittingEmptySubsequences: false)
        let fits = halves.allSatisfy { half in
            !half.isEmpty && half.count { $0.isASCIILetter } <= 1
                && half.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || "+-−.?□".unicodeScalars.contains($0) }
        }
        return halves.count == 2 && fits ? close + 1 : nil
    }

    /// Marks whatever lies between `\(` and `\)`, or `\[` and `\]`.
    private static func maths(in scalars: [Unicode.Scalar]) -> [Bool] {
        var isMaths = [Bool](repeating: false, count: scalars.count)
        var open: (start: Int, closer: Unicode.Scalar)?
        for index in scalars.indices.dropFirst() where scalars[index - 1] == "\\" {
            if let (start, closer) = open {
                guard scalars[index] == closer else { continue }
                for place in start...index { isMaths[place] = true }
                open = nil
            } else if scalars[index] == "(" || scalars[index] == "[" {
                open = (index - 1, scalars[index] == "(" ? ")" : "]")
            }
        }
        return isMaths
    }
}
