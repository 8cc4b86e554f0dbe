import SwotCore
import SwotFormats
import SwotRules
import SwotStore

/// Saves an import's cards into their stacks, a batch in each transaction.
struct CardSaver: Sendable {
    /// For each of the file's decks.
    let homes: [StackHomes.Home]
    private let stackHomes: StackHomes
    private let account: ID<Account>
    private let answers: [ID<Card>: [EarlierReviews.Review]]
    private let now: Instant
    private let layouts: CardLayouts
    private let types: [NoteType]

    init(
        _ spool: ImportSpool, from file: CardImport, for run: ImportRun, answers: [ID<Card>: [EarlierReviews.Review]],
        at now: Instant
    ) {
        (account, self.answers, self.now) = (run.account, answers, now)
        (layouts, types) = (spool.layouts, spool.types)
        stackHomes = StackHomes(spool, from: file, chosen: run.job.stack, at: now)
        homes = stackHomes.all
    }

    func save(_ cards: [SpooledCard], in db: Transaction) throws -> ImportOutcome {
        let changes = try Changes(db, account: account)
        var outcome = ImportOutcome()
        let fresh = cards.filter { !$0.isKnown }
        var stacks: [Int: StoredValue] = [:]
        for deck in Set(cards.map(\.deck)).sorted() {
            stacks[deck] = try stackHomes.make(deck: deck, with: changes)?.stored
        }
        // All are read before any is written, since writing one changes its siblings.
        let merges = try cards.filter(\.isKnown).map {
            try db.merge($0, of: account, layouts: layouts, answers: answers)
        }
        let merged = merges.compactMap { $0?.merge.card.note.type }
        try putTypes(Set(Set(fresh.map(\.type)).compactMap(ID.init) + merged), changes: changes)
        for merge in merges { try update(merge, changes: changes, outcome: &outcome) }
        try add(fresh.filter { stacks[$0.deck] != nil }, to: stacks, changes: changes, outcome: &outcome)
        try changes.finish()
        return outcome
    }

    private func putTypes(_ used: Set<ID<NoteType>>, changes: Changes) throws {
        for type in types where used.contains(type.id) {
            let held = try changes.db.noteType(type.id, of: account)
            if case let merged = type.replacing(held), merged != held { try changes.put(merged) }
        }
    }

    private func add(
        _ cards: [SpooledCard], to stacks: [Int: StoredValue], changes: Changes, outcome: inout ImportOutcome
    ) throws {
        guard !cards.isEmpty else { return }
        var values: [StoredValue] = []
        values.reserveCapacity(cards.count * 17)
        for (seq, card) in zip(changes.reserve(cards.count)..., cards) {
            let position = homes[card.deck].lastPosition + Int64(card.order + 1) * Card.spacing
            let addedAt = card.addedAt > 0 ? min(Instant(milliseconds: card.addedAt), now) : now
            values += [
                .integer(seq), .text(card.id), stacks[card.deck] ?? .null, .integer(position),
                Self.unlessEmpty(card.noteID),
                Self.unlessEmpty(card.type), card.ordinal.stored, .text(card.guid), .text(card.fields),
                Self.unlessEmpty(card.files), .text(card.tags), card.isRich.stored, card.mark.isSuspended.stored,
                .text(card.origin),
                card.earlier.isEmpty ? .null : .text(card.earlier), .integer(card.mark.number), addedAt.stored,
            ]
            outcome.reviews += card.reviewCount
        }
        try changes.db.insertCards(values, for: account)
        outcome.added += cards.count
        // The note that these join may have been edited here.
        for file in cards where file.match == .sibling {
            guard let id = ID<Card>(file.id), let card = try changes.db.card(id, of: account),
                let joined = try? changes.joining(card), joined.note.type == card.note.type, joined != card
            else { continue }
            try changes.put(joined)
        }
    }

    /// Cards that were stored apart bring their own tags and wordings to the note that they turn out to share.
    private func pooling(_ card: Card, in changes: Changes) throws -> Card {
        var card = card
        let theirs = try changes.joining(card).note
        card.note.otherWordings += theirs.otherWordings.filter { !card.note.otherWordings.contains($0) }
        card.note.tags = Array((card.note.tags + theirs.tags.filter { !card.note.tags.contains($0) }).prefix(50))
        return card
    }

    private static func unlessEmpty(_ text: String) -> StoredValue { text.isEmpty ? .null : .text(text) }

    private func update(_ merge: Transaction.Merge?, changes: Changes, outcome: inout ImportOutcome) throws {
        guard let (card, mark, merged) = merge else {
            outcome.unchanged += 1
            return
        }
        if merged.mark?.number != mark {
            try changes.db.setImportMark(merged.mark?.number, of: card.id)
        }
        guard merged.card != card else {
            outcome.unchanged += 1
            return
        }
        if merged.card.note == card.note {
            // A sibling may just have given it a newer note.
            try changes.put(card.note.type == .basic ? merged.card : changes.joining(merged.card))
        } else {
            try changes.put(
                withSiblings: merged.card.note.id == card.note.id ? merged.card : pooling(merged.card, in: changes))
        }
        outcome.reviews += merged.newReviews
        if card.isDeleted { outcome.added += 1 } else { outcome.updated += 1 }
    }
}

extension Transaction {
    typealias Merge = (before: Card, mark: Int64?, merge: CardMerge)

    /// What a file would make of a card that the account has, unless it is to be left alone.
    func merge(
        _ file: SpooledCard, of account: ID<Account>, layouts: CardLayouts, answers: [ID<Card>: [EarlierReviews.Review]]
    )
        throws -> Merge?
    {
        guard file.match != .leftAlone else { return nil }
        let found: (Card, Int64?)? = try first(
            """
            SELECT \(fixed: Card.columns), import_mark FROM cards WHERE id = \(file.id) AND account_id || '' = \(account)
                AND EXISTS (SELECT 1 FROM stacks WHERE stacks.id = stack_id AND stacks.deleted = 0 AND follows IS NULL)
            """
        ) { (try Card(&$0), try $0.next()) }
        guard let (card, mark) = found else { return nil }
        return (
            card, mark,
            try CardMerge(
                card, mark: mark.map(ImportMark.init), file: file, layouts: layouts, answers: answers[card.id] ?? [])
        )
    }
}
