import SwotRules

/// Fills in one side's template from a note.
struct CardSide {
    /// Room for a picture that was pasted into a field as text.
    private static let mostBytes = 16 << 20

    let note: AnkiNote
    let type: NoteType
    let template: Int
    let ordinal: Int
    let deck: String
    var isBack = false

    func html(losses: inout Losses) throws(Invalid) -> Markup {
        let layout = isBack ? type.templates[template].back : type.templates[template].front
        return try html(layout, onlyTypedAnswers: false, losses: &losses)
    }

    private func html(_ layout: Template, onlyTypedAnswers: Bool, losses: inout Losses) throws(Invalid) -> Markup {
        var html: Markup = []
        if !onlyTypedAnswers { html.reserveCapacity(512) }
        var skippedDepth = 0
        for part in layout.parts {
            switch part {
            case .section(let source, let whenFilled):
                if skippedDepth > 0 || isFilled(source) != whenFilled { skippedDepth += 1 }
            case .end: skippedDepth = max(0, skippedDepth - 1)
            case _ where skippedDepth > 0: break
            case .html(let text): if !onlyTypedAnswers { html += text }
            case .value(_, let filters) where onlyTypedAnswers && !filters.contains(where: isKeptForBack): break
            case .value(.named("FrontSide"), _):
                // The back does not repeat the front, but that is where Anki shows the answer to be typed.
                guard isBack, !onlyTypedAnswers else { break }
                html += try self.html(type.templates[template].front, onlyTypedAnswers: true, losses: &losses)
            case .value(let source, let filters):
                guard let value = value(of: source) else {
                    if !filters.contains("tts-voices") { losses.add(.unknownField, named: type.name) }
                    break
                }
                html += filtered(value, by: filters, losses: &losses)
            }
            guard html.count <= Self.mostBytes else {
                throw Invalid(.tooBig, "A card in “\(deck)” is bigger than \(Self.mostBytes >> 20) MB. Shorten it.")
            }
        }
        return html
    }

    private func isKeptForBack(_ filter: String) -> Bool { filter == "type" || filter == "hint" }

    private func isFilled(_ source: Template.Source) -> Bool {
        guard let value = value(of: source) else { return type.isCloze && source == .named("c\(ordinal + 1)") }
        return !PlainText.isEmpty(value)
    }

    private func value(of source: Template.Source) -> Markup? {
        switch source {
        case .field(let position): note[position]
        case .named("Tags"): PlainText.html(of: note.tags.joined(separator: " "))
        case .named("Deck"): PlainText.html(of: deck)
        case .named("Subdeck"): PlainText.html(of: deck.pieces(between: "::").last ?? deck)
        case .named("Type"): PlainText.html(of: type.name)
        case .named("Card"): PlainText.html(of: type.templates[template].name)
        case .named("CardFlag"), .named("CardID"): []
        case .named: nil
        }
    }

    private func filtered(_ field: Markup, by filters: [String], losses: inout Losses) -> Markup {
        var value = field
        for filter in filters {
            switch filter {
            case "cloze" where !filters.contains("type"):
                value = Cloze(value).side(ordinal + 1, isBack: isBack)
            case "cloze", "cloze-only":
                let answers = Cloze(value).hiding(ordinal + 1).answers
                value = isBack ? Markup(answers.joined(separator: ", ".utf8)) : []
            case "type": value = isBack ? Markup("<p>".utf8) + value + Markup("</p>".utf8) : []
            case "nc": break
            case "text": value = PlainText(value).text.map(PlainText.html) ?? value
            case "hint":
                if !isBack, !value.isEmpty { losses.add(.hint) }
                if !isBack { value = [] }
                if !value.isEmpty { value = Markup("<p>".utf8) + value + Markup("</p>".utf8) }
            case "kanji": value = Self.readings(in: value) { word, _ in word }
            case "kana": value = Self.readings(in: value) { _, reading in reading }
            case "furigana":
                value = Self.readings(in: value) { Markup("<ruby>\($0.text)<rt>\($1.text)</rt></ruby>".utf8) }
            case _ where filter.hasPrefix("tts "):
                if !value.isEmpty { losses.add(.speech) }
                value = []
            default: losses.add(.unknownFilter, named: filter)
            }
        }
        return value
    }

    /// In `今日[きょう]は 雨[あめ]`, a reading belongs to the word before it, and a space only marks that word's start.
    private static func readings(in field: Markup, show: (_ word: Markup, _ reading: Markup) -> Markup) -> Markup {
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
