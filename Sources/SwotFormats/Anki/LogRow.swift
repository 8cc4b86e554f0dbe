import SwotRules

/// One row of Anki's log of a card: an answer, a preview, or a change of its schedule.
struct LogRow {
    enum Kind: Int8 { case learning, review, relearning, filtered, manual, rescheduled }

    /// An export moves a row on by some milliseconds when another has its time.
    static let drift: Int64 = 60_000

    /// The time in milliseconds, which is also its id.
    let time: Int64
    /// From 1 to 4, or 0 when nothing was answered.
    let button: Int8
    let kind: Kind
    /// In days, or in seconds when it is negative.
    let wait: Int32
    let lastWait: Int32
    let ease: Int32
    let milliseconds: Int32

    /// A filtered deck that does not reschedule logs its answers with no ease.
    var isPreview: Bool { kind == .filtered && ease == 0 }
    var isReset: Bool { kind == .manual && ease == 0 && wait == 0 }
    var answer: EarlierReviews.Review? {
        isPreview ? nil : Rating(grade: Int64(button)).map { .init(at: Instant(milliseconds: time), rating: $0) }
    }

    /// Whether it is what an export made of something that was done at this time.
    func records(_ at: Instant) -> Bool { (0..<Self.drift).contains(time - at.milliseconds) }

    /// The text that a card keeps as ``EarlierReviews/log``.
    static func packed(_ rows: some Sequence<LogRow>) -> String {
        var (packer, time) = (Packer(), Int64(0))
        for row in rows {
            packer.put(row.time - time)
            packer.put(Int(row.kind.rawValue) * 5 + Int(row.button))
            for number in [row.wait, row.lastWait, row.ease, row.milliseconds] { packer.put(Int(number)) }
            time = row.time
        }
        return packer.text
    }

    static func all(in packed: String) -> [LogRow] {
        var (reader, rows, time) = (Unpacker(Array(packed.utf8)), [LogRow](), Int64(0))
        while true {
            time = Instant(milliseconds: time &+ reader.long()).milliseconds
            let code = Int8(reader.int().magnitude % 30)
            let row = LogRow(
                time: time, button: code % 5, kind: Kind(rawValue: code / 5) ?? .manual, wait: Int32(reader.int()),
                lastWait: Int32(reader.int()), ease: Int32(reader.int()), milliseconds: Int32(reader.int()))
            guard !reader.isCutShort else { return rows }
            rows.append(row)
        }
    }
}
