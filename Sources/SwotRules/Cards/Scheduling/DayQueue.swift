/// All that a learner's stacks ask for today, and how much of it their limits allow. Each round is dealt from it.
struct DayQueue {
    let tree: StackTree
    let moment: Moment
    /// These two are by place in the tree. `totals` include the stacks inside.
    let days: [StackDay]
    private(set) var totals: [StackDay.Counts]
    /// The sibling keys of the cards that were answered today.
    private(set) var answeredNotes: Set<UInt64> = []
    /// The places of the stacks in which the learner asked for more new cards, once for each time.
    private let helpings: [Int]
    private(set) var reviewLimits: Limits
    /// For each stack, the new cards of the whole day.
    private var paces: [Int]

    init(_ tree: StackTree, days: [StackDay], helpings: [ID<Stack>], at moment: Moment) {
        (self.tree, self.days, self.moment) = (tree, days, moment)
        self.helpings = helpings.compactMap { tree.place(of: $0) }
        totals = days.map { $0.counts }
        paces = tree.nodes.map { $0.stack.newPerDay }
        reviewLimits = Limits(tree, left: days.map { _ in Limits.none })
        for day in days { for key in day.answeredNotes { answeredNotes.insert(key) } }
        for place in days.indices.reversed() {
            if let parent = tree.nodes[place].parent { totals[parent].add(totals[place]) }
        }
        limitReviews()
        paceNewCards()
        for top in tree.tops { catchUp(at: top) }
    }

    /// A Leitner box has no limit on reviews, and an exam lifts it.
    func limitsReviews(at place: Int) -> Bool {
        let plan = tree.nodes[place].stack.plan
        return plan.scheduler == .fsrs && plan.nextExam(on: moment.today) == nil
    }

    private mutating func limitReviews() {
        for place in days.indices where limitsReviews(at: place) {
            // Parents come first, so theirs are set by now.
            reviewLimits.left[place] = tree.nodes[place].stack.plan.reviewsPerDay
            reviewLimits.add(-days[place].counts.reviewed, from: place)
        }
    }

    /// An exam's new cards are let through by the stacks above it too.
    private mutating func paceNewCards() {
        var needs = days.map { _ in 0 }
        for place in days.indices.reversed() {
            let (plan, counts) = (tree.nodes[place].stack.plan, totals[place])
            let need = plan.newCardsForExam(unseen: counts.unseen + counts.begun, today: moment.today) ?? needs[place]
            paces[place] = max(paces[place], need)
            if let parent = tree.nodes[place].parent { needs[parent] += need }
        }
    }

    /// While a branch catches up, the plan's share is its only limit, and new cards wait.
    private mutating func catchUp(at top: Int) {
        guard let days = catchUpDays(at: top) else { return }
        for place in tree.span(at: top) { reviewLimits.left[place] = Limits.none }
        reviewLimits.left[top] = Backlog(totals[top]).reviews(over: days) - totals[top].reviewed
        paces[top] = 0
    }

    /// Only a stack at the top catches up, and not while an exam has lifted its limit.
    func canCatchUp(at place: Int) -> Bool { tree.nodes[place].parent == nil && limitsReviews(at: place) }

    func catchUpDays(at place: Int) -> Int? {
        guard canCatchUp(at: place) else { return nil }
        return Backlog(totals[place]).daysLeft(under: tree.nodes[place].stack.plan, today: moment.today)
    }

    /// The new cards that are still allowed, once a round's reviews have left this much room.
    func newLimits(after reviews: Limits) -> Limits {
        var limits = Limits(tree, left: paces)
        for place in days.indices {
            if tree.nodes[place].stack.plan.countsNew, limitsReviews(at: place) {
                limits.left[place] = min(paces[place], max(0, reviews.left[place]))
            }
            limits.left[place] -= totals[place].begun
        }
        for place in helpings { limits.addHelping(at: place) }
        return limits
    }

    /// The days by which to move a card that has just been answered, so that it lands on a lighter day.
    ///
    /// Each day away from the best one has to save more than two cards, so a small collection is left as FSRS has it.
    func shift(for entry: Timetable.Entry, under plan: StudyPlan) -> Int {
        let interval = entry.dueOn.number - entry.reviewedOn.number
        let reach = plan.spreadsLoad && entry.card.phase == .review ? Timetable.reach(ofInterval: interval) : 0
        guard reach > 0, interval + reach < StackDay.horizon else { return 0 }
        func cost(_ shift: Int) -> Int {
            let day = interval + shift
            return days.reduce(2 * abs(shift)) { $0 + (day < $1.load.count ? $1.load[day] : 0) }
        }
        var (best, least) = (0, cost(0))
        for distance in 1...reach {
            for shift in [-distance, distance] where interval + shift <= plan.longestWait {
                let cost = cost(shift)
                if cost < least { (best, least) = (shift, cost) }
            }
        }
        return best
    }
}
