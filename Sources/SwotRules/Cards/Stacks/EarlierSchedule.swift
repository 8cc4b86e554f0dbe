/// Where another program had a card. It holds until the card's next answer.
package struct EarlierSchedule: Equatable, Sendable {
    /// When the card was last answered or rescheduled there. What was done here afterwards comes on top.
    package var at = Instant(milliseconds: 0)
    package var phase = CardPhase.new
    /// The short steps that are still to be passed.
    package var stepsLeft = 0
    /// It is the same date in every time zone.
    package var dueOn = Day(number: 0)
    /// A short step has a time instead.
    package var dueAt: Instant?
    /// In days.
    package var interval = 0
    package var reps = 0
    package var lapses = 0
    /// SM-2's factor in thousandths, or 0.
    package var ease = 0
    package var flag = 0
    package var buriedAt: Instant?
    /// When it was last made new again.
    package var resetAt: Instant?
    /// FSRS's figures in ten-thousandths, or 0 when they are to be worked out from the answers.
    package var stability = 0
    package var difficulty = 0

    package init() {}

    var memory: Memory? {
        stability > 0 ? Memory(stability: Double(stability) / 10_000, difficulty: Double(difficulty) / 10_000) : nil
    }

    var packed: String {
        var packer = Packer()
        for time in [at, dueAt, buriedAt, resetAt] { packer.put(time?.milliseconds ?? 0) }
        let numbers = [
            phase.rawValue, stepsLeft, dueOn.number, interval, reps, lapses, ease, flag, stability, difficulty,
        ]
        for number in numbers { packer.put(number) }
        return packer.text
    }

    /// Each number is held within its range, since a program may have sent anything.
    init?(packed: String) {
        guard !packed.isEmpty else { return nil }
        var reader = Unpacker(Array(packed.utf8))
        func time() -> Instant? {
            let milliseconds = reader.long()
            return milliseconds > 0 ? Instant(milliseconds: milliseconds) : nil
        }
        func number(upTo most: Int) -> Int { min(max(reader.int(), 0), most) }
        at = time() ?? Instant(milliseconds: 0)
        (dueAt, buriedAt, resetAt) = (time(), time(), time())
        phase = CardPhase(rawValue: number(upTo: 3)) ?? .new
        (stepsLeft, dueOn) = (number(upTo: 1000), Day(number: number(upTo: 2_000_000)))
        (interval, reps, lapses) = (number(upTo: 1_000_000), number(upTo: 1_000_000), number(upTo: 1_000_000))
        (ease, flag) = (number(upTo: 1_000_000), number(upTo: CardStep.flags.upperBound))
        (stability, difficulty) = (number(upTo: 1_000_000_000), number(upTo: 100_000))
        guard !reader.isCutShort else { return nil }
    }
}
