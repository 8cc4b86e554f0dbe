import SwotFormats
import SwotRules

/// A note that the account has, brought up to date from a file. A wording that was written here is offered back.
struct NoteMerge {
    private(set) var note: Note
    private(set) var ordinal: Int
    /// Whether the file's words were passed over, because it lacks pictures or sounds that the note has.
    private(set) var isPoorer = false

    /// `last` is what the file said when it was last imported.
    init(_ stored: Card, last: ImportMark?, file: SpooledCard, layouts: CardLayouts) throws {
        (note, ordinal) = (stored.note, stored.ordinal)
        let incoming = try file.note
        let (own, theirs) = (layouts[note.type], layouts[incoming.type])
        let isChanged = file.mark.sides != last?.sides
        let isEdited = !Self.saysWhatWasImported(stored, last: last, layout: own)
        // A package's fields name their files, so they keep those that the note has.
        let keepsFiles = theirs.type.isImported && own.type.isImported
        isPoorer = file.lacksMedia && !keepsFiles && note.media.count > incoming.media.count
        if incoming.type != note.type, file.match == .byOrigin, Self.gives(theirs.type, to: own.type) {
            guard !isPoorer, isChanged || note.guid != incoming.guid || keepsFiles else { return }
            adopt(incoming, ordinal: file.ordinal, from: own, to: theirs, keepingOld: isEdited)
        } else if isChanged, !isPoorer {
            // A card that went out as only a front and a back says nothing about its note's fields.
            let isDrawn = incoming.type == .basic && note.type != .basic && incoming.guid.hasPrefix("swot:")
            guard !isDrawn, file.ordinal == ordinal else { return }
            let isExact = incoming.type == note.type && last != nil && file.match == .byOrigin
            reword(as: incoming, isExact: isExact, keepingOld: isEdited)
        }
        if file.match == .byOrigin, note.guid.isEmpty, note.type == incoming.type { note.guid = incoming.guid }
        if keepsFiles { add(incoming.files) }
    }

    /// A card that was imported before there were notes was marked by its sides as they are drawn.
    private static func saysWhatWasImported(_ card: Card, last: ImportMark?, layout: CardLayout) -> Bool {
        guard let last else { return false }
        if ImportMark.sides(of: card.note.fields) == last.sides { return true }
        guard card.note.type.isBuiltIn else { return false }
        let text = layout.text(of: card.note, ordinal: card.ordinal, deck: "")
        return ImportMark.sides(of: [text.front, text.back]) == last.sides
    }

    /// A type that was only guessed never replaces one that came from Anki, or that the learner chose.
    private static func gives(_ new: NoteType, to old: NoteType) -> Bool {
        new.isImported || old.id == .basic
            || !old.isImported && !old.id.isBuiltIn && new.fields.starts(with: old.fields)
    }

    private mutating func adopt(
        _ incoming: Note, ordinal: Int, from own: CardLayout, to theirs: CardLayout, keepingOld: Bool
    ) {
        let (old, oldSides) = (note, own.sideFields(of: self.ordinal))
        let newSides = theirs.sideFields(of: ordinal)
        (note, self.ordinal) = (incoming, ordinal)
        note.tags = old.tags
        if theirs.type.isImported { add(old.files) }
        guard keepingOld else { return }
        if old.isRich { note.makeRich() }
        for field in old.fields.indices {
            let name = field < own.type.fields.count ? own.type.fields[field] : ""
            var place = min(field, theirs.type.fields.count - 1)
            if old.type.isBuiltIn, let oldSides, let newSides {
                place = field == oldSides.front ? newSides.front : newSides.back
            } else if let same = theirs.type.fields.firstIndex(of: name) {
                place = same
            }
            keep(field, of: old, at: place)
        }
    }

    /// Unless the file `isExact`, it has been through HTML and back, and a field that only looks different is left.
    private mutating func reword(as incoming: Note, isExact: Bool, keepingOld: Bool) {
        let old = note
        let changed = incoming.fields.indices.filter { field in
            isExact
                ? incoming[field] != old[field] || incoming.isRich != old.isRich
                : Self.gist(ofField: field, in: incoming) != Self.gist(ofField: field, in: old)
        }
        guard !changed.isEmpty else { return }
        var incoming = incoming
        if isExact, old.otherWordings.isEmpty, !keepingOld, changed.count == old.fields.count {
            note.isRich = incoming.isRich
        } else if incoming.isRich || note.isRich {
            incoming.makeRich()
            note.makeRich()
        }
        for field in changed {
            note[field] = incoming[field]
            if keepingOld { keep(field, of: old, at: field) }
        }
        add(incoming.files)
    }

    private mutating func keep(_ field: Int, of old: Note, at place: Int) {
        guard !old[field].isEmpty, Self.gist(ofField: field, in: old) != Self.gist(ofField: place, in: note) else {
            return
        }
        var old = old
        if note.isRich { old.makeRich() }
        note.keep(old[field], asOtherWordingOf: place)
    }

    private mutating func add(_ files: [NamedFile]) {
        for file in files where !note.files.contains(where: { $0.name == file.name }) { note.files.append(file) }
    }

    /// A field's letters, gaps and files.
    private static func gist(ofField field: Int, in note: Note) -> [String] {
        let html = Markup((note.isRich ? note[field] : "").utf8)
        var note = note
        // `[sound:x]` is only text, unless there is such a file.
        if note.isRich, note.files.isEmpty { note[field] = note[field].swapping("[sound:", for: "&#91;sound:") }
        let letters = note.words(ofField: field).unicodeScalars.filter { !$0.isBlank && $0.value > 32 }
        let files = html.mediaMentions.compactMap { $0.id(among: note.files)?.description }
        return [String(String.UnicodeScalarView(letters))] + Cloze(html).numbers.map(String.init) + files
    }
}
