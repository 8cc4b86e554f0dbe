/// What to find in notes, and what to put there.
struct ReplaceRequest: AutoReadable {
    let find: String
    let replacement: String
    /// A field's name. With none it is every field.
    let field: String?
    /// Whether the tags are changed, and no field.
    var inTags = false
    var matchesCase = false
    /// Whether `find` is a regular expression, whose groups the replacement has as `$1` or `${1}`.
    var isPattern = false
}

/// Finds and replaces. Plain words are only found in what is read, so that no tag, gap or mask can be broken.
/// A pattern is given the field as it is stored.
struct Replacement {
    private static var gapMarks: String {
        "\\{\\{c[\\d,]+::image-occlusion:[^}]*\\}\\}|\\{\\{c[\\d,]+::|\\}\\}"
    }
    private static var markup: String { "<[^<>]*>|\\[sound:[^\\]]*\\]|" + gapMarks }

    private let request: ReplaceRequest
    private let inText: Pattern
    private let inMarkup: Pattern
    private let groupMarks: Pattern

    init(_ request: ReplaceRequest) throws(Invalid) {
        guard !request.find.isEmpty else { throw Invalid(.emptyText, "Type what to find first.") }
        _ = try TextLimit("What to find", longest: 500, isOptional: true).check(request.find)
        _ = try TextLimit("The replacement", longest: 5000, isOptional: true).check(request.replacement)
        func pattern(_ source: String) throws(Invalid) -> Pattern {
            try Pattern(request.isPattern ? request.find : source, ignoresCase: !request.matchesCase)
        }
        self.request = request
        inText = try pattern(Self.gapMarks + "|(" + Pattern.source(for: request.find) + ")")
        inMarkup = try pattern(Self.markup + "|(" + Pattern.source(for: Self.escaped(request.find)) + ")|&#?\\w+;")
        groupMarks = try Pattern("\\$(?:\\{(\\d\\d?)\\}|(\\d)|\\$)")
    }

    func applied(to note: Note, of type: NoteType) throws(Invalid) -> Note {
        var changed = note
        if request.inTags {
            changed.tags = try Tags.check(note.tags.map { replacing(in: $0, isMarkup: false) })
            return changed
        }
        for place in note.fields.indices where place < type.fields.count && !type.fields[place].isEmpty {
            guard request.field == nil || request.field == type.fields[place] else { continue }
            changed.fields[place] = replacing(in: note.fields[place], isMarkup: note.isRich)
        }
        return changed
    }

    private func replacing(in text: String, isMarkup: Bool) -> String {
        (isMarkup ? inMarkup : inText).replacing(in: text) { groups in
            if request.isPattern { return filledIn(with: groups) }
            guard groups[1] != nil else { return groups[0] ?? "" }
            return isMarkup ? Self.escaped(request.replacement) : request.replacement
        }
    }

    private func filledIn(with groups: [String?]) -> String {
        groupMarks.replacing(in: request.replacement) { mark in
            guard let number = UInt16(mark[1] ?? mark[2] ?? "") else { return "$" }
            return Int(number) < groups.count ? groups[Int(number)] ?? "" : ""
        }
    }

    private static func escaped(_ text: String) -> String {
        text.swapping("&", for: "&amp;").swapping("<", for: "&lt;").swapping(">", for: "&gt;")
    }
}
