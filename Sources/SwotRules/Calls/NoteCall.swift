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
        case .siblings: return siblings(of: try card(in: request))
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

    /// The card, and then the others in its stack that were made from the same note, deleted ones included.
    private func siblings(of card: Card) -> JSON {
        var found = [card.json]
        let start = card.note + "/"
        for other in replica.library.shelf.cards.values where other.stack == card.stack && other.id != card.id {
            if other.origin.utf8.starts(with: start.utf8) { found.append(other.json) }
        }
        return .array(found)
    }

    /// Adds, changes and deletes the cards of one note, or does none of it. `was` is the text that the editor opened.
    private mutating func saveNote(_ request: JSON) throws(Invalid) {
        let stack = try ownStack(in: request).id
        var position = replica.library.box(of: stack).slots.last?.position ?? 0
        var edits: [Event.Kind] = []
        for entry in try request.read("cards", as: [JSON].self) {
            let (text, isNew) = (try CardText(json: entry), entry["card"].isNull)
            let id = isNew ? newID() : try ownCard(in: entry).id
            var patch = CardPatch(from: isNew ? text : try entry.read("was"), to: text)
            patch.origin = try entry.read("origin")
            if isNew {
                position += Card.spacing
                edits.append(.cardEdit(id, .add(to: stack, text, position: position)))
            }
            if patch != CardPatch() { edits.append(.cardEdit(id, .change(patch))) }
        }
        for entry in try request.read("removed", as: [JSON].self) {
            edits.append(.cardEdit(try ownCard(in: entry).id, .delete))
        }
        for edit in edits { record(edit) }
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
        var (dealt, wordings) = (withLanguages(cards, in: stack), [JudgedWording]())
        for event in replica.library.progress().events {
            if case .progress(.judged(let wording)) = event.kind { wordings.append(wording) }
        }
        for (place, card) in cards.enumerated() {
            let id = card.id.description
            dealt[place] = dealt[place].adding(["wordings": wordings.filter { $0.card == id }.json])
        }
        return ["cards": .array(dealt), "unseen": unseen.json]
    }

    /// A stack's languages are the other way round on a reversed card, and a gap is in the language of its sentence.
    private func withLanguages(_ cards: [Card], in stack: Stack) -> [JSON] {
        var isReversed = [Bool](repeating: false, count: cards.count)
        var (places, shortest, longest) = ([String: Int](), Int.max, 0)
        for (place, card) in cards.enumerated() where !card.origin.isEmpty && stack.frontLanguage != stack.backLanguage
        {
            places[card.text.back] = place
            (shortest, longest) = (min(shortest, card.text.back.utf8.count), max(longest, card.text.back.utf8.count))
        }
        if !places.isEmpty {
            for other in replica.library.shelf.cards.values {
                let length = other.text.front.utf8.count
                guard length >= shortest, length <= longest, let place = places[other.text.front] else { continue }
                if other.note == cards[place].note, other.origin < cards[place].origin { isReversed[place] = true }
            }
        }
        var shown: [JSON] = []
        for (place, card) in cards.enumerated() {
            let front = isReversed[place] ? stack.backLanguage : stack.frontLanguage
            let back = isReversed[place] || card.text.hasGap ? stack.frontLanguage : stack.backLanguage
            shown.append(
                card.text.json.adding(["id": card.id.json, "frontLanguage": front.json, "backLanguage": back.json]))
        }
        return shown
    }
}

extension Card {
    /// The `NOTE` of its origin.
    fileprivate var note: String { origin.pieces(between: "/").dropLast().joined(separator: "/") }
}
