/// A phone, tablet or browser. Only its id is ever known.
public enum Device {}

/// One thing that a learner did. Events are never changed, and one that arrives twice counts once.
public struct Event: Equatable, Sendable {
    /// What was done.
    public indirect enum Kind: Equatable, Sendable {
        case stackEdit(ID<Stack>, StackEdit)
        case cardEdit(ID<Card>, CardEdit)
        case typeEdit(ID<NoteType>, NoteTypeEdit)
        case cardStep(ID<Card>, CardStep)
        /// The learner asked for another day's worth of new cards.
        case moreNewCards(ID<Stack>)
        case progress(ProgressStep)
    }

    /// The event's id, which the device chose.
    public let id: ID<Event>
    /// What was done.
    public let kind: Kind
    /// When it counts as having happened: the device's time, but never later than the server received it.
    public var at: Instant
    /// The learner's minutes east of UTC, which decide the day that it belongs to.
    public let utcOffset: Int
    /// The device that sent it.
    public var device: ID<Device>
    /// Orders one device's events when their times are equal.
    var counter: Int64
    /// For a deletion, the device's cursor at the time. What other devices wrote after that is not deleted.
    public var seen: String?
    /// For an edit, the card's whole note after it, in case the card has been deleted and wiped meanwhile.
    public var whole: Note?

    /// Whether it changes a stack, a card or a note type. The server passes on an edit's result, and other events themselves.
    public var isEdit: Bool {
        switch kind {
        case .stackEdit, .cardEdit, .typeEdit: true
        default: false
        }
    }

    /// The part of the learner's progress that it is erased with, if any.
    public var area: ProgressKind? {
        switch kind {
        case .cardStep, .moreNewCards: .cards
        case .progress(let step): step.area
        case .stackEdit, .cardEdit, .typeEdit: nil
        }
    }

    /// The learner's day.
    public var day: Day { at.studyDay(utcOffset: utcOffset) }

    /// The card whose words it repeats, and with whose text it is wiped.
    public var quotedCard: ID<Card>? {
        if case .progress(.judged(let wording)) = kind { ID(wording.card) } else { nil }
    }

    var isDeletion: Bool {
        switch kind {
        case .stackEdit(_, .delete), .cardEdit(_, .delete): true
        default: false
        }
    }

    var step: CardStep? {
        if case .cardStep(_, let step) = kind { step } else { nil }
    }

    /// The one order in which every device takes events.
    struct Order: Comparable {
        let at: Instant
        let device: ID<Device>
        let counter: Int64
        let id: ID<Event>

        static func < (left: Order, right: Order) -> Bool {
            (left.at, left.device, left.counter, left.id) < (right.at, right.device, right.counter, right.id)
        }
    }

    var order: Order { Order(at: at, device: device, counter: counter, id: id) }
}

extension Event: JSONConvertible {
    typealias JSONForm = OpaqueObject

    /// Reads an event that names its own device.
    public init(json: JSON) throws(Invalid) {
        try self.init(json: json, sentBy: json.read("device"), place: 0)
    }

    /// Reads an event from a sync request. One with no counter takes its place in that request.
    public init(json: JSON, sentBy device: ID<Device>, place: Int) throws(Invalid) {
        id = try json.read("id")
        kind = try Kind(json: json)
        at = try json.read("at")
        utcOffset = try json.read("utcOffset", in: -1440...1440, or: 0)
        self.device = try json.read("device", or: device)
        counter = try json.read("counter", or: Int64(place))
        guard isEdit else { return }
        seen = try json.read("seen")
        guard case .cardEdit(let card, _) = kind, !json["whole"].isNull else { return }
        whole = try? Note(sent: json["whole"], of: card)
    }

    /// The event as one flat object.
    public var json: JSON {
        var wholeNote = JSON.null
        if let whole, case .cardEdit(let card, _) = kind { wholeNote = whole.json(of: card) }
        return kind.json.adding(
            .fields([
                "id": id.json, "at": at.json, "utcOffset": utcOffset.json, "device": device.json,
                "counter": counter.json, "seen": seen.json, "whole": wholeNote,
            ]))
    }
}
