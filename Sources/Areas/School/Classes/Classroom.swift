import AccountsArea
import CommunityArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// A group with a tutor, who sets its work and sees the results.
struct Classroom: Sendable {
    static let mostPupils = 1000
    /// The tables of every query on pupils' work, which leave out whoever is no longer in the class.
    static let workOfPupils: StaticString = """
        class_work w JOIN assignments a ON a.id = w.assignment_id
        JOIN group_members m ON m.group_id = a.class_id AND m.account_id = w.account_id
        """

    let id: ID<Group>
    let name: String
    let tutor: ID<Account>
    let tutorName: String
    let hasChat: Bool
    let pupilCount: Int
    let code: String?

    fileprivate static let select: StaticString = """
        SELECT c.id, g.name, tutor_id, t.name, has_chat, size - 1, code
        FROM classes c JOIN groups g ON g.id = c.id JOIN accounts t ON t.id = tutor_id
        """

    fileprivate init(_ row: inout Row) throws {
        (id, name, tutor, tutorName) = (try row.next(), try row.next(), try row.next(), try row.next())
        (hasChat, pupilCount, code) = (try row.next(), try row.next(), try row.next())
    }
}

/// A pupil as their tutor sees them.
struct ClassPupil: Codable, Sendable {
    let id: ID<Account>
    let name: String
    let username: String
    let extraPercent: Int
    /// The tutor made the account, and its owner has not since given it an email of their own.
    let isLookedAfter: Bool
    /// The tutor made the account, and nobody has signed in to it yet.
    let isUnused: Bool
}

extension Problem {
    static let wrongClassCode = Problem(404, .wrongCode, "No class has that code. Check it with your tutor.")
}

extension Viewer {
    /// A condition on `assignments a`: whoever set it may reach this pupil now.
    var getsWorkOfTutor: SQL {
        "EXISTS (SELECT 1 FROM accounts WHERE accounts.id = a.tutor_id AND \(isReached(by: .lead)))"
    }
}

extension [ClassPupil] {
    var names: [ID<Account>: String] { Dictionary(uniqueKeysWithValues: map { ($0.id, $0.name) }) }
}

extension Transaction {
    /// The class, whoever asks.
    func classroom(_ id: ID<Group>) throws -> Classroom {
        guard let found = try first("\(fixed: Classroom.select) WHERE c.id = \(id)", Classroom.init) else {
            throw Problem.notFound
        }
        return found
    }

    func classroom(_ id: ID<Group>, taughtBy tutor: Learner) throws -> Classroom {
        let found = try classroom(id)
        guard found.tutor == tutor.id else { throw Problem.notFound }
        return found
    }

    func classroom(withCode typed: String) throws -> Classroom {
        guard
            let found = try first("\(fixed: Classroom.select) WHERE code = \(FriendCode(typed)?.text)", Classroom.init)
        else { throw Problem.wrongClassCode }
        return found
    }

    /// The classes that an account teaches or is in.
    func classrooms(of account: ID<Account>) throws -> [Classroom] {
        try all(
            """
            \(fixed: Classroom.select) JOIN group_members m ON m.group_id = c.id
            WHERE m.account_id = \(account) ORDER BY g.name, c.id
            """, Classroom.init)
    }

    /// Who sees the class work of this pupil.
    func tutors(of pupil: ID<Account>) throws -> [(tutor: String, className: String)] {
        try classrooms(of: pupil).filter { $0.tutor != pupil }.map { ($0.tutorName, $0.name) }
    }

    /// In the order of their names.
    func pupils(of classroom: Classroom) throws -> [ClassPupil] {
        let pupils = try all(
            """
            SELECT p.id, name, username, COALESCE(percent, 0),
                CASE WHEN made.tutor_id IS NOT NULL AND email IS NULL THEN 1 ELSE 0 END,
                CASE WHEN made.tutor_id IS NOT NULL AND time_zone = ''
                    AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE account_id = p.id)
                    AND NOT EXISTS (SELECT 1 FROM families WHERE account_id = p.id)
                    AND NOT EXISTS (SELECT 1 FROM events WHERE account_id = p.id)
                    AND NOT EXISTS (SELECT 1 FROM class_work WHERE account_id = p.id AND active_at IS NOT NULL)
                    THEN 1 ELSE 0 END
            FROM group_members m JOIN accounts p ON p.id = m.account_id
            LEFT JOIN extra_time e ON e.account_id = p.id AND e.class_id = m.group_id
            LEFT JOIN made_accounts made ON made.account_id = p.id AND made.tutor_id = \(classroom.tutor)
            WHERE m.group_id = \(classroom.id) AND p.id <> \(classroom.tutor)
            """
        ) {
            ClassPupil(
                id: try $0.next(), name: try $0.next(), username: try $0.next(), extraPercent: try $0.next(),
                isLookedAfter: try $0.next(), isUnused: try $0.next())
        }
        return pupils.map { (key: $0.name.searchKey + " " + $0.username, pupil: $0) }.sorted { $0.key < $1.key }.map(
            \.pupil)
    }

    func requireRoom(for more: Int, in classroom: Classroom) throws {
        guard classroom.pupilCount + more <= Classroom.mostPupils else {
            throw Problem(409, .classFull, "A class holds up to \(Classroom.mostPupils) pupils.")
        }
    }

    /// A new pupil gets the whole class's work that is not yet due. Work with no due date waits a month for them.
    func enrol(_ pupil: ID<Account>, in id: ID<Group>, at now: Instant) throws {
        let classroom = try classroom(id)
        try requireRoom(for: 0, in: classroom)
        let open = try all(
            """
            SELECT \(fixed: Assignment.columns) FROM assignments a WHERE class_id = \(classroom.id) AND is_for_all = 1
                AND (due_at > \(now) OR due_at IS NULL AND set_at > \(now.adding(seconds: -30 * 86_400)))
            """, Assignment.init)
        for assignment in open where assignment.kind != .live || assignment.isLiveNow {
            try give(assignment, to: pupil, at: now)
        }
        refreshScreens(of: [pupil, classroom.tutor], about: .classes)
    }

    /// An account that the tutor made and nobody has used goes too, since nobody else could ever delete it.
    func dismiss(_ pupil: ClassPupil, from classroom: Classroom, at now: Instant) throws {
        try removeMember(pupil.id, from: classroom.id, at: now)
        if pupil.isUnused { _ = try delete(pupil.id, at: now) }
    }

    /// For a group that is about to be deleted, which may be a class.
    func windUpClass(_ id: ID<Group>, at now: Instant) throws {
        guard try changes("UPDATE classes SET code = NULL WHERE id = \(id)") else { return }
        let classroom = try classroom(id)
        let pupils = try pupils(of: classroom)
        for pupil in pupils {
            try withdrawNotices(
                where: "account_id = \(pupil.id) AND kind = 'classWork' AND link = \(ScreenLink(.classroom, id).path)")
        }
        for pupil in pupils where pupil.isUnused { try dismiss(pupil, from: classroom, at: now) }
        refreshScreens(of: pupils.map(\.id) + [classroom.tutor], about: .classes)
    }

    /// Does what the slice allows for a class that is being deleted, and says whether none is left.
    func withdrawSomeWorkNotices(of classroom: String) throws -> Bool {
        let some: SQL = """
            SELECT id FROM notices WHERE subject IN (SELECT id FROM assignments WHERE class_id = \(classroom)) LIMIT \(Slice.step)
            """
        while try exists(some) {
            guard !slice.isUsedUp else { return false }
            slice.use(rows: try withdrawNotices(where: "id IN (\(some))"))
        }
        return true
    }

    /// For someone who is leaving a class, by any way.
    func withdrawClassNotices(of id: ID<Group>, from pupil: ID<Account>) throws {
        try withdrawNotices(
            where: """
                account_id = \(pupil) AND kind = 'classWork'
                    AND (link = \(ScreenLink(.classroom, id).path) OR subject IN (SELECT id FROM assignments WHERE class_id = \(id)))
                """)
        refreshScreens(of: try leaders(of: id) + [pupil], about: .classes)
    }

    func extraTime(of pupil: ID<Account>, in classroom: ID<Group>) throws -> Int {
        try value("SELECT percent FROM extra_time WHERE account_id = \(pupil) AND class_id = \(classroom)") ?? 0
    }

    func setExtraTime(_ percent: Int, for pupil: ID<Account>, in classroom: Classroom) throws {
        guard (0...200).contains(percent) else { throw Invalid(.outOfRange, "Extra time is from 0 to 200 per cent.") }
        try run(
            """
            INSERT INTO extra_time (account_id, class_id, percent) VALUES (\(pupil), \(classroom.id), \(percent))
            ON CONFLICT (account_id, class_id) DO UPDATE SET percent = excluded.percent
            """)
    }
}
