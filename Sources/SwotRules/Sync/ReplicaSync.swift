extension Replica {
    /// A clock within this many milliseconds of the server's is left alone, since a slow reply explains as much.
    private static let clockTolerance: Int64 = 60_000

    /// The body of the next sync request. Events that the server asked to have later go last, and block nothing.
    func request() -> JSON {
        var events: [JSON] = []
        var room = SyncLimit.bytes / 4
        for outgoing in queue(where: { $0.verdict == nil }) + queue(where: { $0.verdict == .retry }) {
            guard events.count < SyncLimit.events / 2, room > 0 else { break }
            let text = outgoing.event.json.text
            room -= text.utf8.count
            events.append(.encoded(text))
        }
        return ["device": device.json, "cursor": cursor.json, "events": .array(events)]
    }

    /// Takes in the reply to a request that was sent with the given cursor, and says whether to sync again at once.
    mutating func receive(_ reply: SyncReply, sentCursor: String?, deviceTime: Instant, newID: () -> ID<Event>) -> Bool
    {
        // A reply that another has overtaken would put old rows over new ones.
        guard sentCursor == cursor else { return true }
        if reply.startAgain {
            sendEverythingAgain(newID: newID)
            return true
        }
        var records: [Record] = []
        for (kind, rows) in [(Record.Kind.stack, reply.stacks), (.card, reply.cards), (.event, reply.events)] {
            for row in rows {
                if case .string(let id) = row["id"] { records.append(Record(kind, id, row)) }
            }
        }
        for result in reply.results {
            guard var outgoing = outbox[result.id] else { continue }
            (outgoing.verdict, outgoing.detail) = (result.status, result.detail)
            // Until the last page has come, the event's result may still be on its way, so it stays on top.
            let isSettled = !reply.more && (result.status == .accepted || result.status == .duplicate)
            records.append(isSettled ? outgoing.removal : outgoing.record)
        }
        if !reply.more {
            records += queue { $0.verdict == .accepted || $0.verdict == .duplicate }.map { $0.removal }
        }
        let error = reply.now.milliseconds - deviceTime.milliseconds
        let newError = abs(error - clockError) > Self.clockTolerance ? error : clockError
        if reply.cursor != cursor || newError != clockError || reply.points != ledgerPoints {
            let state: JSON = ["cursor": reply.cursor.json, "clockError": newError.json, "points": reply.points.json]
            records.append(Record(.sync, "state", state))
        }
        save(records)
        if !reply.stacks.isEmpty { dropCardsOfDeletedStacks() }
        if reply.events.contains(where: { (try? $0.read("type")) == EventType.progressErased }) { dropErased() }
        return reply.more || outbox.values.contains { $0.verdict == nil }
    }

    private mutating func dropCardsOfDeletedStacks() {
        let gone = confirmed.cards.values.filter { confirmed.stacks[$0.stack]?.isDeleted == true }
        save(gone.map { Record(.card, $0.id.description, .null) })
    }

    /// Queues a guest's events behind this device's own.
    mutating func adopt(_ records: [Record]) {
        var guest = Replica(device: device)
        guest.load(records)
        let events = guest.queue { outgoing in
            // What a guest erased was the guest's own, and must not take the account's progress with it.
            if case .progress(.erased) = outgoing.event.kind { false } else { outbox[outgoing.event.id] == nil }
        }.map { $0.event }
        save(events.enumerated().map { Outgoing($1, place: lastPlace + 1 + Int64($0)).record })
        save(Array(guest.drafts.values))
    }

    /// The server has gone back to a backup, so whatever it acknowledged since then exists only on devices.
    private mutating func sendEverythingAgain(newID: () -> ID<Event>) {
        func edit(_ kind: Event.Kind, at time: Instant) -> Event {
            Event(id: newID(), kind: kind, at: time, utcOffset: 0, device: device, counter: 0)
        }
        var events: [Event] = []
        for stack in confirmed.liveStacks {
            events.append(edit(.stackEdit(stack.id, .add(StackFields(stack))), at: stack.addedAt))
        }
        var cards: Set<ID<Card>> = []
        for card in confirmed.cards.values where !card.isDeleted && confirmed.stacks[card.stack]?.isDeleted == false {
            cards.insert(card.id)
            let add = CardEdit.add(to: card.stack, card.text, position: card.position)
            events.append(edit(.cardEdit(card.id, add), at: card.addedAt))
        }
        for event in library.events.values.sorted(by: { $0.order < $1.order }) where outbox[event.id] == nil {
            if case .cardStep(let card, _) = event.kind, !cards.contains(card) { continue }
            if case .moreNewCards = event.kind { continue }
            events.append(event)
        }
        events += queue { $0.verdict != .rejected }.map { $0.event }
        save(
            events.enumerated().map { Outgoing($1, place: Int64($0)).record }
                + confirmed.stacks.keys.map { Record(.stack, $0.description, .null) }
                + confirmed.cards.keys.map { Record(.card, $0.description, .null) }
                + confirmedEvents.map { Record(.event, $0.description, .null) }
                + [Record(.sync, "state", ["clockError": clockError.json])])
    }
}
