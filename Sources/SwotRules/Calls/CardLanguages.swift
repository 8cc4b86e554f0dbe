extension StudyModule {
    /// A stack's languages are the other way round on a reversed card, and a gap is in the language of its sentence.
    func withLanguages(_ cards: [Card], in stack: Stack) -> [HeldCard] {
        let isReversed = stack.frontLanguage == stack.backLanguage ? cards.map { _ in false } : areReversed(cards)
        var held: [HeldCard] = []
        for place in cards.indices {
            var card = HeldCard(cards[place])
            card.frontLanguage = isReversed[place] ? stack.backLanguage : stack.frontLanguage
            card.backLanguage = isReversed[place] || card.text.hasGap ? stack.frontLanguage : stack.backLanguage
            held.append(card)
        }
        return held
    }

    /// Whether each card's back is the front of an earlier card of its note.
    private func areReversed(_ cards: [Card]) -> [Bool] {
        var isReversed = [Bool](repeating: false, count: cards.count)
        var (places, shortest, longest) = ([String: Int](), Int.max, 0)
        for (place, card) in cards.enumerated() where !card.origin.isEmpty {
            places[card.text.back] = place
            (shortest, longest) = (min(shortest, card.text.back.utf8.count), max(longest, card.text.back.utf8.count))
        }
        guard !places.isEmpty else { return isReversed }
        for other in shelf.cards.values {
            let length = other.text.front.utf8.count
            guard length >= shortest, length <= longest, let place = places[other.text.front] else { continue }
            if other.noteName == cards[place].noteName, other.origin < cards[place].origin { isReversed[place] = true }
        }
        return isReversed
    }
}

extension HeldCard {
    init(_ card: Card) {
        self.init(
            id: card.id.description, front: card.text.front, back: card.text.back, tags: card.text.tags,
            isRich: card.text.isRich, isDeleted: card.isDeleted, origin: card.origin)
    }
}

extension Card {
    /// The `NOTE` of its origin.
    var noteName: String { origin.pieces(between: "/").dropLast().joined(separator: "/") }
}
