/// An event about one card, without what the card's history already says. A device may hold a million.
struct Step {
    let order: Event.Order
    let utcOffset: Int
    let what: CardStep
    /// Whether the server has passed it on.
    var isConfirmed: Bool

    var moment: Moment { Moment(now: order.at, utcOffset: utcOffset) }

    func event(about card: ID<Card>) -> Event {
        Event(
            id: order.id, kind: .cardStep(card, what), at: order.at, utcOffset: utcOffset, device: order.device,
            counter: order.counter)
    }
}

extension Step {
    init?(_ event: Event, isConfirmed: Bool) {
        guard case .cardStep(_, let what) = event.kind else { return nil }
        self.init(order: event.order, utcOffset: event.utcOffset, what: what, isConfirmed: isConfirmed)
    }
}

/// One card's steps in order. The order in which they arrived makes no difference.
struct CardHistory {
    /// One thing that counts towards where a card stands. An answer from another program has no `order`.
    struct Doing {
        let what: CardStep
        let moment: Moment
        let order: Event.Order?
    }

    var steps: [Step] = []

    /// Puts a step in its place, instead of any earlier version. Says whether that changes anything that counts.
    mutating func put(_ step: Step) -> Bool {
        if let index = steps.lastIndex(where: { $0.order.id == step.order.id }) {
            guard step.isConfirmed || !steps[index].isConfirmed else { return false }
            // Only the time can differ between two versions of an event, when the server has corrected it.
            guard steps[index].order != step.order else {
                steps[index] = step
                return false
            }
            steps.remove(at: index)
        }
        steps.insert(step, at: steps.lastIndex { $0.order < step.order }.map { $0 + 1 } ?? 0)
        return true
    }

    /// Goes through what still counts, oldest first. What was done in another program kept no time zone, so it takes
    /// `utcOffset`. `resetAt` is when the card was last made new there.
    func replay(with earlier: EarlierReviews, resetAt: Instant? = nil, utcOffset: Int, _ take: (Doing) -> Void) {
        var undone: [ID<Event>] = []
        for step in steps {
            if case .undid(let target) = step.what { undone += [target, step.order.id] }
        }
        var (next, reset) = (0, resetAt)
        func takeReset(until end: Int64) {
            guard let time = reset, time.milliseconds <= end else { return }
            take(Doing(what: .reset, moment: Moment(now: time, utcOffset: utcOffset), order: nil))
            reset = nil
        }
        func takeEarlier(until end: Int64) {
            while next < earlier.all.count, earlier.all[next].at.milliseconds <= end {
                let review = earlier.all[next]
                takeReset(until: review.at.milliseconds)
                let moment = Moment(now: review.at, utcOffset: utcOffset)
                take(Doing(what: .reviewed(review.rating, .shift(0)), moment: moment, order: nil))
                next += 1
            }
            takeReset(until: end)
        }
        for step in steps where undone.isEmpty || !undone.contains(step.order.id) {
            takeEarlier(until: step.order.at.milliseconds)
            take(Doing(what: step.what, moment: step.moment, order: step.order))
        }
        takeEarlier(until: .max)
    }
}
