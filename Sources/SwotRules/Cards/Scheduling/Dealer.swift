/// Takes a branch's cards from their stacks' lines, the most pressing first, for as long as the limits allow.
struct Dealer {
    struct Dealt {
        let card: Line.Waiting
        /// Whether a sibling came earlier today, which its stack allows.
        let followsSibling: Bool
    }

    /// More than the rank of any new card.
    private static let examLead = 1e15

    private let queue: DayQueue
    private let branch: Range<Int>
    private var isDealingNew = false
    private var limits: Limits
    /// One for each stack of the branch.
    private var lines: [Line] = []
    /// The front card of each stack that may still have room, and of each that has none.
    private var fronts = Line()
    private var stopped: [Line.Waiting] = []
    private var dealtNotes: Set<UInt64> = []
    /// How many cards were passed over for a sibling.
    private(set) var parted = 0

    /// How many cards the limits have stopped, once ``deal()`` has run out.
    var undealt: Int { lines.reduce(stopped.count) { $0 + $1.count } }

    init(ofReviewsIn branch: Range<Int>, of queue: DayQueue) {
        (self.queue, self.branch, limits) = (queue, branch, queue.reviewLimits)
        start(with: branch.map { queue.days[$0].reviews })
    }

    mutating func turnToNewCards() {
        (isDealingNew, limits) = (true, queue.newLimits(after: limits))
        start(with: branch.map { queue.days[$0].newCards })
    }

    /// Goes on as if the learner had asked for more new cards.
    mutating func addHelping() {
        limits.addHelping(at: branch.lowerBound)
        (fronts, stopped) = (Line(stopped), [])
    }

    mutating func deal() -> Dealt? {
        while let card = fronts.takeFront() {
            let isLimited = isDealingNew || queue.limitsReviews(at: card.node)
            guard !isLimited || limits.hasRoom(at: card.node) else {
                stopped.append(card)
                continue
            }
            bringForward(card.node)
            let key = card.siblingKey
            let followsSibling = key != 0 && (queue.answeredNotes.contains(key) || !dealtNotes.insert(key).inserted)
            if followsSibling, queue.tree.nodes[card.node].stack.plan.partsSiblings {
                parted += 1
                continue
            }
            if isLimited { limits.add(-1, from: card.node) }
            return Dealt(card: card, followsSibling: followsSibling)
        }
        return nil
    }

    private mutating func start(with lines: [Line]) {
        (self.lines, fronts, stopped) = (lines, Line(), [])
        for node in branch { bringForward(node) }
    }

    private mutating func bringForward(_ node: Int) {
        guard var card = lines[node - branch.lowerBound].takeFront() else { return }
        card.node = node
        // Unless they are mixed, one stack's new cards are all met before the next one's.
        if isDealingNew, !queue.tree.nodes[branch.lowerBound].stack.plan.mixesStacks { card.rank = Double(node) }
        // The room that an exam has made above it must not go to other stacks' cards.
        if isDealingNew, queue.tree.nodes[node].stack.plan.nextExam(on: queue.moment.today) != nil {
            card.rank -= Self.examLead
        }
        fronts.join(card)
    }
}
