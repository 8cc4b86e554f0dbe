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
        if plain.utf8.contains(UInt8(ascii: "&")) {
            for (entity, character) in Self.entities { plain = plain.swapping(entity, for: character) }
        }
        return plain.trimmed
    }

    /// The pictures and sounds on both sides.
    public var media: [ID<Media>] {
        guard isRich else { return [] }
        var found: [ID<Media>] = []
        for side in [front, back] {
            Self.walk(side) { _ in
            } tag: { tag in
                guard tag.starts(with: "img ".utf8) || tag.starts(with: "audio ".utf8),
                    let source = String(decoding: tag, as: UTF8.self).pieces(between: " src=\"").dropFirst().first,
                    let id = ID<Media>(String(decoding: source.utf8.prefix(36), as: UTF8.self)), !found.contains(id)
                else { return }
                found.append(id)
            }
        }
        return found
    }

    private static let blocks = ["br", "div", "p", "li", "tr", "td", "th", "hr", "pre", "blockquote"]
    private static let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", " "), ("&amp;", "&")]

    /// In a card's markup, `<` and `>` are always escaped in text and in attributes, so they only ever bound a tag.
    private static func walk(_ markup: String, text: (String) -> Void, tag: (ArraySlice<UInt8>) -> Void) {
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
