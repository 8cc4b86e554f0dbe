/// What is written in the editor, from which one or more cards are made. Its sides are always markup.
struct CardNote: Equatable, AutoWritable {
    enum Kind: String, CaseIterable, JSONConvertible {
        case oneWay, bothWays, gaps
    }

    /// A card, with the number by which it is known again after an edit, and so keeps its history.
    struct Made: Equatable {
        let number: Int
        let text: CardText
    }

    var kind = Kind.oneWay
    /// With gaps, the whole text, in which each gap is `<span class="gap" data-card="NUMBER">`.
    var front = ""
    /// With gaps, anything more to show with the answer.
    var back = ""
    var tags: [String] = []  // json: as TypedTags

    func cards() throws(Invalid) -> [Made] {
        guard kind == .gaps else {
            let (front, back) = (Gaps(front).filledIn, Gaps(back).filledIn)
            let first = Made(number: 1, text: try text(front, back))
            return kind == .oneWay ? [first] : [first, Made(number: 2, text: try text(back, front))]
        }
        let (gaps, extra) = (Gaps(front), Self.trimmed(Gaps(back).filledIn))
        var made: [Made] = []
        for number in try gaps.numbers() {
            let answer = Self.trimmed(gaps.showing(number)) + (extra.isEmpty ? "" : "<br>" + extra)
            made.append(Made(number: number, text: try text(gaps.hiding(number), answer)))
        }
        return made
    }

    /// A card is plain unless it needs markup, so that it reads well wherever it goes.
    private func text(_ front: String, _ back: String) throws(Invalid) -> CardText {
        let (front, back) = (Self.trimmed(front), Self.trimmed(back))
        guard let plainFront = Self.plain(front), let plainBack = Self.plain(back) else {
            return try CardText(front: front, back: back, tags: tags, isRich: true)
        }
        return try CardText(front: plainFront, back: plainBack, tags: tags)
    }

    /// Without blank lines at its ends, and empty if there is nothing in it to see or hear.
    private static func trimmed(_ markup: String) -> String {
        func isBlank(_ piece: MarkupPiece?) -> Bool {
            piece?.name == "br" || piece?.name == "" && piece?.source.unescaped.trimmed == ""
        }
        var pieces = MarkupPiece.all(in: markup)[...]
        while isBlank(pieces.first) { pieces.removeFirst() }
        while isBlank(pieces.last) { pieces.removeLast() }
        return pieces.contains { $0.isContent } ? pieces.map { $0.source }.joined() : ""
    }

    private static func plain(_ markup: String) -> String? {
        guard !markup.holdsMaths else { return nil }
        var plain = ""
        for piece in MarkupPiece.all(in: markup) {
            switch piece.name {
            case "": plain += piece.source.swapping("\n", for: " ").unescaped.swapping("\u{A0}", for: " ")
            case "br": plain += "\n"
            case "div", "/div": if plain.utf8.last != 10 { plain += "\n" }
            default: return nil
            }
        }
        return plain
    }
}

extension CardNote: JSONReadable {
    /// One card as a note.
    init(_ text: CardText) {
        func markup(_ side: String) -> String {
            guard !text.isRich else { return side }
            // Markup folds spaces together, so all but the first of a run are made unbreakable.
            return side.escaped.swapping("\n ", for: "\n\u{A0}").swapping("  ", for: " \u{A0}").swapping(
                "\n", for: "<br>")
        }
        self.init(front: markup(text.front), back: markup(text.back), tags: text.tags)
    }

    init(json: JSON) throws(Invalid) {
        self.init(
            kind: try json.read("kind"), front: try json.read("front"), back: try json.read("back"),
            tags: try Tags.read(in: json) ?? [])
    }
}

extension MarkupPiece {
    /// Whether it is something to see or hear, and not layout or a blank.
    var isContent: Bool { name.isEmpty ? !source.unescaped.trimmed.isEmpty : name == "img" || name == "audio" }
}

extension String {
    /// Text as it is written in markup.
    var escaped: String {
        swapping("&", for: "&amp;").swapping("<", for: "&lt;").swapping(">", for: "&gt;").swapping("\"", for: "&quot;")
    }

    var holdsMaths: Bool { holds("\\(") && holds("\\)") || holds("\\[") && holds("\\]") }
}
