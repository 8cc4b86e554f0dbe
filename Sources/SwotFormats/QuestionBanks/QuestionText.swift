import CGumbo
import CMarkdown
import Glibc
import SwotRules

/// One of Moodle's texts, as much as a question can show of it: words, pictures and a table.
struct QuestionText {
    enum Format: String {
        case html, markdown, plain
        /// Plain text in which HTML also works.
        case moodle
    }

    var markup = ""
    var figures: [Figure] = []
    var table: [[String]] = []

    /// Only a prompt has room for a table. Elsewhere its rows become lines.
    init(_ source: String, format: Format, isPrompt: Bool = false, intake: Intake) throws {
        let source = Wording.bracketingMaths(source)
        let hasTags = source.utf8.contains(UInt8(ascii: "<"))
        let hasHTML = hasTags || source.utf8.contains(UInt8(ascii: "&"))
        var html = source
        switch format {
        case .moodle where hasHTML && Self.isHTML(source):
            if !source.holds("</p>"), !source.holds("<table") { html = source.swapping("\n", for: "<br>") }
        case .plain, .moodle:
            markup = Wording.literal(source)
            return
        case .html where !hasHTML && !source.utf8.contains(10):
            markup = Wording.literal(source)
            return
        case .html: break
        case .markdown:
            guard source.utf8.count <= 20_000 else { throw Invalid.unusable("Its text is too long for one question.") }
            // Moodle keeps the backslashes of maths, which Markdown would drop.
            var text = source
            for bracket in ["(", ")"] {
                text = text.swapping("\\\\" + bracket, for: "\\" + bracket).swapping(
                    "\\" + bracket, for: "\\\\" + bracket)
            }
            guard let made = cmark_markdown_to_html(text, text.utf8.count, CMARK_OPT_UNSAFE | CMARK_OPT_HARDBREAKS)
            else { return }
            defer { free(made) }
            html = String(cString: made)
        }
        guard html.utf8.count(where: { $0 == UInt8(ascii: "<") }) <= 4000 else {
            throw Invalid.unusable("Its text has too much formatting for one question.")
        }
        // Nothing can be shown of a drawing that is written out in the page, and the parser is least sure of itself there.
        if hasTags, ["<svg", "<math"].contains(where: html.lowercased().holds) {
            throw Invalid.unusable(
                "It holds an inline drawing or MathML. Use a picture file, or maths between \\( and \\).")
        }
        // Formatting that is never closed is copied into every later paragraph, so a tree can grow by the square.
        let length = html.utf8.count
        let memory = UnsafeMutableRawBufferPointer.allocate(
            byteCount: 64 << 10 + min(200 * length, 8 << 20) + 8 * length, alignment: 16)
        defer { memory.deallocate() }
        try ("<body>" + html).withCString { start in
            guard let output = swot_gumbo_parse(start, length + 6, memory.baseAddress, memory.count) else {
                throw Invalid.unusable("Its text has too much formatting for one question.")
            }
            var walk = HTMLWalk(intake: intake, takesTable: isPrompt)
            try walk.visit(output.pointee.root, depth: 0)
            (markup, figures, table) = (walk.wording.markup, walk.figures, walk.table)
        }
    }

    private static func isHTML(_ text: String) -> Bool {
        ["</", "<br", "<img", "&amp;", "&lt;", "&gt;", "&nbsp;", "&quot;", "&#"].contains(
            where: text.lowercased().holds)
    }

    func option(_ intake: Intake) -> Option {
        guard var figure = figures.first else { return .text(markup) }
        if figures.count > 1 { intake.note("An option has more than one picture. Only its first was kept.") }
        figure.caption = RichText(markup).plain
        return .figure(figure)
    }

    func explanation(_ intake: Intake) -> String {
        if !figures.isEmpty { intake.note("An explanation has no pictures, so the one in the feedback was left out.") }
        return markup
    }

    func question(_ answer: Answer, explanation: String) -> Question {
        var question = Question(prompt: markup, table: table, answer: answer, explanation: explanation)
        question.figures = figures
        return question
    }
}

private struct HTMLWalk {
    typealias Node = UnsafeMutablePointer<GumboNode>

    private static let blocks: Set = [
        "p", "div", "li", "tr", "ul", "ol", "table", "caption", "pre", "blockquote", "hr", "dt", "dd", "h1", "h2", "h3",
        "h4", "h5", "h6",
    ]
    /// Italics and underlining are hard to read, and bold points out a word as well as they do.
    private static let stressed: Set = ["b", "strong", "em", "i", "u", "mark", "h1", "h2", "h3", "h4", "h5", "h6"]
    private static let raised = Dictionary(uniqueKeysWithValues: zip("0123456789+-−=()nxi", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣⁱ"))
    private static let lowered = Dictionary(uniqueKeysWithValues: zip("0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ"))

    let intake: Intake
    var takesTable: Bool
    var wording = Wording()
    var figures: [Figure] = []
    var table: [[String]] = []
    private var isBold = false
    private var isPreformatted = false
    private var isStruck = false
    private var isAfterSpace = false

    init(intake: Intake, takesTable: Bool) { (self.intake, self.takesTable) = (intake, takesTable) }

    mutating func visit(_ node: Node, depth: Int) throws {
        guard depth < 100 else { throw Invalid.unusable("Its formatting is nested too deeply.") }
        guard node.pointee.type == GUMBO_NODE_ELEMENT else {
            if [GUMBO_NODE_TEXT, GUMBO_NODE_WHITESPACE, GUMBO_NODE_CDATA].contains(node.pointee.type) {
                add(String(cString: node.pointee.v.text.text))
            }
            return
        }
        let style = Self.attribute("style", of: node).swapping(" ", for: "").lowercased()
        if style.holds("display:none") || style.holds("visibility:hidden") {
            return intake.mention("A hidden part of its text was left out.")
        }
        let shift = style.holds("vertical-align:super") ? "sup" : style.holds("vertical-align:sub") ? "sub" : nil
        let name = shift ?? Self.name(of: node)
        switch name {
        case "script", "style", "head", "rp": return
        case "rt": return add("(" + RichText(try inside(node, depth: depth)).plain + ")")
        case "p" where Self.attribute("class", of: node) == Gaps.appendixClass: return
        case "span" where Self.attribute("class", of: node) == "fraction":
            isAfterSpace = false
            return wording.addFraction(RichText(try inside(node, depth: depth)).plain)
        case "br": return wording.add("\n")
        case "img" where !Self.attribute("data-equation-content", of: node).isEmpty:
            // Canvas shows maths as a picture on its own site, and keeps the source beside it.
            return add("\\(" + Self.attribute("data-equation-content", of: node) + "\\)")
        case "img":
            let figure = intake.figure(
                at: Self.attribute("src", of: node), description: Self.attribute("alt", of: node))
            figures += figure.map { [$0] } ?? []
            return
        case "audio", "video", "iframe", "object", "embed": return intake.note("Its sound or video was left out.")
        case "sup", "sub":
            let text = RichText(try inside(node, depth: depth)).plain
            let small = text.compactMap { (name == "sup" ? Self.raised : Self.lowered)[$0] }
            if small.count == text.count { return add(String(small)) }
            if ["st", "nd", "rd", "th", "e", "er", "®", "°"].contains(text) { return add(text) }
            return add((name == "sup" ? "^" : "_") + (text.count > 1 ? "(\(text))" : text))
        case "table" where takesTable:
            let rows = Self.children(of: node).flatMap(Self.children).filter { Self.name(of: $0) == "tr" }
            let cells = rows.map { Self.children(of: $0).filter { ["td", "th"].contains(Self.name(of: $0)) } }
            guard (2...50).contains(cells.count), (2...20).contains(cells.map(\.count).max() ?? 0) else { break }
            takesTable = false
            table = try cells.map { try $0.map { try inside($0, depth: depth) } }
            for caption in Self.children(of: node) where Self.name(of: caption) == "caption" {
                try visit(caption, depth: depth + 1)
            }
            return endLine()
        case "u": intake.mention("Underlined words are shown in bold.")
        case "a" where Self.attribute("href", of: node).count > 1:
            intake.mention("A link keeps its words, but leads nowhere.")
        case "td", "th": if !wording.endsLine { add(" | ") }
        default: break
        }
        if Self.blocks.contains(name) { endLine() }
        if name == "li" { add(Self.bullet(of: node)) }
        let before = (isBold, isPreformatted, isStruck)
        isStruck = isStruck || ["s", "strike", "del"].contains(name) || style.holds("line-through")
        (isBold, isPreformatted) = (isBold || Self.stressed.contains(name), isPreformatted || name == "pre")
        for child in Self.children(of: node) { try visit(child, depth: depth + 1) }
        (isBold, isPreformatted, isStruck) = before
        if Self.blocks.contains(name) { endLine() }
    }

    private mutating func endLine() { if !wording.endsLine { wording.add("\n") } }

    private mutating func add(_ written: String) {
        // A question's markup has no striking out, so each letter takes Unicode's own stroke.
        let text = isStruck ? written.map { $0.isWhitespace ? "\($0)" : "\($0)\u{336}" }.joined() : written
        guard !isPreformatted else { return wording.add(text, isBold: isBold) }
        var kept = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            let isSpace = scalar.value <= 32
            if !isSpace || !(isAfterSpace || kept.isEmpty && wording.endsLine) { kept.append(isSpace ? " " : scalar) }
            isAfterSpace = isSpace
        }
        wording.add(String(kept), isBold: isBold)
    }

    private mutating func inside(_ node: Node, depth: Int) throws -> String {
        var inner = HTMLWalk(intake: intake, takesTable: false)
        for child in Self.children(of: node) { try inner.visit(child, depth: depth + 1) }
        figures += inner.figures
        return inner.wording.markup
    }

    private static func bullet(of item: Node) -> String {
        guard let list = item.pointee.parent, name(of: list) == "ol" else { return "• " }
        let place = children(of: list).filter { name(of: $0) == "li" }.firstIndex(of: item) ?? 0
        return
            (attribute("type", of: list).lowercased() == "a"
            ? WorkbookWriter.letters(of: place).lowercased() : "\(place + 1)") + ". "
    }

    private static func name(of node: Node) -> String {
        node.pointee.type == GUMBO_NODE_ELEMENT
            ? String(cString: gumbo_normalized_tagname(node.pointee.v.element.tag)) : ""
    }

    private static func children(of node: Node) -> [Node] {
        guard node.pointee.type == GUMBO_NODE_ELEMENT else { return [] }
        let list = node.pointee.v.element.children
        return (0..<Int(list.length)).compactMap { list.data[$0]?.assumingMemoryBound(to: GumboNode.self) }
    }

    private static func attribute(_ name: String, of node: Node) -> String {
        var list = node.pointee.v.element.attributes
        return gumbo_get_attribute(&list, name).map { String(cString: $0.pointee.value) } ?? ""
    }
}
