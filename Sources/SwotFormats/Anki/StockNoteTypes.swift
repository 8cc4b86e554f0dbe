/// Stand-ins for the note types that every copy of Anki has, since a text export names a type but does not define it.
enum StockNoteTypes {
    private static let twoSided = {
        let type = NoteType(name: "Basic", isCloze: false, fields: ["A", "B"])
        type.addTemplate("Forward", front: "{{A}}", back: "{{FrontSide}}{{B}}")
        type.addTemplate("Reverse", front: "{{B}}", back: "{{FrontSide}}{{A}}")
        return type
    }()

    private static let cloze = {
        let type = NoteType(name: "Cloze", isCloze: true, fields: ["A", "B"])
        type.addTemplate("Cloze", front: "{{cloze:A}}", back: "{{cloze:A}}<br>{{B}}")
        return type
    }()

    /// A note whose gaps are in later fields, laid out as the cloze type expects: its text, its extra, and the rest.
    static func gapsFirst(_ fields: [Markup]) -> [Markup] {
        let gapped = fields.indices.filter {
            fields[$0].find("{{c", from: fields[$0].startIndex) != nil && !Cloze(fields[$0]).numbers.isEmpty
        }
        guard let last = gapped.last, last > 0 else { return fields }
        // Words just before the text are its heading or its question.
        let shown = gapped[0] == 1 && fields[0].contains(32) ? [0] + gapped : gapped
        let text = Markup(shown.map { fields[$0] }.joined(separator: "<br>".utf8))
        let rest = fields.indices.filter { !shown.contains($0) && $0 != last + 1 }
        return [text, fields.dropFirst(last + 1).first ?? []] + rest.map { fields[$0] }
    }

    /// The type that suits a note, and the cards that it makes from it. `written` has its fields in the file's order.
    static func match(_ note: AnkiNote, written: [Markup], named name: String?, losses: inout Losses) -> (
        NoteType, ordinals: [Int]
    ) {
        let lowered = name?.lowercased() ?? "basic"
        let isOptional = lowered.hasPrefix("basic (optional reversed card)")
        for field in note.fields.indices.dropFirst(isOptional ? 3 : 2) where !note[field].isEmpty {
            let place = written == note.fields ? field : written.firstIndex(of: note[field]) ?? field
            losses.add(.unshownField, named: "field \(place + 1)")
        }
        let deletions = Cloze(note[0]).numbers.filter { $0 > 0 }
        guard deletions.isEmpty else { return (cloze, deletions.sorted().map { $0 - 1 }) }
        if let name, !lowered.hasPrefix("basic") { losses.add(.guessedType, named: name) }
        let isReversed = isOptional ? !note[2].isEmpty : lowered.hasPrefix("basic (and reversed card)")
        return (twoSided, isReversed && !note[1].isEmpty ? [0, 1] : [0])
    }
}
