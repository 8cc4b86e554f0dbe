import SwotCore
import SwotFormats
import SwotRules
import SwotStore

/// Saves an import's cards into their stacks, a batch in each transaction.
struct CardSaver: Sendable {
    struct Home: Sendable {
        /// As it is to be made, if the account does not have it.
        let stack: Stack
        let lastPosition: Int64
    }

    /// For each of the file's decks.
    let homes: [Home]
    private let account: ID<Account>
    private let answers: [ID<Card>: [EarlierReviews.Review]]
    private let now: Instant

    init(
        _ spool: ImportSpool, from file: CardImport, for run: ImportRun, answers: [ID<Card>: [EarlierReviews.Review]],
        at now: Instant
    ) {
        (account, self.answers, self.now) = (run.account, answers, now)
        let held = spool.holdings.stacks
        let imported = held.filter { $0.value.importedCards > 0 && !$0.value.isFollowed }
        let byTitle = Dictionary(imported.map { ($0.value.title, $0.key) }, uniquingKeysWith: min)
        // New stacks are listed in the order of their names, so a deck comes just before those inside it.
        let ranks = Dictionary(zip(spool.decks.map(\.title).sorted(), Int64(0)...)) { $1 }
        homes = spool.decks.map { deck in
            // Where most of a deck's cards are is still its stack after that has been renamed.
            let usual = deck.known.filter { deck.newCards == 0 || held[$0.key]?.isFollowed == false }
                .max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
            let id = run.job.stack ?? usual ?? byTitle[deck.title] ?? .new()
            let time = Instant(milliseconds: now.milliseconds + ranks[deck.title, default: 0])
            return Home(
                stack: file.stack(titled: held[id]?.title ?? deck.title, id: id, at: time),
                lastPosition: held[id]?.lastPosition ?? 0)
        }
    }

    func save(_ cards: [SpooledCard], in db: Transaction) throws -> ImportOutcome {
        let changes = try Changes(db, account: account)
        var outcome = ImportOutcome()
        let fresh = cards.filter { $0.match == .new }
        var stacks: [Int: StoredValue] = [:]
        for deck in Set(fresh.map(\.deck)).sorted() {
            let stack = homes[deck].stack
            let found = try db.stack(stack.id, of: account)
            if found == nil { try changes.put(stack) }
            // A stack that is deleted while it is being filled stays deleted.
            if found?.isDeleted != true { stacks[deck] = stack.id.stored }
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
