import SwotRules

/// One of the cards that Anki makes from a note.
struct AnkiCard {
    let note: AnkiNote
    let layout: CardLayout
    let ordinal: Int
    /// How many cards its note has, itself included.
    let siblingCount: Int
    let deck: String
    /// Its place among the file's cards, in the order that Anki would teach them.
    let order: Int
    var isSuspended = false
    var earlier = EarlierReviews([])
    var addedAt: Instant?
}

/// A file that Anki exported.
protocol AnkiNotes {
    /// The names of the media files that came with the notes, each with its entry in the zip.
    var media: [(name: String, entry: String)] { get }
    func bytes(ofMedia entry: String, atMost limit: Int) throws -> [UInt8]
    /// Gives each card in turn, and throws if there are none. `expect` is first told about how many there will be.
    func each(losses: inout Losses, expect: (Int) -> Void, _ take: (AnkiCard, inout Losses) throws -> Void) throws
}

/// Each card carries its note, so a small package could otherwise fill the disk.
struct TextAllowance {
    private var bytesLeft = 500 << 20

    mutating func spend(_ bytes: Int) throws(Invalid) {
        bytesLeft -= bytes
        guard bytesLeft >= 0 else {
            throw Invalid(.tooBig, "These cards hold too much text to import at once. Export them in parts.")
        }
    }
}
