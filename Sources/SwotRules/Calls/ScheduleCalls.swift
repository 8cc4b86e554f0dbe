/// One thing to do to the schedules of some cards, with the flag or the days from today that it needs.
struct MarkRequest: AutoReadable {
    enum Mark: String, CaseIterable, JSONConvertible {
        case flag, bury, unbury, reset, due
    }

    let mark: Mark
    var flag = 0  // json: in 0...7
    var days = 0  // json: in 0...36_500
}

/// One way to catch up with a backlog.
struct CatchUpChoice: AutoWritable {
    let days: Int
    /// Today's reviews under it, and how long they take.
    let cards: Int
    let minutes: Int
}

extension StudyModule {
    mutating func markCards(_ request: MarkRequest, cards: [ID<Card>]) -> BulkResult {
        let step: CardStep =
            switch request.mark {
            case .flag: .flagged(request.flag)
            case .bury: .buried(true)
            case .unbury: .buried(false)
            case .reset: .reset
            case .due: .dueSet(moment.today + request.days)
            }
        var result = BulkResult()
        // A card may have gone on another device since it was chosen.
        for id in cards where (try? shelf.card(id)) != nil {
            result.undo.append(.cardStep(id, .undid(record(.cardStep(id, step)))))
        }
        return result
    }

    /// Brings out all that was buried today in a stack, and in those inside it.
    mutating func unburyStack(stack id: ID<Stack>) -> BulkResult {
        var cards: [ID<Card>] = []
        for stack in shelf.tree.branch(of: id) {
            for slot in replica.data.box(of: stack.id).slots where slot.progress.isBuried(on: moment.today) {
                cards.append(slot.card)
            }
        }
        return markCards(MarkRequest(mark: .unbury), cards: cards)
    }

    /// The cards of a branch that have been forgotten too often, the worst first.
    mutating func leeches(stack id: ID<Stack>, limit: Int) throws(Invalid) -> [CardView] {
        var found: [(card: ID<Card>, lapses: Int)] = []
        for stack in shelf.tree.branch(of: try shelf.stack(id).id) {
            for slot in replica.data.box(of: stack.id).slots where stack.plan.isLeech(lapses: slot.progress.lapses) {
                found.append((slot.card, slot.progress.lapses))
            }
        }
        let order = places(found.count) { found[$0].lapses > found[$1].lapses }
        let wanted = order.prefix(try limit.within(1...100_000, as: "limit"))
        return wanted.compactMap { shelf.cards[found[$0].card] }.map { view(of: $0) }
    }

    mutating func catchUpChoices(stack id: ID<Stack>) throws(Invalid) -> [CatchUpChoice] {
        let place = try shelf.place(of: id)
        let queue = replica.data.queue(at: moment)
        guard queue.canCatchUp(at: place), queue.totals[place].overdue > 0 else { return [] }
        return [1, 3, 7, 14, 30].map { days in
            let cards = Backlog(queue.totals[place]).reviews(over: days)
            return CatchUpChoice(days: days, cards: cards, minutes: studyMinutes(for: cards, ofWhichNew: 0))
        }
    }

    /// Shares a branch's overdue cards between so many days, today included. With none, the plan ends.
    mutating func catchUp(stack id: ID<Stack>, days: Int?) throws(Invalid) {
        var plan = try shelf.studiedStack(id).plan
        plan.catchUpBy = nil
        if let days { plan.catchUpBy = moment.today + (try days.within(1...365, as: "days") - 1) }
        try editStack(stack: id, fields: StackFields(json: ["plan": plan.json]))
    }
}
