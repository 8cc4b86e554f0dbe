/// The rules as a device calls them: one JSON request in, one JSON reply out.
///
/// A request is `{"call", "now", "utcOffset", …}` with `now` in milliseconds by the device's clock. The reply is
/// `{"result"}` or `{"error"}`, with `"save"` when there are records for the device to store.
public struct Desk {
    var replica: Replica
    private(set) var moment = Moment(now: Instant(milliseconds: 0), utcOffset: 0)
    /// The time by the device's own clock, uncorrected.
    private(set) var deviceTime = Instant(milliseconds: 0)
    /// The bytes that came with the call, such as the server's reply to a sync.
    private(set) var attachment: [UInt8] = []
    /// The cards that were last listed, kept so that scrolling through them searches nothing.
    var listing: CardListing?
    let randomBits: () -> UInt64

    /// An empty desk that makes its ids from these random bits.
    public init(randomBits: @escaping () -> UInt64) {
        self.randomBits = randomBits
        replica = Replica(device: ID(random: randomBits))
    }

    /// Answers a request. A call that fails changes nothing.
    public mutating func respond(to request: [UInt8], attachment: [UInt8] = []) -> JSON {
        self.attachment = attachment
        defer { self.attachment = [] }
        do {
            let request = try JSON(parsing: request)
            deviceTime = Instant(milliseconds: try request.read("now"))
            moment = Moment(
                now: replica.clock.time(at: deviceTime),
                utcOffset: try request.read("utcOffset", in: -1440...1440))
            replica.library.utcOffset = moment.utcOffset
            let result = try answer(request.read("call"), request)
            return ["result": result, "save": replica.takeUnsaved().json]
        } catch {
            return ["error": error.json]
        }
    }

    private mutating func answer(_ call: String, _ request: JSON) throws(Invalid) -> JSON {
        if let call = RoundCall(rawValue: call) { return try answer(call, request) }
        if let call = SyncCall(rawValue: call) { return try answer(call, request) }
        if let call = StackCall(rawValue: call) { return try answer(call, request) }
        if let call = CardCall(rawValue: call) { return try answer(call, request) }
        if let call = BrowseCall(rawValue: call) { return try answer(call, request) }
        if let result = try answer(aboutNotes: call, request) { return result }
        if let call = ProgressCall(rawValue: call) { return try answer(call, request) }
        if call == "checkPassword" { return PasswordCheck(try request.read("password")).json }
        throw Invalid("unknownCall", "The rules have no call named \(call).")
    }

    func newID<Thing>() -> ID<Thing> { ID(random: randomBits) }

    @discardableResult
    mutating func record(_ kind: Event.Kind) -> ID<Event> {
        let id: ID<Event> = newID()
        replica.record(kind, id: id, at: moment)
        return id
    }

    func stack(in request: JSON) throws(Invalid) -> Stack { try replica.library.shelf.stack(request.read("stack")) }

    func card(in request: JSON) throws(Invalid) -> Card { try replica.library.shelf.card(request.read("card")) }

    /// A stack whose text the learner may change.
    func ownStack(in request: JSON) throws(Invalid) -> Stack { try own(stack(in: request)) }

    func ownCard(in request: JSON) throws(Invalid) -> Card {
        let card = try card(in: request)
        _ = try own(replica.library.shelf.stack(card.stack))
        return card
    }

    private func own(_ stack: Stack) throws(Invalid) -> Stack {
        guard stack.follows != nil else { return stack }
        throw Invalid("followed", "You follow this stack, so only its author can change it. Make a copy to edit.")
    }
}
