/// Fills in one card's templates from its note.
struct TemplateFiller {
    enum Purpose {
        /// The whole face, as the template's author meant it.
        case face
        /// Only what a side adds: the back leaves the front out, and has the hints that the front had.
        case side
    }

    /// A template that repeats its fields is cut short here.
    private static let mostBytes = 4 << 20
    static let knownFilters = ["cloze", "cloze-only", "type", "nc", "text", "hint", "kanji", "kana", "furigana"]

    let layout: CardLayout
    let note: Note
    let ordinal: Int
    let deck: String
    let purpose: Purpose

    func html(_ side: Side) -> Markup {
        let templates = layout.templates(for: ordinal)
        return html(side == .front ? templates.front : templates.back, side: side, isTurned: side == .back)
    }

    /// A front is drawn again once the card `isTurned`, for `{{FrontSide}}`.
    private func html(_ template: Template, side: Side, isTurned: Bool) -> Markup {
        let isOnlyHeldBack = purpose == .side && side == .front && isTurned
        var (html, skippedDepth): (Markup, Int) = ([], 0)
        var frontSide: Markup?
        for part in template.parts where html.count < Self.mostBytes {
            switch part {
            case .section(let source, let whenFilled):
                if skippedDepth > 0 || isFilled(source) != whenFilled { skippedDepth += 1 }
            case .end: skippedDepth = max(0, skippedDepth - 1)
            case _ where skippedDepth > 0: break
            case .html(let text): if !isOnlyHeldBack { html += text }
            case .value(_, let filters) where isOnlyHeldBack && !filters.contains("type") && !filters.contains("hint"):
                break
            case .value(.named("FrontSide"), _):
                guard side == .back else { break }
                frontSide = frontSide ?? self.html(layout.templates(for: ordinal).front, side: .front, isTurned: true)
                html += frontSide ?? []
            case .value(let source, let filters):
                var value = value(of: source) ?? []
                for filter in filters {
                    // What is to be typed is the gap's answer, and not its sentence.
                    let name = filter == "cloze" && filters.contains("type") ? "cloze-only" : filter
                    value = filtered(value, by: name, from: source, isBack: side == .back, isTurned: isTurned)
                }
                html += value
            }
        }
        return html
    }

    private func isFilled(_ source: Template.Source) -> Bool {
        if let value = value(of: source) { return !PlainText.isEmpty(value) }
        guard layout.type.kind != .standard else { return false }
        return source == .named("c" + String(ordinal + 1))
    }

    private func value(of source: Template.Source) -> Markup? {
        switch source {
        case .field(let field): note.html(ofField: field)
        case .named("Tags"): PlainText.html(of: note.tags.joined(separator: " "))
        case .named("Deck"): PlainText.html(of: deck)
        case .named("Subdeck"): PlainText.html(of: deck.pieces(between: "::").last ?? deck)
        case .named("Type"): PlainText.html(of: layout.type.name)
        case .named("Card"): PlainText.html(of: layout.type.templates[layout.place(of: ordinal)].name)
        case .named: nil
        }
    }

    private func filtered(
        _ value: Markup, by filter: String, from source: Template.Source, isBack: Bool, isTurned: Bool
    )
        -> Markup
    {
        func wrapped(_ start: String, _ inside: Markup, _ end: String) -> Markup {
            Markup(start.utf8) + inside + Markup(end.utf8)
        }
        switch (filter, purpose) {
        case ("cloze", .face): return Cloze(value).styledSide(ordinal + 1, isBack: isBack)
        case ("cloze", .side):
            let tag = Cloze.gapTag + ">"
            return Cloze(value).side(ordinal + 1, isBack: isBack, between: "<" + tag, and: "</" + tag)
        case ("cloze-only", _):
            return isTurned
                ? Markup(Cloze(value).answers(ordinal + 1).map { $0.text }.joined(separator: ", ").utf8) : []
        case ("type", .face):
            let answer = isTurned ? PlainText.html(of: PlainText.words(of: value)) : []
            return wrapped("<span id=\"typeans\">", answer, "</span>")
        case ("hint", .face):
            guard case .field(let field) = source, !PlainText.isEmpty(value) else { return value }
            let name = layout.type.fields[field].escaped
            return wrapped("<details class=\"hint\"><summary>" + name + "</summary>", value, "</details>")
        case ("type", .side), ("hint", .side): return isTurned && !value.isEmpty ? wrapped("<p>", value, "</p>") : []
        case ("text", _): return PlainText.html(of: PlainText.words(of: value))
        case ("kanji", _): return Self.readings(in: value) { word, _ in word }
        case ("kana", _): return Self.readings(in: value) { _, reading in reading }
        case ("furigana", _):
            return Self.readings(in: value) { wrapped("<ruby><rb>", $0, "</rb>") + wrapped("<rt>", $1, "</rt></ruby>") }
        case _ where filter.opens(with: "tts "):
            guard purpose == .face, !value.isEmpty else { return [] }
            let language = filter.pieces(between: " ")[1].swapping("_", for: "-").escaped
            let words = PlainText.html(of: PlainText.words(of: value))
            return wrapped("<span class=\"swot-tts\" lang=\"" + language + "\" hidden>", words, "</span>")
        default: return value
        }
    }

    /// In `今日[きょう]は 雨[あめ]`, a reading belongs to the word before it, and a space only marks that word's start.
    static func readings(in field: Markup, show: (_ word: Markup, _ reading: Markup) -> Markup) -> Markup {
        var html: Markup = []
        var rest = Markup(field.text.swapping("&nbsp;", for: " ").utf8)
        while let open = rest.find("[", from: rest.startIndex), let close = rest.find("]", from: open) {
            let edge = rest[..<open].lastIndex { $0 == 32 || $0 == UInt8(ascii: ">") }
            let start = edge.map { $0 + 1 } ?? rest.startIndex
            if start == open || rest.has("[sound:", at: open) {
                html += rest[...close]
            } else {
                html += rest[..<(edge.flatMap { rest[$0] == 32 ? $0 : nil } ?? start)]
                html += show(rest[start..<open], rest[open + 1..<close])
            }
            rest = rest[(close + 1)...]
        }
        return html + rest
    }
}

extension Note {
    func html(ofField field: Int) -> Markup { Markup((isRich ? self[field] : self[field].asWritten).utf8) }
}
