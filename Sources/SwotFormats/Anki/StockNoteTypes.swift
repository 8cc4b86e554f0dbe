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

    /// The type that suits a note, and the cards that it makes from it.
    static func match(_ note: AnkiNote, named name: String?, losses: inout Losses) -> (NoteType, ordinals: [Int]) {
        let lowered = name?.lowercased() ?? "basic"
        let isOptional = lowered.hasPrefix("basic (optional reversed card)")
        for field in note.fields.indices.dropFirst(isOptional ? 3 : 2) where !note[field].isEmpty {
            losses.add(.unshownField, named: "field \(field + 1)")
        }
        let deletions = Cloze(note[0]).numbers.filter { $0 > 0 }
        guard deletions.isEmpty else { return (cloze, deletions.sorted().map { $0 - 1 }) }
        if let name, !lowered.hasPrefix("basic") { losses.add(.guessedType, named: name) }
        let isReversed = isOptional ? !note[2].isEmpty : lowered.hasPrefix("basic (and reversed card)")
        return (twoSided, isReversed && !note[1].isEmpty ? [0, 1] : [0])
    }
}
