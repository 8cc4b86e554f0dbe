import SwotHTTP
import SwotRules
import SwotStore

/// A community with a leader. A class is a group too, but its own routes decide who is in it.
struct Group: Sendable {
    enum Kind: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case group, `class`
    }

    static let name = TextLimit("The name", longest: 80)
    static let mostMembers = 5000
    static let mostPerAccount = 200
    static let columns: StaticString = """
        groups.id, groups.kind, groups.name, groups.description, groups.tags, groups.city, groups.is_public,
        groups.has_chat, groups.has_leaderboard, groups.picture, groups.size
        """

    let id: ID<Group>
    let kind: Kind
    let name: String
    let description: String
    let tags: [String]
    let city: String
    let isPublic: Bool
    let hasChat: Bool
    let hasLeaderboard: Bool
    /// The address of its picture.
    let picture: String?
    let size: Int

    init(_ row: inout Row) throws {
        let id: ID<Group> = try row.next()
        (self.id, kind, name, description) = (id, try row.nextCase(), try row.next(), try row.next())
        (tags, city) = (try row.nextJSON(), try row.next())
        (isPublic, hasChat, hasLeaderboard) = (try row.next(), try row.next(), try row.next())
        picture = try row.next(String?.self).map { "\(API.root)groups/\(id)/picture?v=\($0)" }
        size = try row.next()
    }

    /// The path of its screen.
    var link: String { (kind == .class ? "/classes/" : "/groups/") + id.description }
    var company: Reach.Company { kind == .class ? .class : isPublic ? .publicGroup : .privateGroup }
}

/// A group has one leader. Co-leaders can do all that the leader does, except to other leaders or the group's life.
enum GroupRole: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case member, coLeader, leader

    var leads: Bool { self != .member }

    func outranks(_ other: GroupRole) -> Bool { leads && other != .leader && other != self }
}

extension Row {
    /// Reads a column that holds the name of a case.
    mutating func nextCase<Value: JSONReadable>(_ type: Value.Type = Value.self) throws -> Value {
        try Value(json: .string(next()))
    }

    mutating func nextCaseIfAny<Value: JSONReadable>(_ type: Value.Type = Value.self) throws -> Value? {
        try next(String?.self).map { try Value(json: .string($0)) }
    }
}

extension Transaction {
    /// Makes a private group. A class starts with no chat and no leaderboard.
    func addGroup(kind: Group.Kind, name: String, leader: ID<Account>, at now: Instant) throws -> ID<Group> {
        let id = ID<Group>.new()
        try run(
            """
            INSERT INTO groups (id, kind, name, has_chat, has_leaderboard, created_at)
            VALUES (\(id), \(kind.rawValue), \(Group.name.check(name)), \(kind == .group), \(kind == .group), \(now))
            """)
        try run("INSERT INTO chats (id, group_id) VALUES (\(id), \(id))")
        try addMember(leader, to: id, role: .leader, at: now)
        return id
    }

    /// The group, whoever asks.
    func group(_ id: ID<Group>) throws -> Group {
        guard let group = try first("SELECT \(fixed: Group.columns) FROM groups WHERE id = \(id)", Group.init) else {
            throw Problem.notFound
        }
        return group
    }

    func setChat(isOn: Bool, in group: ID<Group>) throws {
        try run("UPDATE groups SET has_chat = \(isOn) WHERE id = \(group)")
        try refreshScreens(ofGroup: group)
    }

    func deleteGroup(_ id: ID<Group>, at now: Instant) throws {
        if try exists("SELECT 1 FROM classes WHERE id = \(id)") { try wind(up: classroom(id), at: now) }
        let outsiders: [ID<Account>] = try ids("SELECT account_id FROM group_outsiders WHERE group_id = \(id)")
        refreshGroupScreens(of: try outsiders + members(of: id))
        for series: ID<MeetupSeries> in try ids("SELECT id FROM meetup_series WHERE group_id = \(id)") {
            try deleteSeries(series, by: nil, at: now)
        }
        // Those who were invited elsewhere through the group keep their invitations.
        try run("UPDATE meetup_invitations SET group_id = NULL WHERE group_id = \(id)")
        try withdrawNotices(about: id.description)
        if try !begin(Chore(kind: .group, subject: id.description)) {
            for table: StaticString in ["group_members", "group_outsiders", "join_consents"] {
                try run("DELETE FROM \(fixed: table) WHERE group_id = \(id)")
            }
            try run("UPDATE groups SET is_public = 0 WHERE id = \(id)")
            try run("UPDATE classes SET code = NULL WHERE id = \(id)")
        }
        try noteEnding(.group(id))
    }

    func ids<Thing>(_ query: SQL) throws -> [ID<Thing>] { try all(query) { try $0.next() } }

    /// Has these learners' open screens of groups, meetups and chats fetch again.
    ///
    /// Joining and answering happen in crowds, so they have the narrower topics `members` and `guests`.
    func refreshGroupScreens(of accounts: [ID<Account>], about topic: String = "groups") {
        for account in Set(accounts) { afterCommit(News(account: account, topic: topic)) }
    }

    func refreshScreens(ofGroup group: ID<Group>) throws { refreshGroupScreens(of: try members(of: group)) }

    /// Takes back every notice on a subject, from one account or from all.
    func withdrawNotices(about subject: String, to account: ID<Account>? = nil) throws {
        let removal: SQL =
            if let account {
                "DELETE FROM notices WHERE subject = \(subject) AND account_id = \(account) RETURNING account_id"
            } else {
                "DELETE FROM notices WHERE subject = \(subject) RETURNING account_id"
            }
        for account: ID<Account> in Set(try ids(removal)) { afterCommit(News(account: account, topic: "notices")) }
    }
}
