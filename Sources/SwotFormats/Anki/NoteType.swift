import SwotRules

/// The facts from which Anki makes one or more cards.
struct AnkiNote {
    let guid: String
    let tags: [String]
    let fields: [Markup]

    static func tags(in text: String) -> [String] {
        guard text.utf8.allSatisfy({ (32..<128).contains($0) }) else {
            return text.unicodeScalars.split { $0.isBlank }.map { String($0) }
        }
        return Array(text.utf8).split(separator: 32).map(\.text)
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
    private let positions: [String: Int]

    init(name: String, isCloze: Bool, fields: [String]) {
        (self.name, self.isCloze, self.fields) = (name, isCloze, fields)
        unshownFields = Array(fields.indices)
        positions = Dictionary(zip(fields, fields.indices)) { first, _ in first }
    }

    func addTemplate(_ name: String, front: String, back: String) {
        let (front, back) = (Template(front, fields: positions), Template(back, fields: positions))
        templates.append((name, front, back))
        unshownFields.removeAll { front.usedFields.contains($0) || back.usedFields.contains($0) }
    }
}
