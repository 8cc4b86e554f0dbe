import SwotRules

/// An element with all that is inside it.
struct XMLElement {
    let name: String
    let attributes: [String: String]
    let line: Int
    private(set) var text = ""
    private var children: [XMLElement] = []

    subscript(name: String) -> XMLElement? { children.first { $0.name == name } }

    func all(_ name: String) -> [XMLElement] { children.filter { $0.name == name } }

    /// Moodle puts most values in a `text` child, and some in the element itself.
    var words: String { (self["text"] ?? self).text.trimmed }

    /// Hands over each outermost element of this name as it ends. Tags inside a `text` element are kept as its HTML.
    static func each(_ wanted: String, in xml: [UInt8], encoding: String? = nil, _ take: (XMLElement) throws -> Void)
        throws
    {
        var open: [XMLElement] = []
        var htmlDepth = 0
        try XMLReader.read(xml, encoding: encoding) { event, line in
            switch event {
            case .open(let name, let attributes) where open.last?.name == "text":
                let written = attributes.map { " \($0)=\"\($1.escapedForXML)\"" }.joined()
                open[open.count - 1].text += "<\(name)\(written)>"
                htmlDepth += 1
            case .close(let name) where htmlDepth > 0:
                if name != "br" { open[open.count - 1].text += "</\(name)>" }
                htmlDepth -= 1
            case .open(let name, let attributes):
                guard open.count < 50 else {
                    throw Invalid(.damagedFile, "Line \(line): the XML is nested too deeply.")
                }
                guard !open.isEmpty || name.lowercased() == wanted else { return }
                open.append(XMLElement(name: name.lowercased(), attributes: attributes, line: line))
            case .text(let text): if !open.isEmpty { open[open.count - 1].text += text }
            case .close:
                guard let element = open.popLast() else { return }
                guard let parent = open.indices.last else { return try take(element) }
                guard open[parent].children.count < 2000 else {
                    throw Invalid(.damagedFile, "Line \(open[0].line): this question has far too many parts.")
                }
                open[parent].children.append(element)
            }
        }
    }
}
