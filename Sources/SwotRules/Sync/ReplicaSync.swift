/// The body of a sync request, as a device writes it.
struct SyncBody: AutoWritable {
    let device: ID<Device>
    let cursor: String?
    /// Only the server reads them.
    let events: [JSON]  // json: as [Never]
    let sendOnly: Bool
}

extension Replica {
    private static let daysToKeepEdits = 30

    /// The body of the next sync request. Events that the server asked to have later go last, and block nothing.
    mutating func request() -> SyncBody {
        var page = EventPage()
        if let resend {
            page = history(from: resend, withOutbox: false).page
        } else {
            for outgoing in outbox.fresh(upTo: SyncLimit.events / 2) + outbox.judged(.retry) {
                guard page.add(outgoing.event) else { break }
            }
        }
        return SyncBody(device: device, cursor: cursor, events: page.texts, sendOnly: resend != nil)
    }

    /// Takes in the reply to a request that was sent with the given cursor, and says whether to sync again at once.
    mutating func receive(_ reply: SyncReply, sentCursor: String?, deviceTime: Instant, newID: () -> ID<Event>) -> Bool
    {
        // A reply that another has overtaken would put old rows over new ones.
        guard sentCursor == cursor else { return true }
        clock.measure(deviceTime, against: reply.now)
        save(clock.records)
        if reply.startAgain {
            startAgain(after: reply, newID: newID)
            return true
        }
        if let resend {
            goOn(from: resend, after: reply)
            return true
        }
        let erasesText = reply.cards.contains { row in
            guard (try? row.read("front")) == "", let id: ID<Card> = try? row.read("id") else { return false }
            return confirmedCard(id)?.isErased == false
        }
        save(reply.stacks.compactMap { row in (try? row.read("id")).map { Record(.stack, $0, row) } })
        save(reply.noteTypes.compactMap { row in (try? row.read("id")).map { Record(.noteType, $0, row) } })
        store(cards: reply.cards, events: reply.events)
        var (records, edits) = ([Record](), [Event]())
        for result in reply.results {
            guard var outgoing = outbox.entries[result.id] else { continue }
            (outgoing.verdict, outgoing.detail) = (result.status, result.detail)
            // Until the last page has come, the event's result may still be on its way, so it stays on top.
            let isSettled = !reply.more && (result.status == .accepted || result.status == .duplicate)
            records.append(isSettled ? outgoing.removal : outgoing.record)
            if outgoing.event.isEdit, result.status == .accepted || result.status == .duplicate {
                var edit = outgoing.event
                edit.whole = nil
                edits.append(edit)
            }
        }
        records += keep(edits, on: reply.now.utcDay)
        if !reply.more { records += (outbox.judged(.accepted) + outbox.judged(.duplicate)).map { $0.removal } }
        save(records)
        if reply.cursor != cursor { saveState(cursor: reply.cursor, resend: nil) }
        if erasesText { rewriteWithoutErased() }
        if reply.stacks.contains(where: { (try? $0.read("deleted")) == true }) { dropCards(withDeleted: false) }
        if reply.events.contains(where: { (try? $0.read("type")) == "progressErased" }) { dropErased() }
        return reply.more || outbox.freshCount > 0
    }

    /// The record of some edits that the server has taken, and the deletion of those that are too old.
    private func keep(_ edits: [Event], on today: Day) -> [Record] {
        var records: [Record] = []
        for key in sentEdits.keys where Array(key.utf8).digits(5..<10) ?? 0 < today.number - Self.daysToKeepEdits {
            records.append(Record(.sent, Record.name(in: key), .null))
        }
        guard let first = edits.first else { return records }
        return records + [Record(.sent, String(today.number) + "/" + first.id.description, .encoded(edits.json.text))]
    }

    @inline(never) mutating func saveState(cursor: String?, resend: HistoryPlace?) {
        let state = JSON.fields(["cursor": cursor.json, "resend": resend?.json ?? .null])
        save([Record(.sync, "state", state)])
    }

    /// Drops the cards of deleted stacks, and perhaps deleted cards too.
    private mutating func dropCards(withDeleted: Bool) {
        let gone = Array(data.shelf.cards.keys).filter { id in
            confirmedCard(id).map { confirmedStacks[$0.stack]?.isDeleted == true || withDeleted && $0.isDeleted }
                == true
        }
        for id in gone { confirm(nil, for: id) }
        if !gone.isEmpty { rewriteWithoutErased() }
    }

    /// Leaves nothing in storage of the words of cards that have been wiped or dropped.
    private mutating func rewriteWithoutErased() {
        for id in Array(confirmedEvents) {
            guard let card = data.events[id]?.quotedCard, confirmedCard(card)?.isErased != false else { continue }
            save([Record(.event, id.description, .null)])
        }
        bundleAfresh()
    }

    /// The server has gone back, so whatever it acknowledged since then exists only on devices.
    ///
    /// The device keeps its rows and sends them a page at a time. The outbox waits, since it builds on them.
    private mutating func startAgain(after reply: SyncReply, newID: () -> ID<Event>) {
        for outgoing in outbox.judged(.accepted) + outbox.judged(.duplicate) {
            queue(Outgoing(outgoing.event, place: outgoing.place))
        }
        // These edits have just been taken ahead of older ones, so they must be taken again after them.
        for result in reply.results where result.status == .accepted {
            guard let outgoing = outbox.entries[result.id], outgoing.event.isEdit else { continue }
            let renamed = JSON.fields(["id": newID().json]).adding(outgoing.event.json)
            guard let event = try? Event(json: renamed) else { continue }
            save([outgoing.removal, Outgoing(event, place: outgoing.place).record])
        }
        saveState(cursor: reply.cursor, resend: HistoryPlace())
    }

    /// Forgets the rows that cannot be read, so that they come from the server afresh.
    mutating func fetchAgain() {
        for key in Array(unreadable.keys) where Record.isRow(key) { save([Record(key: key, text: [])]) }
        saveState(cursor: nil, resend: HistoryPlace())
    }

    /// Nothing is read until the end, since the server's rows may be older than the device's.
    private mutating func goOn(from place: HistoryPlace, after reply: SyncReply) {
        let (page, next) = history(from: place, withOutbox: false)
        guard page.events.count == reply.results.count, page.events.last?.id == reply.results.last?.id else { return }
        for (event, result) in zip(page.events, reply.results) {
            // An old edit is refused only when its card has been deleted since.
            let isOldEdit = event.isEdit && event.counter != 0
            guard result.status == .retry || result.status == .rejected && !isOldEdit else { continue }
            var outgoing = Outgoing(event, place: outbox.lastPlace + 1)
            (outgoing.verdict, outgoing.detail) = (result.status, result.detail)
            queue(outgoing)
        }
        saveState(cursor: reply.cursor, resend: next)
        guard next == nil else { return }
        historyPlan = nil
        dropCards(withDeleted: true)
    }
}
