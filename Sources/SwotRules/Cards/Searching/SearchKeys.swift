/// A note's words without case or accents.
struct SearchKey {
    var fields: [UInt8] = []
    /// The first field without its markup, where `fields` has it with.
    var first: [UInt8] = []

    /// Keys sort by this.
    var front: [UInt8] { first.isEmpty ? fields : first }

    /// A line break is in no word, so none is found across two texts, and keys sort by their first text.
    static func bytes(of texts: [String]) -> [UInt8] {
        var key: [UInt8] = []
        for text in texts {
            if !key.isEmpty { key.append(10) }
            var words = text.searchKey
            words.withUTF8 { key.append(contentsOf: $0) }
        }
        return key
    }
}

/// Each card's key, made when it is first searched.
struct SearchKeys {
    fileprivate var keys: [ID<Card>: SearchKey] = [:]

    mutating func forget(_ card: ID<Card>) { keys[card] = nil }
}

extension StudyData {
    /// Plain words find the tags of Swot's own notes too. In an imported note they find what they would in Anki.
    mutating func key(of card: ID<Card>) -> SearchKey {
        if let key = searchKeys.keys[card] { return key }
        guard let note = shelf.cards[card]?.note else { return SearchKey() }
        let type = shelf.type(of: note)
        let fields = note.fields.indices.map { note.searched(field: $0, of: type) }
        var key = SearchKey(fields: SearchKey.bytes(of: type.isImported ? fields : fields + note.tags))
        if type.isImported, note[0].utf8.contains(where: { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") }) {
            key.first = SearchKey.bytes(of: [Self.textAndFileNames(of: note[0])])
        }
        searchKeys.keys[card] = key
        return key
    }

    /// What Anki keeps of a note's first field to sort and search it by.
    private static func textAndFileNames(of html: String) -> String {
        let parts = MarkupPiece.all(in: html).map { piece -> String in
            if piece.name.isEmpty { return piece.source }
            return piece.name == "img" ? " " + piece.attribute("src") + " " : ""
        }
        return parts.joined().unescaped
    }
}

extension Note {
    /// Anki searches a field's HTML, and people who come from there rely on it to find pictures and sounds.
    func searched(field place: Int, of type: NoteType) -> String {
        type.isImported ? self[place] : words(ofField: place)
    }
}
