import SwotHTTP
import SwotRules
import SwotStore

private struct FoundPerson: Codable {
    let person: Person
    let tie: Reach.Tie
}

private struct CodeRequest: Decodable, RequestBody {
    /// Where this browser finds Swot, such as `https://swot.example`, for the link in the QR code.
    let origin: String
}

private struct ShownCode: Codable, Reply {
    let code: String
    let link: String
    let qr: QRCode
    /// For how long it works.
    let seconds: Int
}

private struct TypedCode: Decodable, RequestBody {
    let code: String
}

private struct UsedCode: Codable, Reply {
    let name: String
    let tie: Reach.Tie
}

extension RateLimits.Rule {
    static let searches = Self(burst: 60, interval: 5, cause: "You have searched many times just now.")
    static let wrongCodes = Self(burst: 10, interval: 60, cause: "There have been too many wrong codes.")
    static let wrongCodesFromAddress = Self(burst: 200, interval: 5, cause: "There have been too many wrong codes.")
}

extension API {
    static var finding: [Endpoint] {
        [
            Endpoint("GET", "people", "Find people whom you may meet") { call, learner in
                let page = try PageRequest(call.request)
                let text = try TextLimit("The search", longest: 254).check(call.request.query("q") ?? "")
                try call.limits.take([(.searches, learner.id.description)])
                return try await call.read(as: learner) { try $0.search(text.folded, by: $1, page: page) }
            }.paged.asking("q", "A whole username, a whole verified email address, or an interest."),

            Endpoint("POST", "friend-code", "Make a friend code, ending your last", takes: CodeRequest.self) {
                call, learner in
                let code = FriendCode { UInt64.random(in: .min ... .max) }
                let link =
                    try TextLimit("The origin", longest: 200).check(call.body.origin) + "/friends/code/" + code.text
                let qr = try QRCode(link)
                let owner = try await call.write(as: learner) { db, me in
                    try db.run("DELETE FROM friend_codes WHERE account_id = \(learner.id)")
                    try db.run(
                        """
                        INSERT INTO friend_codes (account_id, code_hash, created_at)
                        VALUES (\(learner.id), \(Secret.hash(code.text)), \(call.now))
                        """)
                    return me.party
                }
                return ShownCode(
                    code: code.text, link: link, qr: qr, seconds: FriendCode.longestLifetime(owner: owner))
            }.creating,

            Endpoint("POST", "friend-code/use", "Ask a code's owner to be your friend", takes: TypedCode.self) {
                call, learner in
                let tries: [(RateLimits.Rule, String)] = [
                    (.wrongCodes, learner.id.description), (.wrongCodesFromAddress, call.request.clientAddress),
                ]
                try call.limits.take(tries + [(.friendRequests, learner.id.description)])
                let used = try await call.write(as: learner) { try $0.use(call.body.code, by: $1) }
                call.limits.refund(tries)
                return used
            },
        ]
    }
}

extension Transaction {
    fileprivate func search(_ key: String, by me: Onlooker, page: PageRequest) throws -> Page<FoundPerson> {
        try me.require(.browse, orSay: "Add friends by swapping codes with them in person.")
        let candidates: [(id: ID<Account>, rank: Int64)] = try all(
            """
            SELECT id, MIN(rank) FROM (
                SELECT id, 0 AS rank FROM accounts WHERE username_key = \(key)
                UNION ALL SELECT id, 0 FROM accounts WHERE email = \(key)
                UNION ALL SELECT interests.account_id, 1 FROM interests
                JOIN profiles ON profiles.account_id = interests.account_id WHERE key = \(key) AND is_public = 1
            ) found
            GROUP BY id HAVING (CAST(MIN(rank) AS BIGINT), id) > (\(page.after.number), \(page.after.id))
            ORDER BY 2, 1
            """
        ) { (try $0.next(), try $0.next()) }
        // Pages are cut after the check, so that not even a cursor names someone who is hidden.
        var rows: [(item: FoundPerson, place: PageRequest.Place)] = []
        for (id, rank) in candidates where rows.count < page.rowsToFetch {
            let found = try acquaintance(id, of: me)
            guard id != me.id, found.reach.allows(.search), rank == 0 || found.reach.allows(.profile) else { continue }
            rows.append(
                (FoundPerson(person: found.person, tie: found.reach.tie), .init(number: rank, id: id.description)))
        }
        return Page(rows, for: page)
    }

    /// A code only lets its holder ask. The owner still says yes or no, so one that leaks makes no friend.
    fileprivate func use(_ typed: String, by me: Onlooker) throws -> UsedCode {
        let wrong = Problem(404, "wrongCode", "That code does not work. Check it, or ask your friend for a new one.")
        guard let code = FriendCode(typed) else { throw wrong }
        let found: (ID<Account>, Instant)? = try first(
            "SELECT account_id, created_at FROM friend_codes WHERE code_hash = \(Secret.hash(code.text))"
        ) { (try $0.next(), try $0.next()) }
        guard let (id, made) = found else { throw wrong }
        let owner = try acquaintance(id, of: me)
        guard owner.reach.allows(.code), me.now < made.adding(seconds: FriendCode.lifetime(owner.reach)) else {
            throw wrong
        }
        guard id != me.id else { throw Invalid("yourself", "That is your own code. Type your friend's.") }
        try askToBeFriends(owner, from: me.id, at: me.now)
        if FriendCode.worksOnce(owner: owner.reach.sender) {
            try run("DELETE FROM friend_codes WHERE account_id = \(id)")
        }
        return UsedCode(name: owner.person.name, tie: try reach(from: id, to: me).tie)
    }
}
