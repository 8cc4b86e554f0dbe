/// Gives someone else's work the ids that it is to have here, so that each stack and card is here once.
///
/// An id belongs to one account for good, and a file can be loaded by many people, so a copy needs ids of its own. They
/// differ from the original's only in their second half. By the first half a thing is known again, however it came.
public struct Adoption {
    private typealias Key = ID<Adoption>

    private static let unchanged = Key(high: 0, low: 0)

    /// What copies are made for. With none, things keep their ids, as when work changes hands.
    private var keeper: Key?
    /// The live stacks that are here and their cards, by the first halves of their ids.
    private var kin: [UInt64: [Key]] = [:]
    private var deleted: Set<Key> = []
    /// For each stack and card that has been met, what its counterpart here is made with.
    private var masks: [Key: Key] = [:]

    /// One that knows of nothing here.
    public init() {}

    /// Starts afresh, knowing the ids that are here.
    mutating func begin(live: [ID<Adoption>], deleted: [ID<Adoption>], keeper: ID<Adoption>?) {
        self = Adoption()
        (self.keeper, self.deleted) = (keeper, Set(deleted))
        for id in live { kin[id.high, default: []].append(id) }
    }

    /// Takes each page of events in order.
    mutating func rename(events: [OpaqueObject]) -> [OpaqueObject] { events.map { renamed($0) } }

    private mutating func renamed(_ event: JSON) -> JSON {
        guard case .object(let members) = event else { return event }
        var own = (try? Key(json: event["stack"])).map { mask(ofStack: $0) } ?? Self.unchanged
        // A card is first met as it is added to a stack, and keeps that stack's mask wherever it moves.
        if let card = try? Key(json: event["card"]) { own = mask(ofCard: card, or: own) }
        return renamed(members, with: own)
    }

    private mutating func renamed(_ members: [(key: String, value: JSON)], with own: Key) -> JSON {
        .object(
            members.map { key, value in
                if key == "whole", case .object(let inner) = value { return (key, renamed(inner, with: own)) }
                if key == "siblings", let cards = try? [Key](json: value) {
                    return (key, cards.map { $0.counterpart(in: mask(ofCard: $0, or: own)) }.json)
                }
                guard let id = try? Key(json: value) else { return (key, value) }
                return switch key {
                case "stack", "toStack": (key, id.counterpart(in: mask(ofStack: id)).json)
                case "id", "card", "event": (key, id.counterpart(in: own).json)
                // A note has the id of its first card.
                case "note": (key, id.counterpart(in: mask(ofCard: id, or: own)).json)
                default: (key, value)
                }
            })
    }

    private mutating func mask(ofCard id: Key, or usual: Key) -> Key {
        let mask = masks[id] ?? maskOfKin(of: id) ?? usual
        masks[id] = mask
        return mask
    }

    private mutating func mask(ofStack id: Key) -> Key {
        let mask = masks[id] ?? maskOfKin(of: id) ?? newMask(for: id)
        masks[id] = mask
        return mask
    }

    /// Ids that a program chose may share a first half, and then only the very same id is the same thing.
    private func maskOfKin(of id: Key) -> Key? {
        guard let found = kin[id.high] else { return nil }
        if found.contains(id) { return Self.unchanged }
        return found.count == 1 ? Key(high: 0, low: found[0].low ^ id.low) : nil
    }

    /// Two devices of one account make the same copy. A copy that has been deleted is made afresh.
    private func newMask(for id: Key) -> Key {
        guard keeper != nil || deleted.contains(id) else { return Self.unchanged }
        var dice = Dice(seed: (keeper?.scatter ?? 0) ^ id.scatter)
        while true {
            let mask = Key(high: 0, low: dice.next())
            if !deleted.contains(id.counterpart(in: mask)) { return mask }
        }
    }
}
