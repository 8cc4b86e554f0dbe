/// An event in the outbox.
struct Outgoing: JSONConvertible {
    /// Events are sent in the order of their places, so that a card is added before it is answered.
    var place: Int64
    let event: Event
    /// The server's verdict, once there is one.
    var verdict: Verdict?
    /// Why it was rejected.
    var detail = ""

    init(_ event: Event, place: Int64) {
        self.event = event
        self.place = place
    }

    init(json: JSON) throws(Invalid) {
        place = try json.read("place")
        event = try json.read("event")
        verdict = try json.read("verdict")
        detail = try json.read("detail", or: "")
    }

    var json: JSON {
        .fields(["place": place.json, "event": event.json, "verdict": verdict.json, "detail": detail.json])
    }

    var isUnsent: Bool { verdict == nil || verdict == .retry }
    var record: Record { Record(.outbox, event.id.description, json) }
    var removal: Record { Record(.outbox, event.id.description, .null) }
}

/// This device's events that have not yet come back from the server. One bulk change can put 100,000 here.
struct Outbox {
    private(set) var entries: [ID<Event>: Outgoing] = [:]
    /// Those that the server has given its word on.
    private var judged: Set<ID<Event>> = []
    /// The rest in the order of sending, among some that have gone since. It is `nil` when it must be sorted again.
    private var freshLine: [ID<Event>]?
    /// All of them in order, until one changes.
    private var wholeLine: [ID<Event>]?
    private(set) var lastPlace: Int64 = 0

    var freshCount: Int { entries.count - judged.count }

    mutating func put(_ outgoing: Outgoing?, for id: ID<Event>) {
        entries[id] = outgoing
        wholeLine = nil
        if outgoing?.verdict == nil { judged.remove(id) } else { judged.insert(id) }
        guard let outgoing else { return }
        if outgoing.verdict == nil {
            if outgoing.place > lastPlace { freshLine?.append(id) } else { freshLine = nil }
        }
        lastPlace = max(lastPlace, outgoing.place)
    }

    /// The first of those that have never been answered.
    mutating func fresh(upTo count: Int) -> [Outgoing] {
        let ids = freshLine ?? line()
        var (found, gone): ([Outgoing], Int) = ([], 0)
        for id in ids {
            guard found.count < count else { break }
            if let outgoing = entries[id], outgoing.verdict == nil { found.append(outgoing) }
            if found.isEmpty { gone += 1 }
        }
        freshLine = Array(ids[gone...])
        return found
    }

    mutating func line() -> [ID<Event>] {
        let ids = wholeLine ?? all().map { $0.event.id }
        wholeLine = ids
        return ids
    }

    func judged(_ verdict: Verdict) -> [Outgoing] { inOrder(Array(judged)).filter { $0.verdict == verdict } }

    struct Tally: AutoWritable {
        let answers: Int
        let cards: Int
        let other: Int
    }

    /// What is unsent, or else what was rejected, as a learner would count it.
    func tally(ofRejected: Bool) -> Tally {
        var (answers, cards, other) = (0, Set<ID<Card>>(), 0)
        for outgoing in entries.values where ofRejected ? outgoing.verdict == .rejected : outgoing.isUnsent {
            switch outgoing.event.kind {
            case .cardStep(_, .reviewed), .progress(.answered): answers += 1
            case .cardEdit(let card, _): cards.insert(card)
            default: other += 1
            }
        }
        return Tally(answers: answers, cards: cards.count, other: other)
    }

    func all() -> [Outgoing] { inOrder(Array(entries.keys)) }

    /// Some of the outbox, in the order of sending.
    func inOrder(_ ids: [ID<Event>]) -> [Outgoing] {
        let found = ids.compactMap { entries[$0] }
        let keys = found.map { ($0.place, $0.event.id) }
        return places(keys.count) { keys[$0] < keys[$1] }.map { found[$0] }
    }
}
