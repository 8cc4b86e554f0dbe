/// The HTML that people leave in Markdown and in text. A tag counts only if its side closes it, since a card may teach HTML.
struct TypedHTML {
    struct Tag {
        let name: String
        let isClosing: Bool
        let source: String

        /// The element of a card's markup that means the same.
        var style: String? { TypedHTML.styles.first { $0.html == name }?.markup }
        var isBlock: Bool { TypedHTML.blocks.contains(name) }

        subscript(attribute: String) -> String {
            guard let value = source.pieces(between: " " + attribute + "=").dropFirst().first else { return "" }
            let quote = ["\"", "'"].first { value.opens(with: $0) }
            return value.without(first: quote == nil ? 0 : 1).pieces(between: quote ?? " ")[0]
        }
    }

    private static let styles: [(html: String, markup: String)] =
        ["b", "i", "u", "s", "sub", "sup", "mark", "code"].map { ($0, $0) } + [
            ("strong", "b"), ("em", "i"), ("ins", "u"), ("del", "s"), ("strike", "s"), ("kbd", "code"),
        ]
    private static let blocks = "p div ul ol li blockquote center table tr h1 h2 h3 h4 h5 h6".pieces(between: " ")
    private static let wrappers = "span font a small big abbr thead tbody td th".pieces(between: " ")
    /// From U+00A0 on.
    private static let latinNames = """
        nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute \
        micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig \
        Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash \
        Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute \
        ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc \
        uuml yacute thorn yuml
        """.pieces(between: " ")
    private static let otherNames = Array(
        zip(
            "amp lt gt quot apos nbsp ndash mdash lsquo rsquo ldquo rdquo hellip euro rarr larr oelig le ge ne minus pi"
                .pieces(between: " "), "&<>\"' –—‘’“”…€→←œ≤≥≠−π".unicodeScalars))

    /// The names of the elements that the side closes.
    private let closed: Set<String>

    init(_ side: String) {
        closed = Set(side.pieces(between: "</").dropFirst().map { $0.pieces(between: ">")[0].trimmed.lowercased() })
    }

    /// Reads what stands between `<` and `>`. Gives `nil` if it is only text.
    func tag(_ source: String) -> Tag? {
        let isClosing = source.opens(with: "/")
        let letters = source.utf8.dropFirst(isClosing ? 1 : 0).prefix { $0 != 32 && $0 != UInt8(ascii: "/") }
        let tag = Tag(name: String(decoding: letters, as: UTF8.self).lowercased(), isClosing: isClosing, source: source)
        if tag.name == "br" || tag.name == "img" && !tag["src"].isEmpty { return tag }
        let isKnown = tag.style != nil || tag.isBlock || Self.wrappers.contains(tag.name)
        return isKnown && closed.contains(tag.name) ? tag : nil
    }

    /// Reads what stands between `&` and `;`.
    static func character(named name: String) -> String? {
        if let known = otherNames.first(where: { $0.0 == name }) { return String(known.1) }
        let isHex = name.opens(with: "#x") || name.opens(with: "#X")
        let number =
            name.opens(with: "#")
            ? UInt32(name.without(first: isHex ? 2 : 1), radix: isHex ? 16 : 10)
            : latinNames.firstIndex(of: name).map { UInt32($0 + 0xA0) }
        return number.flatMap { $0 < 32 ? nil : Unicode.Scalar($0) }.map { String($0) }
    }
}
