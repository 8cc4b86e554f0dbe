import SwotRules
import SwotStore

/// Works through the queue of deliveries.
///
/// A delivery is taken by moving its time on to that of its next try, and is deleted only once it has arrived. So a
/// second server passes it over, and one that was cut off by a crash is tried again.
struct Courier: Sendable {
    private enum Parcel: Sendable {
        case letter(Letter, MailServer)
        case push(Wire.Request)
    }

    let services: Services
    var takesMail = true
    var takesPushes = true

    /// Tries what is due, one at a time, so that a host that is silent holds up only the courier who is at its door.
    func deliver() async throws {
        while !Task.isCancelled, try await services.store.read({ try due($0) != nil }) {
            guard let delivery = try await services.store.write({ try claim($0) }) else { continue }
            await services.attempt("A delivery") {
                let parcel = try await services.store.write { try take(delivery, $0) }
                if let parcel { try await send(parcel, for: delivery) }
            }
        }
    }

    private func due(_ db: Transaction) throws -> Delivery? {
        try db.dueDeliveries(
            pushing: takesPushes && services.configuration.pushHosts != nil,
            mailing: takesMail && services.configuration.mail != nil, limit: 1, at: services.clock.now
        ).first
    }

    /// It is moved on before it is packed, so one that cannot be packed does not stay at the head of the queue.
    private func claim(_ db: Transaction) throws -> Delivery? {
        guard let delivery = try due(db) else { return nil }
        let next = services.clock.now.adding(seconds: delivery.wait)
        try db.run("UPDATE deliveries SET tries = tries + 1, due_at = \(next) WHERE id = \(delivery.id)")
        return delivery
    }

    private func take(_ delivery: Delivery, _ db: Transaction) throws -> Parcel? {
        let now = services.clock.now
        let notice = try delivery.notice.flatMap {
            let query = ShownNotice.query(for: try db.onlooker(delivery.account, at: now))
            return try db.first("\(query) AND notices.id = \($0)", ShownNotice.init)
        }
        guard delivery.notice == nil || notice != nil else {
            try db.remove(delivery)
            return nil
        }
        // The reminder comes at a time that the learner chose, so it does not wait.
        if let notice, notice.kind != .reminder,
            let end = try db.quietHours(of: delivery.account).end(after: now, in: zone(of: delivery.account, db))
        {
            try db.run("UPDATE deliveries SET tries = \(delivery.tries), due_at = \(end) WHERE id = \(delivery.id)")
            return nil
        }
        guard delivery.expiry > now, let parcel = try pack(delivery, notice: notice, db, at: now) else {
            try db.remove(delivery)
            return nil
        }
        return parcel
    }

    private func zone(of account: ID<Account>, _ db: Transaction) throws -> Zone {
        try db.first("SELECT time_zone, zone_offset FROM accounts WHERE id = \(account)") {
            services.zones.zone(named: try $0.next(), utcOffset: try $0.next())
        } ?? Zone(utcOffset: 0)
    }

    /// Gives `nil` for what is no longer wanted: a notice that has been read, say, or whose kind was switched off.
    private func pack(_ delivery: Delivery, notice: ShownNotice?, _ db: Transaction, at now: Instant) throws -> Parcel?
    {
        let configuration = services.configuration
        let letter: Letter?
        if let notice {
            let choice = try db.choice(of: delivery.account, about: notice.kind)
            guard !notice.isRead, delivery.kind == .push ? choice.push : choice.mail else { return nil }
            if delivery.kind == .push { return try push(notice, for: delivery, db, at: now).map(Parcel.push) }
            letter = try mail(notice, for: delivery, db, at: now)
        } else {
            letter = try db.accountLetter(for: delivery, configuration: configuration, at: now)
        }
        guard let letter, let server = configuration.mail else { return nil }
        return .letter(letter, server)
    }

    private func mail(_ notice: ShownNotice, for delivery: Delivery, _ db: Transaction, at now: Instant) throws
        -> Letter?
    {
        let account = try db.account(delivery.account, at: now)
        guard let email = account.email, !account.isChild,
            delivery.tries > 0 || (try? services.limits.take([(.noticeLetters, email)])) != nil
        else { return nil }
        let text = """
            \(notice.sentence)

            \(services.configuration.link(to: notice.link))

            To choose which emails Swot sends you, or to stop them all:
            \(services.configuration.link(to: "/me/notifications"))

            """
        return Letter(id: delivery.id.description, recipient: email, subject: notice.sentence, text: text, date: now)
    }

    private func push(_ notice: ShownNotice, for delivery: Delivery, _ db: Transaction, at now: Instant) throws -> Wire
        .Request?
    {
        let subscription = try db.first(
            """
            SELECT endpoint, point, secret FROM push_subscriptions JOIN sign_ins USING (token_hash)
            WHERE token_hash = \(delivery.tokenHash) AND expires_at > \(now)
            """
        ) { PushSubscription(endpoint: try $0.next(), point: try $0.next(), secret: try $0.next()) }
        // The host is checked again, since the operator may have taken it off the list.
        guard let subscription, let address = services.configuration.pushHosts?.allowed(subscription.endpoint),
            let key = try db.pushKey()
        else { return nil }
        let text = String(notice.sentence.unicodeScalars.prefix(500))
        let message = PushMessage(
            subscription: subscription, content: ["id": notice.id.json, "text": text.json, "link": notice.link.json],
            lifetime: Int((delivery.expiry.milliseconds - now.milliseconds) / 1000))
        let contact = services.configuration.mail.map { "mailto:" + $0.sender } ?? services.configuration.link(to: "")
        return try? message.request(to: address, signedWith: key, contact: contact, at: now)
    }

    private func send(_ parcel: Parcel, for delivery: Delivery) async throws {
        var isUnsubscribed = false
        var hasFailed = false
        let isMail = delivery.kind != .push
        do {
            switch parcel {
            case .letter(let letter, let server): try await services.configuration.wire.mail(letter, server)
            case .push(let request):
                let status = try await services.configuration.wire.fetch(request).status
                isUnsubscribed = status == 404 || status == 410
                guard status / 100 == 2 || isUnsubscribed else {
                    throw Wire.Failure(
                        description: "\(request.address.host) answered \(status).",
                        isFinal: status < 500 && status != 429)
                }
            }
        } catch {
            let isFinal = (error as? Wire.Failure)?.isFinal == true
            let what = isMail ? "An email" : "A push"
            log("\(what) was not sent, and \(isFinal ? "is dropped" : "will be tried again"): \(error)")
            if isMail { try await services.store.write { try $0.set(.mailFailure, to: "\(error)") } }
            guard isFinal else { return }
            hasFailed = true
        }
        try await services.store.write { [isUnsubscribed, hasFailed] db in
            if isMail, !hasFailed { try db.set(.mailFailure, to: nil) }
            if isUnsubscribed, try db.exists("SELECT 1 FROM deliveries WHERE id = \(delivery.id)") {
                try db.run("DELETE FROM push_subscriptions WHERE token_hash = \(delivery.tokenHash)")
            }
            try db.remove(delivery)
        }
    }
}

extension RateLimits.Rule {
    /// However often others ask, cancel and ask again, a mailbox gets only so much.
    fileprivate static let noticeLetters = Self(burst: 20, interval: 3600, cause: "")
}

extension Transaction {
    func deleteWhatHasExpired(at now: Instant) throws {
        try run("DELETE FROM sign_ins WHERE expires_at <= \(now)")
        try run("DELETE FROM account_links WHERE expires_at <= \(now)")
        try run("DELETE FROM provider_visits WHERE expires_at <= \(now)")
        try run("DELETE FROM farewells WHERE expires_at <= \(now)")
        try run("DELETE FROM partings WHERE created_at <= \(now.adding(seconds: -Parting.days * 86_400))")
        try run("DELETE FROM deliveries WHERE expires_at <= \(now)")
        try run("DELETE FROM notices WHERE created_at <= \(now.adding(seconds: -90 * 86_400)) AND answer_path IS NULL")
    }
}
