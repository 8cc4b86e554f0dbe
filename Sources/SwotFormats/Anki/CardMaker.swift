import SwotRules

/// Makes cards to be stored from notes. A card that is only lines of text stays plain.
struct CardMaker<Notes: AnkiNotes, Receiver: CardReceiver> {
    private static var mostPlainBytes: Int { 5000 }

    private var media: AnkiMedia<Notes, Receiver>
    private var allowance = TextAllowance()
    private var titles: [String: String]
    private var lacksMedia = false

    /// Cards that were never put in a deck take the file's title.
    init(notes: Notes, title: String, receiver: Receiver) {
        media = AnkiMedia(notes: notes, receiver: receiver)
        titles = [AnkiCatalogue.defaultDeck: CardImport.stackTitle(title)]
    }

    mutating func card(_ source: AnkiCard, losses: inout Losses) throws -> ImportedCard {
        lacksMedia = false
        let template = source.type.templates[source.template]
        var side = source.front
        var front = try rich(side, styles: template.front.styles, losses: &losses)
        // A front may be hidden whole, until its script has laid it out.
        if front.writer.bytes.isEmpty, template.front.hasScript { front = try rich(side, styles: nil, losses: &losses) }
        side.isBack = true
        // What a script would have uncovered at the press of a button is part of the answer.
        let uncovers = (template.back.hasScript || template.back.styles?.uncovers == true) && !source.isOcclusion
        let back = try rich(side, styles: template.back.styles, showsHidden: uncovers, losses: &losses)
        var answer = back.writer.bytes[...]
        if !template.back.showsFrontSide { answer = Self.dropping(front.writer.bytes, from: answer) }

        let isRich = !Self.isPlain(front.writer.bytes[...]) || !Self.isPlain(answer)
        func text(_ markup: Markup, ifEmpty loss: Losses.Kind) -> String {
            var text = isRich ? markup.text : Self.plain(markup)
            if markup.first ?? 0 > 127 || markup.last ?? 0 > 127 { text = text.trimmed }
            if text.isEmpty { losses.add(loss) }
            return text.isEmpty ? "…" : text
        }
        let sides = (text(front.writer.bytes[...], ifEmpty: .emptyFront), text(answer, ifEmpty: .emptyBack))
        let tags = Self.tags(source.note.tags, losses: &losses)
        try allowance.spend(html: 0, text: tags.reduce(0) { $0 + $1.utf8.count })

        for kind in front.lost + back.lost.filter({ !front.lost.contains($0) }) { losses.add(kind) }
        source.countLosses(in: &losses)

        let (origin, id) = AnkiIdentity.read(source)
        return ImportedCard(
            text: CardText(storedFront: sides.0, back: sides.1, tags: tags, isRich: isRich),
            deck: title(of: source.deck),
            origin: origin, exportedAs: id, order: source.order, isSuspended: source.isSuspended,
            earlier: source.earlier,
            lacksMedia: lacksMedia, note: source.note.guid.isEmpty ? nil : (source.note.guid, source.ordinal))
    }

    func countUnusedMedia(in losses: inout Losses) {
        for name in media.unused { losses.add(.unusedMedia, named: name) }
    }

    private mutating func title(of deck: String) -> String {
        if let title = titles[deck] { return title }
        titles[deck] = CardImport.stackTitle(deck)
        return CardImport.stackTitle(deck)
    }

    private mutating func rich(_ side: CardSide, styles: StyleSheet?, showsHidden: Bool = false, losses: inout Losses)
        throws -> RichSide
    {
        let html = try side.html(losses: &losses)
        let rich = try RichSide(html, styles: styles, showsHidden: showsHidden) { reference, words in
            let (markup, loss) = try media.markup(for: reference, description: words)
            // An address can run to hundreds of letters, and its site says enough.
            let site = loss == .outsideMedia ? reference.pieces(between: "//")[1].pieces(between: "/")[0] : nil
            if let loss { losses.add(loss, named: site ?? reference) }
            lacksMedia = lacksMedia || loss == .missingMedia
            return markup
        }
        try allowance.spend(html: html.count, text: rich.writer.bytes.count)
        return rich
    }

    /// Some templates write the question out again in place of `{{FrontSide}}`.
    private static func dropping(_ front: [UInt8], from back: Markup) -> Markup {
        guard !front.isEmpty, back.starts(with: front) else { return back }
        var rest = back.dropFirst(front.count)
        while rest.has("<br>", at: rest.startIndex) || rest.has("<hr>", at: rest.startIndex) {
            rest = rest.dropFirst(4)
        }
        return rest.count < back.count - front.count ? rest : back
    }

    /// Whether it is only lines of text, with no maths, and short enough for a plain card.
    private static func isPlain(_ markup: Markup) -> Bool {
        guard markup.count <= mostPlainBytes else { return false }
        var index = markup.startIndex
        while let tag = markup.find("<", from: index) {
            guard markup.has("<br>", at: tag) else { return false }
            index = tag + 1
        }
        return markup.find("\\(", from: markup.startIndex) == nil && markup.find("\\[", from: markup.startIndex) == nil
    }

    private static func plain(_ markup: Markup) -> String {
        guard markup.contains(where: { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") }) else { return markup.text }
        return HTMLEntity.decoding(Markup(markup.text.swapping("<br>", for: "\n").utf8))
    }

    /// The end of a long tag is kept, since `a::b::c` narrows from left to right.
    private static func tags(_ tags: [String], losses: inout Losses) -> [String] {
        let isUsual = tags.allSatisfy { $0.utf8.count <= 100 && $0.utf8.allSatisfy { $0 > 32 } }
        if isUsual, tags.count < 2 || tags.count <= 50 && Set(tags).count == tags.count { return tags }
        var kept: [String] = []
        for tag in tags.prefix(50).map({ $0.printable.trimmed.keepingEnd(100) }) where !tag.isEmpty {
            if !kept.contains(tag) { kept.append(tag) }
        }
        if kept != tags { losses.add(.shortenedTags) }
        return kept
    }
}
