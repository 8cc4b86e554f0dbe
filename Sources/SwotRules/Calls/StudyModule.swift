/// The learner's data and the rules of study, as a device calls them: one JSON request in, one JSON reply out.
///
/// A request is `{"call", "now", "utcOffset", …}` with `now` in milliseconds by the device's clock. The reply is
/// `{"result"}` or `{"error"}`, with `"save"` when there are records for the device to store.
public struct StudyModule {
    var replica: Replica
    private(set) var moment = Moment(now: Instant(milliseconds: 0), utcOffset: 0)
    /// The cards that were last listed, kept so that scrolling through them searches nothing.
    var listing: CardListing?
    let randomBits: () -> UInt64

    /// An empty module that makes its ids from these random bits.
    public init(randomBits: @escaping () -> UInt64) {
        self.randomBits = randomBits
        replica = Replica(device: ID(random: randomBits))
    }

    /// Answers a request. A call that fails changes nothing.
    public mutating func respond(to request: [UInt8], attachment: [UInt8] = []) -> JSON {
        do {
            let request = try JSON(parsing: request)
            let deviceTime = Instant(milliseconds: try request.read("now"))
            let utcOffset = try request.read("utcOffset", in: -1440...1440)
            moment = Moment(now: replica.clock.time(at: deviceTime), utcOffset: utcOffset)
            replica.data.utcOffset = utcOffset
            let result = try dispatch(request, attachment: attachment)
            return ["result": result, "save": replica.takeUnsaved().json]
        } catch {
            return ["error": error.json]
        }
    }

    var shelf: Shelf { replica.data.shelf }

    func newID<Thing>() -> ID<Thing> { ID(random: randomBits) }

    @discardableResult
    mutating func record(_ kind: Event.Kind) -> ID<Event> {
        let id: ID<Event> = newID()
        replica.record(kind, id: id, at: moment)
        return id
    }

    /// Refuses a stack whose text the learner may not change.
    func requireOwn(stack id: ID<Stack>) throws(Invalid) {
        guard try shelf.stack(id).follows != nil else { return }
        throw Invalid(.followed, "You follow this stack, so only its author can change it. Make a copy to edit.")
    }

    func requireOwn(card id: ID<Card>) throws(Invalid) { try requireOwn(stack: shelf.card(id).stack) }

    /// The position of a stack's last card.
    mutating func lastPosition(in stack: ID<Stack>) -> Int64 { replica.data.box(of: stack).slots.last?.position ?? 0 }

    mutating func todaysRound(of stack: ID<Stack>) throws(Invalid) -> Round {
        let place = try shelf.place(of: stack)
        return Round(at: place, in: replica.data.queue(at: moment))
    }

    func days(until due: Day?) -> Int? { due.map { $0.number - moment.today.number } }
}
