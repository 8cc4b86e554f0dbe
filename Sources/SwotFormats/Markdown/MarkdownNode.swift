import CMarkdown

/// A block or a run of text in a ``MarkdownDocument``.
struct MarkdownNode {
    enum Kind {
        case paragraph, quote, item, rule, table, row, cell, emphasis, strong, softBreak, lineBreak, other
        case heading(level: Int)
        case list(start: Int?, isTight: Bool)
        case text(String)
        case code(String)
        case codeBlock(String)
        case htmlBlock(String)
        case link(String)
        case image(String)
    }

    let pointer: OpaquePointer
    /// Owns the memory behind the pointer.
    let document: MarkdownDocument

    /// Reliable for blocks only.
    var line: Int { max(Int(cmark_node_get_start_line(pointer)), 0) }

    var children: [MarkdownNode] {
        guard let first = cmark_node_first_child(pointer) else { return [] }
        return sequence(first: first) { cmark_node_next($0) }.map { MarkdownNode(pointer: $0, document: document) }
    }

    var kind: Kind {
        switch cmark_node_get_type(pointer) {
        case CMARK_NODE_PARAGRAPH: .paragraph
        case CMARK_NODE_BLOCK_QUOTE: .quote
        case CMARK_NODE_ITEM: .item
        case CMARK_NODE_THEMATIC_BREAK: .rule
        case CMARK_NODE_EMPH: .emphasis
        case CMARK_NODE_STRONG: .strong
        case CMARK_NODE_SOFTBREAK: .softBreak
        case CMARK_NODE_LINEBREAK: .lineBreak
        case CMARK_NODE_HEADING: .heading(level: Int(cmark_node_get_heading_level(pointer)))
        case CMARK_NODE_LIST: .list(start: listStart, isTight: cmark_node_get_list_tight(pointer) != 0)
        case CMARK_NODE_TEXT, CMARK_NODE_HTML_INLINE: .text(string(cmark_node_get_literal))
        case CMARK_NODE_CODE: .code(string(cmark_node_get_literal))
        case CMARK_NODE_CODE_BLOCK: .codeBlock(string(cmark_node_get_literal))
        case CMARK_NODE_HTML_BLOCK: .htmlBlock(string(cmark_node_get_literal))
        case CMARK_NODE_LINK: .link(string(cmark_node_get_url))
        case CMARK_NODE_IMAGE: .image(string(cmark_node_get_url))
        default: extensionKind
        }
    }

    /// The words without their formatting. It does not recurse, since the author chooses the depth.
    var plainText: String {
        var text = ""
        var waiting = [self]
        while let node = waiting.popLast() {
            switch node.kind {
            case .text(let words), .code(let words): text += words
            case .softBreak, .lineBreak: text += " "
            default: waiting += node.children.reversed()
            }
        }
        return text
    }

    private var listStart: Int? {
        cmark_node_get_list_type(pointer) == CMARK_ORDERED_LIST ? Int(cmark_node_get_list_start(pointer)) : nil
    }

    /// An extension's types are numbered at run time, so they are known by name.
    private var extensionKind: Kind {
        switch string(cmark_node_get_type_string) {
        case "table": .table
        case "table_header", "table_row": .row
        case "table_cell": .cell
        default: .other
        }
    }

    private func string(_ getter: (OpaquePointer?) -> UnsafePointer<CChar>?) -> String {
        getter(pointer).map { String(cString: $0) } ?? ""
    }
}
