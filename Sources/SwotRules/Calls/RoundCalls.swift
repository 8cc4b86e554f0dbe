/// The stacks at the top with cards due, the one to resume first, and those that are finished for now.
struct Today: AutoWritable {
    var due: [StackOverview] = []
    var done: [StackOverview] = []
    var cards = 0
    var minutes = 0
    let stacks: Int
    /// Whether there is any practice or course work.
    let hasStudied: Bool
}

/// Today's round of one branch. What is said of a stack, but for the title, is of the one whose card is on top.
struct RoundView: AutoWritable {
    let pile: Pile  // json: flat
    let title: String
    /// The title of the card's own stack, if that is inside the round's.
    let from: String?
    /// Someone else's stack that this one keeps in step with. Its text cannot be edited.
    let follows: ID<Stack>?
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
    /// The card that the last answer has shown to be a leech.
    let leech: CardView?
    let tricky: [CardView]
}

extension StudyModule {
    mutating func today() -> Today {
        let queue = replica.data.queue(at: moment)
        let hasStudied = !replica.drafts.isEmpty || replica.data.progress().events.contains { $0.area != nil }
        var today = Today(stacks: queue.days.count, hasStudied: hasStudied)
        var latest: (index: Int, order: Event.Order)?
        for place in queue.tree.tops {
            let round = Round(at: place, in: queue)
            guard round.left > 0 else {
                if round.counts.done + round.later > 0 {
                    today.done.append(StackOverview(at: place, in: queue, round: round))
                }
                continue
            }
            if let order = round.lastTurn?.turn.order, latest.map({ $0.order < order }) ?? true {
                latest = (today.due.count, order)
            }
            today.due.append(StackOverview(at: place, in: queue, round: round))
            today.cards += round.left
            today.minutes += round.minutes
        }
        for place in (0..<(latest?.index ?? 0)).reversed() { today.due.swapAt(place, place + 1) }
        return today
    }

    func plan(tasks: [DayTask], minutes: Int?) -> DayPlan { DayPlan(tasks, minutes: minutes, now: moment.now) }

    mutating func round(stack id: ID<Stack>) throws(Invalid) -> RoundView {
        let (place, top) = (try shelf.place(of: id), try shelf.stack(id))
        let queue = replica.data.queue(at: moment)
        let round = Round(at: place, in: queue)
        let missed = round.left == 0 ? queue.tree.span(at: place).flatMap { queue.days[$0].missed } : []
        let card = round.next.flatMap { shelf.cards[$0] }
        let stack = try shelf.studiedStack(card?.stack ?? id)
        return RoundView(
            pile: Pile(round, at: place, in: queue), title: top.title, from: stack.id == id ? nil : stack.title,
            follows: stack.follows, frontLanguage: stack.frontLanguage, backLanguage: stack.backLanguage,
            scheduler: stack.plan.scheduler, card: card.map { view(of: $0) },
            waits: card.flatMap { waits(of: $0, in: queue) }, firstTime: round.counts.firstTime,
            graduated: round.counts.graduated, answers: round.counts.answers, headway: round.headway,
            lastTurn: round.lastTurn?.turn.order.id,
            leech: round.lastTurn.flatMap { newLeech($0.card) }.map { view(of: $0) },
            tricky: missed.prefix(20).compactMap { shelf.cards[$0] }.map { view(of: $0) })
    }

    /// Under FSRS, the seconds until a card would come back after each rating.
    mutating func waits(card id: ID<Card>) throws(Invalid) -> [Int64]? {
        let card = try shelf.card(id)
        let queue = replica.data.queue(at: moment)
        return waits(of: card, in: queue)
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

    /// Practises the top card of a pile, and gives what is left. A missed card goes to the bottom, or in a long
    /// pile some way down. An answer that does not count is not kept.
    mutating func drill(pile: [ID<Card>], rating: Rating, counts: Bool = true) throws(Invalid) -> [ID<Card>] {
        guard let top = pile.first else { return [] }
        var rest = Array(pile.dropFirst())
        // Another device may have deleted it since the pile was dealt.
        guard let card = try? shelf.card(top), !card.isDeleted else { return rest }
        if counts { _ = try review(card, with: rating, isPractice: true) }
        if rating == .again { rest.insert(top, at: min(rest.count, drillLength())) }
        return rest
    }

    mutating func skip(card id: ID<Card>) throws(Invalid) { record(.cardStep(try shelf.card(id).id, .skipped)) }

    mutating func undo(stack id: ID<Stack>) throws(Invalid) {
        guard let (card, turn) = try todaysRound(of: id).lastTurn else {
            throw Invalid(.nothingToUndo, "There is nothing to undo today.")
        }
        suspendIfNewLeech(card, isSuspended: false)
        record(.cardStep(card, .undid(turn.order.id)))
    }

    mutating func moreNewCards(stack id: ID<Stack>) throws(Invalid) { record(.moreNewCards(try shelf.stack(id).id)) }

    /// FSRS allows for an answer that comes early. A Leitner box cannot, so there practice lifts no card before its day.
    private mutating func review(_ card: Card, with rating: Rating, isPractice: Bool) throws(Invalid) -> ID<Event>? {
        let place = try shelf.place(of: card.stack)
        let queue = replica.data.queue(at: moment)
        let progress = progress(of: card)
        let timing: CardStep.Timing
        if let timetable = timetable(for: card) {
            timing = .shift(
                queue.shift(for: timetable.entry(progress.entry, after: rating, at: moment), under: timetable.plan))
        } else {
            let dueDays = queue.days[place].dueDays
            let isWanted =
                progress.startedOn == nil || progress.isShaky || dueDays.day(of: card.id, progress) == moment.today
            guard isWanted || rating == .again || !isPractice else { return nil }
            timing = .leitnerDay(dueDays.dayNumber)
        }
        let id = record(.cardStep(card.id, .reviewed(rating, timing)))
        if rating == .again { suspendIfNewLeech(card.id, isSuspended: true) }
        return id
    }

    /// The card, if its latest turn was the lapse at which a leech is pointed out.
    private func newLeech(_ id: ID<Card>) -> Card? {
        guard let card = shelf.cards[id], let plan = shelf.tree.stack(card.stack)?.plan else { return nil }
        let progress = progress(of: card)
        return progress.lastTurn?.isLapse == true && plan.warnsOfLeech(lapses: progress.lapses) ? card : nil
    }

    private mutating func suspendIfNewLeech(_ id: ID<Card>, isSuspended: Bool) {
        guard let card = newLeech(id), card.isSuspended != isSuspended,
            shelf.tree.stack(card.stack)?.plan.suspendsLeeches == true
        else { return }
        record(.cardEdit(id, .change(CardPatch(isSuspended: isSuspended))))
    }

    private func waits(of card: Card, in queue: DayQueue) -> [Int64]? {
        guard let timetable = timetable(for: card) else { return nil }
        let current = progress(of: card).entry
        return Rating.allCases.map { rating in
            let shift = queue.shift(for: timetable.entry(current, after: rating, at: moment), under: timetable.plan)
            let entry = timetable.entry(current, after: rating, at: moment, shift: shift)
            return entry.wait(until: timetable.dueDay(of: entry, scatter: card.id.scatter, today: moment.today))
        }
    }
}
