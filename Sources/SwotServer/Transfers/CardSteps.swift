import SwotRules
import SwotStore

extension Store {
    /// What the learner has done with each card: of one stack, or of all. It is read a page at a time.
    func cardSteps(of account: ID<Account>, in stack: ID<Stack>? = nil) async throws -> [ID<Card>: [Event]] {
        var (steps, after): ([ID<Card>: [Event]], Int64) = ([:], 0)
        while true {
            let query: SQL = """
                SELECT events.seq, card_id, body FROM events JOIN cards ON cards.id = card_id
                WHERE events.account_id = \(account) AND events.seq > \(after) AND body IS NOT NULL
                    AND stack_id = COALESCE(\(stack), stack_id)
                ORDER BY events.seq LIMIT 5000
                """
            let page: [(seq: Int64, card: ID<Card>, event: Event)] = try await read {
                try $0.all(query) { (try $0.next(), try $0.next(), try $0.nextJSON()) }
            }
            guard let last = page.last else { return steps }
            for row in page { steps[row.card, default: []].append(row.event) }
            after = last.seq
        }
    }
}
