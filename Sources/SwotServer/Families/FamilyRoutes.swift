import SwotHTTP
import SwotRules
import SwotStore

private struct ChildOutline: Codable {
    let child: Relative
    let minutes: Int
    let streak: Int
    /// How many friends, groups, classes and adults wait for approval.
    let waiting: Int
}

private struct Watcher: Codable {
    let parent: Relative
    let approvesFriends: Bool
    let canRemove: Bool
}

private struct ClassTutor: Codable {
    let name: String
    let className: String
}

/// Whom the caller looks after, and who sees the caller's own progress.
private struct FamilyOverview: Codable, Reply {
    let isAdult: Bool
    let children: [ChildOutline]
    /// The names of the children whom the caller has asked, and who have yet to say yes.
    let asked: [String]
    /// How many of the caller's links wait for a parent who is there already.
    let awaitingParents: Int
    let wantsLetters: Bool
    let canMail: Bool
    let parents: [Watcher]
    let requests: [Relative]
    /// Those of the `requests` who were linked until the password changed.
    let returning: [ID<Account>]
    let tutors: [ClassTutor]
    let friends: Int
    /// The names of the caller's new friends for whom a parent has yet to say yes.
    let awaited: [String]
}

private struct NewChild: Decodable, RequestBody {
    let name: String
    let birthDate: String
}

private struct ChildCredentials: Decodable, RequestBody {
    let username: String
    let password: String
}

private struct FamilyCode: Codable, Reply {
    static let seconds = 900

    let code: String
    let seconds: Int
}

private struct TypedFamilyCode: Decodable, RequestBody {
    let code: String
}

private struct AskedChild: Codable, Reply {
    let name: String
}

private struct ClaimedChild: Codable, Reply {
    let id: ID<Account>
    let name: String
    let username: String
    /// The child has a parent already, who must say yes first.
    let isWaiting: Bool
}

extension ChildSignIn: Reply {}

extension RateLimits.Rule {
    fileprivate static let newChildren = Self(burst: 10, interval: 600, cause: "You have made many accounts just now.")
}

extension API {
    static var families: [Endpoint] { linking + children + approvals + guarding + familyDisputes + weeklyLetters }

    private static var linking: [Endpoint] {
        [
            Endpoint("GET", "family", "List your children, and who sees your own progress") { call, learner in
                try await call.read(as: learner) { try $0.overview(for: $1, by: call) }
            },

            Endpoint("POST", "family/children", "Make an account for your child", takes: NewChild.self) {
                call, learner in
                let name = try SignUpRules.name.check(call.body.name)
                let born = try SignUpRules.birthDate(call.body.birthDate, today: call.now.utcDay)
                try await call.read(as: learner) { try $1.requireGrownUp() }
                try call.limits.take([(.newChildren, "\(learner.id)")])
                let password = try await ChildPassword(hashedBy: call.passwords)
                return try await call.store.write { db in
                    let made = try db.addChild(named: name, born: born, password: password, at: call.now)
                    try db.addLink(from: learner.id, to: made.id, madeAccount: true, proof: nil, at: call.now)
                    return made
                }
            }.creating,

            Endpoint(
                "POST", "family/links", "Link your child's account, with its password", takes: ChildCredentials.self
            ) { call, learner in
                try await call.read(as: learner) { try $1.requireGrownUp() }
                // Not 401, which would mean that the parent's own sign-in has ended.
                let wrong = Problem(403, "wrongPassword", Problem.mismatch)
                guard
                    let (child, hash) = try await call.account(named: call.body.username, password: call.body.password)
                else { throw wrong }
                return try await call.store.write { db in
                    guard try db.passwordHash(of: child) == hash,
                        try db.reach(from: learner.id, to: child, at: call.now).allows(.code)
                    else { throw wrong }
                    // A tutor has every password on the class's sign-in cards, so knowing one shows nothing.
                    guard
                        try !db.exists(
                            "SELECT 1 FROM made_accounts WHERE account_id = \(child) AND tutor_id = \(learner.id)")
                    else {
                        throw Problem(
                            403, "tutor",
                            "You made this account as a tutor. If it is your own child's, ask them for their family code."
                        )
                    }
                    let isLinked = try db.claim(child, by: learner.id, proof: "", at: call.now)
                    let named = try db.relative(child)
                    return ClaimedChild(id: child, name: named.name, username: named.username, isWaiting: !isLinked)
                }
            }.creating,

            Endpoint("POST", "family/code", "Make a code with which a parent can ask to be linked") { call, learner in
                let code = FriendCode { UInt64.random(in: .min ... .max) }.text
                try await call.write(as: learner) { db, me in
                    try me.require(.beLookedAfter, orSay: "A parent can be linked only until you are 18.")
                    try db.run("DELETE FROM family_codes WHERE account_id = \(learner.id)")
                    try db.run(
                        "INSERT INTO family_codes (account_id, code_hash, created_at) VALUES (\(learner.id), \(Secret.hash(code)), \(call.now))"
                    )
                }
                return FamilyCode(code: code, seconds: FamilyCode.seconds)
            }.creating,

            Endpoint(
                "POST", "family/requests", "Ask a code's owner to link you as their parent", takes: TypedFamilyCode.self
            ) { call, learner in
                let tries: [(RateLimits.Rule, String)] = [
                    (.wrongCodes, "\(learner.id)"), (.wrongCodesFromAddress, call.request.clientAddress),
                ]
                try call.limits.take(tries)
                let asked = try await call.store.write {
                    try $0.askToLink(code: call.body.code, by: learner.id, at: call.now)
                }
                call.limits.refund(tries)
                return asked
            }.creating,

            Endpoint("POST", "family/requests/:id/accept", "Let someone be linked as your parent") { call, learner in
                let parent = try call.request.id(Account.self)
                try await call.store.write { db in
                    guard try db.familyRequests(to: db.onlooker(learner.id, at: call.now)).contains(parent) else {
                        throw Problem.notFound
                    }
                    guard try db.claim(learner.id, by: parent, proof: learner.tokenHash, at: call.now) else { return }
                    try db.tellFamily(
                        parent, from: learner.id, "said yes. Your accounts are linked.", link: "/family/\(learner.id)",
                        at: call.now)
                }
                return Nothing()
            },

            Endpoint("POST", "family/requests/:id/decline", "Refuse to link someone, quietly") { call, learner in
                let parent = try call.request.id(Account.self)
                guard
                    try await call.store.write({ try $0.dropFamilyRequest(from: parent, to: learner.id, at: call.now) })
                else {
                    throw Problem.notFound
                }
                return Nothing()
            },

            Endpoint("DELETE", "family/parents/:id", "Unlink a parent, who is told") { call, learner in
                let parent = try call.request.id(Account.self)
                try await call.store.write { db in
                    let link = try db.link(from: parent, to: learner.id, at: call.now)
                    try db.requireRightToUnlink(link, as: db.onlooker(learner.id, at: call.now))
                    try db.remove(link, at: call.now)
                    try db.tellFamily(
                        parent, from: learner.id,
                        "has unlinked you from their account. If it was not them, tell whoever runs this Swot.",
                        at: call.now)
                }
                return Nothing()
            },
        ]
    }
}

extension Transaction {
    /// The adults who await this child's own yes.
    fileprivate func familyRequests(to me: Onlooker) throws -> [ID<Account>] {
        try ids(
            """
            SELECT parent_id FROM family_requests JOIN accounts ON accounts.id = parent_id
            WHERE account_id = \(me.id) AND family_requests.id IS NULL AND \(me.isReached(by: .code))
            ORDER BY family_requests.created_at, parent_id
            """)
    }

    /// A code only lets its holder ask. The child still says yes or no, so one that leaks links nobody.
    fileprivate func askToLink(code typed: String, by parent: ID<Account>, at now: Instant) throws -> AskedChild {
        try onlooker(parent, at: now).requireGrownUp()
        let query: SQL = """
            DELETE FROM family_codes
            WHERE code_hash = \(Secret.hash(FriendCode(typed)?.text ?? "")) AND created_at > \(now.adding(seconds: -FamilyCode.seconds))
            RETURNING account_id
            """
        guard let child: ID<Account> = try value(query), try reach(from: parent, to: child, at: now).allows(.code)
        else {
            throw Problem(404, "wrongCode", "That code does not work. Check it, or ask your child for a new one.")
        }
        guard try !parents(of: child, at: now).contains(where: { $0.parent == parent }) else {
            throw Invalid("alreadyLinked", "Your accounts are linked already.")
        }
        try run(
            "INSERT INTO family_requests (account_id, parent_id, created_at) VALUES (\(child), \(parent), \(now)) ON CONFLICT DO NOTHING"
        )
        // It has no buttons of its own, so that the child reads what a parent can do before saying yes.
        try tellFamily(child, from: parent, "asks to be linked to your account as your parent.", at: now)
        return AskedChild(name: try relative(child).name)
    }

    fileprivate func overview(for me: Onlooker, by call: Call<Nothing>) throws -> FamilyOverview {
        let (account, now) = (me.id, me.now)
        let own: SQL = "FROM family_requests WHERE parent_id = \(account)"
        return FamilyOverview(
            isAdult: me.may(.lookAfterChildren),
            children: try children(of: account, at: now).map { link in
                ChildOutline(
                    child: try relative(link.child),
                    minutes: try studyReport(of: link.child, zones: call.zones, at: now).week().totals.minutes,
                    streak: try streak(of: link.child, at: now).length,
                    waiting: try approvals(for: link.child, at: now).count)
            },
            asked: try ids("SELECT account_id \(own) AND id IS NULL ORDER BY created_at").map { try relative($0).name },
            awaitingParents: try value("SELECT COUNT(*) \(own) AND id IS NOT NULL") ?? 0,
            wantsLetters: try exists("SELECT 1 FROM family_letters WHERE account_id = \(account)"),
            canMail: call.configuration.mail != nil,
            parents: try parents(of: account, at: now).map {
                Watcher(
                    parent: try relative($0.parent), approvesFriends: $0.approvesFriends,
                    canRemove: me.party.mayUnlink(parentWhoMadeTheAccount: $0.madeAccount))
            },
            requests: try familyRequests(to: me).map(relative), returning: try lapsedParents(of: account),
            tutors: try tutors(of: account).map { ClassTutor(name: $0.tutor, className: $0.className) },
            friends: try friends(of: account).count, awaited: try waitingFriends(of: account, at: now).map(\.name))
    }
}
