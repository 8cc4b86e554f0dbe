/// Turns the Markdown of a card's side into a card's markup. It runs on a device too, where there is no cmark.
struct CardMarkdown {
    private typealias Bytes = ArraySlice<UInt8>

    /// These stand round a gap's words on their way through. Nobody types them.
    static let gap = (open: "\u{1}", close: "\u{2}")
    private static let spans: [(mark: [UInt8], open: String, close: String)] = [
        ("***", "<b><i>", "</i></b>"), ("**", "<b>", "</b>"), ("__", "<b>", "</b>"), ("~~", "<s>", "</s>"),
        ("==", "<mark>", "</mark>"), ("*", "<i>", "</i>"), ("_", "<i>", "</i>"),
    ].map { (Array($0.0.utf8), $0.1, $0.2) }
    /// Stands for the edge of one of HTML's blocks, which starts a line unless one has just started.
    private static let edge = "\u{3}"
    /// No span is longer, which keeps a text of nothing but opening marks quick to read.
    private static let longestSpan = 1000

    /// The markup for a picture, from its address and its description, if it is at hand.
    let picture: (String, String) -> String?
    /// Of the side in hand.
    var html = TypedHTML("")

    /// A card that is only lines of text stays plain.
    func card(_ front: String, _ back: String, tags: [String]) -> CardText {
        let sides = [front, back].map { CardMarkdown(picture: picture, html: TypedHTML($0)).markup(of: $0) }
        let lines = sides.map { $0.swapping("<br>", for: "\n") }
        guard lines.contains(where: { $0.holds("<") || $0.holds("\\(") || $0.holds("\\[") }) else {
            return CardText(storedFront: lines[0].unescaped, back: lines[1].unescaped, tags: tags)
        }
        return CardText(storedFront: sides[0], back: sides[1], tags: tags, isRich: true)
    }

    private func markup(of side: String) -> String {
        var (markup, isInCode, needsBreak) = ("", false, false)
        // Maths that is set apart may take several lines.
        let parts = side.trimmed.pieces(between: "$$")
        let joined =
            parts.count % 2 == 0
            ? side.trimmed
            : parts.enumerated().map { $0 % 2 == 1 ? $1.swapping("\n", for: " ") : $1 }.joined(separator: "$$")
        for line in joined.textLines {
            let words = line.text.trimmed
            if words.opens(with: "```") {
                markup += isInCode ? "</pre>" : "<pre>"
                (isInCode, needsBreak) = (!isInCode, false)
                continue
            }
            if needsBreak { markup += "<br>" }
            needsBreak = true
            if isInCode {
                markup += line.text.asMarkup
            } else if let heading = line.heading {
                markup += "<b>" + inline(Array(heading.words.utf8)[...]) + "</b>"
            } else if let item = line.item, words.unicodeScalars.first?.isASCIIDigit != true, joined.holds("\n") {
                markup += "• " + inline(Array(item.utf8)[...])
            } else {
                markup += inline(Array(words.utf8).dropFirst(words.opens(with: "> ") ? 2 : 0))
            }
        }
        return Self.breakingAtEdges(markup + (isInCode ? "</pre>" : "")).swapping(
            Self.gap.open, for: "<span class=\"gap\">"
        )
        .swapping(Self.gap.close, for: "</span>")
    }

    private static func breakingAtEdges(_ markup: String) -> String {
        guard markup.holds(edge) else { return markup }
        return markup.swapping(edge, for: "<br>").pieces(between: "<br>").map { $0.trimmed }.filter { !$0.isEmpty }
            .joined(separator: "<br>")
    }

    private func inline(_ bytes: Bytes, depth: Int = 0) -> String {
        var (markup, start, index) = ("", bytes.startIndex, bytes.startIndex)
        while index < bytes.endIndex {
            let before = index > bytes.startIndex ? bytes[index - 1] : 32
            guard "\\`$![<*_~=&".utf8.contains(bytes[index]), depth < 5,
                let (span, end) = span(in: bytes[index...].prefix(Self.longestSpan), after: before, depth: depth)
            else {
                index += 1
                continue
            }
            markup += Self.text(bytes[start..<index]).asMarkup + span
            (start, index) = (end, end)
        }
        return markup + Self.text(bytes[start...]).asMarkup
    }

    private static func text(_ bytes: Bytes) -> String { String(decoding: bytes, as: UTF8.self) }

    /// The markup for what starts here, and where that ends.
    private func span(in bytes: Bytes, after before: UInt8, depth: Int) -> (String, Int)? {
        func inside(_ open: some Collection<UInt8>, _ close: some Collection<UInt8>, of bytes: Bytes) -> (Bytes, Int)? {
            guard bytes.starts(with: open) else { return nil }
            let rest = bytes.dropFirst(open.count)
            let end = rest.indices.first { rest[$0] == close.first && rest[$0...].starts(with: close) }
            return end.map { (rest[..<$0], $0 + close.count) }
        }
        func between(_ open: String, _ close: String) -> (Bytes, Int)? { inside(open.utf8, close.utf8, of: bytes) }
        func isWordy(_ byte: UInt8) -> Bool { Unicode.Scalar(byte).isASCIILetter || Unicode.Scalar(byte).isASCIIDigit }
        func isTight(_ words: Bytes) -> Bool { !words.isEmpty && words.first != 32 && words.last != 32 }
        func next(_ end: Int) -> UInt8 { end < bytes.endIndex ? bytes[end] : 32 }
        func shown(_ address: String, _ words: String) -> String {
            picture(address, words) ?? "[\(words.isEmpty ? address : words)]".asMarkup
        }

        if let (tex, end) = between("$$", "$$") ?? between("\\[", "\\]") {
            return ("\\[" + Self.text(tex).asMarkup + "\\]", end)
        }
        // "$5 and $6" are prices.
        let dollars = between("$", "$").flatMap { isTight($0.0) && !isWordy(next($0.1)) ? $0 : nil }
        if let (tex, end) = dollars ?? between("\\(", "\\)") { return ("\\(" + Self.text(tex).asMarkup + "\\)", end) }
        if bytes.first == 92, case let escaped = next(bytes.startIndex + 1), "\\`*_|#$~=<>!.-".utf8.contains(escaped) {
            return (Self.text([escaped]).asMarkup, bytes.startIndex + 2)
        }
        if let (code, end) = between("``", "``") ?? between("`", "`"), !code.isEmpty {
            return ("<code>" + Self.text(code).asMarkup + "</code>", end)
        }
        if let (target, end) = between("![[", "]]") {
            return (shown(Self.text(target).pieces(between: "|")[0], ""), end)
        }
        if let (target, end) = between("[[", "]]") {
            return ((Self.text(target).pieces(between: "|").last ?? "").asMarkup, end)
        }
        if let (words, middle) = between("![", "]") ?? between("[", "]"),
            let (target, end) = inside("(".utf8, ")".utf8, of: bytes[middle...])
        {
            let address = Self.text(target).pieces(between: " \"")[0]
            return (bytes.first == 33 ? shown(address, Self.text(words)) : inline(words, depth: depth + 1), end)
        }
        if let (name, end) = between("&", ";"), name.count < 10,
            let letter = TypedHTML.character(named: Self.text(name))
        {
            return (letter.asMarkup, end)
        }
        if let (source, end) = between("<", ">"), let tag = html.tag(Self.text(source)) {
            if tag.name == "br" { return ("<br>", end) }
            if tag.name == "img" { return (shown(tag["src"], tag["alt"]), end) }
            if let style = tag.style, !tag.isClosing,
                let (words, end) = inside([], "</\(tag.name)>".utf8, of: bytes[end...])
            {
                return ("<\(style)>" + inline(words, depth: depth + 1) + "</\(style)>", end)
            }
            if tag.isBlock { return (Self.edge + (tag.name == "li" && !tag.isClosing ? "• " : ""), end) }
            return (tag.isClosing && ["td", "th"].contains(tag.name) ? " " : "", end)
        }
        for (mark, open, close) in Self.spans where before != mark[0] {
            guard let (words, end) = inside(mark, mark, of: bytes), isTight(words), words.first != mark[0] else {
                continue
            }
            // The marks in `2*3*4` and `snake_case_name` are text.
            if mark.count == 1 || mark[0] != 42, isWordy(before) || isWordy(next(end)) { continue }
            return (open + inline(words, depth: depth + 1) + close, end)
        }
        return nil
    }
}
