enum BrowseCall: String {
    case cards, cardIDs, areSuspended, prepareSearch, changeCards, undoChanges, studyRecord
}

extension Desk {
    mutating func answer(_ call: BrowseCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .cards:
            let found = try entries(request)
            let offset = try request.read("offset", in: 0...10_000_000, or: 0)
            var items: [JSON] = []
            for entry in found.dropFirst(offset).prefix(try request.read("limit", in: 1...1_000_000)) {
                let card = try replica.library.shelf.card(entry.card)
                items.append(face(of: card).adding(["index": entry.index.json, "dueIn": days(until: entry.due)]))
            }
            return ["items": .array(items), "total": found.count.json]
        case .cardIDs: return .array(try entries(request).map { $0.card.json })
        case .areSuspended:
            let cards: [ID<Card>] = try request.read("cards")
            return cards.allSatisfy { replica.library.shelf.cards[$0]?.isSuspended == true }.json
        case .prepareSearch:
            // A device asks for this a little at a time while it is idle, so that the first search does not stall.
            let from = try request.read("from", in: 0...10_000_000)
            let some = Array(replica.library.shelf.cards.keys.dropFirst(from).prefix(1000))
            for card in some { _ = replica.library.key(of: card) }
            return some.isEmpty ? .null : (from + some.count).json
        case .changeCards: return try change(cards: request)
        case .undoChanges:
            for kind: Event.Kind in try request.read("undo") as [Event.Kind] {
                if case .cardEdit(let id, _) = kind, replica.library.shelf.cards[id] != nil { record(kind) }
            }
            return .null
        case .studyRecord: return studyRecord(of: try request.read("stack"))
        }
    }

    private mutating func entries(_ request: JSON) throws(Invalid) -> [CardListing.Entry] {
        let query = try CardQuery(json: request)
        if query.stack != nil { _ = try stack(in: request) }
        if listing?.stillAnswers(query, in: replica.library, at: moment) != true {
            let moment = moment
            listing = CardListing(query, in: &replica.library, at: moment)
        }
        return listing?.entries ?? []
    }

    /// Gives what `undoChanges` needs, and how many cards were left alone because their stacks are followed.
    private mutating func change(cards request: JSON) throws(Invalid) -> JSON {
        let change: BulkChange = try request.read("change")
        let tags = try Tags.read(in: request) ?? []
        if tags.isEmpty, change == .tag || change == .untag { throw Invalid("emptyText", "Type a tag first.") }
        let target = change == .move ? try ownStack(in: request).id : nil
        var position = target.flatMap { replica.library.box(of: $0).slots.last?.position } ?? 0
        var (made, undo, followed) = ([Event.Kind](), [JSON](), 0)
        for id in try request.read("cards", as: [ID<Card>].self) {
            // A card may have gone on another device since it was chosen.
            guard let card = try? replica.library.shelf.card(id) else { continue }
            if change.needsOwnStack, replica.library.shelf.stacks[card.stack]?.follows != nil {
                followed += 1
                continue
            }
            position += Card.spacing
            guard let edits = try change.edits(of: card, tags: tags, to: target, position: position) else { continue }
            made.append(.cardEdit(id, edits.made))
            undo.append(Event.Kind.cardEdit(id, edits.undo).json)
        }
        for kind in made { record(kind) }
        return ["undo": .array(undo), "followed": followed.json]
    }

    /// One stack or all of them, packed for ``InsightDesk``.
    private mutating func studyRecord(of wanted: ID<Stack>?) -> JSON {
        let stacks = replica.library.shelf.liveStacks.filter { wanted == nil || $0.id == wanted }
        var packer = Packer()
        packer.put(stacks.count)
        for stack in stacks {
            let box = replica.library.box(of: stack.id)
            let dueDays = DueDays(box: box, stack: stack, at: moment)
            packer.put(stack.plan.json.text)
            packer.put(stack.newPerDay)
            packer.put(box.slots.count)
            for slot in box.slots {
                guard let card = replica.library.shelf.cards[slot.card] else { continue }
                var answers: [StudiedCard.Answer] = []
                let history = replica.library.histories[slot.card] ?? CardHistory()
                history.replay(with: card.earlier, utcOffset: moment.utcOffset) { doing in
                    if case .reviewed(let rating, _) = doing.what { answers.append((doing.moment.today, rating)) }
                }
                let studied = StudiedCard(
                    scatter: slot.card.scatter, isSuspended: slot.isSuspended, isShaky: slot.progress.isShaky,
                    due: dueDays.day(of: slot.card, slot.progress), entry: slot.progress.entry, tags: card.text.tags,
                    answers: answers)
                studied.pack(into: &packer)
            }
        }
        return packer.text.json
    }
}
