/// An event, as far as points and the streak go.
///
/// Rewards are worked out in a module of their own, which the first screen does not wait for. The study module packs
/// these for it.
struct Deed {
    /// Packed, 0 ends the list.
    enum Kind: Int {
        case card = 1
        case game, question, newMark, paper, page, quiz

        /// Whether it makes its day count in the streak.
        var isStudy: Bool { self != .newMark }
    }

    let kind: Kind
    let at: Instant
    let utcOffset: Int
    let awards: [Award]

    var day: Day { at.studyDay(utcOffset: utcOffset) }
}
