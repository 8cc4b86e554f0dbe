import SwotRules

/// One side of a card's layout: HTML with `{{Field}}`, `{{filter:Field}}`, `{{#Field}}…{{/Field}}` and `{{^Field}}`.
struct Template {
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
    private(set) var usedFields: Set<Int> = []
    private(set) var showsFrontSide = false
    let hasScript: Bool

    /// The note type's CSS and the template's own, if they hide anything.
    let styles: StyleSheet?

    /// What is in a template's `<style>` elements.
    static func css(in text: String) -> String {
        text.pieces(between: "<style").dropFirst().map {
            $0.pieces(between: "</style")[0].drop { $0 != ">" }.dropFirst()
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

    private mutating func add(_ tag: String, fields: [String: Int]) {
        switch tag.first {
        case "#", "^":
            parts.append(.section(source(String(tag.dropFirst()), fields: fields), whenFilled: tag.first == "#"))
        case "/": parts.append(.end)
        case "!", nil: break
        default:
            let words = tag.pieces(between: ":")
            let filters = words.dropLast().reversed().map(\.trimmed).filter { !$0.isEmpty }
            parts.append(.value(source(words.last ?? "", fields: fields), filters: filters))
        }
    }

    private mutating func source(_ name: String, fields: [String: Int]) -> Source {
        guard let position = fields[name.trimmed] else {
            showsFrontSide = showsFrontSide || name.trimmed == "FrontSide"
            return .named(name.trimmed)
        }
        usedFields.insert(position)
        return .field(position)
    }
}
