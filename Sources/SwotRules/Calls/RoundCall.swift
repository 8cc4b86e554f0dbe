enum RoundCall: String {
    case today, plan, round, answer, practise, drill, skip, undo, moreNewCards
}

extension Desk {
    mutating func answer(_ call: RoundCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .today: return today()
        case .plan:
            return DayPlan(try request.read("tasks"), minutes: try request.read("minutes"), now: moment.now).json
        case .round: return summary(ofRoundIn: try stack(in: request))
        case .answer, .practise:
            let (card, rating): (Card, Rating) = (try card(in: request), try request.read("rating"))
            if let overruled: ID<Event> = try request.read("replacing") {
                record(.cardStep(card.id, .undid(overruled)))
            }
            return try answer(card, with: rating, isPractice: call == .practise).json
        case .drill: return try drill(request.read("pile"), rating: request.read("rating")).json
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

    /// The cards still to be passed in today's round.
    mutating func waiting(in stack: Stack) -> [ID<Card>] { replica.library.round(of: stack, at: moment).waiting }

    /// Practises the top card of a pile, and gives what is left. A missed card goes to the bottom.
    private mutating func drill(_ pile: [ID<Card>], rating: Rating) throws(Invalid) -> [ID<Card>] {
        guard let top = pile.first else { return [] }
        let rest = Array(pile.dropFirst())
        // Another device may have deleted it since the pile was dealt.
        guard let card = try? replica.library.shelf.card(top), !card.isDeleted else { return rest }
        try answer(card, with: rating, isPractice: true)
        return rating == .again ? rest + [top] : rest
    }

    /// FSRS allows for an answer that comes early. A Leitner box cannot, so there practice lifts no card before its day.
    @discardableResult
    private mutating func answer(_ card: Card, with rating: Rating, isPractice: Bool) throws(Invalid) -> ID<Event>? {
        let stack = try replica.library.shelf.stack(card.stack)
        var leitnerDay: Int?
        if stack.plan.scheduler == .leitner {
            let dueDays = DueDays(box: replica.library.box(of: stack.id), stack: stack, at: moment)
            let progress = progress(of: card)
            let isWanted =
                progress.startedOn == nil || progress.isShaky || dueDays.day(of: card.id, progress) == moment.today
            guard isWanted || rating == .again || !isPractice else { return nil }
            leitnerDay = dueDays.dayNumber
        }
        return record(.cardStep(card.id, .reviewed(rating, leitnerDay: leitnerDay)))
    }

    /// The stacks with cards due, the one to resume first, and those that are finished for now.
    private mutating func today() -> JSON {
        let stacks = replica.library.shelf.liveStacks
        var (due, done, cards, minutes) = ([JSON](), [JSON](), 0, 0)
        var latest: (index: Int, order: Event.Order)?
        for stack in stacks {
            let round = replica.library.round(of: stack, at: moment)
            guard round.left > 0 else {
                if round.done + round.later > 0 { done.append(overview(of: stack, round)) }
                continue
            }
            if let order = round.lastTurn?.order, latest.map({ $0.order < order }) ?? true {
                latest = (due.count, order)
            }
            due.append(overview(of: stack, round))
            (cards, minutes) = (cards + round.left, minutes + round.minutes)
        }
        if let latest { due.insert(due.remove(at: latest.index), at: 0) }
        return [
            "due": .array(due), "done": .array(done), "cards": cards.json, "minutes": minutes.json,
            "stacks": stacks.count.json,
            "hasStudied": (!replica.drafts.isEmpty || replica.library.progress().events.contains { $0.area != nil })
                .json,
        ]
    }

    /// What a stack's overview and its round both say.
    func outline(of round: Round, in stack: Stack) -> JSON {
        [
            "frontLanguage": stack.frontLanguage.json, "backLanguage": stack.backLanguage.json, "left": round.left.json,
            "done": round.done.json, "later": round.later.json, "backAt": round.backAt.json,
            "heldBack": round.heldBack.json, "moreNew": min(round.newWaiting, stack.newPerDay).json,
        ]
    }

    private mutating func summary(ofRoundIn stack: Stack) -> JSON {
        let round = replica.library.round(of: stack, at: moment)
        let cards = replica.library.shelf.cards
        let tricky = round.left == 0 ? round.missed.prefix(20).compactMap { cards[$0] } : []
        let card = round.next.flatMap { cards[$0] }
        return outline(of: round, in: stack).adding([
            "title": stack.title.json, "follows": stack.follows.json, "scheduler": stack.plan.scheduler.json,
            "card": card.map { face(of: $0) } ?? .null, "waits": card.map { waits(of: $0) } ?? .null,
            "firstTime": round.firstTime.json, "graduated": round.graduated.json, "answers": round.answers.json,
            "headway": round.headway.json,
            "lastTurn": (round.lastTurn?.order.id).json, "tricky": .array(tricky.map { face(of: $0) }),
        ])
    }

    /// Under FSRS, the seconds until a card would come back after each of the four ratings.
    private func waits(of card: Card) -> JSON {
        guard let timetable = timetable(for: card) else { return .null }
        let current = progress(of: card).entry
        return .array(
            Rating.allCases.map { rating in
                let entry = timetable.entry(current, after: rating, at: moment)
                let due = timetable.dueDay(of: entry, scatter: card.id.scatter, today: moment.today)
                return Self.wait(from: entry, until: due)
            })
    }
}
