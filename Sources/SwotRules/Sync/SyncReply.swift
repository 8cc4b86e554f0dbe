/// The server's word on one event.
public enum Verdict: String, CaseIterable, JSONConvertible, Sendable {
    /// It is safely on disk.
    case accepted
    /// It was already there.
    case duplicate
    /// It can never be taken.
    case rejected
    /// This server does not know its type. The device keeps it and sends it again later.
    case retry
}

/// How much one sync carries.
public enum SyncLimit {
    /// The most events in one request.
    public static let events = 1000
    /// The most bytes in one request.
    public static let bytes = 4 << 20
}

/// The server's reply to a sync, as a device reads it.
struct SyncReply: JSONReadable {
    struct Result: JSONReadable {
        let id: ID<Event>
        let status: Verdict
        let detail: String

        init(json: JSON) throws(Invalid) {
            id = try json.read("id")
            status = try json.read("status")
            detail = try json.read("detail", or: "")
        }
    }

    let results: [Result]
    let cursor: String
    let more: Bool
    let startAgain: Bool
    let now: Instant
    let points: Int
    let stacks: [JSON]
    let cards: [JSON]
    let events: [JSON]

    init(json: JSON) throws(Invalid) {
        results = try json.read("results")
        cursor = try json.read("cursor")
        more = try json.read("more")
        startAgain = try json.read("startAgain")
        now = try json.read("now")
        points = try json.read("points")
        stacks = try json.read("stacks")
        cards = try json.read("cards")
        events = try json.read("events")
    }
}
