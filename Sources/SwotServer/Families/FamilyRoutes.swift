import SwotHTTP
import SwotRules
import SwotStore

private struct ChildOutline: Codable {
    let child: Relative
    let minutes: Int
    let streak: Int
    /// How many new friends wait for approval.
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
    let wantsLetters: Bool
    let canMail: Bool
    let parents: [Watcher]
    let requests: [Relative]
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

extension ChildSignIn: Reply {}

extension RateLimits.Rule {
    fileprivate static let newChildren = Self(burst: 10, interval: 600, cause: "You have made many accounts just now.")
}

extension API {
    static var families: [Endpoint] { linking + children + friendApprovals + weeklyLetters }

    private static var linking: [Endpoint] {
        [
            Endpoint("GET", "family", "List your children, and who sees your own progress") { call, learner in
                try await call.store.read { try $0.overview(for: learner.id, by: call) }
            },

            Endpoint("POST", "family/children", "Make an account for your child", takes: NewChild.self) {
                call, learner in
                let name = try SignUpRules.name.check(call.body.name)
                let born = try SignUpRules.birthDate(call.body.birthDate, today: call.now.utcDay)
                try await call.store.read { try $0.requireGrownUp(learner.id, at: call.now) }
                try call.limits.take([(.newChildren, "\(learner.id)")])
                let password = try await ChildPassword(hashedBy: call.passwords)
                return try await call.store.write { db in
                    let made = try db.addChild(named: name, born: born, password: password, at: call.now)
                    try db.addLink(from: learner.id, to: made.id, madeAccount: true, at: call.now)
                    return made
                }
            }.creating,

            Endpoint(
                "POST", "family/links", "Link your child's account, with its password", takes: ChildCredentials.self
            ) { call, learner in
                try await call.store.read { try $0.requireGrownUp(learner.id, at: call.now) }
                // Not 401, which would mean that the parent's own sign-in has ended.
                let wrong = Problem(403, "wrongPassword", Problem.mismatch)
                guard
                    let (child, hash) = try await call.account(named: call.body.username, password: call.body.password)
                else { throw wrong }
                return try await call.store.write { db in
                    guard try db.passwordHash(of: child) == hash else { throw wrong }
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
                    try db.addLink(from: learner.id, to: child, at: call.now)
                    return try db.relative(child)
                }
            }.creating,

            Endpoint("POST", "family/code", "Make a code with which a parent can ask to be linked") { call, learner in
                let code = FriendCode { UInt64.random(in: .min ... .max) }.text
                try await call.store.write { db in
                    guard try db.ageGroup(of: learner.id, at: call.now) != .adult else {
                        throw Problem(403, "notAChild", "A parent can be linked only until you are 18.")
                    }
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
                    guard try db.dropFamilyRequest(from: parent, to: learner.id) else { throw Problem.notFound }
                    try db.addLink(from: parent, to: learner.id, at: call.now)
                    try db.tellFamily(
                        parent, from: learner.id, "said yes. Your accounts are linked.", link: "/family/\(learner.id)",
                        at: call.now)
                }
                return Nothing()
            },

            Endpoint("POST", "family/requests/:id/decline", "Refuse to link someone, quietly") { call, learner in
                let parent = try call.request.id(Account.self)
                guard try await call.store.write({ try $0.dropFamilyRequest(from: parent, to: learner.id) }) else {
                    throw Problem.notFound
                }
                return Nothing()
            },

            Endpoint("DELETE", "family/parents/:id", "Unlink a parent, who is told") { call, learner in
                let parent = try call.request.id(Account.self)
                try await call.store.write { db in
                    let link = try db.link(from: parent, to: learner.id, at: call.now)
                    guard try db.childMayRemove(link, at: call.now) else {
                        throw Problem(
                            403, "notAllowed",
                            "They made your account, so they stay until you are \(try db.fullAccountAge()).")
                    }
                    try db.remove(link, at: call.now)
                    try db.tellFamily(parent, from: learner.id, "has unlinked you from their account.", at: call.now)
                }
                return Nothing()
            },
        ]
    }
}

extension Transaction {
    /// A child can always be rid of someone who merely learnt their password or talked them into a link.
    fileprivate func childMayRemove(_ link: FamilyLink, at now: Instant) throws -> Bool {
        try !link.madeAccount || ageGroup(of: link.child, at: now) != .child
    }

    /// A code only lets its holder ask. The child still says yes or no, so one that leaks links nobody.
    fileprivate func askToLink(code typed: String, by parent: ID<Account>, at now: Instant) throws -> AskedChild {
        try requireGrownUp(parent, at: now)
        let query: SQL = """
            DELETE FROM family_codes
            WHERE code_hash = \(Secret.hash(FriendCode(typed)?.text ?? "")) AND created_at > \(now.adding(seconds: -FamilyCode.seconds))
            RETURNING account_id
            """
        guard let child: ID<Account> = try value(query), try tie(from: parent, to: child) != .blocked else {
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

    fileprivate func overview(for account: ID<Account>, by call: Call<Nothing>) throws -> FamilyOverview {
        let now = call.now
        func people(_ query: SQL) throws -> [Relative] { try all(query) { try relative($0.next()) } }
        return FamilyOverview(
            isAdult: try ageGroup(of: account, at: now) == .adult,
            children: try children(of: account, at: now).map { link in
                ChildOutline(
                    child: try relative(link.child),
                    minutes: try studyReport(of: link.child, zones: call.zones, at: now).week().totals.minutes,
                    streak: try streak(of: link.child, at: now).length,
                    waiting: try waitingFriends(of: link.child, at: now).count)
            },
            asked: try people("SELECT account_id FROM family_requests WHERE parent_id = \(account) ORDER BY created_at")
                .map(\.name),
            wantsLetters: try exists("SELECT 1 FROM family_letters WHERE account_id = \(account)"),
            canMail: call.configuration.mail != nil,
            parents: try parents(of: account, at: now).map {
                Watcher(
                    parent: try relative($0.parent), approvesFriends: $0.approvesFriends,
                    canRemove: try childMayRemove($0, at: now))
            },
            requests: try people(
                "SELECT parent_id FROM family_requests WHERE account_id = \(account) ORDER BY created_at"),
            tutors: try tutors(of: account).map { ClassTutor(name: $0.tutor, className: $0.className) },
            friends: try friends(of: account).count, awaited: try waitingFriends(of: account, at: now).map(\.name))
    }
}
