/// One device's copy of a learner's data: what the server has said, with the device's own unsent events on top.
///
/// Every change is made by loading records, and the same records are handed to the device to store. So what is on
/// screen is what a restart would bring back.
struct Replica {
    /// A card as the server has it, and the edits in the outbox that change it.
    private struct EditedCard {
        var confirmed: Card?
        var edits: [ID<Event>] = []
    }

    let device: ID<Device>
    var data = StudyData()
    var outbox = Outbox()
    var ledger = BundleLedger()
    private(set) var confirmedStacks: [ID<Stack>: Stack] = [:]
    private(set) var confirmedTypes: [ID<NoteType>: NoteType] = [:]
    /// Those of `data.events` that the server has passed on.
    private(set) var confirmedEvents: Set<ID<Event>> = []
    private(set) var cursor: String?
    /// How far it has got in sending everything again, while the server lacks what it once acknowledged.
    private(set) var resend: HistoryPlace?
    var historyPlan: HistoryPlan?
    var clock = DeviceClock()
    /// The records that are damaged, or were written by a newer version. They are never deleted unasked.
    private(set) var unreadable: [String: Record] = [:]
    private(set) var drafts: [String: Record] = [:]
    private(set) var sentEdits: [String: Record] = [:]
    /// Records that the device has yet to store.
    var unsaved: [Record] = []
    /// The edits in the outbox that change a stack or a note type.
    private var stackEdits: [ID<Event>] = []
    private var editedCards: [ID<Card>: EditedCard] = [:]

    @inline(never) init(device: ID<Device>) { self.device = device }

    /// Hands over the records to store, all in one transaction.
    mutating func takeUnsaved() -> [Record] {
        defer { unsaved = [] }
        return unsaved
    }

    /// Notes something that the learner has just done.
    mutating func record(_ kind: Event.Kind, id: ID<Event>, at moment: Moment) {
        // The counter starts from the clock so that it keeps rising after the outbox has emptied.
        let place = max(outbox.lastPlace + 1, moment.now.milliseconds)
        var event = Event(
            id: id, kind: kind, at: moment.now, utcOffset: moment.utcOffset, device: device, counter: place)
        if event.isDeletion { event.seen = resend == nil ? cursor ?? "" : "" }
        if cursor != nil { event.whole = wholeNote(after: kind, at: moment.now) }
        queue(Outgoing(event, place: place))
        save(clock.records)
        if case .progress(.erased) = kind { dropErased() }
    }

    /// The note that the server needs to keep an edit whose card another device has deleted.
    private func wholeNote(after kind: Event.Kind, at time: Instant) -> Note? {
        guard case .cardEdit(let id, let edit) = kind else { return nil }
        guard edit.rewords || edit.moves || edit == .restore else { return nil }
        return edit.applied(to: data.shelf.cards[id], id: id, at: time)?.note
    }

    mutating func queue(_ outgoing: Outgoing) {
        put(outgoing, for: outgoing.event.id)
        unsaved.append(outgoing.record)
    }

    /// Deletes what `data` no longer counts.
    mutating func dropErased() {
        let unsent = outbox.all().filter { $0.isUnsent && data.isErased($0.event.area, at: $0.event.order) }
        let stored = Array(confirmedEvents).filter { !data.events.keys.contains($0) }
        save(unsent.map { $0.removal } + stored.map { Record(.event, $0.description, .null) })
        // The places in the history have moved.
        if resend != nil { saveState(cursor: cursor, resend: HistoryPlace()) }
        bundleAfresh()
    }

    mutating func save(_ records: [Record]) {
        load(records)
        unsaved += records
    }

    /// Takes in stored records, at the start or from another tab.
    mutating func load(_ records: [Record]) {
        // Records without a deletion among them may be a whole storage, in any order.
        let isStorage = !records.contains { $0.value.isNull }
        let kinds = records.map { $0.kind }
        if isStorage {
            let bundles = records.indices.filter { kinds[$0] == .bundle }
            let numbers = bundles.map { BundleLedger.number(of: records[$0]) }
            for place in places(bundles.count, by: { numbers[$0] < numbers[$1] }) {
                trackUnreadable(records[bundles[place]], isRead: loadBundle(records[bundles[place]]))
            }
        }
        var hasStacks = false
        for (record, kind) in zip(records, kinds) where kind != .bundle || !isStorage {
            hasStacks = hasStacks || kind == .stack || kind == .noteType
            if kind != .outbox, kind != .sync, kind != .draft { historyPlan = nil }
            trackUnreadable(record, isRead: load(record, as: kind))
        }
        if hasStacks { showStacks() }
    }

    private mutating func trackUnreadable(_ record: Record, isRead: Bool) {
        guard !isRead || !unreadable.isEmpty else { return }
        unreadable[record.key] = isRead || record.value.isNull ? nil : record
    }

    /// Says whether it could be read.
    private mutating func load(_ record: Record, as kind: Record.Kind?) -> Bool {
        let isDeletion = record.value.isNull
        switch kind {
        case .stack, .noteType, .card, .event, .outbox:
            guard let id: ID<Event> = record.id() else { return false }
            do { try loadRow(record.value, as: kind, id: id) } catch { return false }
        case .bundle: return loadBundle(record)
        case .sync:
            if case .encoded = record.value { return false }
            // Version 1 of the storage had the clock's error beside the cursor.
            if !record.value["clockError"].isNull { clock = DeviceClock(stored: record.value) }
            guard record.key == "sync/state" else { return true }
            cursor = try? record.value.read("cursor", as: String.self)
            resend = try? HistoryPlace(json: record.value["resend"])
        case .draft:
            if case .encoded = record.value { return false }
            drafts[record.key] = isDeletion ? nil : record
        case .sent: sentEdits[record.key] = isDeletion ? nil : record
        case nil: return false
        }
        return true
    }

    /// `null` deletes it.
    private mutating func loadRow(_ json: JSON, as kind: Record.Kind?, id: ID<Event>) throws(Invalid) {
        switch kind {
        case .stack: confirmedStacks[ID(high: id.high, low: id.low)] = try Stack?(json: json)
        case .noteType: confirmedTypes[ID(high: id.high, low: id.low)] = try NoteType?(json: json)
        case .card:
            let card = ID<Card>(high: id.high, low: id.low)
            confirm(try Card?(json: json), for: card)
            if json.isNull { ledger.looseCards.remove(card) } else { ledger.looseCards.insert(card) }
        case .event: load(try Event?(json: json), for: id)
        default: put(try Outgoing?(json: json), for: id)
        }
    }

    private mutating func load(_ event: Event?, for id: ID<Event>) {
        if let event {
            if case .cardStep(let card, _) = event.kind {
                ledger.looseSteps[id] = card
            } else {
                confirmedEvents.insert(id)
            }
            data.add(event, isConfirmed: true)
        } else if let card = ledger.looseSteps.removeValue(forKey: id) {
            unconfirmSteps(of: card) { $0 == id }
        } else if confirmedEvents.remove(id) != nil, outbox.entries[id] == nil {
            data.remove(id)
        }
    }

    /// Forgets that the server has some of a card's steps. Those that are in the outbox still count.
    mutating func unconfirmSteps(of card: ID<Card>, where isMeant: (ID<Event>) -> Bool) {
        let entries = outbox.entries
        data.rewrite(historyOf: card) { step in
            guard isMeant(step.order.id) else { return step }
            var step = step
            step.isConfirmed = false
            return entries[step.order.id].flatMap { $0.verdict == .rejected ? nil : step }
        }
    }

    private mutating func put(_ outgoing: Outgoing?, for id: ID<Event>) {
        guard let event = (outgoing ?? outbox.entries[id])?.event else { return }
        let counts = outgoing != nil && outgoing?.verdict != .rejected
        outbox.put(outgoing, for: id)
        switch event.kind {
        case .stackEdit, .typeEdit:
            stackEdits = stackEdits.filter { $0 != id } + (counts ? [id] : [])
            showStacks()
        case .cardEdit(let named, let edit):
            for card in [named] + edit.siblings {
                var edited = editedCards[card] ?? EditedCard(confirmed: data.shelf.cards[card])
                edited.edits = edited.edits.filter { $0 != id } + (counts ? [id] : [])
                show(edited, as: card)
            }
        case .cardStep(let card, _) where !counts:
            data.rewrite(historyOf: card) { $0.order.id == id && !$0.isConfirmed ? nil : $0 }
        default:
            guard !confirmedEvents.contains(id) else { return }
            if counts { data.add(event, isConfirmed: false) } else { data.remove(id) }
        }
    }

    private mutating func showStacks() {
        var (stacks, types) = (confirmedStacks, confirmedTypes)
        for outgoing in outbox.inOrder(stackEdits) {
            if case .typeEdit(let id, let edit) = outgoing.event.kind { types[id] = edit.applied(to: types[id]) }
            guard case .stackEdit(let id, let edit) = outgoing.event.kind else { continue }
            stacks[id] = edit.applied(to: stacks[id], id: id, at: outgoing.event.at)
        }
        data.replaceStacks(with: stacks)
        data.replaceTypes(with: types)
    }

    /// A card as the server has it.
    func confirmedCard(_ id: ID<Card>) -> Card? {
        if let edited = editedCards[id] { edited.confirmed } else { data.shelf.cards[id] }
    }

    mutating func confirm(_ card: Card?, for id: ID<Card>) {
        guard let edits = editedCards[id]?.edits else { return data.put(card, for: id) }
        show(EditedCard(confirmed: card, edits: edits), as: id)
    }

    private mutating func show(_ edited: EditedCard, as id: ID<Card>) {
        var card = edited.confirmed
        for outgoing in outbox.inOrder(edited.edits) {
            guard case .cardEdit(_, let edit) = outgoing.event.kind else { continue }
            card = edit.applied(to: card, id: id, at: outgoing.event.at)
        }
        editedCards[id] = edited.edits.isEmpty ? nil : edited
        data.put(card, for: id)
    }
}
