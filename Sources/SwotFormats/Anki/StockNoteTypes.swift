import SwotRules

/// Stand-ins for note types, since a text export names a type but does not define it.
struct StockNoteTypes {
    private var known: [ID<NoteType>: CardLayout] = [:]

    /// The type that suits a note's fields, and the cards that it makes. `back` is where most notes have their back.
    mutating func match(_ fields: [Markup], named name: String?, back: Int, losses: inout Losses) -> (
        CardLayout, ordinals: [Int]
    ) {
        let count = min(max(2, (fields.lastIndex { !$0.isEmpty } ?? 0) + 1), Note.mostFields)
        let numbers = fields.prefix(count).map { $0.find("{{c", from: $0.startIndex) == nil ? [] : Cloze($0).numbers }
        let gapped = numbers.indices.filter { numbers[$0].contains { $0 > 0 } }
        if let last = gapped.last {
            let ordinals = Set(numbers.joined()).filter { (1...Note.mostCards).contains($0) }.sorted().map { $0 - 1 }
            guard count > 2 || last > 0 else { return (.builtIn(orBasic: .gaps), ordinals) }
            // Words just before the text are its heading or its question.
            let heading = gapped[0] == 1 && fields[0].contains(32) ? ["{{\(Self.name(0))}}"] : []
            let text = (heading + gapped.map { "{{cloze:\(Self.name($0))}}" }).joined(separator: "<br>")
            let template = CardTemplate(showing: text, extra: last + 1 < count ? Self.name(last + 1) : nil)
            return (layout(name, .cloze, fields: max(count, fields.count), [template]), ordinals)
        }
        let lowered = name?.lowercased() ?? "basic"
        if let name, !lowered.hasPrefix("basic") { losses.add(.guessedType, named: name) }
        let back = back < fields.count && !fields[back].isEmpty ? back : 1
        let isOptional = lowered.hasPrefix("basic (optional reversed card)")
        let asksBoth = isOptional ? count > 2 && !fields[2].isEmpty : lowered.hasPrefix("basic (and reversed card)")
        let ordinals = asksBoth && back < fields.count && !fields[back].isEmpty ? [0, 1] : [0]
        guard count > 2 else { return (.builtIn(orBasic: ordinals.count > 1 ? .twoWay : .basic), ordinals) }
        let templates = [
            CardTemplate(name: "Card", asking: Self.name(back), from: Self.name(0)),
            CardTemplate(name: "Reverse", asking: Self.name(0), from: Self.name(back)),
        ]
        return (layout(name, .standard, fields: fields.count, Array(templates.prefix(ordinals.count))), ordinals)
    }

    private static func name(_ field: Int) -> String { "Field \(field + 1)" }

    private mutating func layout(_ name: String?, _ kind: NoteType.Kind, fields: Int, _ templates: [CardTemplate])
        -> CardLayout
    {
        let title = name?.printable.trimmed.keepingEnd(200) ?? ""
        let type = NoteType(
            implied: title.isEmpty ? "Imported notes" : title, kind: kind,
            fields: (0..<min(fields, Note.mostFields)).map(Self.name), templates: templates)
        let layout = known[type.id] ?? CardLayout(type)
        known[type.id] = layout
        return layout
    }
}
