import SwotRules

/// What a learner would read in a card's HTML, and the pictures and sounds that it names.
struct PlainText {
    private static let blocks: Set<String> = [
        "div", "p", "hr", "li", "ul", "ol", "dl", "dt", "dd", "tr", "table", "blockquote", "pre", "center", "section",
        "h1", "h2", "h3", "h4", "h5", "h6", "details", "summary", "header", "footer", "figure", "figcaption",
    ]
    private static let raised = Dictionary(uniqueKeysWithValues: zip("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ"))

    private(set) var text = ""
    private(set) var media: [String] = []
    private(set) var hadScript = false
    private(set) var hasLaTeX = false

    private var bytes: [UInt8] = []
    private var hidden: (name: String, depth: Int)?
    private var keepsSpacing = false
    private var superscriptStart: Int?

    var isEmpty: Bool { text.isEmpty && media.isEmpty }

    static func html(of text: String) -> Markup {
        Markup(text.swapping("&", for: "&amp;").swapping("<", for: "&lt;").swapping("\n", for: "<br>").utf8)
    }

    init(_ html: Markup) {
        bytes.reserveCapacity(html.count)
        var index = html.startIndex
        while index < html.endIndex {
            let byte = html[index]
            if byte == UInt8(ascii: "<"), let end = readTag(in: html, at: index) {
                index = end
            } else if hidden != nil {
                index += 1
            } else if byte == UInt8(ascii: "&"), let (character, end) = HTMLEntity.read(in: html, at: index) {
                for byte in character.utf8 { add(byte) }
                index = end
            } else if byte == UInt8(ascii: "["), let end = readBracket(in: html, at: index) {
                index = end
            } else {
                add(byte)
                index += 1
            }
        }
        text = String(decoding: bytes, as: UTF8.self).trimmed
    }

    private mutating func add(_ byte: UInt8) {
        if byte > 32 || keepsSpacing && [9, 10, 32].contains(byte) {
            bytes.append(byte)
        } else if let last = bytes.last, last > 32 {
            bytes.append(32)
        }
    }

    private mutating func breakLine(evenIfEmpty: Bool) {
        while bytes.last == 32 { bytes.removeLast() }
        if bytes.last != 10 || evenIfEmpty && bytes.dropLast().last != 10 { bytes.append(10) }
    }

    private mutating func readBracket(in html: Markup, at start: Int) -> Int? {
        hasLaTeX =
            hasLaTeX || html.has("[latex]", at: start) || html.has("[$]", at: start) || html.has("[$$]", at: start)
        guard let (name, end) = html.sound(at: start) else { return nil }
        media.append(name)
        return end
    }

    private mutating func readTag(in html: Markup, at start: Int) -> Int? {
        if let end = html.endOfComment(at: start) { return end }
        guard let tag = HTMLTag(in: html, at: start) else { return nil }
        if let end = tag.endOfCode(in: html) {
            hadScript = hadScript || tag.name == "script"
            return end
        }
        if hidden != nil {
            hidden = hidden.flatMap(tag.stillHidden)
        } else if !tag.isClosing, tag.isHidden || tag.name == "rp", tag.hasContents {
            hidden = (tag.name, 1)
        } else {
            apply(tag)
        }
        return tag.end
    }

    private mutating func apply(_ tag: HTMLTag) {
        switch tag.name {
        case "br": breakLine(evenIfEmpty: true)
        case "td", "th": add(32)
        case "rt": add(UInt8(ascii: tag.isClosing ? ")" : "("))
        case "sup": if tag.isClosing { raiseSuperscript() } else { superscriptStart = bytes.count }
        case "img", "audio", "video", "source", "embed", "object", "iframe":
            if let source = tag["src"] ?? tag["data"], !source.isEmpty { media.append(HTMLEntity.decoding(source)) }
        case let name where Self.blocks.contains(name):
            breakLine(evenIfEmpty: false)
            if name == "pre" { keepsSpacing = !tag.isClosing }
        default: break
        }
    }

    /// Without this, ten squared would read as 102.
    private mutating func raiseSuperscript() {
        guard let start = superscriptStart.take(), start < bytes.count else { return }
        let written = bytes[start...].text
        let small = written.compactMap { Self.raised[$0] }
        if small.count == written.count { bytes.replaceSubrange(start..., with: String(small).utf8) }
    }
}
