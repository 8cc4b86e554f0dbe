/// A card with where it stands.
struct CardView: AutoWritable {
    let card: Card  // json: flat, without earlier
    let level: Level
    let isNew: Bool
    /// Its place in a stack's `stages`, once it has been studied under FSRS.
    let stage: Int?  // json: omitted
    /// On how many days it was missed.
    let misses: Int

    init(_ card: Card, _ progress: CardProgress) {
        self.card = card
        level = progress.level
        isNew = progress.startedOn == nil
        stage = progress.entry == nil ? nil : progress.stage.rawValue
        misses = progress.misses
    }
}

/// A card with its log, and under FSRS how well it is known.
struct CardDetails: AutoWritable {
    struct Memory: AutoWritable {
        /// A percentage.
        let recall: Int
        /// From 1 to 10.
        let difficulty: Int
        /// In seconds.
        let stability: Int64
    }

    let card: CardView  // json: flat
    /// Newest first.
    let log: [LogEntry]
    let dueIn: Int?
    let memory: Memory?
}

/// One answer to a card, or one move of it by hand.
struct LogEntry: AutoWritable {
    enum What: String, JSONWritable {
        case passed, missed, moved
    }

    let id: String
    let at: Instant
    var what: What { rating == nil ? .moved : rating == .again ? .missed : .passed }  // json
    let rating: Rating?
    let imported: Bool
    let from: Level
    let to: Level
    /// Under FSRS, the seconds for which the card was put away.
    let wait: Int64?
}

extension StudyModule {
    func view(of card: Card) -> CardView { CardView(card, progress(of: card)) }

    func timetable(for card: Card) -> Timetable? {
        shelf.stacks[card.stack].flatMap { $0.plan.scheduler == .fsrs ? Timetable($0.plan) : nil }
    }

    func progress(of card: Card) -> CardProgress {
        CardProgress(
            of: card, history: replica.data.histories[card.id], timetable: timetable(for: card),
            utcOffset: moment.utcOffset)
    }

    mutating func details(of card: Card) throws(Invalid) -> CardDetails {
        let timetable = timetable(for: card)
        var progress = CardProgress()
        var log: [LogEntry] = []
        let history = replica.data.histories[card.id] ?? CardHistory()
        history.replay(with: card.earlier, utcOffset: moment.utcOffset) { doing in
            let from = progress.level
            progress.take(doing, timetable: timetable)
            guard doing.what != .skipped else { return }
            let rating: Rating? = if case .reviewed(let rating, _) = doing.what { rating } else { nil }
            let entry = LogEntry(
                id: doing.order?.id.description ?? String(log.count), at: doing.moment.now, rating: rating,
                imported: doing.order == nil, from: from, to: progress.level,
                wait: progress.entry.map { $0.wait(until: $0.dueOn) })
            log.append(entry)
        }
        let stack = try shelf.stack(card.stack)
        let due = DueDays(box: replica.data.box(of: stack.id), stack: stack, at: moment).day(of: card.id, progress)
        var memory: CardDetails.Memory?
        if let timetable, let entry = progress.entry {
            let known = entry.card.memory
            let recall = timetable.model.recall(of: known, afterDays: moment.today.number - entry.reviewedOn.number)
            memory = CardDetails.Memory(
                recall: Int((recall * 100).rounded()), difficulty: Int(known.difficulty.rounded()),
                stability: Int64(min(known.stability, 36_500) * 86_400))
        }
        return CardDetails(card: CardView(card, progress), log: log.reversed(), dueIn: days(until: due), memory: memory)
    }
}

extension Timetable.Entry {
    /// The seconds from a review until the card comes back: those of a short step, or else whole days.
    func wait(until due: Day) -> Int64 {
        let milliseconds = card.due.milliseconds - card.reviewed.milliseconds
        let isShort = milliseconds < MemorySchedule.day
        return isShort ? milliseconds / 1000 : Int64(due.number - reviewedOn.number) * 86_400
    }
}
