/// How a stack stands today, as its overview and its round both say.
struct Pile: AutoWritable {
    let left: Int
    let done: Int
    /// Cards whose next short step comes later today, and when the first does.
    let later: Int
    let backAt: Instant?
    /// Cards that are due, but past the daily limit.
    let heldBack: Int
    let moreNew: Int
    /// Someone else's stack that this one keeps in step with. Its text cannot be edited.
    let follows: ID<Stack>?

    init(_ round: Round, in stack: Stack) {
        left = round.left
        done = round.done
        later = round.later
        backAt = round.backAt
        heldBack = round.heldBack
        moreNew = min(round.newWaiting, stack.newPerDay)
        follows = stack.follows
    }
}

/// A stack with its counts and how it stands today.
struct StackOverview: AutoWritable {
    let stack: Stack  // json: flat, without addedAt deleted follows calendar bestMatch
    let pile: Pile  // json: flat
    let cards: Int
    /// Cards at levels 1 to 7, then graduated ones.
    private(set) var levels: [Int] = Array(repeating: 0, count: Level.graduated.number)
    /// Under FSRS, the cards that are new, being learnt, fresh and well known.
    private(set) var stages = [0, 0, 0, 0]
    private(set) var notStarted = 0
    private(set) var shaky = 0
    private(set) var suspended = 0
    let day: Int
    let levelsDue: [Int]
    let minutes: Int
    let started: Bool
    /// Days until an exam that is not yet over.
    let examIn: Int?
    var bestMatch: Int? { stack.bestMatch }  // json

    init(of stack: Stack, slots: [Box.Slot], round: Round, today: Day) {
        self.stack = stack
        pile = Pile(round, in: stack)
        cards = slots.count
        day = LeitnerCalendar.place(of: round.dueDays.dayNumber)
        levelsDue = stack.calendar.levels(on: round.dueDays.dayNumber)
        minutes = round.minutes
        started = round.lastTurn != nil
        examIn = stack.plan.exam.flatMap { $0.day >= today ? $0.day.number - today.number : nil }
        for slot in slots {
            levels[slot.progress.level.number - 1] += 1
            stages[slot.progress.stage.rawValue] += 1
            if slot.progress.startedOn == nil { notStarted += 1 }
            if slot.isSuspended { suspended += 1 } else if slot.progress.isShaky { shaky += 1 }
        }
    }
}

extension StudyModule {
    mutating func overview(of stack: Stack) -> StackOverview {
        overview(of: stack, replica.data.round(of: stack, at: moment))
    }

    mutating func overview(of stack: Stack, _ round: Round) -> StackOverview {
        StackOverview(of: stack, slots: replica.data.box(of: stack.id).slots, round: round, today: moment.today)
    }
}
