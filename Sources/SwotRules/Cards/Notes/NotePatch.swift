/// The parts of a note that one edit changes. Edits of different fields on two devices both hold.
public struct NotePatch: Equatable, Sendable, AutoWritable {  // json: omitted
    /// A changed field names the text that the learner saw. If the field says something else by the time the edit
    /// arrives, another device got there first, and its wording is kept beside the new one.
    struct Rewording: Equatable, AutoConvertible {  // json: omitted
        let field: Int  // json: in 0...199
        let text: String
        let was: String?
    }

    var changes: [Rewording] = []  // json: omitted
    /// Whether the new texts are HTML. Without it, they are whatever the note's are.
    var isRich: Bool?  // json: "rich"
    var tags: [String]?
    var type: ID<NoteType>?  // json: "noteType"
    /// Other wordings that the learner has seen and does not want.
    var dismissed: [OtherWording]?
    /// The names of files that the fields no longer show.
    var droppedFiles: [String]?
    /// The note's other cards, as far as the device knew of them. The server finds them for itself.
    public internal(set) var siblings: [ID<Card>] = []  // json: omitted

    /// Whether it changes what a field says.
    public var rewords: Bool { !changes.isEmpty }

    var isEmpty: Bool { changes.isEmpty && tags == nil && type == nil && dismissed == nil }

    func fill(_ note: inout Note) {
        if let dismissed { note.otherWordings.removeAll { dismissed.contains($0) } }
        if let droppedFiles { note.files.removeAll { droppedFiles.contains($0.name) } }
        note.tags = tags ?? note.tags
        note.type = type ?? note.type
        guard rewords else { return }
        if isRich == true { note.makeRich() }
        // Plain text can replace markup only if it replaces all of it.
        let isWhole = note.fields.indices.allSatisfy { field in changes.contains { $0.field == field } }
        let escapes = isRich == false && note.isRich && !isWhole
        for change in changes {
            let (old, new) = (note[change.field], escapes ? change.text.asWritten : change.text)
            guard new != old else { continue }
            if let seen = change.was, seen != old, !old.isEmpty, !note.isRich || seen.asWritten != old {
                note.keep(old, asOtherWordingOf: change.field)
            }
            note.otherWordings.removeAll { $0 == OtherWording(field: change.field, text: new) }
            note[change.field] = new
        }
        if isRich == false, isWhole { note.isRich = false }
    }
}

extension NotePatch: JSONReadable {
    /// The patch that turns one version of a note into another.
    init(from old: Note, to new: Note) {
        var comparable = old
        if new.isRich { comparable.makeRich() }
        for field in 0..<max(old.fields.count, new.fields.count) {
            guard new[field] != comparable[field] || comparable.isRich != new.isRich else { continue }
            changes.append(Rewording(field: field, text: new[field], was: old[field]))
        }
        if rewords { isRich = new.isRich }
        if new.tags != old.tags { tags = new.tags }
        if new.type != old.type { type = new.type }
        let dropped = old.files.filter { !new.files.contains($0) }
        if !dropped.isEmpty { droppedFiles = dropped.map { $0.name } }
    }

    /// Reads whichever parts are given.
    public init(json: JSON) throws(Invalid) {
        isRich = try json.read("rich")
        changes = try json.read("changes", or: [])
        for change in changes { _ = try Note.limit(isRich: isRich != false).check(change.text) }
        tags = try Tags.read(in: json)
        type = try json.read("noteType")
        dismissed = try json.read("dismissed")
        droppedFiles = try json.read("droppedFiles")
        siblings = try json.read("siblings", or: [])
        guard changes.count <= Note.mostFields, siblings.count < Note.mostCards, droppedFiles?.count ?? 0 <= 1000 else {
            throw Note.tooLong
        }
    }
}
