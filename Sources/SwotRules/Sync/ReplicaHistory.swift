/// The order in which all that the server has confirmed is made again, as parts that are each a run of events.
///
/// First come the note types and the stacks, then each card with its steps, the other events, each batch of recent edits, and the outbox.
struct HistoryPlan {
    let cards: [ID<Card>]
    let events: [Event]
    let sentKeys: [String]

    var outboxPart: Int { cards.count + sentKeys.count + 2 }
}

/// How far through a ``HistoryPlan`` a page starts.
struct HistoryPlace: JSONConvertible {
    var part = 0
    var event = 0

    init() {}

    typealias JSONForm = [Int]

    init(json: JSON) throws(Invalid) {
        let numbers = try [Int](json: json)
        guard numbers.count == 2, numbers[0] >= 0, numbers[1] >= 0 else { throw .expected("two numbers") }
        (part, event) = (numbers[0], numbers[1])
    }

    var json: JSON { [part.json, event.json] }
}

/// As many events as go in one sync request.
struct EventPage {
    private(set) var events: [Event] = []
    private(set) var texts: [JSON] = []
    private var room = SyncLimit.bytes / 4

    /// Says no when the page is full.
    mutating func add(_ event: Event) -> Bool {
        guard events.count < SyncLimit.events / 2, room > 0 else { return false }
        let text = event.json.text
        room -= text.utf8.count
        events.append(event)
        texts.append(.encoded(text))
        return true
    }
}

extension Replica {
    /// One page of the events that would make this data afresh, and where the next starts. Each call gives the same.
    mutating func history(from start: HistoryPlace, withOutbox: Bool) -> (page: EventPage, next: HistoryPlace?) {
        let plan = historyPlan ?? makePlan()
        historyPlan = plan
        var (page, place) = (EventPage(), start)
        while place.part < plan.outboxPart {
            let events = events(in: place.part, of: plan)
            while place.event < events.count {
                guard page.add(events[place.event]) else { return (page, place) }
                place.event += 1
            }
            (place.part, place.event) = (place.part + 1, 0)
        }
        guard withOutbox else { return (page, nil) }
        let unsent = outbox.line()
        while place.event < unsent.count {
            if let event = outbox.entries[unsent[place.event]]?.event, !page.add(event) { return (page, place) }
            place.event += 1
        }
        return (page, nil)
    }

    private func makePlan() -> HistoryPlan {
        let cards = Array(data.shelf.cards.keys).filter { id in
            confirmedCard(id).map { !$0.isDeleted && confirmedStacks[$0.stack]?.isDeleted == false } ?? false
        }
        let events = confirmedEvents.compactMap { data.events[$0] }.filter { event in
            if case .moreNewCards(let stack) = event.kind { confirmedStacks[stack]?.isDeleted == false } else { true }
        }
        let keys = Array(sentEdits.keys)
        let starts = keys.map { sentBatch($0).first?.counter ?? 0 }
        return HistoryPlan(
            cards: places(cards.count) { cards[$0] < cards[$1] }.map { cards[$0] },
            events: events.ordered { $0.order < $1.order },
            sentKeys: places(keys.count) { starts[$0] != starts[$1] ? starts[$0] < starts[$1] : keys[$0] < keys[$1] }
                .map { keys[$0] })
    }

    private func events(in part: Int, of plan: HistoryPlan) -> [Event] {
        if part == 0 {
            let types = Array(confirmedTypes.values).ordered { $0.id < $1.id }.map {
                remade(.typeEdit($0.id, .add($0)), seed: $0.id.scatter, at: Instant(milliseconds: 0))
            }
            return types
                + Shelf(stacks: confirmedStacks).liveStacks.map {
                    remade(.stackEdit($0.id, .add(StackFields($0))), seed: $0.id.scatter, at: $0.addedAt)
                }
        }
        if part == plan.cards.count + 1 { return plan.events }
        // The server knows by their ids which of these edits it has.
        guard part <= plan.cards.count else { return sentBatch(plan.sentKeys[part - plan.cards.count - 2]) }
        guard let card = confirmedCard(plan.cards[part - 1]) else { return [] }
        let (id, time) = (card.id, card.addedAt)
        let added = CardEdit.add(to: card.stack, card.note, ordinal: card.ordinal, position: card.position)
        var events = [remade(.cardEdit(id, added), seed: id.scatter, at: time)]
        let rest = CardPatch(
            isSuspended: card.isSuspended ? true : nil, origin: card.origin.isEmpty ? nil : card.origin,
            earlier: card.earlier.isEmpty ? nil : card.earlier)
        if rest != CardPatch() { events.append(remade(.cardEdit(id, .change(rest)), seed: ~id.scatter, at: time)) }
        for step in data.histories[id]?.steps ?? [] where step.isConfirmed { events.append(step.event(about: id)) }
        return events
    }

    private func sentBatch(_ key: String) -> [Event] {
        var events = (try? [Event](json: JSON(parsing: sentEdits[key]?.value.bytes ?? []))) ?? []
        // A deletion that does not say what it saw would be judged by today's cursor.
        for index in events.indices where events[index].isDeletion { events[index].seen = events[index].seen ?? "" }
        return events
    }

    /// Its id follows from what it makes, so a page that is sent twice, or by two devices, counts once.
    private func remade(_ kind: Event.Kind, seed: UInt64, at time: Instant) -> Event {
        var dice = Dice(seed: seed)
        return Event(id: ID { dice.next() }, kind: kind, at: time, utcOffset: 0, device: device, counter: 0)
    }

    /// Queues someone else's events behind this device's own.
    mutating func adopt(_ events: [Event]) {
        for event in events where outbox.entries[event.id] == nil {
            // What a guest erased was the guest's own, and must not take the account's progress with it.
            if case .progress(.erased) = event.kind { continue }
            queue(Outgoing(event, place: outbox.lastPlace + 1))
        }
    }
}
