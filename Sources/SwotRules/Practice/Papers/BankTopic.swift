/// A topic of a written bank, as the `type` of a ``QuestionRef`` names it: `bank:ID:TITLE`.
///
/// The title travels with each answer, so scores can be shown after the bank has gone.
package struct BankTopic {
    /// The `choice` that takes in every bank.
    static let subject = "bank"

    package let bank: String
    package let title: String

    package init?(type: String) {
        let parts = type.pieces(between: ":")
        guard parts.count >= 3, parts[0] == Self.subject else { return nil }
        (bank, title) = (parts[1], parts[2...].joined(separator: ":"))
    }

    /// A result keeps a seed and no key, so a written question's seed is the start of its id.
    static func seed(of id: String) -> UInt32 {
        id.utf8.prefix(8).reduce(0) { $0 << 4 | UInt32(Hex.value(of: $1) ?? 0) }
    }

    /// The place of the question to ask next: one not yet met, or failing that the one met longest ago.
    static func next(among ids: [String], after results: [PracticeResult], dice: inout Dice) -> Int? {
        var lastMet: [UInt32: Int] = [:]
        for (index, result) in results.enumerated() where result.type.utf8.starts(with: "bank:".utf8) {
            lastMet[result.seed] = index
        }
        let times = ids.map { lastMet[seed(of: $0)] ?? -1 }
        guard let earliest = times.min() else { return nil }
        return dice.pick(times.indices.filter { times[$0] == earliest })
    }
}
