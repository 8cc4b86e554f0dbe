/// A side as it is read aloud.
struct SpokenSide: AutoWritable {
    let words: String
    let language: String
}

struct SpokenSides: AutoWritable {
    let front: SpokenSide
    let back: SpokenSide
}

extension StudyModule {
    /// The words of a side, without its markup.
    func words(text: String, rich: Bool = false) -> String { CardText.spoken(text, isRich: rich) }

    func sides(card id: ID<Card>) throws(Invalid) -> SpokenSides {
        let card = try shelf.card(id)
        let held = withLanguages([card], in: try shelf.stack(card.stack))[0]
        return SpokenSides(
            front: SpokenSide(words: words(text: held.front, rich: held.isRich), language: held.frontLanguage),
            back: SpokenSide(words: words(text: held.back, rich: held.isRich), language: held.backLanguage))
    }

    /// The pictures and sounds of one stack or of all, with repeats.
    func media(stack: ID<Stack>?, deleted withDeleted: Bool = false) -> [String] {
        var found: [String] = []
        for card in shelf.cards.values where card.note.isRich && (stack == nil || card.stack == stack) {
            guard withDeleted || !card.isDeleted, shelf.stacks[card.stack]?.isDeleted == false else { continue }
            for id in card.note.media { found.append(id.description) }
        }
        for type in shelf.types.values where !type.isDeleted { found += type.files.map { $0.id.description } }
        return found
    }
}
