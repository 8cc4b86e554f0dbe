extension StudyModule {
    /// A stack's languages are the other way round on a reversed card, and a gap is in the language of its sentence.
    func withLanguages(_ cards: [Card], in stack: Stack) -> [HeldCard] {
        cards.map { card in
            let (layout, text) = (shelf.layout(of: card.note.type), shelf.text(of: card))
            let isReversed = layout.isReversed(card.ordinal)
            var held = HeldCard(id: card.id.description, front: text.front, back: text.back, isRich: text.isRich)
            held.frontLanguage = isReversed ? stack.backLanguage : stack.frontLanguage
            held.backLanguage = isReversed || text.hasGap ? stack.frontLanguage : stack.backLanguage
            held.answer = layout.answer(of: card.note, ordinal: card.ordinal) ?? ""
            return held
        }
    }
}
