enum RoundCall: String {
    case today, round, answer, skip, undo, moreNewCards
}

extension Desk {
    mutating func answer(_ call: RoundCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .today: return today()
        case .round: return summary(ofRoundIn: try stack(in: request))
        case .answer:
            let card = try card(in: request)
            let round = replica.library.round(of: try replica.library.shelf.stack(card.stack), at: moment)
            record(.cardStep(card.id, .reviewed(try request.read("rating"), leitnerDay: round.dayNumber)))
        case .skip: record(.cardStep(try card(in: request).id, .skipped))
        case .undo:
            guard let turn = replica.library.round(of: try stack(in: request), at: moment).lastTurn else {
                throw Invalid("nothingToUndo", "There is nothing to undo today.")
            }
            record(.cardStep(turn.card, .undid(turn.order.id)))
        case .moreNewCards: record(.moreNewCards(try stack(in: request).id))
        }
        return .null
    }

    /// The stacks with cards due, the one to resume first, and those that are finished for the day.
    private mutating func today() -> JSON {
        let stacks = replica.library.shelf.liveStacks
        let rounds = stacks.map { (stack: $0, round: replica.library.round(of: $0, at: moment)) }
        var due = rounds.filter { $0.round.left > 0 }
        let latest = due.compactMap { $0.round.lastTurn?.order }.max()
        if let latest, let index = due.firstIndex(where: { $0.round.lastTurn?.order == latest }) {
            due.insert(due.remove(at: index), at: 0)
        }
        let done = rounds.filter { $0.round.left == 0 && $0.round.done > 0 }
        return [
            "due": .array(due.map { overview(of: $0.stack) }), "done": .array(done.map { overview(of: $0.stack) }),
            "cards": due.reduce(0) { $0 + $1.round.left }.json, "minutes": due.reduce(0) { $0 + $1.round.minutes }.json,
            "stacks": stacks.count.json,
            "hasStudied": (!replica.drafts.isEmpty || replica.library.progress().events.contains { $0.area != nil })
                .json,
        ]
    }

    private mutating func summary(ofRoundIn stack: Stack) -> JSON {
        let round = replica.library.round(of: stack, at: moment)
        let cards = replica.library.shelf.cards
        let tricky = round.left == 0 ? round.missed.prefix(20).compactMap { cards[$0] } : []
        return [
            "title": stack.title.json, "frontLanguage": stack.frontLanguage.json,
            "backLanguage": stack.backLanguage.json,
            "card": round.next.flatMap { cards[$0] }.map { face(of: $0) } ?? .null, "left": round.left.json,
            "done": round.done.json, "firstTime": round.firstTime.json, "graduated": round.graduated.json,
            "lastTurn": (round.lastTurn?.order.id).json, "tricky": .array(tricky.map { face(of: $0) }),
            "moreNew": min(round.newWaiting, stack.newPerDay).json,
        ]
    }
}
