/// One device's copy of a learner's data: what the server has said, with the device's own unsent events on top.
///
/// Every change is made by loading records, and the same records are handed to the device to store. So what is on
/// screen is what a restart would bring back.
struct Replica {
    let device: ID<Device>
    var library = Library()
    private(set) var confirmed = Shelf()
    private(set) var outbox: [ID<Event>: Outgoing] = [:]
    /// Events that the server has passed on.
    private(set) var confirmedEvents: Set<ID<Event>> = []
    private(set) var cursor: String?
    /// Milliseconds to add to the device's clock to get the server's.
    private(set) var clockError: Int64 = 0
    private(set) var ledgerPoints = 0
    private(set) var drafts: [String: Record] = [:]
    private(set) var lastPlace: Int64 = 0
    /// Records that the device has yet to store.
    private var unsaved: [Record] = []

    init(device: ID<Device>) { self.device = device }

    /// Hands over the records to store, all in one transaction.
    mutating func takeUnsaved() -> [Record] {
        defer { unsaved = [] }
        return unsaved
    }

    /// Notes something that the learner has just done.
    mutating func record(_ kind: Event.Kind, id: ID<Event>, at moment: Moment) {
        // The counter starts from the clock so that it keeps rising after the outbox has emptied.
        lastPlace = max(lastPlace + 1, moment.now.milliseconds)
        let event = Event(
            id: id, kind: kind, at: moment.now, utcOffset: moment.utcOffset, device: device, counter: lastPlace)
        let outgoing = Outgoing(event, place: lastPlace)
        outbox[id] = outgoing
        library.add(event)
        unsaved.append(outgoing.record)
        if case .progress(.erased) = kind { dropErased() }
    }

    /// Deletes what the library no longer counts.
    mutating func dropErased() {
        let unsent = queue { $0.event.area != nil && $0.isUnsent && library.events[$0.event.id] == nil }
        let stored = confirmedEvents.filter { library.events[$0] == nil }
        save(unsent.map { $0.removal } + stored.map { Record(.event, $0.description, .null) })
    }

    /// The points in the ledger, with those that unsent events will add to it.
    var points: Int {
        var pending: [String: Int] = [:]
        for outgoing in outbox.values where outgoing.isUnsent {
            for award in outgoing.event.awards { pending[award.reason.rawValue + award.key] = award.points }
        }
        for event in library.events.values where !pending.isEmpty && outbox[event.id]?.isUnsent != true {
            for award in event.awards { pending[award.reason.rawValue + award.key] = nil }
        }
        return pending.values.reduce(ledgerPoints, +)
    }

    mutating func save(_ records: [Record]) {
        load(records)
        unsaved += records
    }

    /// Takes in stored records, at the start or from another tab.
    ///
    /// A record that this version cannot read was written by a newer one. It stays in storage and is passed over.
    mutating func load(_ records: [Record]) {
        var shelfChanged = false
        for record in records {
            switch record.kind {
            case .stack:
                if let id: ID<Stack> = record.id() { confirmed.stacks[id] = try? Stack(json: record.value) }
                shelfChanged = true
            case .card:
                if let id: ID<Card> = record.id() { confirmed.cards[id] = try? Card(json: record.value) }
                shelfChanged = true
            case .event: loadEvent(record)
            case .outbox: shelfChanged = loadOutgoing(record) || shelfChanged
            case .sync:
                cursor = try? record.value.read("cursor", as: String.self)
                clockError = (try? record.value.read("clockError", as: Int64.self)) ?? 0
                ledgerPoints = (try? record.value.read("points", as: Int.self)) ?? 0
            case .draft: drafts[record.key] = record.value.isNull ? nil : record
            case nil: break
            }
        }
        guard shelfChanged else { return }
        var shelf = confirmed
        for outgoing in queue(where: { $0.event.isEdit && $0.verdict != .rejected }) { shelf.apply(outgoing.event) }
        library.replaceShelf(with: shelf)
    }

    private mutating func loadEvent(_ record: Record) {
        guard let id: ID<Event> = record.id() else { return }
        if let event = try? Event(json: record.value) {
            confirmedEvents.insert(id)
            library.add(event)
        } else {
            confirmedEvents.remove(id)
            if outbox[id] == nil { library.remove(id) }
        }
    }

    /// Says whether the record was about an edit.
    private mutating func loadOutgoing(_ record: Record) -> Bool {
        guard let id: ID<Event> = record.id() else { return false }
        let outgoing = try? Outgoing(json: record.value)
        let earlier = outbox[id]
        outbox[id] = outgoing
        lastPlace = max(lastPlace, outgoing?.place ?? 0)
        if (outgoing ?? earlier)?.event.isEdit == true { return true }
        guard !confirmedEvents.contains(id) else { return false }
        if let outgoing, outgoing.verdict != .rejected { library.add(outgoing.event) } else { library.remove(id) }
        return false
    }

    /// Part of the outbox, in the order of sending.
    func queue(where isWanted: (Outgoing) -> Bool) -> [Outgoing] {
        outbox.values.filter(isWanted).sorted { ($0.place, $0.event.id) < ($1.place, $1.event.id) }
    }
}
