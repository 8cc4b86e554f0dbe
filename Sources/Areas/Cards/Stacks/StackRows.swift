import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Stack {
    package static let columns: StaticString =
        """
        id, added_at, deleted, title, description, tags, front_language, back_language, new_per_day, calendar, starter,
        plan, best_match, follows, parent
        """

    package init(_ row: inout Row) throws {
        self.init(id: try row.next(), addedAt: try row.next())
        isDeleted = try row.next()
        title = try row.next()
        description = try row.next()
        tags = try row.nextJSON()
        frontLanguage = try row.next()
        backLanguage = try row.next()
        newPerDay = try row.next()
        if let text = try row.next(String?.self) { calendar = try LeitnerCalendar(json: JSON(parsing: text)) }
        starter = try row.next()
        if let text = try row.next(String?.self) { plan = try StudyPlan(json: JSON(parsing: text)) }
        bestMatch = try row.next()
        follows = try row.next()
        parent = try row.next()
    }
}

extension Transaction {
    /// One of the account's stacks, even a deleted one.
    package func stack(_ id: ID<Stack>, of account: ID<Account>) throws -> Stack? {
        try first("SELECT \(fixed: Stack.columns) FROM stacks WHERE id = \(id) AND account_id = \(account)", Stack.init)
    }

    package func liveStacks(of account: ID<Account>) throws -> [Stack] {
        try all("SELECT \(fixed: Stack.columns) FROM stacks WHERE account_id = \(account) AND deleted = 0", Stack.init)
    }

    /// Whether putting a stack inside another would make a circle, or a tree that is too deep.
    func wouldTangle(_ id: ID<Stack>, inside parent: ID<Stack>, of account: ID<Account>) throws -> Bool {
        var above = parent
        for _ in 1..<StackTree.deepest where above != id {
            let query: SQL =
                "SELECT parent FROM stacks WHERE id = \(above) AND account_id = \(account) AND parent IS NOT NULL"
            guard let next: ID<Stack> = try value(query) else { return false }
            above = next
        }
        return true
    }

    func stacks(of account: ID<Account>, page: PageRequest) throws -> [Stack] {
        try all(
            """
            SELECT \(fixed: Stack.columns) FROM stacks
            WHERE account_id = \(account) AND deleted = 0 AND (added_at, id) > (\(page.after.number), \(page.after.id))
            ORDER BY added_at, id LIMIT \(page.rowsToFetch)
            """, Stack.init)
    }

    /// Says no, and changes nothing, when the id belongs to another account.
    func save(_ stack: Stack, for account: ID<Account>, seq: Int64) throws -> Bool {
        let calendar = stack.calendar == .standard ? nil : stack.calendar.json.text
        return try changes(
            """
            INSERT INTO stacks (account_id, seq, \(fixed: Stack.columns))
            VALUES (\(account), \(seq), \(stack.id), \(stack.addedAt), \(stack.isDeleted), \(stack.title),
                \(stack.description), \(stack.tags.json.text), \(stack.frontLanguage), \(stack.backLanguage),
                \(stack.newPerDay), \(calendar), \(stack.starter), \(stack.plan.json.text), \(stack.bestMatch),
                \(stack.follows), \(stack.parent))
            ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, deleted = excluded.deleted, title = excluded.title,
                description = excluded.description, tags = excluded.tags, front_language = excluded.front_language,
                back_language = excluded.back_language, new_per_day = excluded.new_per_day,
                calendar = excluded.calendar, starter = excluded.starter, plan = excluded.plan,
                best_match = excluded.best_match, follows = excluded.follows, parent = excluded.parent
            WHERE stacks.account_id = excluded.account_id
            """)
    }

    func liveStack(_ id: ID<Stack>, of learner: Learner) throws -> Stack {
        guard let stack = try stack(id, of: learner.id), !stack.isDeleted else { throw Problem.notFound }
        return stack
    }
}
