import SwotCore
import SwotRules
import SwotStore

/// What one device deletes while another writes. Deleting takes only what the deleter had seen, and the rest goes to a
/// recovered stack, whichever of the two reaches the server first.
extension Changes {
    private static let erased = Invalid(.cardErased, "The card was deleted too long ago to bring back.")

    /// What a deleter knew of.
    private struct Sight {
        let cursor: Cursor
        /// Every card that was not written by this device after the cursor.
        let device: ID<Device>
        /// A program that does not say what it saw may have added the cards itself, by another route.
        let isGuessed: Bool

        var missed: SQL {
            """
            deleted = 0 AND COALESCE(written_seq, seq) > \(cursor.seq)
                AND COALESCE(written_by, \(isGuessed ? device.description : "")) <> \(device)
            """
        }
    }

    private func sight(of event: Event, sentWith cursor: Cursor?) -> Sight? {
        let seen = if let text = event.seen { Cursor(text) } else { cursor }
        guard let seen, seen.seq < start.seq else { return nil }
        return Sight(cursor: seen, device: event.device, isGuessed: event.seen == nil)
    }

    package func take(_ edit: StackEdit, of id: ID<Stack>, in event: Event, sentWith cursor: Cursor?) throws {
        if edit == .delete, let sight = sight(of: event, sentWith: cursor), let stack = try db.stack(id, of: account),
            !stack.isDeleted, stack.follows == nil, try holds(sight.cursor)
        {
            let missed: [ID<Card>] = try db.all("SELECT id FROM cards WHERE stack_id = \(id) AND \(sight.missed)") {
                try $0.next()
            }
            if !missed.isEmpty { try recover(missed, from: id, at: event.at) }
        }
        try self.edit(id, edit, at: event.at)
    }

    package func take(_ edit: CardEdit, of id: ID<Card>, in event: Event) throws {
        try take(edit, of: id, stored: db.card(id, of: account), in: event)
        // A note whose stack was deleted as it was being written is recovered with all of its cards.
        for sibling in edit.rewords ? edit.siblings : [] {
            let isStackGone = try db.exists(
                """
                SELECT 1 FROM cards JOIN stacks ON stacks.id = stack_id
                WHERE cards.id = \(sibling) AND cards.account_id || '' = \(account) AND stacks.deleted = 1
                """)
            if isStackGone { try take(edit, of: sibling, stored: db.card(sibling, of: account), in: event) }
        }
    }

    private func take(_ edit: CardEdit, of id: ID<Card>, stored: Card?, in event: Event) throws {
        var current = stored
        if let stored, stored.isDeleted {
            guard let kept = try revive(stored, for: edit, in: event) else { return }
            current = kept
        } else if let stored, edit == .delete, let sight = sight(of: event, sentWith: nil),
            try db.exists("SELECT 1 FROM cards WHERE id = \(id) AND \(sight.missed)"), try holds(sight.cursor)
        {
            return try recover([id], from: stored.stack, at: event.at)
        }
        if case .change(let patch) = edit, edit.rewords, var card = current {
            let layouts = try db.layouts(for: [card], of: account)
            patch.reword(&card, by: layouts[card.note.type], deck: layouts.deck(of: card))
            current = card
        }
        guard let card = edit.applied(to: current, id: id, at: event.at) else { throw Self.noCard }
        guard let stored else {
            // Nothing can share the note of a plain card that has only just been written.
            return try put(card.note.type == .basic && card.note.id == id.note ? card : joining(card))
        }
        if card.note != stored.note { try put(withSiblings: card) } else if card != stored { try put(card) }
    }

    /// A deleted card as an edit should find it, or `nil` when nothing is left to edit.
    private func revive(_ stored: Card, for edit: CardEdit, in event: Event) throws -> Card? {
        var card = stored
        let isStackGone = try db.stack(card.stack, of: account)?.isDeleted != false
        if let whole = event.whole {
            if edit.rewords || edit.moves && isStackGone {
                card.isDeleted = false
                if !edit.moves { card.stack = try recoveredStack(for: card.stack, at: event.at) }
            }
            if stored.isErased, edit == .restore || !card.isDeleted {
                card.note = whole
                card = try joining(card)
            }
        }
        guard card.isErased else { return card }
        if edit == .restore, !isStackGone { throw Self.erased }
        return nil
    }

    private func recover(_ cards: [ID<Card>], from stack: ID<Stack>, at time: Instant) throws {
        let home = try recoveredStack(for: stack, at: time)
        for (seq, id) in zip(reserve(cards.count)..., cards) {
            try db.run(
                """
                UPDATE cards SET written_seq = COALESCE(written_seq, seq), seq = \(seq), stack_id = \(home)
                WHERE id = \(id)
                """)
        }
    }

    /// The stack for the cards that are saved from another. It has none of that one's words, which are deleted.
    func recoveredStack(for id: ID<Stack>, at time: Instant) throws -> ID<Stack> {
        let known: ID<Stack>? = try db.value(
            """
            SELECT home.id FROM stacks JOIN stacks home ON home.id = stacks.recovered_as
            WHERE stacks.id = \(id) AND home.deleted = 0
            """)
        if let known { return known }
        var home = Stack(id: .new(), addedAt: time)
        home.title = "Recovered cards"
        home.description = "You wrote these cards on one device, and they were deleted on another. Swot kept them here."
        home.starter = Stack.recovered
        if let old = try db.stack(id, of: account) {
            (home.frontLanguage, home.backLanguage) = (old.frontLanguage, old.backLanguage)
            home.plan.scheduler = old.plan.scheduler
        }
        try put(home)
        try db.run("UPDATE stacks SET recovered_as = \(home.id) WHERE id = \(id)")
        return home.id
    }
}
