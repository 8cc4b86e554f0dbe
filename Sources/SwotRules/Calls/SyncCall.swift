enum SyncCall: String {
    case open, load, history, ids, adopt, syncRequest, syncReply, outbox, waiting, drafts, dismissRejected, fetchAgain
}

extension Desk {
    mutating func answer(_ call: SyncCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .open:
            listing = nil
            replica = Replica(device: (try? request.read("device", as: ID<Device>.self)) ?? newID())
            return replica.device.json
        case .load: replica.load(try request.read("records", or: []) + Record.list(in: attachment))
        case .history:
            let (page, next) = replica.history(from: try request.read("from"), withOutbox: true)
            return ["events": .array(page.texts), "next": next?.json ?? .null]
        case .ids:
            let shelf = replica.library.shelf
            var (live, deleted) = ([JSON](), [JSON]())
            for stack in shelf.stacks.values {
                if stack.isDeleted { deleted.append(stack.id.json) } else { live.append(stack.id.json) }
            }
            for card in shelf.cards.values where shelf.stacks[card.stack]?.isDeleted == false {
                live.append(card.id.json)
            }
            return ["live": .array(live), "deleted": .array(deleted)]
        case .adopt: replica.adopt(try request.read("events"))
        case .syncRequest: return replica.request()
        case .syncReply:
            let reply = try SyncReply(json: JSON(parsing: attachment))
            let bits = randomBits
            let again = replica.receive(reply, sentCursor: try request.read("cursor"), deviceTime: deviceTime) {
                ID(random: bits)
            }
            return ["again": again.json, "more": reply.more.json]
        case .outbox:
            return [
                "unsent": (replica.outbox.freshCount + replica.outbox.judged(.retry).count).json,
                "rejected": replica.outbox.judged(.rejected).map { $0.detail }.json,
                "fresh": replica.outbox.freshCount.json, "cursor": replica.cursor.json,
                "isResending": (replica.resend != nil).json, "unreadable": Array(replica.unreadable.keys).json,
            ]
        case .waiting: return replica.outbox.tally(ofRejected: try request.read("rejected"))
        case .drafts: return replica.drafts.keys.map(Record.name(in:)).json
        case .fetchAgain: replica.fetchAgain()
        case .dismissRejected: replica.save(replica.outbox.judged(.rejected).map { $0.removal })
        }
        return .null
    }
}
