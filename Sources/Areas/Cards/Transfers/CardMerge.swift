import SwotFormats
import SwotRules

/// A card that the account has, brought up to date from a file. Nothing that the learner did here is lost.
struct CardMerge {
    private(set) var card: Card
    private(set) var mark: ImportMark?
    private(set) var newReviews = 0

    /// `answers` are those that were given here, which a file that Swot exported holds too.
    init(
        _ stored: Card, mark last: ImportMark?, file: SpooledCard, layouts: CardLayouts,
        answers: [EarlierReviews.Review]
    )
        throws
    {
        (card, mark) = (stored, last)
        let merged = try NoteMerge(stored, last: last, file: file, layouts: layouts)
        (card.note, card.ordinal) = (merged.note, merged.ordinal)
        let tags = try file.note.tags
        if let last, file.match == .byOrigin {
            let own = ImportMark(stored.note, isSuspended: stored.isSuspended)
            if file.mark.tags != last.tags { card.note.tags = own.tags == last.tags ? tags : joined(with: tags) }
            if file.mark.isSuspended != last.isSuspended { card.isSuspended = file.mark.isSuspended }
        } else {
            card.note.tags = joined(with: tags)
            if file.match == .byID { card.isSuspended = file.mark.isSuspended }
        }
        if file.match == .byOrigin {
            mark = file.mark
            if merged.isPoorer, let last { mark?.sides = last.sides }
        }
        card.isDeleted = false
        guard !file.earlier.isEmpty else { return }
        let brought = try EarlierReviews(json: JSON(parsing: file.earlier))
        (card.earlier, newReviews) = card.earlier.merging(brought, apartFrom: answers)
    }

    private func joined(with tags: [String]) -> [String] {
        guard tags != card.note.tags else { return tags }
        let known = card.note.tags.map { AnkiExport.tag($0).lowercased() }
        return Array((card.note.tags + tags.filter { !known.contains(AnkiExport.tag($0).lowercased()) }).prefix(50))
    }
}
