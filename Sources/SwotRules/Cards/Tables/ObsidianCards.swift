extension TypedText {
    /// Reads the cards that Obsidian's and Logseq's study plug-ins find among notes.
    func readObsidian(into draft: inout Draft) {
        var (gapped, isSure) = (0, isMarked)
        // A heading starts a paragraph, as a blank line does.
        let parted = lines.flatMap { $0.heading == nil ? [$0] : [TextLine(number: 0, text: ""), $0] }
        for paragraph in parted.paragraphs {
            let block = paragraph.filter { $0.heading == nil && !$0.isRule || $0.text.closes(with: " #card") }
            if let middle = block.firstIndex(where: { !$0.isCode && ["?", "??"].contains($0.text.trimmed) }) {
                // A heading is the question when nothing else is above the mark.
                let front = middle > 0 ? block[..<middle].text : paragraph[0].heading?.words ?? ""
                let back = block[(middle + 1)...].text
                draft.add(front, back, from: block)
                if block[middle].text.trimmed == "??" { draft.add(back, front, from: block) }
                isSure = true
            } else if block.contains(where: { $0.text.closes(with: " #card") }) {
                readTagged(block, into: &draft)
            } else if block.contains(where: { Self.sides(of: $0) != nil }) {
                for line in block {
                    guard let (front, back, isBothWays) = Self.sides(of: line) else { continue }
                    draft.add(front, back, from: [line])
                    if isBothWays { draft.add(back, front, from: [line]) }
                }
            } else if !block.contains(where: { $0.isCode }) {
                for (front, back) in Self.gapCards(in: block.text) {
                    draft.add(front, back, from: block)
                    gapped += 1
                }
            }
        }
        // A highlight in a note is often only a highlight.
        let isOnlyGaps = gapped == draft.reading.cards.count
        (draft.trust, draft.floor) =
            isSure ? (1200, 950) : isOnlyGaps ? (930, 200) : (1050, draft.reading.cards.count > 2 ? 500 : 200)
    }

    /// A line that ends in `#card` is a front, and the lines under it are its back.
    private func readTagged(_ block: [TextLine], into draft: inout Draft) {
        for (index, line) in block.enumerated() where line.text.closes(with: " #card") {
            let body = block[(index + 1)...].prefix {
                !$0.text.closes(with: " #card") && (line.item == nil || $0.indent > line.indent)
            }
            let back = body.count == 1 ? body.first?.item ?? body.text : body.text
            draft.add((line.heading?.words ?? line.item ?? line.text).without(last: 6), back, from: [line] + body)
        }
    }

    private static func sides(of line: TextLine) -> (String, String, isBothWays: Bool)? {
        guard !line.isCode, line.text.holds("::") else { return nil }
        let bytes = Array((line.item ?? line.text).utf8)
        var (isInCode, braces, places) = (false, 0, [Int]())
        for (index, byte) in bytes.enumerated() {
            if byte == 96 { isInCode.toggle() }
            braces = max(0, braces + (byte == 123 ? 1 : byte == 125 ? -1 : 0))
            if !isInCode, braces == 0, index > 0, bytes[index - 1] != 58, bytes[index...].starts(with: [58, 58]) {
                places.append(index)
            }
        }
        // In `std::move :: casts`, the one with a space before it divides.
        guard let place = places.first(where: { bytes[$0 - 1] == 32 }) ?? places.first else { return nil }
        let isBothWays = bytes[place...].starts(with: [58, 58, 58])
        let back = String(decoding: bytes[(place + (isBothWays ? 3 : 2))...], as: UTF8.self)
        return (String(decoding: bytes[..<place], as: UTF8.self), back, isBothWays)
    }

    /// A card for each `==gap==` or `{{gap}}`. Those with one number, as in `{{c1::gap::hint}}`, share a card.
    static func gapCards(in text: String) -> [(String, String)] {
        var (texts, gaps) = ([""], [(card: String, words: String, hint: String)]())
        let (open, close) = text.holds("{{") && !text.holds("$") || text.holds("{{c1:") ? ("{{", "}}") : ("==", "==")
        let pieces = text.swapping(close, for: open).pieces(between: open)
        guard pieces.count % 2 == 1, (3...101).contains(pieces.count) else { return [] }
        for (place, piece) in pieces.enumerated() {
            guard place % 2 == 1 else {
                texts[texts.count - 1] = piece
                continue
            }
            // `a == b` is a comparison.
            guard !piece.isEmpty, piece == piece.trimmed || open == "{{" else { return [] }
            var parts = piece.pieces(between: "::")
            let isNumbered = parts.count > 1 && Int(parts[0].without(first: parts[0].opens(with: "c") ? 1 : 0)) != nil
            let card = isNumbered ? parts.removeFirst() : "#\(place)"
            gaps.append((card, parts[0], parts.count > 1 ? parts[1] : "…"))
            texts.append("")
        }
        var seen = Set<String>()
        return gaps.map { $0.card }.filter { seen.insert($0).inserted }.map { card in
            var (front, back) = (texts[0], texts[0])
            for (gap, after) in zip(gaps, texts.dropFirst()) {
                let (open, close) = gap.card == card ? CardMarkdown.gap : (open: "", close: "")
                front += open + (gap.card == card ? "[\(gap.hint)]" : gap.words) + close + after
                back += open + gap.words + close + after
            }
            return (front, back)
        }
    }
}
