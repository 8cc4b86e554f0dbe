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
struct SyncReply: AutoReadable {
    struct Result: AutoReadable {
        let id: ID<Event>
        let status: Verdict
        var detail = ""
    }

    let results: [Result]
    let cursor: String
    let more: Bool
    let startAgain: Bool
    let now: Instant
    let stacks: [JSON]
    var noteTypes: [JSON] = []
    let cards: [JSON]
    let events: [JSON]
}
