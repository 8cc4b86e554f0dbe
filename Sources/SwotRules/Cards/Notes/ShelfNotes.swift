/// The layouts that have been read so far. Reading one for each card would take longer than drawing the card.
final class Layouts {
    fileprivate var known: [CardLayout] = []
}

extension Shelf {
    func type(of note: Note) -> NoteType { types[note.type] ?? .builtIn(orBasic: note.type) }

    func layout(of id: ID<NoteType>) -> CardLayout {
        guard let type = types[id] else { return .builtIn(orBasic: id) }
        if let known = layouts.known.first(where: { $0.type.id == id && $0.type == type }) { return known }
        let layout = CardLayout(type)
        layouts.known = layouts.known.filter { $0.type.id != id } + [layout]
        return layout
    }

    /// A card's two sides, drawn from its note.
    func text(of card: Card) -> CardText {
        layout(of: card.note.type).text(of: card.note, ordinal: card.ordinal, deck: deck(of: card.stack))
    }

    /// What `{{Deck}}` stands for.
    func deck(of stack: ID<Stack>) -> String { tree.name(of: stack) }

    /// The other cards of a card's note, with those that are deleted and can be brought back.
    func siblings(of card: Card) -> [Card] {
        var found: [Card] = []
        for other in cards.values where other.note.id == card.note.id && other.id != card.id && !other.isErased {
            if stacks[other.stack]?.isDeleted == false { found.append(other) }
        }
        return found.ordered { ($0.ordinal, $0.id) < ($1.ordinal, $1.id) }
    }

    /// The cards of each note that is wanted, in the order of their ordinals.
    func families(where isWanted: (Note) -> Bool) -> [[Card]] {
        var found: [Card] = []
        for card in cards.values where isWanted(card.note) && !card.isErased {
            if stacks[card.stack]?.isDeleted == false { found.append(card) }
        }
        var families: [[Card]] = []
        for card in found.ordered(by: { ($0.note.id, $0.ordinal, $0.id) < ($1.note.id, $1.ordinal, $1.id) }) {
            if families.last?[0].note.id == card.note.id {
                families[families.count - 1].append(card)
            } else {
                families.append([card])
            }
        }
        return families
    }
}
