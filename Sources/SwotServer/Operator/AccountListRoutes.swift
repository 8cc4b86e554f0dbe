import SwotHTTP
import SwotRules
import SwotStore

/// An account as the operator sees it. It holds none of the learner's work.
private struct ListedAccount: Codable {
    let id: ID<Account>
    let username: String
    let name: String
    let role: Role
    let isChild: Bool
    /// Whether they are under 18, and so can have parents linked.
    let mayHaveParents: Bool
    let isSuspended: Bool
    let joinedAt: Instant
    let seenAt: Instant?
    let mediaBytes: Int
    /// Left out when it has the usual quota.
    let quotaMegabytes: Int?
}

private struct OwnQuota: Decodable, RequestBody {
    /// Leave it out for the usual quota.
    let megabytes: Int?
}

private struct MadeResetLink: Codable, Reply {
    let path: String
}

extension API {
    static var accountList: [Endpoint] {
        [
            Endpoint("GET", "operator/accounts", "List the accounts, newest first (operator)") { call, learner in
                try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.listAccounts(for: call.request, at: call.now)
                }
            }.paged.asking("q", "Part of a name or username.").asking("order", "`storage` puts the biggest first."),

            Endpoint(
                "PUT", "operator/accounts/:id/quota", "Give an account its own quota (operator)", takes: OwnQuota.self
            ) {
                call, learner in
                try await call.store.write { db in
                    let id = try db.account(in: call.request, for: learner)
                    try db.run(
                        "UPDATE accounts SET quota_megabytes = \(try call.body.megabytes.map(Quota.check)) WHERE id = \(id)"
                    )
                }
                return Nothing()
            },

            Endpoint("PUT", "suspensions/:id", "Suspend an account (operator)") { call, learner in
                call.services.disconnect(
                    try await call.store.write {
                        try $0.suspend($0.account(in: call.request, for: learner), at: call.now)
                    })
                return Nothing()
            },

            // These two ask for the operator's password, since a browser left open must not hand over every account.
            Endpoint(
                "POST", "operator/accounts/:id/reset-link", "Make a link that sets a new password (operator)",
                takes: Confirmation.self
            ) { call, learner in
                let id = try await call.confirmedAccount(for: learner)
                let secret = try await call.store.write {
                    try $0.addLink(.reset, for: id, lasting: 86_400, at: call.now)
                }
                log("The operator made a reset link.", as: .info, ["account": id.json])
                return MadeResetLink(path: "/reset-password#" + secret)
            }.creating,

            Endpoint(
                "POST", "operator/accounts/:id/deletion", "Delete an account for good (operator)",
                takes: Confirmation.self
            ) { call, learner in
                let id = try await call.confirmedAccount(for: learner)
                guard id != learner.id else {
                    throw Problem(409, "operator", "Delete your own account under Me, Account.")
                }
                try await call.services.deleteAccount(id, at: call.now)
                log("The operator deleted an account.", as: .info, ["account": id.json])
                return Nothing()
            },
        ]
    }
}

extension Call<Confirmation> {
    fileprivate func confirmedAccount(for learner: Learner) async throws -> ID<Account> {
        let id = try await services.store.read { try $0.account(in: request, for: learner) }
        try await confirm(learner, password: body.password)
        return id
    }
}

extension Transaction {
    fileprivate func account(in request: Request, for learner: Learner) throws -> ID<Account> {
        try require(.operator, of: learner)
        return try person(request.id(Account.self)).id
    }

    fileprivate func listAccounts(for request: Request, at now: Instant) throws -> Page<ListedAccount> {
        let page = try PageRequest(request)
        let typed = try TextLimit("The search", longest: 200, isOptional: true).check(request.query("q") ?? "")
        // SQLite lowers only ASCII, so the name is also tried as it was typed.
        let (exact, folded) = (Self.pattern(typed), Self.pattern(typed.folded))
        let bytes: SQL = """
            (SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM media JOIN media_files ON hash = file
                WHERE account_id = accounts.id)
            """
        let rank: SQL = request.query("order") == "storage" ? bytes : "created_at"
        let rows = try all(
            """
            SELECT rank, id, username, name, role, created_at,
                (SELECT MAX(used_at) FROM sign_ins WHERE account_id = accounts.id), \(bytes), quota_megabytes
            FROM (
                SELECT * FROM (SELECT *, \(rank) AS rank FROM accounts) ranked
                WHERE (rank, id) < (\(page.before), \(page.after.id)) AND (username_key LIKE \(folded) ESCAPE '!'
                    OR LOWER(name) LIKE \(folded) ESCAPE '!' OR name LIKE \(exact) ESCAPE '!')
                ORDER BY rank DESC, id DESC LIMIT \(page.rowsToFetch)
            ) accounts ORDER BY rank DESC, id DESC
            """
        ) { row in
            let rank: Int64 = try row.next()
            let id: ID<Account> = try row.next()
            let party = try party(id, at: now)
            let account = ListedAccount(
                id: id, username: try row.next(), name: try row.next(),
                role: Role(rawValue: try row.next()) ?? .learner,
                isChild: !party.may(.browse), mayHaveParents: party.may(.beLookedAfter), isSuspended: party.isSuspended,
                joinedAt: try row.next(), seenAt: try row.next(),
                mediaBytes: try row.next(),
                quotaMegabytes: try row.next())
            return (item: account, place: PageRequest.Place(number: rank, id: account.id.description))
        }
        return Page(rows, for: page)
    }

    private static func pattern(_ text: String) -> String {
        "%" + ["!", "%", "_"].reduce(text) { $0.swapping($1, for: "!" + $1) } + "%"
    }
}
