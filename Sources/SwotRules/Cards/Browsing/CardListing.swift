/// Which cards to list, and in what order.
struct CardQuery: Equatable, AutoReadable {
    enum Show: String, CaseIterable, JSONConvertible {
        case all, active, due, new, shaky, suspended
    }

    enum Sort: String, CaseIterable, JSONConvertible {
        case order, front, due, added, misses
    }

    /// It is `nil` for the cards of every stack.
    let stack: ID<Stack>?
    var search = ""
    let tag: String?
    let level: Level?
    let stage: Int?
    var show = Show.all
    var sort = Sort.order
    var isReversed = false  // json: "reversed"

    fileprivate func admits(_ slot: Box.Slot, isDue: Bool) -> Bool {
        let progress = slot.progress
        guard level == nil || progress.level == level, stage == nil || progress.stage.rawValue == stage else {
            return false
        }
        switch show {
        case .all: return true
        case .active: return !slot.isSuspended
        case .due: return isDue
        case .new: return progress.startedOn == nil
        case .shaky: return progress.isShaky && !slot.isSuspended
        case .suspended: return slot.isSuspended
        }
    }

    /// Lower comes first.
    fileprivate func rank(of slot: Box.Slot, due: Day?) -> Int64 {
        switch sort {
        case .order, .front: 0
        case .due: due.map { Int64($0.number) } ?? .max
        case .added: -slot.addedAt.milliseconds
        case .misses: -Int64(slot.progress.misses)
        }
    }
}

/// The cards that a query found, in order.
struct CardListing {
    struct Entry {
        let card: ID<Card>
        /// Its place in its own stack.
        let index: Int
        let due: Day?
        fileprivate let rank: Int64
    }

    private let query: CardQuery
    private let edition: Int
    private let today: Day
    private(set) var entries: [Entry] = []

    init(_ query: CardQuery, in data: inout StudyData, at moment: Moment) {
        (self.query, edition, today) = (query, data.edition, moment.today)
        let search = CardSearch.forgiving(query.search, on: data.shelf)
        let day = today
        var (found, keys) = ([Entry](), [[UInt8]]())
        for stack in data.shelf.tree.branch(of: query.stack) {
            let searched = SearchedStack(stack, in: &data, at: moment)
            for (index, slot) in searched.box.slots.enumerated() {
                guard search.finds(slot, in: searched, data: &data) else { continue }
                let due = searched.dueDay(of: slot)
                guard query.admits(slot, isDue: due.map { $0 <= day } ?? false) else { continue }
                if let tag = query.tag, data.shelf.cards[slot.card]?.note.tags.contains(tag) != true { continue }
                if query.sort == .front { keys.append(data.key(of: slot.card).front) }
                found.append(Entry(card: slot.card, index: index, due: due, rank: query.rank(of: slot, due: due)))
            }
        }
        let order = places(found.count) {
            query.sort == .front ? keys[$0].lexicographicallyPrecedes(keys[$1]) : found[$0].rank < found[$1].rank
        }
        entries = order.indices.map { found[order[query.isReversed ? order.count - 1 - $0 : $0]] }
    }

    func stillAnswers(_ query: CardQuery, in data: StudyData, at moment: Moment) -> Bool {
        query == self.query && data.edition == edition && moment.today == today
    }
}
