/// Cards that wait their turn, with the most pressing always at the front.
///
/// It is a binary heap: a day's limit takes a few hundred cards from a backlog of any size, so they are never all sorted.
struct Line {
    struct Waiting {
        let card: ID<Card>
        let siblingKey: UInt64
        /// Lower comes first.
        var rank: Double
        let tieBreak: UInt64
        /// The place of its stack in the tree, once it has left that stack's own line.
        var node = 0
        let wasSkipped: Bool

        @inline(__always) func isBefore(_ other: Waiting) -> Bool {
            rank != other.rank ? rank < other.rank : tieBreak < other.tieBreak
        }
    }

    private var cards: [Waiting]

    var count: Int { cards.count }

    init(_ cards: [Waiting] = []) {
        self.cards = cards
        for place in (0..<cards.count / 2).reversed() { sink(from: place) }
    }

    mutating func join(_ card: Waiting) {
        var place = cards.count
        cards.append(card)
        while place > 0, card.isBefore(cards[(place - 1) / 2]) {
            cards.swapAt(place, (place - 1) / 2)
            place = (place - 1) / 2
        }
    }

    mutating func takeFront() -> Waiting? {
        guard !cards.isEmpty else { return nil }
        cards.swapAt(0, cards.count - 1)
        let front = cards.removeLast()
        if !cards.isEmpty { sink(from: 0) }
        return front
    }

    private mutating func sink(from start: Int) {
        let (card, count) = (cards[start], cards.count)
        var place = start
        while 2 * place + 1 < count {
            var child = 2 * place + 1
            if child + 1 < count, cards[child + 1].isBefore(cards[child]) { child += 1 }
            guard cards[child].isBefore(card) else { break }
            cards[place] = cards[child]
            place = child
        }
        cards[place] = card
    }
}
