import SwotFormats
import SwotRules

/// A card that the account has, brought up to date from a file. Nothing that the learner did here is lost.
struct CardMerge {
    private(set) var card: Card
    private(set) var mark: ImportMark?
    private(set) var newReviews = 0

    /// `answers` are those that were given here, which a file that Swot exported holds too.
    init(_ stored: Card, mark last: ImportMark?, file: SpooledCard, answers: [EarlierReviews.Review]) throws {
        (card, mark) = (stored, last)
        let text = try file.text
        // A text export, or a package without its media, must not take the pictures off a card.
        let isPoorer = file.lacksMedia && stored.text.media.count > text.media.count
        if let last, file.match == .byOrigin {
            let own = ImportMark(stored.text, isSuspended: stored.isSuspended)
            if file.mark.sides != last.sides, !isPoorer { try reword(to: text, keepingOld: own.sides != last.sides) }
            if file.mark.tags != last.tags { retag(own.tags == last.tags ? text.tags : joined(with: text.tags)) }
            if file.mark.isSuspended != last.isSuspended { card.isSuspended = file.mark.isSuspended }
        } else {
            if !Self.saysTheSame(stored.text, text), !isPoorer { try reword(to: text, keepingOld: true) }
            retag(joined(with: text.tags))
            if file.match == .byID { card.isSuspended = file.mark.isSuspended }
        }
        if file.match == .byOrigin {
            mark = file.mark
            if isPoorer, let last { mark?.sides = last.sides }
        }
        card.isDeleted = false
        guard !file.earlier.isEmpty else { return }
        let brought = try EarlierReviews(json: JSON(parsing: file.earlier))
        (card.earlier, newReviews) = card.earlier.merging(brought, apartFrom: answers)
    }

    /// The way out through Anki's HTML and back may change spacing, and a plain card may come back as markup.
    private static func saysTheSame(_ one: CardText, _ other: CardText) -> Bool {
        if (one.front, one.back, one.isRich) == (other.front, other.back, other.isRich) { return true }
        func letters(_ text: CardText, _ side: Side) -> [Unicode.Scalar] {
            text.plain(side).unicodeScalars.filter { !$0.isBlank && $0.value > 32 }
        }
        return one.media == other.media && Side.allCases.allSatisfy { letters(one, $0) == letters(other, $0) }
    }

    /// The learner is offered the old wording, as when two devices edit one card.
    private mutating func reword(to text: CardText, keepingOld: Bool) throws {
        for (side, old, new) in [(Side.front, card.text.front, text.front), (.back, card.text.back, text.back)] {
            let kept = card.text.isRich == text.isRich ? old : card.text.plain(side)
            guard keepingOld, kept != new, !kept.isEmpty else { continue }
            let wording = try OtherWording(json: ["side": side.json, "text": kept.json])
            card.otherWordings = (card.otherWordings.filter { $0 != wording } + [wording]).suffix(20)
        }
        card.text = CardText(storedFront: text.front, back: text.back, tags: card.text.tags, isRich: text.isRich)
    }

    private mutating func retag(_ tags: [String]) {
        card.text = CardText(storedFront: card.text.front, back: card.text.back, tags: tags, isRich: card.text.isRich)
    }

    private func joined(with tags: [String]) -> [String] {
        guard tags != card.text.tags else { return tags }
        let known = card.text.tags.map { AnkiExport.tag($0).lowercased() }
        return Array((card.text.tags + tags.filter { !known.contains(AnkiExport.tag($0).lowercased()) }).prefix(50))
    }
}
