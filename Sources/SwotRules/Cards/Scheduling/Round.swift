/// Today's pile for one stack and all that are inside it.
///
/// A round has no state of its own. It follows from the answers so far, so it resumes after the browser is closed,
/// and on another device.
struct Round {
    /// With nothing else to do, a card in its short steps is shown up to this many milliseconds early.
    private static let learnAhead: Int64 = 20 * 60_000

    let counts: StackDay.Counts
    /// The card on top of the pile.
    private(set) var next: ID<Card>?
    /// Cards still to be passed today.
    private(set) var waiting: [ID<Card>] = []
    /// How far the cards that are still waiting have come, in thousandths of a card. Each answer adds some, and only
    /// finishing a card makes it whole.
    private(set) var headway = 0
    /// The new cards that asking for more would add.
    private(set) var moreNew = 0
    /// Cards that are due, but past the daily limit.
    private(set) var heldBack = 0
    /// Cards that wait for another day because a sibling comes today.
    private(set) var parted = 0
    /// Cards whose next short step comes later today, and when the first of them does.
    private(set) var later = 0
    private(set) var backAt: Instant?
    /// Today's latest answer or skip, which is what undo takes back.
    private(set) var lastTurn: (card: ID<Card>, turn: CardProgress.Turn)?
    private var newLeft = 0
    private var top: PilePlace?

    var left: Int { waiting.count }
    var minutes: Int { studyMinutes(for: left, ofWhichNew: newLeft) }

    init(at place: Int, in queue: DayQueue) {
        counts = queue.totals[place]
        let branch = queue.tree.span(at: place)
        for day in queue.days[branch] {
            for taken in day.turns where lastTurn.map({ $0.turn.order < taken.turn.order }) ?? true { lastTurn = taken }
        }
        for day in queue.days[branch] { for card in day.underway { add(card, now: queue.moment.now) } }

        var dealer = Dealer(ofReviewsIn: branch, of: queue)
        while let dealt = dealer.deal() { add(dealt, to: .review, in: queue) }
        heldBack = dealer.undealt
        dealer.turnToNewCards()
        while let dealt = dealer.deal() {
            add(dealt, to: .new, in: queue)
            newLeft += 1
        }
        parted = dealer.parted
        dealer.addHelping()
        while dealer.deal() != nil { moreNew += 1 }
    }

    private mutating func add(_ card: StackDay.Underway, now: Instant) {
        var place = PilePlace(group: .review, rank: 0, tieBreak: card.card.scatter)
        if let due = card.due {
            guard due.milliseconds <= now.milliseconds + Self.learnAhead else {
                (later, backAt) = (later + 1, min(backAt ?? due, due))
                return
            }
            // The clock is read as it was at the last turn, so that no card pushes in while another is being read.
            let isDue = due <= lastTurn?.turn.order.at ?? now
            place = PilePlace(group: isDue ? .step : .earlyStep, rank: Double(due.milliseconds), tieBreak: 0)
        }
        if let turn = card.turn {
            headway += 1000 * turn.answers / (turn.answers + 1)
            if turn.isSkip || card.due == nil { place = PilePlace(after: turn) }
        }
        add(card.card, at: place)
    }

    private mutating func add(_ dealt: Dealer.Dealt, to group: PilePlace.Group, in queue: DayQueue) {
        let card = dealt.card
        var place = PilePlace(group: dealt.followsSibling ? .sibling : group, rank: Double(left + 1), tieBreak: 0)
        if card.wasSkipped, let skip = queue.days[card.node].turns.first(where: { $0.card == card.card }) {
            place = PilePlace(after: skip.turn)
        }
        add(card.card, at: place)
    }

    private mutating func add(_ card: ID<Card>, at place: PilePlace) {
        waiting.append(card)
        if top.map({ place < $0 }) ?? true { (top, next) = (place, card) }
    }
}

/// The order of the pile.
private struct PilePlace {
    /// Siblings that may share a day still come as late as they can. In a Leitner box, a card that was missed goes to
    /// the end with those that were skipped.
    enum Group: Int {
        case step, review, new, sibling, earlyStep, end
    }

    let group: Group
    let rank: Double
    let tieBreak: UInt64

    static func < (left: PilePlace, right: PilePlace) -> Bool {
        (left.group.rawValue, left.rank, left.tieBreak) < (right.group.rawValue, right.rank, right.tieBreak)
    }
}

extension PilePlace {
    init(after turn: CardProgress.Turn) {
        self.init(
            group: .end, rank: Double(turn.order.at.milliseconds), tieBreak: UInt64(bitPattern: turn.order.counter))
    }
}
