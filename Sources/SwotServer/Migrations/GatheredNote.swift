import SwotRules

/// A card as it was stored before there were notes.
struct DrawnCard {
    let id: String
    /// The end of its origin.
    let number: Int
    let sides: [String]
    let isRich: Bool
    let tags: [String]
    /// Whether it has no other wording waiting to be chosen.
    let isSettled: Bool
}

/// The note behind such cards, if it would make those very cards again. It is part of a migration, and never changes.
struct GatheredNote {
    private static let (opening, closing) = ("<span class=\"gap\">", "</span>")

    let type: String
    let fields: [String]
    let tags: [String]
    /// In the order of their numbers.
    let cards: [DrawnCard]

    init?(_ family: [DrawnCard]) {
        cards = family.sorted { $0.number < $1.number }
        var seen = Set<String>()
        tags = cards.flatMap(\.tags).filter { seen.insert($0).inserted }
        guard cards.allSatisfy({ $0.isSettled && $0.sides.count == 2 }), tags.count <= 50, cards.count <= 50,
            Set(cards.map(\.number)).count == cards.count
        else { return nil }
        if cards.map(\.number) == [0, 1], cards[0].isRich == cards[1].isRich,
            cards[0].sides == cards[1].sides.reversed()
        {
            (type, fields) = ("00000000-0000-4000-8000-000000000002", cards[0].sides)
        } else if let gapped = Self.fields(withGapsOf: cards) {
            (type, fields) = ("00000000-0000-4000-8000-000000000003", gapped)
        } else {
            return nil
        }
    }

    /// The text with its gaps, and what is shown with each answer.
    private static func fields(withGapsOf cards: [DrawnCard]) -> [String]? {
        var gaps: [(range: Range<Int>, written: String)] = []
        var whole: (text: String, extra: String)?
        for card in cards {
            guard card.isRich, let front = runs(of: card.sides[0]), let back = runs(of: card.sides[1]),
                front.count == back.count, front.dropLast().map(\.after) == back.dropLast().map(\.after),
                let last = front.last?.after, let rest = back.last?.after, rest == last || rest.hasPrefix(last + "<br>")
            else { return nil }
            var text = front[0].after
            for (blank, answer) in zip(front.dropFirst(), back.dropFirst()) {
                guard blank.gap.hasPrefix("["), blank.gap.hasSuffix("]") else { return nil }
                let hint = ["[…]", "[...]"].contains(blank.gap) ? "" : "::" + blank.gap.dropFirst().dropLast()
                guard !answer.gap.has("::"), !answer.gap.hasSuffix(":"), !(answer.gap + hint).has("}") else {
                    return nil
                }
                let start = text.utf8.count
                gaps.append((start..<start + answer.gap.utf8.count, "{{c\(card.number + 1)::\(answer.gap)\(hint)}}"))
                text += answer.gap + blank.after
            }
            let extra = String(decoding: rest.utf8.dropFirst(last.utf8.count + 4), as: UTF8.self)
            guard whole.map({ $0 == (text, extra) }) ?? true, !text.has("{{") else { return nil }
            whole = (text, extra)
        }
        guard let whole else { return nil }
        let bytes = Array(whole.text.utf8)
        var (written, done) = ([UInt8](), 0)
        for (range, gap) in gaps.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            guard range.lowerBound >= done, range.upperBound <= bytes.count else { return nil }
            written += bytes[done..<range.lowerBound] + Array(gap.utf8)
            done = range.upperBound
        }
        let text = String(decoding: written + bytes[done...], as: UTF8.self)
        return text.unicodeScalars.count <= 50_000 ? [text, whole.extra] : nil
    }

    /// Each gap of a side with the text after it. The first run has only text.
    private static func runs(of side: String) -> [(gap: String, after: String)]? {
        let pieces = side.parts(around: opening)
        let gaps = pieces.dropFirst().map { $0.parts(around: closing) }
        guard !gaps.isEmpty, gaps.allSatisfy({ $0.count == 2 }) else { return nil }
        return [("", pieces[0])] + gaps.map { ($0[0], $0[1]) }
    }
}

// A migration has its own copy of whatever else might change.
extension String {
    /// The text on each side of every occurrence of some bytes, empty parts included.
    func parts(around mark: String) -> [String] {
        let parts: [ArraySlice<UInt8>] = Array(utf8).split(
            separator: Array(mark.utf8), omittingEmptySubsequences: false)
        return parts.map { String(decoding: $0, as: UTF8.self) }
    }

    fileprivate func has(_ mark: String) -> Bool { parts(around: mark).count > 1 }
}
