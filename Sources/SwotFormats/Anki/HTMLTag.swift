import CMarkdown
import SwotRules

/// An opening or closing tag. gumbo is too slow for a deck, and its time grows by the square of a side's size.
struct HTMLTag {
    private static let unclosed: Set<String> = ["br", "hr", "img", "input", "source", "embed", "link", "meta", "wbr"]

    let name: String
    let isClosing: Bool
    /// The index after its `>`.
    let end: Int
    private var attributes: [(name: Markup, value: Markup)] = []

    /// Gives `nil` for a `<` that is only a less-than sign.
    init?(in html: Markup, at start: Int) {
        isClosing = html.has("</", at: start)
        var rest = html[(start + (isClosing ? 2 : 1))...]
        guard let first = rest.first, Unicode.Scalar(first).isASCIILetter else { return nil }
        func take(while wanted: (UInt8) -> Bool) -> Markup {
            let (start, end) = (rest.startIndex, rest.endOfRun(from: rest.startIndex, while: wanted))
            guard end > start else { return [] }
            defer { rest = html[end..<html.endIndex] }
            return html[start..<end]
        }
        let (close, slash, equals) = (UInt8(ascii: ">"), UInt8(ascii: "/"), UInt8(ascii: "="))
        name = take { $0 > 32 && $0 != close && $0 != slash }.text.lowercased()
        while rest.first != close {
            _ = take { $0 <= 32 || $0 == slash || $0 == equals }
            guard let next = rest.first, next != close else { break }
            let key = take { $0 > 32 && $0 != close && $0 != equals && $0 != slash }
            _ = take { $0 <= 32 }
            var value: Markup = []
            if rest.first == equals {
                rest = rest.dropFirst().drop { $0 <= 32 }
                if let quote = rest.first, quote == 34 || quote == 39 {
                    rest = rest.dropFirst()
                    value = take { $0 != quote }
                    rest = rest.dropFirst()
                } else {
                    value = take { $0 > 32 && $0 != close }
                }
            }
            attributes.append((key, value))
        }
        end = min(rest.startIndex + 1, html.endIndex)
    }

    subscript(key: StaticString) -> Markup? {
        guard !attributes.isEmpty else { return nil }
        return attributes.first { $0.name.count == key.utf8CodeUnitCount && $0.name.has(key, at: $0.name.startIndex) }?
            .value
    }

    /// In lower case, without spaces.
    var style: String? { self["style"].map { Markup($0.filter { $0 > 32 }).text.lowercased() } }

    var isHidden: Bool {
        self["hidden"] != nil || self["style"].map { StyleSheet.settings(in: $0).contains(where: \.hides) } == true
    }

    /// What a style sheet can know it by.
    var marks: StyleSheet.Marks {
        let classes = (self["class"] ?? []).split { $0 <= 32 }.prefix(20).map { "." + $0.text }
        return [name] + classes + (self["id"].map { ["#" + $0.text] } ?? [])
    }

    var hasContents: Bool { !Self.unclosed.contains(name) }

    /// Whether an attribute such as `onclick` holds script.
    var hasHandler: Bool { attributes.contains { $0.name.has("on", at: $0.name.startIndex) } }

    /// Where the script or the style sheet that this opens comes to an end.
    func endOfCode(in html: Markup) -> Int? {
        guard !isClosing, name == "script" || name == "style" else { return nil }
        return html.find(name == "script" ? "</script" : "</style", from: end) ?? html.endIndex
    }

    /// The element that is being passed over and how deep in its own kind, after this tag. It is `nil` once closed.
    func stillHidden(_ hidden: (name: String, depth: Int)) -> (name: String, depth: Int)? {
        guard name == hidden.name else { return hidden }
        return isClosing && hidden.depth == 1 ? nil : (name, hidden.depth + (isClosing ? -1 : 1))
    }
}

/// A character written as `&amp;` or `&#38;`.
enum HTMLEntity {
    /// In text, as in a browser, a number or one of the oldest names needs no semicolon.
    static func read(in html: Markup, at start: Int, isText: Bool = true) -> (text: String, end: Int)? {
        let name = html[(start + 1)...].prefix(32).prefix {
            Unicode.Scalar($0).isASCIILetter || Unicode.Scalar($0).isASCIIDigit || $0 == UInt8(ascii: "#")
        }
        guard !name.isEmpty else { return nil }
        if html.has(";", at: name.endIndex) { return (text(named: name.text), name.endIndex + 1) }
        guard isText else { return nil }
        if name.first == UInt8(ascii: "#") {
            let digits = name.dropFirst().prefix { Unicode.Scalar($0).isASCIIDigit }
            return digits.isEmpty ? nil : (text(named: "#" + digits.text), digits.endIndex)
        }
        let known = (2...6).reversed().lazy.map { name.prefix($0) }.first { oldest.contains($0.text) }
        return known.map { (text(named: $0.text), $0.endIndex) }
    }

    private static let oldest: Set<String> = {
        let signs =
            "nbsp amp lt gt quot copy reg deg plusmn times divide micro middot para sect pound yen cent laquo raquo iexcl iquest sup1 sup2 sup3 frac12 frac14 frac34 szlig shy"
        let accents = [
            "acute": "aeiouy", "grave": "aeiou", "circ": "aeiou", "uml": "aeiou", "tilde": "ano", "cedil": "c",
            "ring": "a", "slash": "o",
        ]
        let letters = accents.flatMap { accent, letters in (letters + letters.uppercased()).map { "\($0)\(accent)" } }
        return Set(signs.pieces(between: " ") + letters)
    }()

    static func decoding(_ html: Markup) -> String {
        var (text, rest) = ("", html)
        while let start = rest.find("&", from: rest.startIndex) {
            let (character, end) = read(in: rest, at: start, isText: false) ?? ("&", start + 1)
            text += rest[..<start].text + character
            rest = rest[end...]
        }
        return text + rest.text
    }

    private static func text(named name: String) -> String {
        switch name {
        case "nbsp": return " "
        case "amp": return "&"
        case "lt": return "<"
        case "gt": return ">"
        case "quot": return "\""
        default:
            // The Markdown library carries the whole of HTML's table of names.
            let source = "&\(name);"
            guard let document = cmark_parse_document(source, source.utf8.count, 0) else { return source }
            defer { cmark_node_free(document) }
            let literal = cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document)))
            return literal.map { String(cString: $0) } ?? source
        }
    }
}
