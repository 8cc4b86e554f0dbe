/// One thing to do to many cards.
enum BulkChange: String, CaseIterable, JSONConvertible {
    case tag, untag, move, suspend, unsuspend, delete

    /// Whether it changes what a followed stack's author decides.
    var needsOwnStack: Bool { self != .suspend && self != .unsuspend }

    /// A note with the tags that this gives it, or `nil` when it has them already.
    func retagged(_ note: Note, with tags: [String]) throws(Invalid) -> Note? {
        guard self == .tag || self == .untag else { return nil }
        let old = note.tags
        let new = self == .tag ? old + tags.filter { !old.contains($0) } : old.filter { !tags.contains($0) }
        var changed = note
        changed.tags = try Tags.check(new)
        return changed.tags == note.tags ? nil : changed
    }

    /// The edit of one card and the edit that takes it back, or `nil` when the card is as wanted already.
    func edits(of card: Card, to stack: ID<Stack>?, position: Int64) -> (made: CardEdit, undo: CardEdit)? {
        var (made, undo) = (CardPatch(), CardPatch())
        switch self {
        case .delete: return card.isDeleted ? nil : (.delete, .restore)
        case .tag, .untag: return nil
        case .move:
            guard stack != card.stack else { return nil }
            (made.stack, made.position, undo.stack, undo.position) = (stack, position, card.stack, card.position)
        case .suspend, .unsuspend:
            guard card.isSuspended != (self == .suspend) else { return nil }
            (made.isSuspended, undo.isSuspended) = (!card.isSuspended, card.isSuspended)
        }
        return (.change(made), .change(undo))
    }
}
