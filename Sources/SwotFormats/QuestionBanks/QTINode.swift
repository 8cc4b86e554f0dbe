import SwotRules

/// An element of a QTI item, with its text and its children in their order.
///
/// Names are in lower case without hyphens, so QTI 3's `qti-item-body` is QTI 2's `itemBody`.
struct QTINode {
    private static let mostParts = 50_000

    /// Empty for a run of text.
    let name: String
    private var attributes: [String: String] = [:]
    private var characters = ""
    private(set) var children: [QTINode] = []

    /// Hands over each item as it ends, with its line and the title of the quiz that it stands in.
    static func eachItem(
        in xml: [UInt8], encoding: String?, _ take: (QTINode, _ line: Int, _ quiz: String) throws -> Void
    ) throws {
        var (open, quiz, start, parts) = ([QTINode](), "", 0, 0)
        try XMLReader.read(xml, encoding: encoding) { event, line in
            switch event {
            case .open(let name, let attributes):
                let named = Dictionary(attributes.map { (plain($0), $1) }) { first, _ in first }
                let node = QTINode(name: plain(name), attributes: named)
                if open.isEmpty {
                    if ["assessment", "objectbank"].contains(node.name) { quiz = node["title"] }
                    guard ["item", "assessmentitem"].contains(node.name) else { return }
                    (start, parts) = (line, 0)
                }
                parts += 1
                guard open.count < 60, parts < mostParts else {
                    throw Invalid(.damagedFile, "Line \(start): this question has far too many parts.")
                }
                open.append(node)
            case .text(let text):
                guard let parent = open.indices.last else { return }
                if open[parent].children.last?.name != "" { open[parent].children.append(QTINode(name: "")) }
                open[parent].children[open[parent].children.count - 1].characters += text
            case .close:
                guard let node = open.popLast() else { return }
                guard let parent = open.indices.last else { return try take(node, start, quiz) }
                open[parent].children.append(node)
            }
        }
    }

    private static func plain(_ name: String) -> String {
        (name.hasPrefix("qti-") ? String(name.dropFirst(4)) : name).swapping("-", for: "").lowercased()
    }

    subscript(attribute: String) -> String { attributes[attribute] ?? "" }

    /// All the text inside it.
    var text: String { characters + children.map(\.text).joined() }

    /// The outermost elements of these names inside it.
    func all(_ names: String...) -> [QTINode] { all { names.contains($0.name) } }

    func all(where isWanted: (QTINode) -> Bool) -> [QTINode] {
        children.flatMap { isWanted($0) ? [$0] : $0.all(where: isWanted) }
    }

    /// What is inside it as HTML. `replacing` may give other HTML for an element.
    func html(replacing: (QTINode) throws -> String? = { _ in nil }) throws -> String {
        try children.map { try replacing($0) ?? $0.outerHTML(replacing: replacing) }.joined()
    }

    private func outerHTML(replacing: (QTINode) throws -> String?) throws -> String {
        func picture(_ address: String, _ words: String) -> String {
            "<img src=\"\(address.escapedForXML)\" alt=\"\(words.escapedForXML)\">"
        }
        switch name {
        case "": return characters.escapedForXML
        case "mattext", "matemtext", "mat_formattedtext":
            let isHTML = (self["texttype"] + self["type"]).lowercased().holds("html") || name == "mat_formattedtext"
            if children.contains(where: { !$0.name.isEmpty }) { return try html(replacing: replacing) }
            return isHTML ? text : text.escapedForXML.swapping("\n", for: "<br>")
        case "matimage":
            let isInside = self["uri"].isEmpty
            return picture(isInside ? "data:;base64," + text : self["uri"], self["label"])
        case "object" where self["type"].hasPrefix("image/"): return picture(self["data"], text.trimmed)
        case "mataudio", "matvideo": return "<audio></audio>"
        case "br", "matbreak": return "<br>"
        case "prompt", "flow", "flow_mat": return "<div>\(try html(replacing: replacing))</div>"
        case "feedbackinline", "feedbackblock", "altmaterial": return ""
        case "rubricblock" where !self["view"].holds("candidate"): return ""
        case "math":
            let source = all("annotation").first { $0["encoding"].lowercased().holds("tex") }
            return source.map { "\\(\($0.text.trimmed.escapedForXML)\\)" } ?? "<math></math>"
        default:
            let written = attributes.map { " \($0)=\"\($1.escapedForXML)\"" }.joined()
            return "<\(name)\(written)>\(try html(replacing: replacing))</\(name)>"
        }
    }
}
