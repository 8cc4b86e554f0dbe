import SwotRules

/// Makes plain cards from notes, and keeps count of what is lost on the way.
struct CardMaker {
    private let media: Set<String>
    private var allowance = TextAllowance()

    init(media: Set<String>) { self.media = media }

    mutating func card(_ source: AnkiCard, losses: inout Losses) throws -> CardFile.Card {
        var side = source.front
        let front = try plain(side, losses: &losses)
        side.isBack = true
        let back = try plain(side, losses: &losses)
        var answer = back.text
        // Some templates write the question out again in place of {{FrontSide}}.
        if !source.type.templates[source.template].back.showsFrontSide,
            answer.utf8.starts(with: (front.text + "\n").utf8)
        {
            answer = String(decoding: answer.utf8.dropFirst(front.text.utf8.count + 1), as: UTF8.self).trimmed
        }

        let note = source.note
        var card = CardFile.Card(
            text: CardText(storedFront: front.text, back: answer, tags: note.tags), stack: source.deck)
        (card.frontMedia, card.backMedia) = (files(in: front, losses: &losses), files(in: back, losses: &losses))
        card.origin = note.guid.isEmpty ? nil : (note.guid, source.ordinal)
        (card.isSuspended, card.reviews) = (source.isSuspended, source.reviews.map { ($0.at, $0.rating) })
        source.countLosses(in: &losses)
        Self.countLosses(front: front, back: back, tags: note.tags, in: &losses)
        return card
    }

    private mutating func plain(_ side: CardSide, losses: inout Losses) throws -> PlainText {
        let html = try side.html(losses: &losses)
        // A card that is too long to be stored is left out here too.
        if html.count > 5000 { _ = try RichSide(html) { _, _ in nil } }
        let plain = PlainText(html)
        let names = (side.note.tags + plain.media).reduce(side.deck.utf8.count) { $0 + $1.utf8.count + 1 }
        try allowance.spend(html: html.count, text: plain.text.utf8.count + names)
        return plain
    }

    private func files(in side: PlainText, losses: inout Losses) -> [String] {
        side.media.compactMap { reference in
            if media.contains(reference) { return reference }
            if reference.holds("//") || reference.hasPrefix("data:") {
                losses.add(.outsideMedia, named: reference)
                return nil
            }
            if case let name = reference.withoutPercentEscapes, media.contains(name) { return name }
            losses.add(.missingMedia, named: reference)
            return reference
        }
    }

    private static func countLosses(front: PlainText, back: PlainText, tags: [String], in losses: inout Losses) {
        if front.isEmpty { losses.add(.emptyFront) }
        if front.hadScript || back.hadScript { losses.add(.script) }
        if front.hasLaTeX || back.hasLaTeX { losses.add(.latex) }
        if (try? CardText(front: "-", back: "-", tags: tags)) == nil { losses.add(.shortenedTags) }
    }
}
