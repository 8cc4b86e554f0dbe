/// One thing to do to many cards.
enum BulkChange: String, CaseIterable, JSONConvertible {
    case tag, untag, move, suspend, unsuspend, delete

    /// Whether it changes what a followed stack's author decides.
    var needsOwnStack: Bool { self != .suspend && self != .unsuspend }

    /// The edit of one card and the edit that takes it back, or `nil` when the card is as wanted already.
    func edits(of card: Card, tags: [String], to stack: ID<Stack>?, position: Int64) throws(Invalid)
        -> (made: CardEdit, undo: CardEdit)?
    {
        var (made, undo) = (CardPatch(), CardPatch())
        switch self {
        case .delete: return card.isDeleted ? nil : (.delete, .restore)
        case .tag, .untag:
            let old = card.text.tags
            let new = self == .tag ? old + tags.filter { !old.contains($0) } : old.filter { !tags.contains($0) }
            guard new.count != old.count else { return nil }
            (made.tags, undo.tags) = (try Tags.check(new), old)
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
