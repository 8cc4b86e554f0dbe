/// One side of a card's layout: HTML with `{{Field}}`, `{{filter:Field}}`, `{{#Field}}…{{/Field}}` and `{{^Field}}`.
struct Template {
    /// What a template may name besides the fields.
    static let specials = ["FrontSide", "Tags", "Deck", "Subdeck", "Type", "Card", "CardFlag", "CardID"]

    enum Source: Equatable {
        case field(Int)
        /// `FrontSide`, `Tags` and the like, or a field that does not exist.
        case named(String)
    }

    enum Part {
        case html(Markup)
        /// The filters are in the order that they apply, which is from the field outwards.
        case value(Source, filters: [String])
        /// What follows is shown only if the source is filled, or only if it is empty, until the matching `end`.
        case section(Source, whenFilled: Bool)
        case end
    }

    private(set) var parts: [Part] = []
    /// The fields that it shows, in order, each with its filters.
    private(set) var shown: [(field: Int, filters: [String])] = []
    private(set) var showsFrontSide = false
    let hasScript: Bool

    /// The note type's CSS and the template's own, if they hide anything.
    let styles: StyleSheet?

    /// What is in a template's `<style>` elements.
    static func css(in text: String) -> String {
        text.pieces(between: "<style").dropFirst().map {
            String($0.pieces(between: "</style")[0].unicodeScalars.drop { $0 != ">" }.dropFirst())
        }
        .joined(separator: "\n")
    }

    init(_ text: String, fields: [String: Int], css: String = "") {
        var rest = Markup(text.utf8)
        styles = StyleSheet(Markup((css + "\n" + Self.css(in: text)).utf8))
        hasScript = rest.find("<script", from: 0) != nil || rest.find(" onclick", from: 0) != nil
        while var open = rest.find("{{", from: rest.startIndex), let close = rest.find("}}", from: open) {
            while rest.has("{", at: open + 2) { open += 1 }
            parts.append(.html(rest[..<open]))
            add(rest[open + 2..<close].text.trimmed, fields: fields)
            rest = rest[(close + 2)...]
        }
        parts.append(.html(rest))
    }

    /// The names in it that stand for nothing.
    var unknownNames: [String] {
        var names: [String] = []
        for case .value(.named(let name), let filters) in parts where !filters.contains("tts-voices") {
            if !Self.specials.contains(name) { names.append(name) }
        }
        return names
    }

    /// Whether a field that has something in it is shown. A card is made only if that is so of its front.
    func showsAnything(where isFilled: (Int) -> Bool) -> Bool {
        var skippedDepth = 0
        for part in parts {
            switch part {
            case .section(let source, let whenFilled):
                let holds = if case .field(let field) = source { isFilled(field) } else { false }
                if skippedDepth > 0 || holds != whenFilled { skippedDepth += 1 }
            case .end: skippedDepth = max(0, skippedDepth - 1)
            case .value(.field(let field), _) where skippedDepth == 0 && isFilled(field): return true
            default: break
            }
        }
        return false
    }

    /// A template in which a field has another name. Without one, the field is taken out.
    static func renaming(_ old: String, to new: String, in text: String) -> String {
        let pieces = text.pieces(between: "{{")
        var skipped = 0
        var renamed = pieces[0]
        for piece in pieces.dropFirst() {
            let inside = piece.pieces(between: "}}")[0]
            let tag = inside.trimmed
            let mark = "#^/".unicodeScalars.first { tag.unicodeScalars.first == $0 }.map { String($0) } ?? ""
            var words = String(tag.unicodeScalars.dropFirst(mark.utf8.count)).pieces(between: ":")
            guard words.last?.trimmed == old, inside.utf8.count < piece.utf8.count else {
                if skipped == 0 { renamed += "{{" + piece }
                continue
            }
            let rest = String(decoding: piece.utf8.dropFirst(inside.utf8.count + 2), as: UTF8.self)
            words[words.count - 1] = new
            // What was shown only with the field goes with it.
            if new.isEmpty { skipped = mark == "#" ? skipped + 1 : mark == "/" ? max(0, skipped - 1) : skipped }
            if !new.isEmpty { renamed += "{{" + mark + words.joined(separator: ":") + "}}" }
            if skipped == 0 { renamed += rest }
        }
        return renamed
    }

    private mutating func add(_ tag: String, fields: [String: Int]) {
        let mark = tag.unicodeScalars.first
        switch mark {
        case "#", "^":
            let name = String(tag.unicodeScalars.dropFirst())
            parts.append(.section(source(name, fields: fields), whenFilled: mark == "#"))
        case "/": parts.append(.end)
        case "!", nil: break
        default:
            let words = tag.pieces(between: ":")
            let filters = words.dropLast().reversed().map { $0.trimmed }.filter { !$0.isEmpty }
            let source = source(words.last ?? "", fields: fields)
            if case .field(let field) = source { shown.append((field, filters)) }
            parts.append(.value(source, filters: filters))
        }
    }

    private mutating func source(_ name: String, fields: [String: Int]) -> Source {
        guard let position = fields[name.trimmed] else {
            showsFrontSide = showsFrontSide || name.trimmed == "FrontSide"
            return .named(name.trimmed)
        }
        return .field(position)
    }
}
