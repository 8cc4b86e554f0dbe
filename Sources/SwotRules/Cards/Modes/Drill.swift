/// One sitting of a mode that asks a card at a time.
struct Drill {
    enum Mode: String, CaseIterable, JSONConvertible {
        case flip, learn, write, spell, test

        /// The most cards in a sitting.
        var length: Int {
            switch self {
            case .flip: 50
            case .learn: 10
            case .write, .spell, .test: 20
            }
        }
    }

    struct Setup: AutoReadable {
        let mode: Mode
        let cards: [HeldCard]
        /// Only so many of the first cards have not been asked in an earlier sitting.
        let fresh: Int?  // json: in 0...2_147_483_647
        var isSwapped = false
        /// The languages that the device can speak.
        var voices: [String] = []
        let seed: Int64
    }

    enum Move: JSONReadable {
        enum JSONForm {
            case chose(chose: Int)
            case typed(typed: String)
            case knew(knew: Bool)
            case overruled(overruled: Int, right: Bool)
            case next(next: Bool)
        }

        case chose(Int)
        case typed(String)
        /// The learner has seen the answer, and marks themselves.
        case knew(Bool)
        /// The learner's own word on what they typed at this place.
        case overruled(Int, isRight: Bool)
        case next

        init(json: JSON) throws(Invalid) {
            if let option: Int = try json.read("chose") {
                self = .chose(option)
            } else if let text = try TextLimit("Your answer", longest: 500, isOptional: true).read("typed", in: json) {
                self = .typed(text)
            } else if let knew: Bool = try json.read("knew") {
                self = .knew(knew)
            } else {
                let isRight = try json.read("right", or: true)
                self = try json.read("overruled", as: Int?.self).map { .overruled($0, isRight: isRight) } ?? .next
            }
        }
    }

    /// A question that has been answered.
    struct Turn {
        let ask: Ask
        let move: Move
        var mark: Mark

        var canOverrule: Bool {
            guard case .typed(let text) = move else { return false }
            return !text.isEmpty
        }
    }

    let mode: Mode
    /// Every card that was dealt. Those that are not asked lend their answers as wrong choices.
    private(set) var pairs: [Pair]
    /// The languages that the device can speak.
    let voices: [String]
    private(set) var asked: [Int] = []
    private(set) var queue: [Ask] = []
    private(set) var turns: [Turn] = []
    /// Whether the latest turn is being shown, and so can still be overruled.
    private(set) var isPaused = false
    private(set) var done = 0
    private(set) var total = 0
    /// The answers that count toward the schedule, in the order that they were marked. Overruling changes a rating.
    private(set) var reviews: [(pair: Int, rating: Rating)] = []
    /// The learner's words on their own wordings, which are to be remembered.
    private(set) var wordings: [JudgedWording] = []
    private var dice: Dice

    init(_ setup: Setup) {
        let (mode, isSwapped) = (setup.mode, setup.isSwapped)
        let fresh = setup.fresh ?? setup.cards.count
        let made = setup.cards.map {
            mode == .spell ? Pair.toSpell($0, isSwapped: isSwapped) : Pair($0, isSwapped: isSwapped)
        }
        (self.mode, pairs, voices) = (mode, made.compactMap { $0 }, setup.voices)
        dice = Dice(sent: setup.seed)
        asked = Array(0..<min(made.prefix(fresh).count { $0 != nil }, mode.length))
        for place in asked {
            let forms: [Ask.Form] =
                switch mode {
                case .flip: [.flip]
                case .learn: [.choice]
                case .write: [.typed]
                case .spell: [.spell]
                case .test: [[.typed, .choice], [.choice], [.truth], [.choice], [.typed, .choice]][place % 5]
                }
            queue.append(Ask(place, asOneOf: forms, among: pairs, &dice))
        }
        total = queue.count + (mode == .learn ? queue.count { $0.form == .choice } : 0)
    }

    mutating func take(_ move: Move) throws(Invalid) {
        let outOfTurn = Invalid(.outOfTurn, "That does not fit this question.")
        switch move {
        case .next:
            guard isPaused, turns.last?.mark != .unsure else { throw outOfTurn }
            settle()
        case .overruled(let place, let isRight):
            let isOpen = mode == .test ? queue.isEmpty : isPaused && place == turns.count - 1
            guard isOpen, turns.indices.contains(place), turns[place].canOverrule else { throw outOfTurn }
            overrule(place, isRight: isRight)
            guard isPaused else { return }
            review()
            settle()
        case .chose, .typed, .knew:
            guard !isPaused, let ask = queue.first, let mark = ask.mark(move, among: pairs) else {
                throw outOfTurn
            }
            turns.append(Turn(ask: ask, move: move, mark: mark))
            isPaused = true
            review()
            if case .knew = move { settle() } else if mode == .test { settle() }
        }
    }

    private mutating func overrule(_ place: Int, isRight: Bool) {
        let (turn, pair) = (turns[place], turns[place].ask.pair)
        turns[place].mark = isRight ? .right : .wrong
        // A spelling is never a matter of wording, and a miss that was never accepted has nothing to forget.
        guard turn.ask.form == .typed, case .typed(let text) = turn.move, isRight != (turn.mark == .right),
            let key = pairs[pair].expected?.text
        else { return }
        pairs[pair].expected?.remember(text, isRight: isRight)
        wordings.append(JudgedWording(card: pairs[pair].card, key: key, typed: text, isRight: isRight))
    }

    /// Moves on. A missed card comes back after a few others, and in learn a card that was chosen comes back to be typed.
    private mutating func settle() {
        isPaused = false
        let ask = queue.removeFirst()
        guard mode == .test || turns[turns.count - 1].mark != .wrong else {
            let again = Ask(ask.pair, asOneOf: [ask.form], among: pairs, &dice)
            return queue.insert(again, at: mode == .flip ? queue.count : min(4, queue.count))
        }
        done += 1
        guard mode == .learn, ask.form == .choice else { return }
        queue.insert(Ask(ask.pair, asOneOf: [.typed], among: pairs, &dice), at: min(5, queue.count))
    }

    /// Only recall shows that a card is remembered, and only the first try at it. A wrong choice before it is a miss.
    private mutating func review() {
        guard mode == .learn || mode == .write, let turn = turns.last, turn.ask.form != .choice else { return }
        let pair = turn.ask.pair
        let tries = turns.count { $0.ask.pair == pair && $0.ask.form != .choice }
        guard pairs[pair].isForward, tries == 1, turn.mark != .unsure else { return }
        if reviews.last?.pair == pair { reviews.removeLast() }
        reviews.append((pair, wasMissed(pair) ? .again : .good))
    }

    func wasMissed(_ pair: Int) -> Bool { turns.contains { $0.ask.pair == pair && $0.mark == .wrong } }
}
