/// The stacks with cards due, the one to resume first, and those that are finished for now.
struct Today: AutoWritable {
    var due: [StackOverview] = []
    var done: [StackOverview] = []
    var cards = 0
    var minutes = 0
    let stacks: Int
    /// Whether there is any practice or course work.
    let hasStudied: Bool
}

/// Today's round of one stack, with the card on top.
struct RoundView: AutoWritable {
    let pile: Pile  // json: flat
    let title: String
    let frontLanguage: String
    let backLanguage: String
    let scheduler: StudyPlan.Scheduler
    let card: CardView?
    /// Under FSRS, the seconds until the card would come back after each rating.
    let waits: [Int64]?
    let firstTime: Int
    let graduated: Int
    let answers: Int
    /// How far the cards that are left have come, in thousandths of a card.
    let headway: Int
    let lastTurn: ID<Event>?
    let tricky: [CardView]
}

extension StudyModule {
    mutating func today() -> Today {
        let stacks = shelf.liveStacks
        let hasStudied = !replica.drafts.isEmpty || replica.data.progress().events.contains { $0.area != nil }
        var today = Today(stacks: stacks.count, hasStudied: hasStudied)
        var latest: (index: Int, order: Event.Order)?
        for stack in stacks {
            let round = replica.data.round(of: stack, at: moment)
            guard round.left > 0 else {
                if round.done + round.later > 0 { today.done.append(overview(of: stack, round)) }
                continue
            }
            if let order = round.lastTurn?.order, latest.map({ $0.order < order }) ?? true {
                latest = (today.due.count, order)
            }
            today.due.append(overview(of: stack, round))
            today.cards += round.left
            today.minutes += round.minutes
        }
        for place in (0..<(latest?.index ?? 0)).reversed() { today.due.swapAt(place, place + 1) }
        return today
    }

    func plan(tasks: [DayTask], minutes: Int?) -> DayPlan { DayPlan(tasks, minutes: minutes, now: moment.now) }

    mutating func round(stack id: ID<Stack>) throws(Invalid) -> RoundView {
        let stack = try shelf.stack(id)
        let round = replica.data.round(of: stack, at: moment)
        let tricky = round.left == 0 ? round.missed.prefix(20).compactMap { shelf.cards[$0] } : []
        let card = round.next.flatMap { shelf.cards[$0] }
        return RoundView(
            pile: Pile(round, in: stack), title: stack.title, frontLanguage: stack.frontLanguage,
            backLanguage: stack.backLanguage, scheduler: stack.plan.scheduler, card: card.map { view(of: $0) },
            waits: card.flatMap { waits(of: $0) }, firstTime: round.firstTime, graduated: round.graduated,
            answers: round.answers, headway: round.headway, lastTurn: round.lastTurn?.order.id,
            tricky: tricky.map { view(of: $0) })
    }

    mutating func answer(card id: ID<Card>, rating: Rating) throws(Invalid) -> ID<Event>? {
        try review(shelf.card(id), with: rating, isPractice: false)
    }

    /// Gives the answer's id, if it counted.
    mutating func practise(card id: ID<Card>, rating: Rating, replacing: ID<Event>?) throws(Invalid) -> ID<Event>? {
        let card = try shelf.card(id)
        if let replacing { record(.cardStep(id, .undid(replacing))) }
        return try review(card, with: rating, isPractice: true)
    }

    /// Practises the top card of a pile, and gives what is left. A missed card goes to the bottom.
    mutating func drill(pile: [ID<Card>], rating: Rating) throws(Invalid) -> [ID<Card>] {
        guard let top = pile.first else { return [] }
        let rest = Array(pile.dropFirst())
        // Another device may have deleted it since the pile was dealt.
        guard let card = try? shelf.card(top), !card.isDeleted else { return rest }
        _ = try review(card, with: rating, isPractice: true)
        return rating == .again ? rest + [top] : rest
    }

    mutating func skip(card id: ID<Card>) throws(Invalid) { record(.cardStep(try shelf.card(id).id, .skipped)) }

    mutating func undo(stack id: ID<Stack>) throws(Invalid) {
        let stack = try shelf.stack(id)
        guard let turn = replica.data.round(of: stack, at: moment).lastTurn else {
            throw Invalid(.nothingToUndo, "There is nothing to undo today.")
        }
        record(.cardStep(turn.card, .undid(turn.order.id)))
    }

    mutating func moreNewCards(stack id: ID<Stack>) throws(Invalid) { record(.moreNewCards(try shelf.stack(id).id)) }

    /// FSRS allows for an answer that comes early. A Leitner box cannot, so there practice lifts no card before its day.
    private mutating func review(_ card: Card, with rating: Rating, isPractice: Bool) throws(Invalid) -> ID<Event>? {
        let stack = try shelf.stack(card.stack)
        var leitnerDay: Int?
        if stack.plan.scheduler == .leitner {
            let dueDays = DueDays(box: replica.data.box(of: stack.id), stack: stack, at: moment)
            let progress = progress(of: card)
            let isWanted =
                progress.startedOn == nil || progress.isShaky || dueDays.day(of: card.id, progress) == moment.today
            guard isWanted || rating == .again || !isPractice else { return nil }
            leitnerDay = dueDays.dayNumber
        }
        return record(.cardStep(card.id, .reviewed(rating, leitnerDay: leitnerDay)))
    }

    private func waits(of card: Card) -> [Int64]? {
        guard let timetable = timetable(for: card) else { return nil }
        let current = progress(of: card).entry
        return Rating.allCases.map { rating in
            let entry = timetable.entry(current, after: rating, at: moment)
            return entry.wait(until: timetable.dueDay(of: entry, scatter: card.id.scatter, today: moment.today))
        }
    }
}
