extension Replica {
    /// A clock within this many milliseconds of the server's is left alone, since a slow reply explains as much.
    private static let clockTolerance: Int64 = 60_000
    private static let daysToKeepEdits = 30

    /// The body of the next sync request. Events that the server asked to have later go last, and block nothing.
    mutating func request() -> JSON {
        var events: [JSON] = []
        var room = SyncLimit.bytes / 4
        for outgoing in outbox.fresh(upTo: SyncLimit.events / 2) + outbox.judged(.retry) {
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
        save(reply.stacks.compactMap { row in (try? row.read("id")).map { Record(.stack, $0, row) } })
        store(cards: reply.cards, events: reply.events)
        var (records, edits) = ([Record](), [Event]())
        for result in reply.results {
            guard var outgoing = outbox.entries[result.id] else { continue }
            (outgoing.verdict, outgoing.detail) = (result.status, result.detail)
            // Until the last page has come, the event's result may still be on its way, so it stays on top.
            let isSettled = !reply.more && (result.status == .accepted || result.status == .duplicate)
            records.append(isSettled ? outgoing.removal : outgoing.record)
            if outgoing.event.isEdit, result.status == .accepted || result.status == .duplicate {
                edits.append(outgoing.event)
            }
        }
        records += keep(edits, on: reply.now.utcDay)
        if !reply.more { records += (outbox.judged(.accepted) + outbox.judged(.duplicate)).map { $0.removal } }
        let error = reply.now.milliseconds - deviceTime.milliseconds
        let newError = abs(error - clockError) > Self.clockTolerance ? error : clockError
        if reply.cursor != cursor || newError != clockError || reply.points != ledgerPoints {
            records.append(syncState(cursor: reply.cursor, clockError: newError, points: reply.points))
        }
        save(records)
        if reply.stacks.contains(where: { (try? $0.read("deleted")) == true }) { dropCardsOfDeletedStacks() }
        if reply.events.contains(where: { (try? $0.read("type")) == "progressErased" }) { dropErased() }
        return reply.more || outbox.freshCount > 0
    }

    /// The record of some edits that the server has taken, and the deletion of those that are too old.
    private func keep(_ edits: [Event], on today: Day) -> [Record] {
        var records: [Record] = []
        for key in sentEdits.keys where Array(key.utf8).digits(5..<10) ?? 0 < today.number - Self.daysToKeepEdits {
            records.append(Record(.sent, String(decoding: key.utf8.dropFirst(5), as: UTF8.self), .null))
        }
        guard let first = edits.first else { return records }
        return records + [Record(.sent, String(today.number) + "/" + first.id.description, .encoded(edits.json.text))]
    }

    func syncState(cursor: String?, clockError: Int64, points: Int) -> Record {
        Record(.sync, "state", ["cursor": cursor.json, "clockError": clockError.json, "points": points.json])
    }

    private mutating func dropCardsOfDeletedStacks() {
        let gone = Array(library.shelf.cards.keys).filter { id in
            confirmedCard(id).flatMap { confirmedStacks[$0.stack]?.isDeleted } == true
        }
        for id in gone { confirm(nil, for: id) }
        if !gone.isEmpty { bundleAfresh() }
    }

    /// Queues a guest's events behind this device's own.
    mutating func adopt(_ records: [Record]) {
        var guest = Replica(device: device)
        guest.load(records)
        let events = guest.outbox.all().map { $0.event }.filter { event in
            // What a guest erased was the guest's own, and must not take the account's progress with it.
            if case .progress(.erased) = event.kind { false } else { outbox.entries[event.id] == nil }
        }
        save(Self.records(of: events, from: outbox.lastPlace + 1))
        save(Array(guest.drafts.values))
    }

    private static func records(of events: [Event], from place: Int64) -> [Record] {
        events.indices.map { Outgoing(events[$0], place: place + Int64($0)).record }
    }

    /// The server has gone back to a backup, so whatever it acknowledged since then exists only on devices.
    private mutating func sendEverythingAgain(newID: () -> ID<Event>) {
        var (events, study) = ([Event](), Array(library.events.values))
        func edit(_ kind: Event.Kind, at time: Instant) {
            events.append(Event(id: newID(), kind: kind, at: time, utcOffset: 0, device: device, counter: 0))
        }
        for stack in Shelf(stacks: confirmedStacks).liveStacks {
            edit(.stackEdit(stack.id, .add(StackFields(stack))), at: stack.addedAt)
        }
        for id in library.shelf.cards.keys {
            guard let card = confirmedCard(id), !card.isDeleted, confirmedStacks[card.stack]?.isDeleted == false
            else { continue }
            edit(.cardEdit(id, .add(to: card.stack, card.text, position: card.position)), at: card.addedAt)
            let rest = CardPatch(
                isSuspended: card.isSuspended ? true : nil, origin: card.origin.isEmpty ? nil : card.origin,
                earlier: card.earlier.all.isEmpty ? nil : card.earlier)
            if rest != CardPatch() { edit(.cardEdit(id, .change(rest)), at: card.addedAt) }
            study += library.histories[id]?.steps.map { $0.event(about: id) } ?? []
        }
        // The server knows by their ids which of these edits the backup has.
        for record in sentEdits.values { study += (try? [Event](json: JSON(parsing: record.value.bytes))) ?? [] }
        for event in study.ordered(by: { $0.order < $1.order }) where outbox.entries[event.id] == nil {
            if case .moreNewCards = event.kind { continue }
            events.append(event)
        }
        events += outbox.all().filter { $0.verdict != .rejected }.map { $0.event }
        save(
            Self.records(of: events, from: 0) + confirmedStacks.keys.map { Record(.stack, $0.description, .null) }
                + Array(confirmedEvents).map { Record(.event, $0.description, .null) }
                + [syncState(cursor: nil, clockError: clockError, points: 0)])
        forgetConfirmedRows()
        bundleAfresh()
    }
}
