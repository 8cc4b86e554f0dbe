import AccountsArea
import SwotCore
import SwotRules
import SwotStore

/// Joining a group or a class waits for a parent, as a friendship does.
extension Transaction {
    package func isWaitingForParent(_ child: ID<Account>, toJoin group: ID<Group>) throws -> Bool {
        try exists(
            "SELECT 1 FROM join_consents WHERE account_id = \(child) AND group_id = \(group) AND state = 'waiting'")
    }

    /// Asks the parents, if they approve such things or have refused this group before. Says whether it waits for them.
    func holdForParents(_ me: Viewer, joining group: Group) throws -> Bool {
        let (state, isWithheld): (String?, Bool) =
            try first(
                "SELECT state, is_withheld FROM join_consents WHERE account_id = \(me.id) AND group_id = \(group.id)"
            ) { (try $0.next(), try $0.next()) } ?? (nil, false)
        let parents = try parents(of: me.id, at: me.now).map(\.parent)
        guard state != "given", me.party.isSupervised || isWithheld && !parents.isEmpty,
            try leader(of: group.id).map(parents.contains) != true
        else { return false }
        guard state == nil else { return true }
        try run(
            """
            INSERT INTO join_consents (id, account_id, group_id, state, is_withheld, created_at)
            VALUES (\(ID<Consent>.new()), \(me.id), \(group.id), 'waiting', 0, \(me.now))
            ON CONFLICT (account_id, group_id) DO UPDATE SET state = 'waiting', created_at = excluded.created_at
            """)
        try withdrawNotices(about: "\(group.id)", to: me.id)
        try tellParents(
            of: me.id, "would like to join \(group.noun), and waits for you to approve it.",
            about: Self.subject(group.id), at: me.now)
        refreshJoiningScreens(of: [me.id])
        return true
    }

    /// A parent who was not asked is told.
    func tellParents(of me: Viewer, whoJoined group: Group) throws {
        guard me.may(.beLookedAfter) else { return }
        try run("DELETE FROM join_consents WHERE account_id = \(me.id) AND group_id = \(group.id)")
        try tellParents(of: me.id, "has joined \(group.noun).", about: Self.subject(group.id), at: me.now)
    }

    /// Says whether they had refused this tutor.
    package func tellParents(of me: Viewer, ifTheyRefused tutor: ID<Account>) throws -> Bool {
        guard me.may(.beLookedAfter), try refused(for: me.id).contains(where: { $0.id == tutor }) else { return false }
        try tellParents(
            of: me.id, "was given the class code of someone whom you have refused. It did not work.", about: "refused",
            at: me.now)
        return true
    }

    /// Forgets that a parent was asked or said yes. That one said no is kept.
    func dropConsent(of child: ID<Account>, toJoin group: ID<Group>) throws {
        let row: SQL = "account_id = \(child) AND group_id = \(group)"
        guard try changes("UPDATE join_consents SET state = NULL WHERE \(row) AND state IS NOT NULL") else { return }
        try run("DELETE FROM join_consents WHERE \(row) AND is_withheld = 0")
        try withdrawNoticesToParents(of: child, about: Self.subject(group))
        refreshJoiningScreens(of: [child])
    }

    /// Takes the child out, or off their way in. They come back only with a parent's yes.
    package func withholdConsent(of child: ID<Account>, toJoin group: ID<Group>, at now: Instant) throws {
        try turnBack(child, from: group)
        try run(
            """
            INSERT INTO join_consents (id, account_id, group_id, is_withheld, created_at)
            VALUES (\(ID<Consent>.new()), \(child), \(group), 1, \(now))
            ON CONFLICT (account_id, group_id) DO UPDATE SET is_withheld = 1
            """)
        try removeMember(child, from: group, at: now)
    }

    package func answer(joining id: ID<Group>, of link: FamilyLink, isApproved: Bool, at now: Instant) throws {
        let (group, child) = (try group(id), link.child)
        guard isApproved else {
            try withholdConsent(of: child, toJoin: id, at: now)
            return try tellFamily(
                child, from: link.parent, "has said no to \(group.noun). You could ask them why.",
                about: "group", at: now)
        }
        try run("UPDATE join_consents SET state = 'given' WHERE account_id = \(child) AND group_id = \(id)")
        try withdrawNoticesToParents(of: child, about: Self.subject(id))
        try enterAndTell(child, in: group, at: now)
        refreshJoiningScreens(of: [child])
    }

    private static func subject(_ group: ID<Group>) -> String { "group \(group)" }

    func dropWaitingConsents(of child: ID<Account>) throws {
        for group: ID<Group> in try ids(
            "SELECT group_id FROM join_consents WHERE account_id = \(child) AND state = 'waiting'")
        {
            try dropConsent(of: child, toJoin: group)
        }
    }
}
