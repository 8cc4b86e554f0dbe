/// What the editor, the modes and the media store need from the learner's cards. Their other rules load later.
private enum NoteCall: String {
    case words, sides, media, siblings, saveNote, deal
}

extension Desk {
    mutating func answer(aboutNotes call: String, _ request: JSON) throws(Invalid) -> JSON? {
        switch NoteCall(rawValue: call) {
        case nil: return nil
        case .words:
            return CardText.spoken(try request.read("text"), isRich: try request.read("rich", or: false)).json
        case .sides:
            let card = try card(in: request)
            let shown = withLanguages([card], in: try replica.library.shelf.stack(card.stack))[0]
            func side(_ text: String, _ language: String) -> JSON {
                ["words": CardText.spoken(text, isRich: card.text.isRich).json, "language": shown[language]]
            }
            return ["front": side(card.text.front, "frontLanguage"), "back": side(card.text.back, "backLanguage")]
        case .media: return media(in: try request.read("stack"), withDeleted: try request.read("deleted", or: false))
        case .siblings: return .array(siblings(of: try card(in: request)).filter { !$0.isDeleted }.map { $0.wording })
        case .saveNote:
            try saveNote(request)
            return .null
        case .deal: return try deal(request)
        }
    }

    /// The pictures and sounds of one stack or of all, with repeats.
    private func media(in stack: ID<Stack>?, withDeleted: Bool) -> JSON {
        let shelf = replica.library.shelf
        var found: [JSON] = []
        for card in shelf.cards.values where card.text.isRich && (stack == nil || card.stack == stack) {
            guard withDeleted || !card.isDeleted, shelf.stacks[card.stack]?.isDeleted == false else { continue }
            for id in card.text.media { found.append(id.json) }
        }
        return .array(found)
    }

    /// The card, and then the others in its stack that were made from the same note.
    private func siblings(of card: Card) -> [Card] {
        guard !card.origin.isEmpty else { return [card] }
        let start = card.note + "/"
        var found = [card]
        for other in replica.library.shelf.cards.values where other.stack == card.stack && other.id != card.id {
            guard other.origin.utf8.starts(with: start.utf8) else { continue }
            found.insert(other, at: 1 + found.dropFirst().count { ($0.number, $0.id) < (other.number, other.id) })
        }
        return found
    }

    /// Adds, changes and deletes the cards of one note. `was` is the text that the editor opened with.
    private mutating func saveNote(_ request: JSON) throws(Invalid) {
        let stack = try ownStack(in: request)
        var changes: [(card: Card, patch: CardPatch)] = []
        var added: [CardText] = []
        for entry in try request.read("cards", as: [JSON].self) {
            let text = try CardText(json: entry)
            if entry["card"].isNull {
                added.append(text)
            } else {
                changes.append((try ownCard(in: entry), CardPatch(from: try entry.read("was"), to: text)))
            }
        }
        var removed: [Card] = []
        for entry in try request.read("removed", or: [JSON]()) { removed.append(try ownCard(in: entry)) }

        let family = (changes.first?.card ?? removed.first).map { siblings(of: $0) } ?? []
        var note = family.first?.note ?? ""
        if note.isEmpty, changes.count + added.count > 1 { note = (newID() as ID<Card>).description }
        var number = family.reduce(-1) { max($0, $1.number) }
        func nextOrigin() -> String? {
            number += 1
            return note.isEmpty ? nil : note + "/" + String(number)
        }
        for var change in changes {
            if change.card.origin.isEmpty { change.patch.origin = nextOrigin() }
            if change.patch != CardPatch() { record(.cardEdit(change.card.id, .change(change.patch))) }
        }
        var position = replica.library.box(of: stack.id).slots.last?.position ?? 0
        for text in added {
            let id: ID<Card> = newID()
            position += Card.spacing
            record(.cardEdit(id, .add(to: stack.id, text, position: position)))
            if let origin = nextOrigin() { record(.cardEdit(id, .change(CardPatch(origin: origin)))) }
        }
        for card in removed { record(.cardEdit(card.id, .delete)) }
    }

    /// A hand of cards for a mode. Those that teach begin with today's round, and cards that were `seen` come last.
    private mutating func deal(_ request: JSON) throws(Invalid) -> JSON {
        let (stack, most) = (try stack(in: request), 60)
        let seed = UInt64(bitPattern: try request.read("seed"))
        let isShuffled = try request.read("isShuffled", or: true)
        let teaches = ["learn", "write", "spell"].contains(try request.read("mode", as: String.self))
        let due = Set(teaches ? waiting(in: stack) : [])
        let seen = Set(try request.read("seen", or: [ID<Card>]()))
        var (hand, ranks, unseen) = ([ID<Card>](), [UInt64](), 0)
        for (place, slot) in replica.library.box(of: stack.id).slots.enumerated() where !slot.isSuspended {
            let tier: UInt64 = seen.contains(slot.card) ? 2 : due.contains(slot.card) ? 0 : 1
            if tier < 2 { unseen += 1 }
            var dice = Dice(seed: slot.card.scatter &+ seed)
            let rank = tier << 62 | (isShuffled ? dice.next() >> 2 : UInt64(place))
            guard ranks.count < most || rank < ranks[most - 1] else { continue }
            let index = ranks.count { $0 < rank }
            hand.insert(slot.card, at: index)
            ranks.insert(rank, at: index)
            if ranks.count > most { (_, _) = (hand.removeLast(), ranks.removeLast()) }
        }
        let cards = hand.compactMap { replica.library.shelf.cards[$0] }
        return ["cards": .array(withLanguages(cards, in: stack)), "unseen": unseen.json]
    }

    /// A stack's languages are the other way round on a reversed card, and a gap is in the language of its sentence.
    private func withLanguages(_ cards: [Card], in stack: Stack) -> [JSON] {
        var isReversed = cards.map { _ in false }
        var (places, shortest, longest) = ([String: Int](), Int.max, 0)
        for (place, card) in cards.enumerated() where card.number > 0 && stack.frontLanguage != stack.backLanguage {
            places[card.text.back] = place
            (shortest, longest) = (min(shortest, card.text.back.utf8.count), max(longest, card.text.back.utf8.count))
        }
        if !places.isEmpty {
            for other in replica.library.shelf.cards.values where !other.origin.isEmpty {
                let length = other.text.front.utf8.count
                guard length >= shortest, length <= longest, let place = places[other.text.front] else { continue }
                if other.note == cards[place].note, other.number < cards[place].number { isReversed[place] = true }
            }
        }
        return cards.enumerated().map { place, card in
            let front = isReversed[place] ? stack.backLanguage : stack.frontLanguage
            let back = isReversed[place] || card.text.hasGap ? stack.frontLanguage : stack.backLanguage
            return card.wording.adding(["frontLanguage": front.json, "backLanguage": back.json])
        }
    }
}

extension Card {
    fileprivate var wording: JSON { text.json.adding(["id": id.json]) }

    /// The `NOTE` of its origin.
    fileprivate var note: String { origin.pieces(between: "/").dropLast().joined(separator: "/") }

    /// The `NUMBER` of its origin, or -1.
    fileprivate var number: Int { origin.pieces(between: "/").last.flatMap { UInt16($0) }.map { Int($0) } ?? -1 }
}
