import SwotRules

/// Writes an `.apkg` of the second generation, which every Anki since 2.1 and AnkiDroid open.
///
/// A stored card is already rendered, so each becomes a note of its own, of one type with a front and a back.
package final class AnkiExport: @unchecked Sendable {
    private static let day: Int64 = 86_400_000

    private let collection: AnkiCollectionWriter
    private let zip: ZipBuilder
    private let now: Instant
    private var decks: [JSON] = []
    private var deckNames: Set<String> = []
    private var media: [ID<Media>: (name: String, isPicture: Bool)] = [:]
    private var mediaList: [(key: String, value: JSON)] = []
    private var cardCount: Int64 = 0
    private var lastID: Int64 = 0
    /// For each time that a review has taken as its id, where to look for a free one.
    private var laterTimes: [Int64: Int64] = [:]

    package init(at now: Instant) throws {
        (collection, zip, self.now) = (try AnkiCollectionWriter(), try ZipBuilder(), now)
    }

    package func has(_ id: ID<Media>) -> Bool { media[id] != nil }

    /// A file is added before the cards that show it.
    package func add(media bytes: [UInt8], as id: ID<Media>) throws {
        guard let format = MediaFormat(of: bytes), !has(id) else { return }
        let (name, entry) = ("\(id).\(format.ending)", String(mediaList.count))
        try zip.add(entry, bytes: bytes, isPacked: false)
        media[id] = (name, format.isPicture)
        mediaList.append((entry, name.json))
    }

    /// Starts the deck that the following cards are in.
    package func begin(_ stack: Stack) {
        // Anki would take two decks of one name for the same deck.
        var (name, count) = (stack.title.printable, 1)
        while !deckNames.insert(name.lowercased()).inserted {
            count += 1
            name = "\(stack.title.printable) (\(count))"
        }
        decks.append(
            AnkiCollectionWriter.deck(
                id: deckID + 1, name: name, description: PlainText.html(of: stack.description).text,
                newPerDay: stack.newPerDay))
    }

    /// Deck 1 is Anki's own.
    private var deckID: Int64 { Int64(decks.count) + 1 }

    /// `reviews` are oldest first, and `schedule` is where they leave the card.
    package func add(_ card: Card, reviews: [EarlierReviews.Review], schedule: ScheduledCard?) throws {
        // Anki reads an id as the time at which the thing was made.
        lastID = max(lastID + 1, min(card.addedAt, now).milliseconds)
        cardCount += 1
        let fields = [try field(.front, of: card.text), try field(.back, of: card.text)]
        let tags = card.text.tags.map(Self.tag).joined(separator: " ")
        try collection.addNote(
            id: lastID, guid: AnkiIdentity.guid(of: card), tags: tags.isEmpty ? "" : " \(tags) ", fields: fields,
            sortField: card.text.plain(.front), changed: now)
        let lapses = try addLog(of: reviews)
        try collection.addCard(
            id: lastID, deck: deckID, schedule: ankiSchedule(schedule), isSuspended: card.isSuspended,
            reviews: reviews.count,
            lapses: lapses, changed: now)
    }

    /// In Anki, a space divides one tag from the next.
    package static func tag(_ tag: String) -> String { AnkiNote.tags(in: tag.printable).joined(separator: "_") }

    /// A program can store any markup, and Anki runs scripts, so markup is cleaned on its way out too.
    private func field(_ side: Side, of text: CardText) throws -> String {
        let written = side == .front ? text.front : text.back
        guard text.isRich else {
            let html = PlainText.html(of: written).text.printable
            return html.swapping("[", for: "&#91;").swapping("  ", for: " &nbsp;")
        }
        let rich = try RichSide(Markup(written.swapping("[sound:", for: "&#91; sound:").utf8)) { reference, words in
            guard let (name, isPicture) = ID<Media>(reference).flatMap({ media[$0] }) else { return nil }
            return isPicture ? "<img src=\"\(name)\" alt=\"\(words)\">" : "[sound:\(name)]"
        }
        return rich.writer.bytes[...].text
    }

    /// Gives the number of times that the card was forgotten after it had been learnt.
    private func addLog(of reviews: [EarlierReviews.Review]) throws -> Int {
        var (kind, lapses, lastWait): (AnkiCollectionWriter.ReviewKind, Int, Int64) = (.learning, 0, 0)
        for (index, review) in reviews.enumerated() {
            // Swot keeps no record of what was asked for, so the wait is the one that the learner took.
            let next = index + 1 < reviews.count ? reviews[index + 1].at : now
            let seconds = max(1, (next.milliseconds - review.at.milliseconds) / 1000)
            let wait = seconds < 43_200 ? -seconds : (seconds + 43_200) / 86_400
            try collection.addReview(
                id: freeTime(from: review.at.milliseconds), card: lastID, rating: review.rating, kind: kind, wait: wait,
                lastWait: lastWait)
            if kind == .review, review.rating == .again {
                (kind, lapses) = (.relearning, lapses + 1)
            } else if review.rating != .again, wait > 0 {
                kind = .review
            }
            lastWait = wait
        }
        return lapses
    }

    /// A review's id is its time, which no other review may share.
    private func freeTime(from wanted: Int64) -> Int64 {
        var time = wanted
        while let later = laterTimes[time] { time = later }
        (laterTimes[time], laterTimes[wanted]) = (time + 1, time + 1)
        return time
    }

    private func ankiSchedule(_ schedule: ScheduledCard?) -> AnkiCollectionWriter.Schedule {
        guard let schedule else { return .init(type: 0, queue: 0, due: cardCount) }
        let (stability, difficulty) = (min(schedule.memory.stability, 36_500), schedule.memory.difficulty)
        let data =
            "{\"pos\":\(cardCount),\"s\":\(stability),\"d\":\(difficulty),\"lrt\":\(schedule.reviewed.milliseconds / 1000)}"
        let days = max(1, (schedule.due.milliseconds - schedule.reviewed.milliseconds + Self.day / 2) / Self.day)
        switch schedule.phase {
        case .learning: return .init(type: 1, queue: 1, due: schedule.due.milliseconds / 1000, stepsLeft: 1, data: data)
        case .relearning:
            return .init(type: 3, queue: 1, due: schedule.due.milliseconds / 1000, days: 1, stepsLeft: 1, data: data)
        case .review:
            let due = (schedule.due.milliseconds - AnkiCollectionWriter.created.milliseconds) / Self.day
            return .init(type: 2, queue: 2, due: due, days: days, data: data)
        }
    }

    package func finish() throws -> ScratchFile {
        // As a protocol buffer, version 2.
        try zip.add("meta", bytes: [0x08, 2], isPacked: false)
        zip.add("collection.anki21", file: try collection.finish(decks: decks, at: now))
        try zip.add("media", bytes: JSON.object(mediaList).bytes)
        return try zip.finish()
    }
}
