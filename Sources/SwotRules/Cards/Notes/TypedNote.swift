/// A note as it is written in the editor, where every field is markup and a gap is a `<span data-card="NUMBER">`.
struct TypedNote: AutoConvertible {
    var type: ID<NoteType>
    var fields: [String]
    var tags: TypedTags

    init(_ note: Note, of layout: CardLayout) {
        type = note.type
        tags = TypedTags(all: note.tags)
        fields = layout.type.fields.indices.map { field in
            var html = note.html(ofField: field)
            if layout.type.isImported { html = html.withMediaIDs(from: note.files).withFewEntities }
            return layout.type.kind == .cloze ? Cloze(html).forEditor : html.text
        }
    }

    /// What saving makes of a note. A field that has not been touched stays exactly as it was.
    func applied(to old: Note, of oldLayout: CardLayout, as layout: CardLayout) throws(Invalid) -> Note {
        let (opened, names) = (TypedNote(old, of: oldLayout).fields, layout.type.fields)
        let isRecast = oldLayout.type.kind != layout.type.kind || oldLayout.type.isImported != layout.type.isImported
        var note = old
        (note.type, note.tags) = (type, tags.all)
        for (field, markup) in fields.enumerated() where field >= names.count || names[field].isEmpty {
            guard type != old.type, !Self.trimmed(markup).isEmpty else { continue }
            throw Invalid(.outOfRange, "This kind of card has too few fields. Empty the last ones first.")
        }
        let changed = fields.indices.filter { field in
            isRecast || old.fields.isEmpty || fields[field] != (field < opened.count ? opened[field] : "")
        }
        guard !changed.isEmpty else { return note }
        note.makeRich()
        for field in changed where field < max(names.count, old.fields.count) {
            if layout.type.kind != .occlusion { try Self.requireDescriptions(in: fields[field], beside: opened) }
            let html = Self.trimmed(Self.stored(fields[field], keepingGaps: layout.type.kind == .cloze))
            note[field] = layout.type.isImported ? Markup(html.utf8).withNames(from: old.files).text : html
        }
        let (before, after) = (Self.filesNamed(in: old), Self.filesNamed(in: note))
        note.files.removeAll { before.contains($0) && !after.contains($0) }
        return type == .basic || type == .twoWay ? try Self.checkedSides(of: note) : note
    }

    private static func filesNamed(in note: Note) -> [NamedFile] {
        note.fields.flatMap { Markup($0.utf8).mediaMentions.compactMap { $0.file(among: note.files) } }
    }

    /// A card is plain unless it needs markup, so that it reads well wherever it goes.
    private static func checkedSides(of note: Note) throws(Invalid) -> Note {
        var note = note
        let sides = [plain(note[0]), plain(note[1])].compactMap { $0 }
        note.isRich = sides.count < 2
        let (front, back) = note.isRich ? (note[0], note[1]) : (sides[0], sides[1])
        let text = try CardText(front: front, back: back, tags: [], isRich: note.isRich)
        note.fields = [text.front, text.back]
        return note
    }

    /// Writes each gap as `{{c1::…}}`, or fills it in. A gap within a gap is part of the outer one.
    private static func stored(_ markup: String, keepingGaps: Bool) -> String {
        var (text, gap, number) = ("", "", "")
        var areNumbered: [Bool] = []
        for piece in MarkupPiece.all(in: markup) {
            let isInGap = areNumbered.contains(true)
            if piece.name == "span" {
                let found = UInt16(piece.attribute("data-card"))
                areNumbered.append(found != nil)
                if let found, !isInGap { (gap, number) = ("", String(found)) }
                if found != nil { continue }
            } else if piece.name == "/span", areNumbered.popLast() == true {
                guard !areNumbered.contains(true) else { continue }
                text += keepingGaps && !trimmed(gap).isEmpty ? Cloze.gap(number, hiding: gap) : gap
                continue
            }
            if isInGap { gap += piece.source } else { text += piece.source }
        }
        return areNumbered.contains(true) ? text + gap : text
    }

    /// Without blank lines at its ends, and empty if there is nothing in it to see or hear.
    private static func trimmed(_ markup: String) -> String {
        func isBlank(_ piece: MarkupPiece?) -> Bool {
            piece?.name == "br" || piece?.name == "" && piece?.source.unescaped.trimmed == ""
        }
        var pieces = MarkupPiece.all(in: markup)[...]
        while isBlank(pieces.first) { pieces.removeFirst() }
        while isBlank(pieces.last) { pieces.removeLast() }
        return pieces.contains { $0.isContent } ? pieces.map { $0.source }.joined().trimmed : ""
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

    /// A picture that came without a description may stay so.
    private static func requireDescriptions(in markup: String, beside before: [String]) throws(Invalid) {
        for piece in MarkupPiece.all(in: markup) where piece.name == "img" && piece.attribute("alt").trimmed.isEmpty {
            guard !before.contains(where: { $0.holds(piece.attribute("src")) }) else { continue }
            throw Invalid(.noDescription, "Describe the picture in a few words, for anyone who cannot see it.")
        }
    }
}
