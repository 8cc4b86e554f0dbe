/// A tag, or the start that some share: `Heart` for `Heart::Valves`.
struct TagBranch: AutoWritable {
    let tag: String
    /// The last part of it.
    let title: String
    /// How many cards have it, or a tag that lies under it.
    var cards = 0
    var hasBranches = false
    fileprivate var lastCard = -1
}

/// Counts the tags that lie just under one tag, or at the top. Capitals make no difference, as in a search.
struct TagLevel {
    private let parent: [String]
    private var branches: [TagBranch] = []
    private var placesByTitle: [String: Int] = [:]
    /// For each tag met so far, its branch, or -1 if it is in none.
    private var placesByTag: [String: Int] = [:]
    private var card = 0

    init(under tag: String?) { parent = tag?.smallLetters.pieces(between: "::") ?? [] }

    var inOrder: [TagBranch] {
        let keys = branches.map { Array($0.title.searchKey.utf8) }
        return places(keys.count) { keys[$0].lexicographicallyPrecedes(keys[$1]) }.map { branches[$0] }
    }

    mutating func count(cardWith tags: [String]) {
        card += 1
        for tag in tags {
            let place = placesByTag[tag] ?? meet(tag)
            guard place >= 0, branches[place].lastCard != card else { continue }
            branches[place].lastCard = card
            branches[place].cards += 1
        }
    }

    private mutating func meet(_ tag: String) -> Int {
        let parts = tag.pieces(between: "::")
        var place = -1
        if parts.count > parent.count, zip(parts, parent).allSatisfy({ $0.smallLetters == $1 }) {
            let title = parts[parent.count]
            place = placesByTitle[title.smallLetters] ?? branches.count
            if place == branches.count {
                placesByTitle[title.smallLetters] = place
                branches.append(TagBranch(tag: parts[...parent.count].joined(separator: "::"), title: title))
            }
            if parts.count > parent.count + 1 { branches[place].hasBranches = true }
        }
        placesByTag[tag] = place
        return place
    }
}
