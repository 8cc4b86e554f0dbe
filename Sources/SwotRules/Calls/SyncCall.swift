enum SyncCall: String {
    case open, load, adopt, syncRequest, syncReply, outbox, dismissRejected
}

extension Desk {
    mutating func answer(_ call: SyncCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .open:
            replica = Replica(device: (try? request.read("device", as: ID<Device>.self)) ?? newID())
            return replica.device.json
        case .load: replica.load(try request.read("records"))
        case .adopt: replica.adopt(try request.read("records"))
        case .syncRequest: return replica.request()
        case .syncReply:
            let reply = try SyncReply(json: JSON(parsing: attachment))
            let bits = randomBits
            let again = replica.receive(reply, sentCursor: try request.read("cursor"), deviceTime: deviceTime) {
                ID(random: bits)
            }
            return ["again": again.json]
        case .outbox:
            return [
                "unsent": replica.outbox.values.count { $0.isUnsent }.json,
                "rejected": replica.queue { $0.verdict == .rejected }.map { $0.detail }.json,
                "fresh": replica.outbox.values.count { $0.verdict == nil }.json, "cursor": replica.cursor.json,
            ]
        case .dismissRejected: replica.save(replica.queue { $0.verdict == .rejected }.map { $0.removal })
        }
        return .null
    }
}
