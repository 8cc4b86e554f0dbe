/// All of one learner's stacks and cards.
struct Shelf {
    var stacks: [ID<Stack>: Stack] = [:]
    var cards: [ID<Card>: Card] = [:]

    /// Applies an edit. Any other event changes nothing here.
    mutating func apply(_ event: Event) {
        switch event.kind {
        case .stackEdit(let id, let edit): stacks[id] = edit.applied(to: stacks[id], id: id, at: event.at)
        case .cardEdit(let id, let edit): cards[id] = edit.applied(to: cards[id], id: id, at: event.at)
        default: break
        }
    }

    /// The stacks that are not deleted, oldest first.
    var liveStacks: [Stack] {
        stacks.values.filter { !$0.isDeleted }.sorted { ($0.addedAt, $0.id) < ($1.addedAt, $1.id) }
    }

    func stack(_ id: ID<Stack>) throws(Invalid) -> Stack {
        guard let stack = stacks[id], !stack.isDeleted else {
            throw Invalid("noSuchStack", "This stack is not here. It may have been deleted.")
        }
        return stack
    }

    /// A card of a live stack, even if the card itself is deleted.
    func card(_ id: ID<Card>) throws(Invalid) -> Card {
        guard let card = cards[id], stacks[card.stack]?.isDeleted == false else {
            throw Invalid("noSuchCard", "This card is not here. It may have been deleted.")
        }
        return card
    }
}
