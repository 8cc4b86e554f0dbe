/// A change to a card.
public enum CardEdit: Equatable, Sendable {
    case add(to: ID<Stack>, CardText, position: Int64)
    case change(CardPatch)
    case delete
    case restore

    /// The card after this edit, or `nil` when there is no card to edit.
    public func applied(to current: Card?, id: ID<Card>, at time: Instant) -> Card? {
        guard var card = current else {
            guard case .add(let stack, let text, let position) = self else { return nil }
            return Card(id: id, stack: stack, addedAt: time, text: text, position: position)
        }
        switch self {
        case .add: break
        case .change(let patch): patch.fill(&card)
        case .delete: card.isDeleted = true
        case .restore: card.isDeleted = false
        }
        return card
    }
}

/// The parts of a card that one edit changes.
///
/// A changed side names the text that the learner saw. If the card says something else by the time the edit arrives,
/// another device got there first, and its wording is kept beside the new one.
public struct CardPatch: Equatable, Sendable, AutoWritable {  // json: omitted
    static let mostOtherWordings = 20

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

    /// Whether it changes what a side says.
    public var rewords: Bool { front != nil || back != nil }
    /// Whether it names a stack to go to.
    public var moves: Bool { stack != nil }

    func fill(_ card: inout Card) {
        if let dismissed { card.otherWordings.removeAll { dismissed.contains($0) } }
        Self.reword(&card.text.front, .front, to: front, from: frontWas, keeping: &card.otherWordings)
        Self.reword(&card.text.back, .back, to: back, from: backWas, keeping: &card.otherWordings)
        card.text.tags = tags ?? card.text.tags
        card.position = position ?? card.position
        card.text.isRich = isRich ?? card.text.isRich
        card.stack = stack ?? card.stack
        card.isSuspended = isSuspended ?? card.isSuspended
        card.origin = origin ?? card.origin
        card.earlier = earlier ?? card.earlier
    }

    private static func reword(
        _ text: inout String, _ side: Side, to new: String?, from seen: String?, keeping others: inout [OtherWording]
    ) {
        guard let new, new != text else { return }
        let overwritten = OtherWording(side: side, text: text)
        if let seen, seen != text, !others.contains(overwritten) { others.append(overwritten) }
        others = others.filter { $0 != OtherWording(side: side, text: new) }.suffix(mostOtherWordings)
        text = new
    }
}

extension CardPatch: JSONReadable {
    /// The patch that turns one text into another.
    init(from old: CardText, to new: CardText) {
        let isRecast = new.isRich != old.isRich
        if new.front != old.front || isRecast { (front, frontWas) = (new.front, old.front) }
        if new.back != old.back || isRecast { (back, backWas) = (new.back, old.back) }
        if new.tags != old.tags { tags = new.tags }
        if front != nil || back != nil, isRecast || new.isRich { isRich = new.isRich }
    }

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
