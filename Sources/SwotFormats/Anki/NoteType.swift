import SwotRules

/// The facts from which Anki makes one or more cards.
struct AnkiNote {
    let guid: String
    let tags: [String]
    let fields: [Markup]

    static func tags(in text: String) -> [String] {
        guard text.utf8.allSatisfy({ $0 >= 32 && $0 < 128 }) else {
            return text.unicodeScalars.split { $0.isBlank }.map { String($0) }
        }
        return text.pieces(between: " ").filter { !$0.isEmpty }
    }

    subscript(field: Int) -> Markup { field < fields.count ? fields[field] : [] }
}

/// The names of a note's fields, and the templates that lay them out as cards.
///
/// Every card refers to its type, and copying one for each took longer. It does not change once it has been read.
final class NoteType: @unchecked Sendable {
    let name: String
    /// A cloze type has one template, and makes a card for each number in a note's deletions.
    let isCloze: Bool
    let fields: [String]
    private(set) var templates: [(name: String, front: Template, back: Template)] = []
    private(set) var unshownFields: [Int]
    private let css: String
    private let positions: [String: Int]

    init(name: String, isCloze: Bool, fields: [String], css: String = "") {
        self.css = String(decoding: css.utf8.prefix(1 << 18), as: UTF8.self)
        (self.name, self.isCloze, self.fields) = (name, isCloze, fields)
        unshownFields = Array(fields.indices)
        positions = Dictionary(zip(fields, fields.indices)) { first, _ in first }
    }

    func addTemplate(_ name: String, front: String, back: String) {
        let carried = back.holds("FrontSide") ? Template.css(in: front) : ""
        let front = Template(front, fields: positions, css: css)
        let back = Template(back, fields: positions, css: css + carried)
        templates.append((name, front, back))
        unshownFields.removeAll { front.usedFields.contains($0) || back.usedFields.contains($0) }
    }
}
