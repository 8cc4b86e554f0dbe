import FoundationEssentials
import SwotRules

/// Makes plain cards from notes, and keeps count of what is lost on the way.
struct CardMaker {
    // Templates multiply their notes, so a small package could otherwise fill the memory or take hours.
    private static let mostTextBytes = 500 << 20
    private static let mostHTMLBytes = 8 << 30

    var losses = Losses()
    private let media: Set<String>
    private var textBytes = 0
    private var htmlBytes = 0

    init(media: Set<String>) { self.media = media }

    mutating func card(_ ordinal: Int, of note: AnkiNote, type: NoteType, deck: String) throws -> CardFile.Card? {
        let template = type.isCloze ? 0 : ordinal
        guard type.templates.indices.contains(template) else {
            losses.add(.brokenCard)
            return nil
        }
        var side = CardSide(note: note, type: type, template: template, ordinal: ordinal, deck: deck)
        let front = try plain(side)
        side.isBack = true
        let back = try plain(side)
        var answer = back.text
        // Some templates write the question out again in place of {{FrontSide}}.
        if !type.templates[template].back.showsFrontSide, answer.utf8.starts(with: (front.text + "\n").utf8) {
            answer = String(decoding: answer.utf8.dropFirst(front.text.utf8.count + 1), as: UTF8.self).trimmed
        }

        let text = CardText(storedFront: front.text, back: answer, tags: note.tags)
        var card = CardFile.Card(text: text, stack: deck, origin: note.guid.isEmpty ? nil : (note.guid, ordinal))
        (card.frontMedia, card.backMedia) = (files(in: front), files(in: back))
        countLosses(of: note, type: type, front: front, back: back)
        return card
    }

    private mutating func plain(_ side: CardSide) throws(Invalid) -> PlainText {
        let html = try side.html(losses: &losses)
        let plain = PlainText(html)
        htmlBytes += html.count
        textBytes += plain.text.utf8.count + side.deck.utf8.count
        textBytes += (side.note.tags + plain.media).reduce(0) { $0 + $1.utf8.count + 1 }
        guard htmlBytes <= Self.mostHTMLBytes, textBytes <= Self.mostTextBytes else {
            throw Invalid("tooBig", "These cards hold too much text to import at once. Export them in parts.")
        }
        return plain
    }

    private mutating func files(in side: PlainText) -> [String] {
        side.media.compactMap { reference in
            if media.contains(reference) { return reference }
            if reference.holds("//") || reference.hasPrefix("data:") {
                losses.add(.outsideMedia, named: reference)
                return nil
            }
            let name = URL(string: reference)?.path(percentEncoded: false) ?? reference
            if media.contains(name) { return name }
            losses.add(.missingMedia, named: reference)
            return reference
        }
    }

    private mutating func countLosses(of note: AnkiNote, type: NoteType, front: PlainText, back: PlainText) {
        if front.isEmpty { losses.add(.emptyFront) }
        if front.hadScript || back.hadScript { losses.add(.script) }
        if front.hasLaTeX || back.hasLaTeX { losses.add(.latex) }
        if type.isCloze, note[0].find("::image-occlusion:", from: note[0].startIndex) != nil { losses.add(.occlusion) }
        for field in type.unshownFields where !note[field].isEmpty {
            losses.add(.unshownField, named: "\(type.name): \(type.fields[field])")
        }
        // An empty side is no fault here, since it may be a picture.
        let sides = [front.text, back.text].map { $0.isEmpty ? "-" : $0 }
        if (try? CardText(front: sides[0], back: sides[1], tags: note.tags)) == nil { losses.add(.longSide) }
    }
}
