/// Many of the server's cards and steps in one record.
///
/// A browser takes about as long over a record as over a thousand cards inside one.
struct RowBundle {
    /// In the first format, every card was a front and a back.
    private static let format = 2
    /// An answer's shift is stored less this, which keeps it apart from a Leitner day.
    fileprivate static let shiftBase = 100

    var cards: [Card] = []
    var steps: [(card: ID<Card>, step: Step)] = []

    var count: Int { cards.count + steps.count }

    var text: String {
        var packer = Packer()
        packer.put(Self.format)
        packer.put(cards.count)
        for index in cards.indices { packer.put(cards[index], after: index > 0 ? cards[index - 1].stack : .blank) }
        packer.put(steps.count)
        var (lastCard, lastDevice) = (ID<Card>.blank, ID<Device>.blank)
        for (card, step) in steps {
            packer.put(card, after: lastCard)
            packer.put(step, after: lastDevice)
            (lastCard, lastDevice) = (card, step.order.device)
        }
        return packer.text
    }
}

extension RowBundle {
    /// It is `nil` for text that is damaged, or was written by a newer version.
    init?(_ bytes: [UInt8]) {
        var reader = Unpacker(bytes)
        let format = reader.int()
        guard (1...Self.format).contains(format) else { return nil }
        var (stack, card, device) = (ID<Stack>.blank, ID<Card>.blank, ID<Device>.blank)
        let cards = (0..<reader.count()).map { _ in
            stack = reader.id(after: stack)
            return reader.card(in: stack, hasNote: format > 1)
        }
        let steps = (0..<reader.count()).map { _ in
            (card, device) = (reader.id(after: card), reader.id(after: device))
            return (card: card, step: reader.step(on: device))
        }
        guard !reader.isCutShort else { return nil }
        self.init(cards: cards, steps: steps)
    }
}

extension Packer {
    fileprivate mutating func put(_ card: Card, after stack: ID<Stack>) {
        put(card.stack, after: stack)
        put(card.id)
        put(card.addedAt.milliseconds)
        put(card.note, of: card.id)
        put(card.ordinal)
        put(card.position)
        put(card.note.otherWordings.count)
        for wording in card.note.otherWordings {
            put(wording.field)
            put(wording.text)
        }
        put(card.isDeleted)
        put(card.isSuspended)
        put(card.origin)
        card.earlier.pack(into: &self)
    }

    /// An id that is the card's own or the basic type's takes two characters.
    private mutating func put(_ note: Note, of card: ID<Card>) {
        put(note.id, after: card.note)
        put(note.type, after: .basic)
        put(note.fields)
        put(note.isRich)
        put(note.tags)
        put(note.guid)
        put(note.files.count)
        for file in note.files {
            put(file.name)
            put(file.id)
        }
    }

    fileprivate mutating func put(_ step: Step, after device: ID<Device>) {
        put(step.order.device, after: device)
        put(step.order.at.milliseconds)
        put(step.order.counter &- step.order.at.milliseconds)
        put(step.order.id)
        put(step.utcOffset)
        switch step.what {
        case .reviewed(let rating, let timing):
            put(rating.grade)
            put(timing.leitnerDay ?? (timing.shift == 0 ? 0 : timing.shift - RowBundle.shiftBase))
        case .skipped: put(0)
        case .moved(let level): put(-level.number)
        case .undid(let event):
            put(5)
            put(event)
        case .flagged(let flag):
            put(6)
            put(flag)
        case .buried(let isBuried):
            put(7)
            put(isBuried)
        case .reset: put(8)
        case .dueSet(let day):
            put(9)
            put(day.number)
        }
    }
}

extension Unpacker {
    private mutating func note(of card: ID<Card>) -> Note {
        var note = Note(
            id: id(after: card.note), type: id(after: .basic), fields: texts(), isRich: flag(), tags: texts())
        note.guid = text()
        note.files = (0..<count()).map { _ in NamedFile(name: text(), id: id()) }
        return note
    }

    fileprivate mutating func card(in stack: ID<Stack>, hasNote: Bool) -> Card {
        let (id, addedAt): (ID<Card>, Instant) = (id(), Instant(milliseconds: long()))
        let note =
            hasNote
            ? note(of: id) : Note(CardText(storedFront: text(), back: text(), tags: texts(), isRich: flag()), of: id)
        let ordinal = hasNote ? min(max(int(), 0), Note.mostCards - 1) : 0
        var card = Card(id: id, stack: stack, addedAt: addedAt, note: note, position: long())
        card.ordinal = ordinal
        card.note.otherWordings = (0..<count()).map { _ in
            OtherWording(field: hasNote ? min(max(int(), 0), Note.mostFields - 1) : flag() ? 0 : 1, text: text())
        }
        card.isDeleted = flag()
        (card.isSuspended, card.origin) = (flag(), text())
        card.earlier = EarlierReviews(&self)
        return card
    }

    fileprivate mutating func step(on device: ID<Device>) -> Step {
        let time = long()
        let order = Event.Order(at: Instant(milliseconds: time), device: device, counter: time &+ long(), id: id())
        let (utcOffset, code) = (int() % 1441, long())
        return Step(order: order, utcOffset: utcOffset, what: cardStep(code), isConfirmed: true)
    }

    private mutating func cardStep(_ code: Int64) -> CardStep {
        if let rating = Rating(grade: code) {
            let number = min(int(), 10_000_000)
            return .reviewed(
                rating, number > 0 ? .leitnerDay(number) : .shift(number == 0 ? 0 : number + RowBundle.shiftBase))
        }
        switch code {
        case 5: return .undid(id())
        case 6: return .flagged(int() & 7)
        case 7: return .buried(flag())
        case 8: return .reset
        case 9: return .dueSet(Day(number: int() % 4_000_000))
        default: return (try? Level(json: .int(0 &- code))).map { .moved(to: $0) } ?? .skipped
        }
    }
}
