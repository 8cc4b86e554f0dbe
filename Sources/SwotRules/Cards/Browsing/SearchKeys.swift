/// Each card's words without case or accents, made when they are first searched.
struct SearchKeys {
    fileprivate var keys: [ID<Card>: [UInt8]] = [:]

    /// A line break is in no key, so no word is found across two texts, and keys sort by their first text.
    static func key(of texts: [String]) -> [UInt8] {
        var key: [UInt8] = []
        for text in texts {
            var words = text.searchKey
            words.withUTF8 { key.append(contentsOf: $0) }
            key.append(10)
        }
        return key
    }

    mutating func forget(_ card: ID<Card>) { keys[card] = nil }
}

extension StudyData {
    /// The fields and the tags of a card's note.
    mutating func key(of card: ID<Card>) -> [UInt8] {
        if let key = searchKeys.keys[card] { return key }
        guard let note = shelf.cards[card]?.note else { return [] }
        let key = SearchKeys.key(of: note.fields.indices.map { note.words(ofField: $0) } + note.tags)
        searchKeys.keys[card] = key
        return key
    }
}

/// What was typed in a search box. Every word must be found, in any order.
struct CardSearch {
    private let words: [[UInt8]]

    init(_ typed: String) { words = typed.searchKey.pieces(between: " ").map { Array($0.utf8) }.filter { !$0.isEmpty } }

    var isEmpty: Bool { words.isEmpty }

    func areIn(_ key: [UInt8]) -> Bool {
        key.withUnsafeBufferPointer { key in
            words.allSatisfy { word in
                var start = 0
                while start &+ word.count <= key.count {
                    var length = 0
                    while length < word.count, key[start &+ length] == word[length] { length &+= 1 }
                    if length == word.count { return true }
                    start &+= 1
                }
                return false
            }
        }
    }
}
