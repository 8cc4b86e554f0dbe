/// What a search needs to know of the stack that it is going through.
struct SearchedStack {
    /// Such as `French::Food`.
    let name: String
    let moment: Moment
    let box: Box
    private let dueDays: DueDays

    init(_ stack: Stack, in data: inout StudyData, at moment: Moment) {
        (name, self.moment) = (data.shelf.tree.name(of: stack.id), moment)
        box = data.box(of: stack.id)
        dueDays = DueDays(box: box, stack: stack, at: moment)
    }

    func dueDay(of slot: Box.Slot) -> Day? { slot.isSuspended ? nil : dueDays.day(of: slot.card, slot.progress) }

    /// A card that is being learnt again is both `learn` and `review`, as in Anki.
    func isCard(_ slot: Box.Slot, in state: CardSearch.State) -> Bool {
        let phase = slot.progress.phase
        switch state {
        case .due: return thousandths(of: .due, in: slot).map { $0 <= 0 } ?? false
        case .new: return phase == .new
        case .learn: return phase == .learning || phase == .relearning
        case .review: return phase == .review || phase == .relearning
        case .shaky: return slot.progress.isShaky && !slot.isSuspended
        case .suspended: return slot.isSuspended
        case .buried: return !slot.isSuspended && slot.progress.isBuried(on: dueDays.today)
        }
    }

    func thousandths(of measure: CardSearch.Measure, in slot: Box.Slot) -> Int64? {
        let progress = slot.progress
        func whole(_ number: Int) -> Int64 { 1000 * Int64(number) }
        func fromToday(_ day: Day?) -> Int64? { day.map { whole($0.number - dueDays.today.number) } }
        func fraction(_ number: Double?) -> Int64? { number.map { Int64((min($0, 1e9) * 1000).rounded()) } }
        switch measure {
        case .due:
            guard !progress.isBuried(on: dueDays.today), let due = dueDay(of: slot) else { return nil }
            // An overdue card is dealt today, and is found by the day that it was meant for.
            return fromToday(due > dueDays.today ? due : min(due, progress.pinnedOn ?? progress.entry?.dueOn ?? due))
        case .interval: return whole(progress.interval)
        case .reps: return whole(progress.reps)
        case .lapses: return whole(progress.lapses)
        case .ease: return Int64(progress.ease)
        case .flag: return whole(progress.flag)
        case .added: return fromToday(slot.addedAt.studyDay(utcOffset: moment.utcOffset))
        case .introduced: return fromToday(progress.startedOn)
        case .stability: return fraction(progress.entry?.card.memory.stability)
        case .difficulty: return fraction(progress.entry.map { ($0.card.memory.difficulty - 1) / 9 })
        case .recall:
            guard let entry = progress.entry, let model = box.timetable?.model else { return nil }
            return fraction(
                model.recall(of: entry.card.memory, afterDays: dueDays.today.number - entry.reviewedOn.number))
        case .cardNumber: return nil
        }
    }
}
