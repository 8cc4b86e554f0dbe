import SwotRules

/// One of the cards that Anki makes from a note.
struct AnkiCard {
    let note: AnkiNote
    let type: NoteType
    let ordinal: Int
    let deck: String
    /// Its place among the file's cards, in the order that Anki would teach them.
    let order: Int
    var isSuspended = false
    var earlier = EarlierReviews([])

    /// A cloze type has one template for all of its cards.
    var template: Int { type.isCloze ? 0 : ordinal }

    var front: CardSide { CardSide(note: note, type: type, template: template, ordinal: ordinal, deck: deck) }

    /// Counts what its note has that no card can.
    func countLosses(in losses: inout Losses) {
        if isOcclusion { losses.add(.occlusion) }
        for field in type.unshownFields where !note[field].isEmpty {
            losses.add(.unshownField, named: "\(type.name): \(type.fields[field])")
        }
    }

    /// Hands the card over. One that proves too long is left out by name, since a part of it could lack its answer.
    func give(to take: (AnkiCard, inout Losses) throws -> Void, losses: inout Losses) throws {
        do {
            try take(self, &losses)
        } catch is RichSide.TooLong {
            losses.add(.tooLong, named: PlainText(note[0].prefix(5000)).text?.excerpt ?? "")
        }
    }

    var isOcclusion: Bool { type.isCloze && note[0].find("::image-occlusion:", from: note[0].startIndex) != nil }
}

/// A file that Anki exported.
protocol AnkiNotes {
    /// The names of the media files that came with the notes, each with its entry in the zip.
    var media: [(name: String, entry: String)] { get }
    func bytes(ofMedia entry: String, atMost limit: Int) throws -> [UInt8]
    /// Gives each card in turn, and throws if there are none. `expect` is first told about how many there will be.
    func each(losses: inout Losses, expect: (Int) -> Void, _ take: (AnkiCard, inout Losses) throws -> Void) throws
}

/// Templates multiply their notes, so a small package could otherwise fill the memory or take hours.
struct TextAllowance {
    private var textBytes = 500 << 20
    private var htmlBytes = 8 << 30

    mutating func spend(html: Int, text: Int) throws(Invalid) {
        (htmlBytes, textBytes) = (htmlBytes - html, textBytes - text)
        guard htmlBytes >= 0, textBytes >= 0 else {
            throw Invalid(.tooBig, "These cards hold too much text to import at once. Export them in parts.")
        }
    }
}
