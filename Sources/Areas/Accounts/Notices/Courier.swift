import SwotCore
import SwotRules
import SwotStore

/// Works through the queue of deliveries.
///
/// A delivery is taken by moving its time on to that of its next try, and is deleted only once it has arrived. So a
/// second server passes it over, and one that was cut off by a crash is tried again.
struct Courier: Sendable {
    enum Parcel: Sendable {
        case letter(Letter, MailServer)
        case push(Wire.Request)
    }

    /// So many letters are sent side by side, which is within what mail servers allow one client, and as many pushes.
    private static let count = 8

    static var jobs: [Job] {
        let pair = [
            Job("Emails", every: 25) { try await Courier(services: $0, takesPushes: false).deliver() },
            Job("Pushes", every: 25) { try await Courier(services: $0, takesMail: false).deliver() },
        ]
        return (0..<count).flatMap { _ in pair.map { $0.also(after: DeliveryQueued.self) } }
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
            let query = ShownNotice.query(for: try db.viewer(delivery.account, at: now))
            return try db.first("\(query) AND notices.id = \($0)", ShownNotice.init)
        }
        guard delivery.notice == nil || notice != nil else {
            try db.remove(delivery)
            return nil
        }
        // The reminder comes at a time that the learner chose, so it does not wait.
        if let notice, notice.kind != .reminder,
            let end = try db.quietHours(of: delivery.account).end(
                after: now, in: db.zone(of: delivery.account, in: services.zones))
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
                try db.unsubscribe(tokenHash: delivery.tokenHash)
            }
            try db.remove(delivery)
        }
    }
}

extension Setting {
    /// Why the latest email was not sent. One that is sent clears it.
    package static let mailFailure = Setting(name: "mail_failure")
}
