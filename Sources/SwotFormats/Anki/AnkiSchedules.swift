import Glibc
import SwotRules

/// Where each of a collection's cards stands, and its log.
struct AnkiSchedules {
    private static let mostCards = 1_000_000
    private static let mostRows = 20_000_000
    /// A `due` above this is a time in seconds, and not a number of days.
    private static let mostDays: Int64 = 1_000_000_000

    private var schedules: [Int64: EarlierSchedule] = [:]
    private var logs: [Int64: [LogRow]] = [:]
    /// What a wrong clock has put later than this would overrule the answers that are given here until then.
    private let latest = Int64(time(nil) + 1) * 1000

    /// The rows that no card has taken.
    var rowsLeft: Int { logs.values.reduce(0) { $0 + $1.count } }

    init(_ database: AnkiDatabase, decks: DeckList) throws {
        let columns =
            "id, type, queue, iif(odid AND odue, odue, due), ivl, factor, reps, lapses, left, flags, mod, data"
        try database.each(columns, in: "cards", atMost: Self.mostCards) { row in
            let schedule = Self.schedule(in: row, firstDay: decks.firstDay)
            if schedule != EarlierSchedule() { schedules[row.number(0)] = schedule }
        }
        guard database.has("revlog") else { return }
        try database.each("id, cid, ease, type, ivl, lastIvl, factor, time", in: "revlog", atMost: Self.mostRows) {
            row in
            let (button, kind) = (row.number(2), LogRow.Kind(rawValue: Int8(clamping: row.number(3))) ?? .manual)
            let skipsHard =
                decks.hadThreeButtons && (kind == .learning || kind == .relearning) && (2...3).contains(button)
            func number(_ column: Int32) -> Int32 { Int32(clamping: row.number(column)) }
            logs[row.number(1), default: []].append(
                LogRow(
                    time: Instant(milliseconds: row.number(0)).milliseconds,
                    button: (1...4).contains(button) ? Int8(button) + (skipsHard ? 1 : 0) : 0, kind: kind,
                    wait: number(4), lastWait: number(5), ease: number(6), milliseconds: number(7)))
        }
    }

    mutating func take(card: Int64, losses: inout Losses) -> EarlierReviews {
        let whole = logs.removeValue(forKey: card) ?? []
        guard var schedule = schedules[card] ?? (whole.isEmpty ? nil : EarlierSchedule()) else {
            return EarlierReviews([])
        }
        if whole.count > EarlierReviews.most { losses.add(.oldReviews) }
        let rows = whole.suffix(EarlierReviews.most)
        let counted = rows.filter { !$0.isPreview && $0.time <= latest }
        schedule.at = Instant(milliseconds: counted.last?.time ?? 0)
        schedule.resetAt = counted.last(where: \.isReset).map { Instant(milliseconds: $0.time) }
        return EarlierReviews(counted.compactMap(\.answer), schedule: schedule, log: LogRow.packed(rows))
    }

    private static func schedule(in row: AnkiDatabase.Row, firstDay: Day) -> EarlierSchedule {
        func count(_ column: Int32) -> Int { Int(min(max(row.number(column), 0), 1_000_000)) }
        func instant(_ seconds: Int64) -> Instant { Instant(milliseconds: min(max(seconds, 0), 1 << 40) * 1000) }
        var schedule = EarlierSchedule()
        let (queue, due) = (row.number(2), row.number(3))
        schedule.phase = CardPhase(rawValue: count(1)) ?? .new
        // The first scheduler left a forgotten card's type as it was.
        if schedule.phase == .review, queue == 1 || queue == 3 { schedule.phase = .relearning }
        (schedule.reps, schedule.lapses, schedule.flag) = (count(6), count(7), Int(row.number(9) & 7))
        if queue == -2 || queue == -3 { schedule.buriedAt = instant(row.number(10)) }
        guard schedule.phase != .new else { return schedule }
        if due > mostDays {
            schedule.dueAt = instant(due)
        } else {
            schedule.dueOn = firstDay + Int(min(max(due, -1_000_000), 1_000_000))
        }
        (schedule.interval, schedule.ease) = (count(4), count(5))
        if schedule.phase != .review { schedule.stepsLeft = count(8) % 1000 }
        let data = (try? JSON(parsing: row.bytes(11))) ?? .null
        if let stability = Double(data["s"].text), let difficulty = Double(data["d"].text), stability > 0 {
            schedule.stability = Int((min(stability, 36_500) * 10_000).rounded())
            schedule.difficulty = Int((min(max(difficulty, 1), 10) * 10_000).rounded())
        }
        return schedule
    }
}
