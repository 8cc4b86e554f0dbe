/// A picture or a sound on a card.
public enum Media {}

extension CardText {
    /// A side as a learner would read it aloud: without tags, pictures or sounds.
    public func plain(_ side: Side) -> String {
        let text = side == .front ? front : back
        guard isRich else { return text }
        var plain = ""
        Self.walk(text) { words in
            plain += words
        } tag: { tag in
            let name = tag.drop { $0 == UInt8(ascii: "/") }.prefix { $0 > 32 && $0 != UInt8(ascii: "/") }
            if Self.blocks.contains(where: { $0.utf8.elementsEqual(name) }), plain.utf8.last != 10 { plain += "\n" }
        }
        return plain.unescaped.trimmed
    }

    /// The pictures and sounds on both sides.
    public var media: [ID<Media>] {
        guard isRich else { return [] }
        var found: [ID<Media>] = []
        for side in [front, back] { Self.addMedia(in: side, to: &found) }
        return found
    }

    static func addMedia(in markup: String, to found: inout [ID<Media>]) {
        var markup = markup
        // A quotation mark is always escaped in text, so this can only be an attribute.
        markup.withUTF8 { bytes in
            var index = 5
            while index + 37 < bytes.count {
                defer { index += 1 }
                guard bytes[index] == UInt8(ascii: "\""), bytes[(index - 5)..<index].elementsEqual(" src=".utf8),
                    let id = ID<Media>(String(decoding: bytes[(index + 1)...(index + 36)], as: UTF8.self))
                else { continue }
                if !found.contains(id) { found.append(id) }
            }
        }
    }

    /// The markup of what its gaps hold.
    var gapAnswers: [String] {
        var (answers, depth) = ([String](), 0)
        for piece in hasGap ? MarkupPiece.all(in: back) : [] {
            if depth == 0, piece.source.opens(with: "<span class=\"gap\"") {
                (answers, depth) = (answers + [""], 1)
            } else if depth > 0 {
                depth += piece.name == "span" ? 1 : piece.name == "/span" ? -1 : 0
                if depth > 0 { answers[answers.count - 1] += piece.source }
            }
        }
        return answers
    }

    /// Whether it asks for what is missing from its front.
    var hasGap: Bool { isRich && front.holds("<span class=\"gap\"") }

    /// What a voice or a screen reader says for a side. One with no words is known by its pictures' descriptions.
    static func spoken(_ side: String, isRich: Bool) -> String {
        guard isRich else { return side }
        let pieces = MarkupPiece.all(in: side)
        var words = MarkupPiece.words(of: pieces).swapping("[…]", for: "…").swapping("[...]", for: "…")
        for mark in ["\\(", "\\)", "\\[", "\\]"] { words = words.swapping(mark, for: "") }
        guard words.isEmpty else { return words }
        return pieces.map { $0.attribute("alt").unescaped }.joined(separator: " ").trimmed
    }

    fileprivate static let blocks = ["br", "div", "p", "li", "tr", "td", "th", "hr", "pre", "blockquote"]

    /// In a card's markup, `<` and `>` are always escaped in text and in attributes, so they only ever bound a tag.
    fileprivate static func walk(_ markup: String, text: (String) -> Void, tag: (ArraySlice<UInt8>) -> Void) {
        var rest = Array(markup.utf8)[...]
        while !rest.isEmpty {
            let words = rest.prefix { $0 != UInt8(ascii: "<") }
            if !words.isEmpty { text(String(decoding: words, as: UTF8.self)) }
            rest = rest.dropFirst(words.count + 1)
            let inside = rest.prefix { $0 != UInt8(ascii: ">") }
            if !inside.isEmpty { tag(inside) }
            rest = rest.dropFirst(inside.count + 1)
        }
    }
}

/// A tag, or the text between two.
struct MarkupPiece: Equatable {
    /// As it is written, with its brackets and entities.
    let source: String
    /// Such as `b` or `/b`. Text has none.
    var name = ""

    static func all(in markup: String) -> [MarkupPiece] {
        var pieces: [MarkupPiece] = []
        CardText.walk(markup) { words in
            pieces.append(MarkupPiece(source: words))
        } tag: { tag in
            let name = String(decoding: tag.prefix { $0 > 32 }, as: UTF8.self)
            pieces.append(MarkupPiece(source: "<" + String(decoding: tag, as: UTF8.self) + ">", name: name))
        }
        return pieces
    }

    /// The text, with a line for each block and without the readings above ruby.
    static func words(of pieces: [MarkupPiece]) -> String {
        var (words, isReading) = ("", false)
        for piece in pieces {
            if piece.name == "rt" || piece.name == "/rt" || piece.name == "/ruby" { isReading = piece.name == "rt" }
            if piece.name.isEmpty, !isReading { words += piece.source.swapping("\n", for: " ") }
            if CardText.blocks.contains(piece.name.swapping("/", for: "")), words.utf8.last != 10 { words += "\n" }
        }
        return words.unescaped.trimmed
    }

    /// Whether it is something to see or hear, and not layout or a blank.
    var isContent: Bool { name.isEmpty ? !source.unescaped.trimmed.isEmpty : name == "img" || name == "audio" }

    /// The value as it is written, or nothing.
    func attribute(_ name: String) -> String {
        source.pieces(between: " " + name + "=\"").dropFirst().first?.pieces(between: "\"").first ?? ""
    }
}

extension String {
    private static let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", " "), ("&amp;", "&")]

    /// Text as it is written in markup.
    package var escaped: String {
        swapping("&", for: "&amp;").swapping("<", for: "&lt;").swapping(">", for: "&gt;").swapping("\"", for: "&quot;")
    }

    /// The same, keeping its lines. Markup folds spaces together, so all but the first of a run are made unbreakable.
    var asWritten: String {
        escaped.swapping("\n ", for: "\n\u{A0}").swapping("  ", for: " \u{A0}").swapping("\n", for: "<br>")
    }

    var holdsMaths: Bool { holds("\\(") && holds("\\)") || holds("\\[") && holds("\\]") }

    /// Markup's text as it is read.
    package var unescaped: String {
        utf8.contains(UInt8(ascii: "&")) ? Self.entities.reduce(self) { $0.swapping($1.0, for: $1.1) } : self
    }
}
