/// One entry of a device's storage, which is a plain map from keys to JSON texts.
///
/// A key is its kind, a slash and an id. A record with no value asks for its key to be deleted.
public struct Record: Sendable, JSONConvertible {
    enum Kind: String {
        /// A stack, card or event as the server has it.
        case stack, card, event
        /// An event of this device that has not yet come back from the server.
        case outbox
        /// The cursor, and how wrong the device's clock is, and the points in the ledger.
        case sync
        /// Work in progress that stays on this device, such as a paper that is being sat.
        case draft
    }

    /// Where it is stored.
    public let key: String
    /// What is stored, or `null`.
    public let value: JSON

    init(_ kind: Kind, _ id: String, _ value: JSON) {
        key = kind.rawValue + "/" + id
        self.value = value
    }

    /// Reads a pair of a key and a JSON text.
    public init(json: JSON) throws(Invalid) {
        let pair = try [String?](json: json)
        guard pair.count == 2, let key = pair[0] else { throw .expected("pairs of a key and a text") }
        self.key = key
        value = try JSON(parsing: pair[1] ?? "null")
    }

    /// A pair of the key and the value's text.
    public var json: JSON { [key.json, value.isNull ? .null : value.text.json] }

    var kind: Kind? { Kind(rawValue: String(decoding: key.utf8.prefix { $0 != UInt8(ascii: "/") }, as: UTF8.self)) }

    func id<Thing>() -> ID<Thing>? { ID(String(decoding: key.utf8.suffix(36), as: UTF8.self)) }
}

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
