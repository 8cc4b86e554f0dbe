/// Which of the server's cards and steps a device stores one to a record, and which bundles hold the rest.
struct BundleLedger {
    /// Single records are gathered into a bundle once there are this many.
    static let mostLoose = 500
    /// The most rows in a bundle when all are written afresh.
    static let mostRows = 5000

    var looseCards: Set<ID<Card>> = []
    var looseSteps: [ID<Event>: ID<Card>] = [:]
    var numbers: [Int] = []
    /// The cards in all bundles, counting versions that a later one overrides.
    var bundledCards = 0
    /// The highest number of a bundle that cannot be read. It stays where it is, below every new one.
    var floor = 100_000_000

    /// Numbers start high so that every key has as many digits, and a browser lists them in order.
    var nextNumber: Int { max(numbers.max() ?? 0, floor) + 1 }

    static func number(of record: Record) -> Int { Array(record.key.utf8).digits(7..<16) ?? 0 }
}

extension Replica {
    /// Takes in the server's cards and steps, and stores them singly or, if there are many, in a bundle.
    mutating func store(cards: [JSON], events: [JSON]) {
        let isMany = cards.count + events.count >= BundleLedger.mostLoose
        var (bundle, records) = (RowBundle(), [Record]())
        for (kind, rows) in [(Record.Kind.card, cards), (.event, events)] {
            for row in rows {
                if isMany, kind == .card, let card = try? Card(json: row), !ledger.looseCards.contains(card.id) {
                    bundle.cards.append(card)
                } else if isMany, kind == .event, let event = try? Event(json: row),
                    case .cardStep(let card, _) = event.kind, let step = Step(event, isConfirmed: true)
                {
                    bundle.steps.append((card, step))
                } else if case .string(let id) = row["id"] {
                    records.append(Record(kind, id, row))
                }
            }
        }
        take(bundle)
        write(bundle)
        save(records)
        if ledger.bundledCards > 2 * data.shelf.cards.count + BundleLedger.mostRows {
            bundleAfresh()
        } else if ledger.looseCards.count + ledger.looseSteps.count >= BundleLedger.mostLoose {
            let (cards, steps) = (Array(ledger.looseCards), ledger.looseSteps)
            deleteLoose()
            write(cards: cards, stepsOf: Array(Set(steps.values))) { steps[$0] != nil }
        }
    }

    /// Writes every card and step again, so that nothing is left of what was deleted, erased or overridden.
    mutating func bundleAfresh() {
        deleteLoose()
        unsaved += ledger.numbers.map { Record(.bundle, String($0), .null) }
        // If another tab has stored more meanwhile, going back to this cursor fetches it again.
        if cursor != nil { saveState(cursor: cursor, resend: resend) }
        (ledger, historyPlan) = (BundleLedger(floor: ledger.floor), nil)
        write(cards: Array(data.shelf.cards.keys), stepsOf: Array(data.histories.keys)) { _ in true }
    }

    /// Bundles are only ever deleted all together, with the single records, by ``bundleAfresh()``.
    /// Says whether it could be read.
    mutating func loadBundle(_ record: Record) -> Bool {
        guard case .encoded(var text) = record.value else {
            guard unreadable[record.key] == nil else { return true }
            if !ledger.numbers.isEmpty { forgetConfirmedRows() }
            ledger = BundleLedger(floor: ledger.floor)
            return true
        }
        let number = BundleLedger.number(of: record)
        guard let bundle = RowBundle(text.withUTF8 { Array($0) }) else {
            ledger.floor = max(ledger.floor, number)
            return false
        }
        ledger.numbers.append(number)
        ledger.bundledCards += bundle.cards.count
        take(bundle)
        return true
    }

    private mutating func forgetConfirmedRows() {
        for card in Array(data.shelf.cards.keys) { confirm(nil, for: card) }
        for card in Array(data.histories.keys) { unconfirmSteps(of: card) { _ in true } }
    }

    private mutating func take(_ bundle: RowBundle) {
        for card in bundle.cards { confirm(card, for: card.id) }
        for (card, step) in bundle.steps { data.add(step, to: card) }
    }

    private mutating func deleteLoose() {
        unsaved += Array(ledger.looseCards).map { Record(.card, $0.description, .null) }
        unsaved += Array(ledger.looseSteps.keys).map { Record(.event, $0.description, .null) }
        (ledger.looseCards, ledger.looseSteps) = ([], [:])
    }

    private mutating func write(cards: [ID<Card>], stepsOf studied: [ID<Card>], where isWanted: (ID<Event>) -> Bool) {
        var bundle = RowBundle()
        for (index, id) in (cards + studied).enumerated() {
            if index < cards.count {
                if let card = confirmedCard(id) { bundle.cards.append(card) }
            } else {
                for step in data.histories[id]?.steps ?? [] where step.isConfirmed && isWanted(step.order.id) {
                    bundle.steps.append((id, step))
                }
            }
            guard bundle.count >= BundleLedger.mostRows else { continue }
            write(bundle)
            bundle = RowBundle()
        }
        write(bundle)
    }

    private mutating func write(_ bundle: RowBundle) {
        guard bundle.count > 0 else { return }
        let number = ledger.nextNumber
        unsaved.append(Record(.bundle, String(number), .encoded(bundle.text)))
        ledger.numbers.append(number)
        ledger.bundledCards += bundle.cards.count
    }
}
