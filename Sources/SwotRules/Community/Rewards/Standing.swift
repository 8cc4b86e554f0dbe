/// What the server said of a member's rewards, at a time when it had all of the device's work.
struct Standing: AutoReadable {
    struct Amount: AutoReadable {
        let measure: Measure
        let amount: Int
    }

    struct Challenge: AutoReadable {
        let mode: ChallengeMode
        let measure: Measure
        let goal: Int
        let prize: Int
        let mine: Int
        let theirs: Int
    }

    struct Studied: AutoReadable {
        /// Days since 1970.
        let day: Int
        let first: Instant
        let last: Instant
        let utcOffset: Int
    }

    /// When it was asked for, in milliseconds by the clock that dates events. Only later deeds are added to it.
    let asOf: Int64
    let points: Int
    let tally: [Amount]
    /// How many solo challenges of each measure have been finished.
    let finished: [Amount]
    let badges: [Badge]
    let challenges: [Challenge]
    let streak: Int
    /// Only the last few weeks.
    let days: [Studied]
}

extension Tally {
    init(amounts: [Standing.Amount]) {
        self.init()
        for each in amounts { self[each.measure] = each.amount }
    }
}
