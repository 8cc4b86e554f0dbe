import SwotRules

/// A card's place in Anki's schedule, and its log, as an export writes them.
struct CardStanding {
    /// Days are counted from this one, in whichever zone the package is opened.
    static let firstDay = AnkiCollectionWriter.created.utcDay
    private static let startingEase = 2500

    private let schedule: EarlierSchedule
    private let isSuspended: Bool
    /// Its turn among the new cards.
    private let turn: Int64
    /// Oldest first.
    private(set) var log: [LogRow]

    init(of card: Card, _ replayed: ReplayedCard, turn: Int64, at now: Instant, utcOffset: Int) {
        (schedule, isSuspended, self.turn) = (replayed.schedule(at: now, utcOffset: utcOffset), card.isSuspended, turn)
        log = LogRow.all(in: card.earlier.log)
        let kept = log
        var (next, lastWait) = (0, Int32(0))
        for change in replayed.changes {
            let button = Int8(change.rating.flatMap(Rating.allCases.firstIndex).map { $0 + 1 } ?? 0)
            while next < kept.count, kept[next].time < change.at.milliseconds { next += 1 }
            if next < kept.count, kept[next].records(change.at), kept[next].button == button {
                (next, lastWait) = (next + 1, kept[next].wait)
                continue
            }
            let wait = Int32(clamping: change.wait < 86_400 ? -max(0, change.wait) : change.wait / 86_400)
            let kind: LogRow.Kind =
                button == 0
                ? .manual : change.before == .review ? .review : change.before == .relearning ? .relearning : .learning
            log.append(
                LogRow(
                    time: change.at.milliseconds, button: button, kind: kind, wait: wait, lastWait: lastWait,
                    ease: change.after == .new ? 0 : Int32(ease), milliseconds: 0))
            lastWait = wait
        }
        log.sort { $0.time < $1.time }
    }

    private var ease: Int { schedule.ease > 0 ? schedule.ease : Self.startingEase }

    /// The columns of `cards` from `type` to `data`. What `due` counts depends on the queue: cards, seconds or days.
    var columns: [JSON] {
        let phase = schedule.phase
        let seconds = schedule.dueAt.map { $0.milliseconds / 1000 }
        let due = phase == .new ? turn : seconds ?? Int64(schedule.dueOn.number - Self.firstDay.number)
        let usualQueue = phase == .new ? 0 : phase == .review ? 2 : seconds == nil ? 3 : 1
        let queue = isSuspended ? -1 : schedule.buriedAt != nil ? -3 : usualQueue
        let isLearnt = phase == .review || phase == .relearning
        let (days, factor) = isLearnt ? (max(phase == .review ? 0 : 1, schedule.interval), ease) : (0, schedule.ease)
        let rest = [days, factor, schedule.reps, schedule.lapses, schedule.stepsLeft, 0, 0, schedule.flag]
        return [phase.rawValue.json, queue.json, .int(due)] + rest.map(\.json) + [data.text.json]
    }

    private var data: JSON {
        guard schedule.phase != .new else { return [:] }
        func figure(_ tenThousandths: Int) -> JSON { .decimal(String(Double(tenThousandths) / 10_000)) }
        let answered = log.last { $0.answer != nil }.map { $0.time / 1000 }
        return .fields([
            "pos": .int(turn), "s": figure(schedule.stability), "d": figure(schedule.difficulty), "lrt": answered.json,
        ])
    }
}
