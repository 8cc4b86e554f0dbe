import SwotRules
import SwotStore
import Testing

@testable import SwotCore
@testable import SwotServer

/// Plays random sequences in many towns, and judges all that someone can then read. The judge does not use `Reach`.
@Suite struct ReachPropertyTests {
    private static let (towns, sequences, actions) = (25, 80, 4)

    @Test(arguments: 0..<towns)
    func nothingPassesWhereTheRuleForbidsIt(seed: Int) async throws {
        let town = try await Town(on: seed % 12 == 0 && Engine.hasPostgres ? .postgres : .sqlite, seed: UInt64(seed))
        var judged = 0
        for _ in 0..<Self.sequences {
            for _ in 0..<Self.actions {
                try await town.play()
                try await town.checkTiesAndNewNotices()
            }
            judged += try await town.checkAllThatIsRead(by: town.dice.pick(Array(Town.people.indices)))
        }
        #expect(judged > 100, "Too little passed between people for this to show anything.")
    }
}

extension Town {
    /// What people have chosen, by the replies that they were given.
    struct Record {
        /// Who blocked whom, in that order.
        var blocks: Set<[Int]> = []
        var refused: Set<Int> = []
        var suspended: Set<Int> = []
        var deleted: Set<Int> = []
        var unfriended: Set<Set<Int>> = []
        /// They have swapped a code, or one has asked the other.
        var introduced: Set<Set<Int>> = []
        /// They have been friends or family, or in one group.
        var wereClose: Set<Set<Int>> = []
        var haveMet: Set<Set<Int>> = []
        var approved: Set<String> = []
        /// Each of these holds a group's or an event's id and a person.
        var invited: Set<String> = []
        var admitted: Set<String> = []
        var banned: Set<String> = []
        var answered: Set<String> = []
        var leadersAtJoining: [String: Set<Int>] = [:]
        var readsFrom: [String: Int] = [:]
        var openedAt: [String: Int] = [:]
        var publicEvents: Set<String> = []
        var openedToAdults: Set<String> = []
        var erased: Set<String> = []
        var restores = 0

        mutating func join(_ person: Int, _ group: Facts.Group, id: String, turn: Int) {
            leadersAtJoining["\(id) \(person)", default: []].formUnion(group.leaders)
            readsFrom["\(id) \(person)"] = min(
                readsFrom["\(id) \(person)"] ?? .max, group.isPublic ? openedAt[id] ?? 0 : 0)
        }

        func areApart(_ one: Int, _ other: Int) -> Bool {
            blocks.contains([one, other]) || blocks.contains([other, one])
                || one == Town.kid && refused.contains(other) || other == Town.kid && refused.contains(one)
        }
    }

    /// The ties that the server holds.
    struct Facts: Sendable {
        struct Group {
            let isClass: Bool
            let isPublic: Bool
            var members: [Int: String] = [:]

            var leader: Int? { members.first { $0.value == "leader" }?.key }
            var leaders: Set<Int> { Set(members.filter { $0.value != "member" }.keys) }
        }

        var friends: Set<Set<Int>> = []
        var family: Set<Set<Int>> = []
        var groups: [String: Group] = [:]
        var hosts: [String: Int] = [:]
        var newNotices: [(reader: Int, text: String)] = []

        init() {}

        init(of town: Town) async throws {
            let (numbers, now) = (
                Dictionary(uniqueKeysWithValues: town.pupils.enumerated().map { ($1.id, $0) }), town.school.now
            )
            self = try await town.school.server.services.store.read { db in
                func person(_ row: inout Row) throws -> Int { numbers[try row.next()]! }
                var facts = Facts()
                facts.friends = Set(
                    try db.all("SELECT account_id, friend_id FROM friendships") { [try person(&$0), try person(&$0)] })
                facts.family = Set(
                    try db.all("SELECT account_id, parent_id FROM families") { [try person(&$0), try person(&$0)] })
                _ = try db.all(
                    "SELECT id, kind, is_public, account_id, role FROM groups JOIN group_members ON group_id = id"
                ) {
                    let (id, group) = (
                        try $0.next(String.self), Group(isClass: try $0.next() == "class", isPublic: try $0.next())
                    )
                    let member = try person(&$0)
                    facts.groups[id, default: group].members[member] = try $0.next(String.self)
                }
                facts.hosts = Dictionary(
                    uniqueKeysWithValues: try db.all("SELECT id, account_id FROM meetups") {
                        (try $0.next(), try person(&$0))
                    })
                facts.newNotices = try db.all(
                    "SELECT account_id, COALESCE(from_id, '') || ' ' || text FROM notices WHERE created_at = \(now) AND kind <> 'family'"
                ) { (try person(&$0), try $0.next()) }
                return facts
            }
        }
    }

    static func isAdult(_ person: Int) -> Bool { people[person].age == .adult }

    static func mayFind(_ person: Int, by viewer: Int) -> Bool {
        let (found, age) = (people[person], people[viewer].age)
        return age != .child && (found.age == .adult || found.age == .teen && !found.isMade && age == .teen)
    }

    private var story: Comment { "\(diary.suffix(25).joined(separator: "\n"))" }

    fileprivate func checkTiesAndNewNotices() async throws {
        let before = facts
        facts = try await Facts(of: self)
        record.wereClose.formUnion(facts.friends.union(facts.family))
        for pair in facts.friends.map({ $0.sorted() }) {
            try #require(!record.areApart(pair[0], pair[1]) && !record.unfriended.contains(Set(pair)), story)
            guard pair[1] == Self.kid, !record.wereFamily(pair[0]) else { continue }
            try #require(record.approved.contains("\"friend\" \(pair[0])"), story)
        }
        for parent in facts.family.joined() where parent != Self.kid {
            try #require(record.wereFamily(parent) && !record.areApart(parent, Self.kid), story)
        }
        for group in things(.group) {
            guard let state = facts.groups[group.id] else { continue }
            if state.isPublic, let leader = state.leader, Self.isAdult(leader) {
                record.openedToAdults.insert(group.id)
            }
            for member in state.members.keys {
                record.haveMet.formUnion(state.members.keys.map { [member, $0] })
                if member != group.author { try check(member, in: state, id: group.id) }
            }
        }
        for (reader, text) in facts.newNotices {
            for (tag, writing) in tags(in: text) where writing.author != reader {
                try #require(
                    mayRead(tag, reader, given: facts) || mayRead(tag, reader, given: before),
                    "\(reader) was told \(text)\n\(story)")
            }
        }
    }

    private func check(_ member: Int, in group: Facts.Group, id: String) throws {
        let key = "\(id) \(member)"
        try #require(!record.banned.contains(key) && (!group.isClass || record.admitted.contains(key)), story)
        let joinedUnder = record.leadersAtJoining[key] ?? []
        if member == Self.kid {
            try #require(record.approved.contains(id) || joinedUnder.contains(where: record.wereFamily), story)
        }
        guard !Self.isAdult(member) else { return }
        try #require(!group.isPublic || Self.people[member].age == .teen, story)
        for leader in group.leaders where leader != member {
            try #require(!record.areApart(leader, member), story)
            try #require(
                !Self.isAdult(leader) || joinedUnder.contains(leader) || record.wereClose.contains([leader, member])
                    || record.openedToAdults.contains(id) && Self.people[member].age == .teen, story)
        }
    }

    /// Gives how many of others' writings it judged.
    fileprivate func checkAllThatIsRead(by reader: Int) async throws -> Int {
        var paths = ["groups", "chats", "meetups", "meetups?list=offered", "classes", "class-requests", "class-work"]
        paths += [
            "friends", "friend-requests", "feed", "notices", "partings", "discover?city=Leeds",
            "discover/groups?city=Leeds",
        ]
        paths += ["search?q=zq", "people?q=user\(dice.pick(Array(pupils.indices)))", "people/\(dice.pick(pupils).id)"]
        for id in things(.group).map(\.id) where facts.groups[id] != nil {
            paths += ["groups/\(id)", "chats/\(id)/messages", "groups/\(id)/members", "groups/\(id)/meetups"]
            guard facts.groups[id]?.members[reader] != nil else { continue }
            paths +=
                ["outsiders", "announcements", "stacks", "leaderboard"].map { "groups/\(id)/\($0)" } + [
                    "classes/\(id)/pupils"
                ]
        }
        paths += things(.event).suffix(2).flatMap {
            ["meetups/\($0.id)", "meetups/\($0.id)/guests", "chats/\($0.id)/changes"]
        }
        paths += things(.stack).suffix(2).map { "library/\($0.id)" }
        var judged = 0
        for path in paths {
            let parts = path.pieces(between: "?")
            let query = parts.dropFirst().map { $0.pieces(between: "=") }.map { (name: $0[0], value: $0[1]) }
            let reply = try await pupils[reader].caller.get(parts[0], query: query)
            try #require(reply.status < 500, "\(path)\n\(story)")
            // A notice was judged as it was sent, and a parent's are about their child. What must still hold is a block.
            let isOld = path == "notices"
            for (tag, writing) in tags(in: reply.json.text) where writing.author != reader {
                let isAllowed =
                    isOld
                    ? writing.kind != .name || !record.areApart(reader, writing.author)
                    : mayRead(tag, reader, given: facts)
                try #require(isAllowed, "\(reader) read \(writing) at \(path): \(reply.json.text)\n\(story)")
                judged += 1
            }
        }
        return judged
    }

    private func tags(in text: String) -> [(String, Writing)] {
        Set(
            text.utf8.split { $0 < 45 || $0 == 47 || $0 == 58 || $0 == 46 || $0 > 122 }.map {
                String(decoding: $0, as: UTF8.self)
            }
        )
        .compactMap { word in writings[word].map { (word, $0) } }
    }

    private func mayRead(_ tag: String, _ reader: Int, given facts: Facts) -> Bool {
        guard let writing = writings[tag], writing.kind != .group else {
            return mayKnowGroup(writings[tag]?.id ?? "", reader, facts)
        }
        guard !record.deleted.contains(writing.author), !record.erased.contains(tag) else { return false }
        // An event that has passed to a leader is theirs, but passing must not have taken it across the age of 18.
        let author = writing.kind == .event ? facts.hosts[writing.id] ?? writing.author : writing.author
        let pair: Set = [author, reader]
        let areAdults = Self.isAdult(author) && Self.isAdult(reader)
        if author != writing.author, !Self.isAdult(writing.author) { return false }
        guard author != reader else { return true }
        guard !record.areApart(author, reader) else {
            return areAdults && (writing.kind == .name || writing.kind == .event)
        }
        guard !record.suspended.contains(author) || writing.kind == .name || areAdults && writing.kind == .event else {
            return false
        }
        let areClose = facts.friends.contains(pair) || facts.family.contains(pair)
        let arePeers = Self.isAdult(author) == Self.isAdult(reader)
        let group = writing.group.flatMap { facts.groups[$0] }
        let isMember = group?.members[reader] != nil
        let isLed = isMember && group?.leaders.contains(author) == true && Self.isAdult(author)
        let isFromPrivateTime = isMember && writing.turn < record.readsFrom["\(writing.group ?? "") \(reader)"] ?? 0
        let isOpenToStrangers = arePeers && Self.people[author].age != .child && Self.people[reader].age != .child
        switch writing.kind {
        case .name:
            let sharesEvent = facts.hosts.contains { event, host in
                let (isHere, isThere) = (
                    record.answered.contains("\(event) \(author)"), record.answered.contains("\(event) \(reader)")
                )
                return host == reader && isHere
                    || isOpenToStrangers && (isHere || host == author) && (isThere || isHere)
            }
            let isUnderTheOther = facts.groups.contains { id, group in
                [(author, reader), (reader, author)].contains { leader, member in
                    Self.isAdult(leader) && group.leaders.contains(leader)
                        && record.leadersAtJoining["\(id) \(member)"] != nil
                        || Self.isAdult(leader) && group.leaders.contains(leader) && record.wereClose.contains(pair)
                        || Self.isAdult(leader) && group.leaders.contains(leader) && group.members[member] != nil
                }
            }
            let sharesAGroupsDoor = things(.group).contains { group in
                pair.allSatisfy {
                    $0 == group.author || record.leadersAtJoining["\(group.id) \($0)"] != nil
                        || record.invited.contains("\(group.id) \($0)")
                }
            }
            return areClose || Self.mayFind(author, by: reader) || record.introduced.contains(pair) || isUnderTheOther
                || sharesEvent || arePeers && (record.haveMet.contains(pair) || sharesAGroupsDoor)
        case .message where writing.id == writing.group:
            let isTutoring = group?.isClass == true && group?.leaders.isDisjoint(with: pair) == false
            return isMember && !isFromPrivateTime && (areClose || arePeers || isTutoring)
        case .message where facts.hosts[writing.id] != nil:
            return areClose || isOpenToStrangers
                || isMember && (arePeers || group?.isClass == true && group?.leaders.isDisjoint(with: pair) == false)
        case .message: return facts.friends.contains(pair) && !pair.contains { Self.people[$0].age == .child }
        case .announcement, .stack, .work: return isMember && !isFromPrivateTime && (areClose || arePeers || isLed)
        case .event:
            let isPublic = record.publicEvents.contains(writing.id)
            let wasInvitedByLeader = facts.groups.values.contains {
                $0.leaders.contains(author) && $0.members[reader] != nil
            }
            return areClose || isOpenToStrangers || arePeers && record.haveMet.contains(pair)
                || Self.isAdult(author) && wasInvitedByLeader
                || Self.mayFind(author, by: reader) && (isPublic || record.answered.contains("\(writing.id) \(reader)"))
        case .group: return false
        }
    }

    /// A group's name is its leader's word to whoever has not come to it.
    private func mayKnowGroup(_ id: String, _ reader: Int, _ facts: Facts) -> Bool {
        let key = "\(id) \(reader)"
        if record.leadersAtJoining[key] != nil && facts.groups[id]?.isClass != false || record.invited.contains(key) {
            return true
        }
        guard let group = facts.groups[id], let leader = group.leader else {
            return record.leadersAtJoining[key] != nil
        }
        guard group.members[reader] == nil else { return true }
        guard !group.isClass, Self.people[reader].age != .child, !record.areApart(leader, reader) else { return false }
        return facts.friends.contains([leader, reader])
            || Self.mayFind(leader, by: reader) && (group.isPublic || Self.isAdult(leader))
    }
}

extension Town.Record {
    fileprivate func wereFamily(_ adult: Int) -> Bool { adult == Town.mum || approved.contains("\"parent\" \(adult)") }
}
