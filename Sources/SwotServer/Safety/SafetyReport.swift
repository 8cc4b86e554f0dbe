import SwotHTTP
import SwotRules
import SwotStore

/// Someone's word that a thing should be looked at. The operator gets every one, and a group's leaders those from it.
struct SafetyReport: Codable {
    enum Kind: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case message, person, group, meetup, stack
    }

    enum Reason: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case bullying, unsafe, inappropriate, spam, other
    }

    enum Outcome: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case remove, suspend, dismiss
    }

    let id: ID<SafetyReport>
    let kind: Kind
    let subject: String
    let reason: Reason
    let note: String
    /// The thing's words when it was reported.
    let excerpt: String
    let picture: String?
    let accused: ID<Account>
    let accusedName: String
    let isSuspended: Bool
    /// For the operator: how many of the accused's things have been acted on before.
    let upheldBefore: Int?
    /// Only the operator learns who reported.
    let reporterName: String?
    let group: ID<Group>?
    let groupName: String?
    let leaderOutcome: Outcome?
    let at: Instant
}

struct NewReport: Decodable, RequestBody {
    let kind: SafetyReport.Kind
    /// The id of the thing.
    let id: ID<NewReport>
    let reason: SafetyReport.Reason
    let note: String?
    /// For a person or a stack: the group in which they were met, whose leaders then get the report too.
    let group: ID<Group>?
}

/// What a report keeps of a thing.
private struct Evidence {
    let accused: ID<Account>
    let group: ID<Group>?
    let lines: [String]
    var picture: [UInt8]?
}

extension ID {
    /// The same id as another kind of thing's.
    func cast<Other>(to type: Other.Type) throws -> ID<Other> { try ID<Other>(json: json) }
}

extension Transaction {
    /// Reporting a thing again, while the first report waits, changes nothing.
    func file(_ report: NewReport, by me: Onlooker) throws {
        let note = try TextLimit("The note", longest: 1000, isOptional: true).check(report.note ?? "")
        let evidence = try evidence(for: report, by: me)
        guard evidence.accused != me.id else {
            throw Invalid("yourself", "That is yours, so you can change it yourself.")
        }
        let isWaiting = try exists(
            "SELECT 1 FROM reports WHERE subject = \(report.id) AND account_id = \(me.id) AND outcome IS NULL")
        guard !isWaiting else { return }
        try run(
            """
            INSERT INTO reports (id, account_id, accused_id, group_id, kind, subject, reason, note, excerpt, picture, created_at)
            VALUES (\(ID<SafetyReport>.new()), \(me.id), \(evidence.accused), \(evidence.group), \(report.kind.rawValue),
                \(report.id), \(report.reason.rawValue), \(note),
                \(evidence.lines.filter { !$0.isEmpty }.joined(separator: "\n")), \(evidence.picture), \(me.now))
            """)
        let operators: [ID<Account>] = try ids("SELECT id FROM accounts WHERE role = 'operator'")
        let notice = Notice(kind: .report, text: "Someone has sent a report.", link: "/operator/reports")
        for account in operators { try notify(account, of: notice, at: me.now) }
        refreshGroupScreens(of: operators)
        guard let group = try evidence.group.map(group) else { return }
        let leaders = try leaders(of: group.id).filter { $0 != evidence.accused }
        let local = Notice(
            kind: .report, text: "Someone has sent a report in “\(group.name)”.", link: "/groups/\(group.id)/reports",
            subject: group.id.description)
        for account in leaders { try notify(account, of: local, at: me.now) }
        refreshGroupScreens(of: leaders)
    }

    /// Anyone whose name has been shown can be blocked or reported, even if their profile is closed.
    func blockable(_ id: ID<Account>, by account: ID<Account>, at now: Instant) throws -> Acquaintance {
        let found = try acquaintance(id, of: account, at: now)
        guard try found.sight != .nothing || found.tie != .blocked && hasMet(id, as: onlooker(account, at: now)) else {
            throw Problem.notFound
        }
        return found
    }

    /// Whether a list of members, requests or guests shows them.
    private func hasMet(_ other: ID<Account>, as me: Onlooker) throws -> Bool {
        let isShown =
            try me.age != .adult || exists("SELECT 1 FROM accounts WHERE id = \(other) AND \(inCompanyOf: me)")
        return try exists(
            """
            SELECT 1 FROM group_members mine WHERE account_id = \(me.id) AND (1 = \(isShown) OR role <> 'member')
                AND group_id IN (SELECT group_id FROM group_members WHERE account_id = \(other)
                    UNION ALL SELECT group_id FROM group_outsiders WHERE account_id = \(other))
            UNION ALL SELECT 1 FROM meetups WHERE id IN (\(plans(of: me.id))) AND id IN (\(plans(of: other)))
                AND (1 = \(isShown) OR account_id = \(me.id))
            """)
    }

    /// Only what the reporter can see can be reported.
    private func evidence(for report: NewReport, by me: Onlooker) throws -> Evidence {
        let met = try report.group.map { try membership(of: me, in: $0).group.id }
        switch report.kind {
        case .message:
            let (message, chat) = try visible(report.id.cast(to: Message.self), to: me)
            guard !message.isDeleted else { throw Problem.notFound }
            var group = chat.group?.id
            if case .meetup(let access) = chat.subject { group = access.meetup.group }
            return Evidence(
                accused: message.author.person.id, group: group,
                lines: [message.text, message.attachment?.title ?? ""],
                picture: try value("SELECT bytes FROM message_pictures WHERE message_id = \(message.id)"))
        case .person:
            return try evidence(about: report.id.cast(to: Account.self), metIn: met, by: me)
        case .group:
            let group = try visible(report.id.cast(to: Group.self), to: me)
            guard let leader = try leader(of: group.id) else { throw Problem.notFound }
            return Evidence(
                accused: leader, group: nil, lines: [group.name, group.description] + (group.details?.tags ?? []),
                picture: try value("SELECT bytes FROM group_pictures WHERE group_id = \(group.id)"))
        case .meetup:
            let meetup = try access(to: report.id.cast(to: Meetup.self), for: me).meetup
            return Evidence(
                accused: meetup.host, group: meetup.group,
                lines: [meetup.name, meetup.description, meetup.place, meetup.link] + meetup.tags,
                picture: try value("SELECT bytes FROM meetup_pictures WHERE series_id = \(meetup.series)"))
        case .stack:
            let share = try openShare(report.id.cast(to: Stack.self), for: me.id, at: me.now)
            let stack = share.stack
            let cards = try all(
                "SELECT front, back FROM cards WHERE stack_id = \(stack.id) AND deleted = 0 ORDER BY position, id LIMIT 30"
            ) { "\(try $0.next(String.self).prefix(200)) → \(try $0.next(String.self).prefix(200))" }
            let group: ID<Group>? = try value(
                """
                SELECT group_id FROM group_stacks JOIN group_members USING (group_id)
                WHERE stack_id = \(stack.id) AND group_members.account_id = \(me.id)
                ORDER BY CASE WHEN group_id = \(met) THEN 0 ELSE 1 END, shared_at LIMIT 1
                """)
            return Evidence(accused: share.owner, group: group, lines: [stack.title, stack.description] + cards)
        }
    }

    /// Blocking someone does not take away the right to report them.
    private func evidence(about id: ID<Account>, metIn group: ID<Group>?, by me: Onlooker) throws -> Evidence {
        let hasBlocked = try exists("SELECT 1 FROM blocks WHERE account_id = \(me.id) AND blocked_id = \(id)")
        let who = try hasBlocked ? acquaintance(id, of: me.id, at: me.now) : blockable(id, by: me.id, at: me.now)
        // The reporter can download their report, so it holds no more than they could see.
        var evidence = Evidence(
            accused: id, group: try group.flatMap { try role(of: id, in: $0) == nil ? nil : $0 },
            lines: try (hasBlocked ? [] : [who.person.name])
                + (who.sight != .everything
                    ? []
                    : all("SELECT text FROM interests WHERE account_id = \(id) ORDER BY position") { try $0.next() }))
        if who.sight != .nothing { evidence.picture = try value("SELECT bytes FROM pictures WHERE account_id = \(id)") }
        return evidence
    }
}
