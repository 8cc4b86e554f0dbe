/// A change to a card.
public enum CardEdit: Equatable, Sendable {
    case add(to: ID<Stack>, Note, ordinal: Int, position: Int64)
    case change(CardPatch)
    /// It changes the card's siblings too.
    case note(NotePatch)
    case delete
    case restore

    /// Whether it changes what the card says.
    public var rewords: Bool {
        switch self {
        case .change(let patch): patch.rewords
        case .note(let patch): patch.rewords
        case .add, .delete, .restore: false
        }
    }

    /// Whether it names a stack to go to.
    public var moves: Bool {
        if case .change(let patch) = self { patch.stack != nil } else { false }
    }

    /// The other cards that it is known to change.
    public var siblings: [ID<Card>] {
        if case .note(let patch) = self { patch.siblings } else { [] }
    }

    /// The card after this edit, or `nil` when there is no card to edit.
    public func applied(to current: Card?, id: ID<Card>, at time: Instant) -> Card? {
        guard var card = current else {
            guard case .add(let stack, let note, let ordinal, let position) = self else { return nil }
            var card = Card(id: id, stack: stack, addedAt: time, note: note, position: position)
            card.ordinal = ordinal
            return card
        }
        switch self {
        case .add: break
        case .change(let patch): patch.fill(&card)
        case .note(let patch): patch.fill(&card.note)
        case .delete: card.isDeleted = true
        case .restore: card.isDeleted = false
        }
        return card
    }
}

/// The parts of a card that one edit changes.
///
/// A program may also name its sides and tags here, as if it had no note. That is taken as a ``NotePatch``.
public struct CardPatch: Equatable, Sendable, AutoWritable {  // json: omitted
    var front: String?
    var frontWas: String?
    var back: String?
    var backWas: String?
    var tags: [String]?
    var position: Int64?
    /// Other wordings that the learner has seen and does not want.
    var dismissed: [OtherWording]?
    /// Whether the sides are markup. A patch that changes this gives both sides.
    var isRich: Bool?  // json: "rich"
    /// The stack to move it to.
    var stack: ID<Stack>?  // json: "toStack"
    var isSuspended: Bool?  // json: "suspended"
    var origin: String?
    var earlier: EarlierReviews?

    var rewords: Bool { front != nil || back != nil }

    /// The edit of a note whose sides are these fields.
    func notePatch(sides: (front: Int, back: Int)?) -> NotePatch {
        var patch = NotePatch(isRich: isRich, tags: tags, dismissed: dismissed)
        guard let sides else { return patch }
        if let front { patch.changes.append(.init(field: sides.front, text: front, was: frontWas)) }
        if let back { patch.changes.append(.init(field: sides.back, text: back, was: backWas)) }
        return patch
    }

    /// Rewords a card of any type. One whose sides are no fields, as with a gap, becomes a note of its own.
    package func reword(_ card: inout Card, by layout: CardLayout, deck: String) {
        guard rewords, card.note.type != .basic, card.note.type != .twoWay else { return }
        let text = layout.text(of: card.note, ordinal: card.ordinal, deck: deck)
        guard let sides = layout.sideFields(of: card.ordinal) else {
            (card.note, card.ordinal) = (Note(text, of: Fingerprint(card.id.description).id()), 0)
            return
        }
        // The sender saw the sides as they are drawn, and not the fields.
        var patch = self
        patch.isRich = isRich ?? text.isRich
        if frontWas == text.front { patch.frontWas = nil }
        if backWas == text.back { patch.backWas = nil }
        patch.notePatch(sides: sides).fill(&card.note)
    }

    /// Only a front and a back that are fields as they stand are changed here. Others need `reword`.
    func fill(_ card: inout Card) {
        let isSwapped = card.note.type == .twoWay && card.ordinal == 1
        let hasSides = card.note.type == .basic || card.note.type == .twoWay
        notePatch(sides: !hasSides ? nil : isSwapped ? (1, 0) : (0, 1)).fill(&card.note)
        card.position = position ?? card.position
        card.stack = stack ?? card.stack
        card.isSuspended = isSuspended ?? card.isSuspended
        card.origin = origin ?? card.origin
        card.earlier = earlier ?? card.earlier
    }
}

extension CardPatch: JSONReadable {
    /// Reads whichever parts are given.
    public init(json: JSON) throws(Invalid) {
        isRich = try json.read("rich")
        front = try CardText.limit(of: .front, isRich: isRich == true).read("front", in: json)
        frontWas = try json.read("frontWas")
        back = try CardText.limit(of: .back, isRich: isRich == true).read("back", in: json)
        backWas = try json.read("backWas")
        tags = try Tags.read(in: json)
        position = try json.read("position")
        dismissed = try json.read("dismissed")
        stack = try json.read("toStack")
        isSuspended = try json.read("suspended")
        origin = try TextLimit("The card's origin", longest: 200, isOptional: true).read("origin", in: json)
        earlier = try json.read("earlier")
    }
}
