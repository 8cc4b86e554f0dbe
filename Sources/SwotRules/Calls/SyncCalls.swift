/// A page of the events that would make all of this data afresh.
struct HistoryPage: AutoWritable {
    let events: [OpaqueObject]
    /// Where the following page starts.
    let next: HistoryPlace?
}

/// The ids of the stacks and their cards, and of the stacks that have been deleted.
struct HeldIDs: AutoWritable {
    var live: [String] = []
    var deleted: [String] = []
}

struct SyncOutcome: AutoWritable {
    /// Whether to sync again at once.
    let again: Bool
    /// Whether the server has more to send.
    let more: Bool
}

struct OutboxState: AutoWritable {
    let unsent: Int
    let rejected: [String]
    /// Those of the unsent that the server has not been asked about.
    let fresh: Int
    let cursor: String?
    /// Whether the server has gone back, and is being sent all that the device has.
    let isResending: Bool
    /// The keys of the records that are damaged, or from a newer version.
    let unreadable: [String]
}

extension StudyModule {
    /// Starts afresh as this device, or as a new one if that is no id.
    mutating func open(device: JSON) -> ID<Device> {
        listing = nil
        replica = Replica(device: (try? ID(json: device)) ?? newID())
        return replica.device
    }

    /// Takes in stored records: keys and texts that each end in a zero byte.
    mutating func load(attachment: [UInt8]) { replica.load(Record.list(in: attachment)) }

    mutating func history(from: HistoryPlace) -> HistoryPage {
        let (page, next) = replica.history(from: from, withOutbox: true)
        return HistoryPage(events: page.texts, next: next)
    }

    func ids() -> HeldIDs {
        var ids = HeldIDs()
        for stack in shelf.stacks.values {
            if stack.isDeleted {
                ids.deleted.append(stack.id.description)
            } else {
                ids.live.append(stack.id.description)
            }
        }
        for card in shelf.cards.values where shelf.stacks[card.stack]?.isDeleted == false {
            ids.live.append(card.id.description)
        }
        return ids
    }

    mutating func adopt(events: [Event]) { replica.adopt(events) }

    mutating func fetchAgain() { replica.fetchAgain() }

    mutating func syncRequest() -> SyncBody { replica.request() }

    /// Takes in the server's reply to a request that was sent with this cursor.
    mutating func syncReply(cursor: String?, now: Int64, attachment: [UInt8]) throws(Invalid) -> SyncOutcome {
        let reply = try SyncReply(json: JSON(parsing: attachment))
        let bits = randomBits
        let again = replica.receive(reply, sentCursor: cursor, deviceTime: Instant(milliseconds: now)) {
            ID(random: bits)
        }
        return SyncOutcome(again: again, more: reply.more)
    }

    func outbox() -> OutboxState {
        OutboxState(
            unsent: replica.outbox.freshCount + replica.outbox.judged(.retry).count,
            rejected: replica.outbox.judged(.rejected).map { $0.detail }, fresh: replica.outbox.freshCount,
            cursor: replica.cursor, isResending: replica.resend != nil, unreadable: Array(replica.unreadable.keys))
    }

    /// What is unsent, or else what the server refused, by kind.
    func waiting(rejected: Bool) -> Outbox.Tally { replica.outbox.tally(ofRejected: rejected) }

    func drafts() -> [String] { replica.drafts.keys.map(Record.name(in:)) }

    mutating func dismissRejected() { replica.save(replica.outbox.judged(.rejected).map { $0.removal }) }
}
