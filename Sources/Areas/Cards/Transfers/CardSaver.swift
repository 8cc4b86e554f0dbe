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

    init(
        _ spool: ImportSpool, from file: CardImport, for run: ImportRun, answers: [ID<Card>: [EarlierReviews.Review]],
        at now: Instant
    ) {
        (account, self.answers, self.now) = (run.account, answers, now)
        stackHomes = StackHomes(spool, from: file, chosen: run.job.stack, at: now)
        homes = stackHomes.all
    }

    func save(_ cards: [SpooledCard], in db: Transaction) throws -> ImportOutcome {
        let changes = try Changes(db, account: account)
        var outcome = ImportOutcome()
        let fresh = cards.filter { $0.match == .new }
        var stacks: [Int: StoredValue] = [:]
        for deck in Set(cards.map(\.deck)).sorted() {
            stacks[deck] = try stackHomes.make(deck: deck, with: changes)?.stored
        }
        try add(fresh.filter { stacks[$0.deck] != nil }, to: stacks, changes: changes, outcome: &outcome)
        for card in cards where card.match != .new { try update(card, changes: changes, outcome: &outcome) }
        try changes.finish()
        return outcome
    }

    private func add(
        _ cards: [SpooledCard], to stacks: [Int: StoredValue], changes: Changes, outcome: inout ImportOutcome
    ) throws {
        guard !cards.isEmpty else { return }
        var values: [StoredValue] = []
        values.reserveCapacity(cards.count * 12)
        for (seq, card) in zip(changes.reserve(cards.count)..., cards) {
            let position = homes[card.deck].lastPosition + Int64(card.order + 1) * Card.spacing
            values += [
                .integer(seq), .text(card.id), stacks[card.deck] ?? .null, .integer(position), .text(card.front),
                .text(card.back), .text(card.tags), card.isRich.stored, card.mark.isSuspended.stored,
                .text(card.origin),
                card.earlier.isEmpty ? .null : .text(card.earlier), .integer(card.mark.number),
            ]
            outcome.reviews += card.reviewCount
        }
        try changes.db.insertCards(values, for: account, at: now)
        outcome.added += cards.count
    }

    private func update(_ file: SpooledCard, changes: Changes, outcome: inout ImportOutcome) throws {
        guard let (card, mark, merged) = try changes.db.merge(file, of: account, answers: answers) else {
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
        try changes.put(merged.card)
        outcome.reviews += merged.newReviews
        if card.isDeleted { outcome.added += 1 } else { outcome.updated += 1 }
    }
}

extension Transaction {
    /// What a file would make of a card that the account has, unless it is to be left alone.
    func merge(_ file: SpooledCard, of account: ID<Account>, answers: [ID<Card>: [EarlierReviews.Review]]) throws
        -> (before: Card, mark: Int64?, merge: CardMerge)?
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
            try CardMerge(card, mark: mark.map(ImportMark.init), file: file, answers: answers[card.id] ?? [])
        )
    }
}
