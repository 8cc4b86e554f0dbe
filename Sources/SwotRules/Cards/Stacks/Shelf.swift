/// All of one learner's stacks and cards.
struct Shelf {
    /// As they are stored. ``tree`` has them with what they inherit.
    var stacks: [ID<Stack>: Stack] = [:]
    var tree = StackTree([])
    var cards: [ID<Card>: Card] = [:]
    /// Those that are not built in.
    var types: [ID<NoteType>: NoteType] = [:]
    let layouts = Layouts()

    /// The stacks that are not deleted, oldest first.
    var liveStacks: [Stack] {
        stacks.values.filter { !$0.isDeleted }.ordered { ($0.addedAt, $0.id) < ($1.addedAt, $1.id) }
    }

    private static var noStack: Invalid { Invalid(.noSuchStack, "This stack is not here. It may have been deleted.") }

    func stack(_ id: ID<Stack>) throws(Invalid) -> Stack {
        guard let stack = stacks[id], !stack.isDeleted else { throw Self.noStack }
        return stack
    }

    /// A stack's place in the tree.
    func place(of id: ID<Stack>) throws(Invalid) -> Int {
        guard let place = tree.place(of: id) else { throw Self.noStack }
        return place
    }

    /// A stack with what it inherits.
    func studiedStack(_ id: ID<Stack>) throws(Invalid) -> Stack { tree.nodes[try place(of: id)].stack }

    /// A card of a live stack, even a deleted one that can still be brought back.
    func card(_ id: ID<Card>) throws(Invalid) -> Card {
        guard let card = cards[id], !card.isErased, stacks[card.stack]?.isDeleted == false else {
            throw Invalid(.noSuchCard, "This card is not here. It may have been deleted.")
        }
        return card
    }
}
