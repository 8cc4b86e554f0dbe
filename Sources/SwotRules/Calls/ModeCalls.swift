/// The cards for one sitting of a mode.
struct Hand: AutoWritable {
    let cards: [HeldCard]
    /// How many of the stack's cards have not been seen.
    let unseen: Int
}

/// Which cards to deal. The modes that teach begin with today's round, and cards that were `seen` come last.
struct DealRequest: AutoReadable {
    let stack: ID<Stack>
    let mode: String
    let seed: Int64
    var seen: [ID<Card>] = []
    var isShuffled = true
}

extension StudyModule {
    mutating func deal(_ request: DealRequest) throws(Invalid) -> Hand {
        let stack = try shelf.stack(request.stack)
        let most = 60
        let teaches = ["learn", "write", "spell"].contains(request.mode)
        let due = Set(teaches ? try todaysRound(of: stack.id).waiting : [])
        let seen = Set(request.seen)
        var (hand, ranks, unseen) = ([ID<Card>](), [UInt64](), 0)
        var slots: [Box.Slot] = []
        for inner in shelf.tree.branch(of: stack.id) { slots += replica.data.box(of: inner.id).slots }
        for (place, slot) in slots.enumerated() where !slot.isSuspended {
            let tier: UInt64 = seen.contains(slot.card) ? 2 : due.contains(slot.card) ? 0 : 1
            if tier < 2 { unseen += 1 }
            var dice = Dice(seed: slot.card.scatter &+ UInt64(bitPattern: request.seed))
            let rank = tier << 62 | (request.isShuffled ? dice.next() >> 2 : UInt64(place))
            guard ranks.count < most || rank < ranks[most - 1] else { continue }
            let index = ranks.count { $0 < rank }
            hand.insert(slot.card, at: index)
            ranks.insert(rank, at: index)
            if ranks.count > most { (_, _) = (hand.removeLast(), ranks.removeLast()) }
        }
        var cards = withLanguages(hand.compactMap { shelf.cards[$0] }, in: stack)
        for event in replica.data.progress().events {
            guard case .progress(.judged(let wording)) = event.kind else { continue }
            if let place = cards.firstIndex(where: { $0.id == wording.card }) { cards[place].wordings.append(wording) }
        }
        return Hand(cards: cards, unseen: unseen)
    }
}
