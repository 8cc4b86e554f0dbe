import SwotCore
import SwotRules
import SwotStore

extension Card {
    /// How many seconds a deleted card can be brought back for.
    static let grace = 30 * 86_400
}

extension Transaction {
    /// Leaves a card nothing but its ids and its place. The row stays, so that answers still on their way are taken.
    private static let wiping: StaticString = """
        deleted = 1, fields = '[]', note_type = NULL, guid = '', files = NULL, \
        tags = '[]', other_wordings = '[]', origin = '', earlier = NULL, \
        import_mark = NULL, deleted_at = NULL
        """

    /// With `seq` at 0 a deleted stack's cards are never sent to a device, which drops them when it hears of the stack.
    func eraseCards(in stack: ID<Stack>) throws { try begin(Chore(kind: .deletedStack, subject: stack.description)) }

    /// Gives the place to go on from, unless it has come to the end.
    func eraseSomeCards(in stack: String, after start: String) throws -> String? {
        guard let account: ID<Account> = try value("SELECT account_id FROM stacks WHERE id = \(stack)") else {
            return nil
        }
        var place = PageRequest.Place(start) ?? .init(number: .min)
        while true {
            let rest: SQL = "stack_id = \(stack) AND (position, id) > (\(place.number), \(place.id))"
            let cards = try all(
                "SELECT position, id FROM cards WHERE \(rest) ORDER BY position, id LIMIT \(Slice.step)"
            ) {
                PageRequest.Place(number: try $0.next(), id: try $0.next())
            }
            guard let last = cards.last else { return nil }
            guard !slice.isUsedUp else { return place.text }
            let some: SQL = "\(rest) AND (position, id) <= (\(last.number), \(last.id))"
            try eraseQuotes(of: "SELECT id FROM cards WHERE \(some)", by: account)
            try run("UPDATE cards SET seq = 0, \(fixed: Self.wiping) WHERE \(some)")
            slice.use(rows: cards.count)
            place = last
        }
    }

    /// Wipes some of the cards whose time is up, as changes, so that devices drop the text too. Says if there were any.
    fileprivate func eraseDeletedCards(at now: Instant) throws -> Bool {
        try run("UPDATE cards SET deleted_at = \(now) WHERE deleted_at = 0")
        let due: [(account: ID<Account>, card: ID<Card>)] = try all(
            "SELECT account_id, id FROM cards WHERE deleted_at <= \(now.adding(seconds: -Card.grace)) LIMIT 500"
        ) { (try $0.next(), try $0.next()) }
        for (account, rows) in Dictionary(grouping: due, by: \.account) {
            let changes = try Changes(self, account: account)
            for (seq, row) in zip(changes.reserve(rows.count)..., rows) {
                try run("UPDATE cards SET seq = \(seq), \(fixed: Self.wiping) WHERE id = \(row.card)")
                try eraseQuotes(of: "\(row.card)", by: account)
            }
            try changes.finish()
        }
        return !due.isEmpty
    }
}

extension Services {
    func eraseDeletedCards() async throws {
        let now = clock.now
        let isAnyDue = try await store.read {
            try $0.exists("SELECT 1 FROM cards WHERE deleted_at <= \(now.adding(seconds: -Card.grace)) LIMIT 1")
        }
        while isAnyDue, !Task.isCancelled, try await store.write({ try $0.eraseDeletedCards(at: now) }) {}
    }
}

extension Chore.Kind {
    static let deletedStack = Self("deletedStack") { try $0.eraseSomeCards(in: $1, after: $2) }
}
