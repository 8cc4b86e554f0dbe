/// The tags of a stack or a card.
enum Tags {
    static let most = 50

    /// Tags from a table's cell: split at commas or semicolons if there are any, and otherwise at spaces.
    static func split(_ text: String) -> [String] {
        let hasCommas = text.unicodeScalars.contains { $0 == "," || $0 == ";" }
        return text.unicodeScalars.split { hasCommas ? $0 == "," || $0 == ";" : $0.isBlank }.map { String($0) }
    }

    /// The tags without blanks or repeats.
    static func check(_ tags: [String]) throws(Invalid) -> [String] {
        guard tags.count <= most else { throw Invalid(.tooManyTags, "There are more than \(most) tags. Remove some.") }
        var kept: [String] = []
        for tag in tags {
            let tag = try TextLimit("A tag", longest: 100, isOptional: true).check(tag)
            if !tag.isEmpty, !kept.contains(tag) { kept.append(tag) }
        }
        return kept
    }

    /// Reads `tags`, if they are given.
    static func read(in json: JSON) throws(Invalid) -> [String]? {
        try json.read("tags", as: TypedTags?.self)?.all
    }
}

/// Tags as a list, or as text with commas between them.
struct TypedTags: JSONConvertible {
    enum JSONForm {
        case list([String])
        case text(String)
    }

    let all: [String]

    var json: JSON { all.json }

    init(all: [String]) { self.all = all }

    init(json: JSON) throws(Invalid) {
        if case .string(let text) = json {
            all = try Tags.check(text.pieces(between: ","))
        } else {
            all = try Tags.check([String](json: json))
        }
    }
}
