import SwotRules
import Testing

private typealias Sitting = (at: Instant, offset: Int)

private func streak(_ sittings: [Sitting], at now: Instant? = nil) -> Streak {
    let days = Dictionary(grouping: sittings) { $0.at.studyDay(utcOffset: $0.offset) }.map { day, sittings in
        let times = sittings.map(\.at)
        return StudyDay(day: day, first: times.min()!, last: times.max()!, utcOffset: sittings[0].offset)
    }
    return Streak(days: days, now: now ?? sittings.map(\.at).max()!)
}

private func sitting(_ time: String, _ hoursEast: Int) -> Sitting { (Instant(time)!, hoursEast * 60) }

private let start = Instant("2026-03-02T00:00:00Z")!

@Suite struct StreakTests {
    @Test func itLastsUntilTheEndOfTheNextDay() {
        let week = (2...4).map { sitting("2026-03-0\($0)T17:00:00Z", 0) }
        #expect(streak(week).length == 3 && streak(week).hasStudiedToday)
        let lastChance = streak(week, at: Instant("2026-03-06T03:59:00Z"))
        #expect(lastChance.length == 3 && !lastChance.hasStudiedToday)
        let over = streak(week, at: Instant("2026-03-06T04:00:00Z"))
        #expect(over.length == 0 && over.best == 3 && over.milestone == nil)
    }

    @Test func crossingTheDateLineSkipsADateButNotADay() {
        let losAngeles = sitting("2026-03-02T18:00:00-08:00", -8)
        #expect(streak([losAngeles, sitting("2026-03-04T20:00:00+11:00", 11)]).length == 2)
        #expect(streak([losAngeles, sitting("2026-03-04T20:00:00-08:00", -8)]).length == 1)
        #expect(streak([losAngeles, sitting("2026-03-05T20:00:00+11:00", 11)]).length == 1)
    }

    @Test func livingADateTwiceCountsItOnce() {
        let twice = [sitting("2026-03-02T09:00:00+11:00", 11), sitting("2026-03-02T20:00:00-08:00", -8)]
        #expect(streak(twice).length == 1)
        #expect(streak(twice + [sitting("2026-03-03T20:00:00-08:00", -8)]).length == 2)
    }

    @Test(arguments: 0..<200 as Range<UInt64>)
    func aTravellerWhoStudiesEvery24HoursNeverLosesIt(seed: UInt64) {
        var dice = Dice(seed: seed)
        var sittings: [Sitting] = [(start, 0)]
        for _ in 0..<60 {
            let last = sittings[sittings.count - 1]
            let offset = dice.oneIn(4) ? dice.roll(-22...26) * 30 : last.offset
            sittings.append((last.at.adding(seconds: dice.roll(600...1440) * 60), offset))
        }
        let days = Set(sittings.map { $0.at.studyDay(utcOffset: $0.offset) })
        #expect(streak(dice.shuffled(sittings)).length == days.count)
    }

    @Test(arguments: 0..<200 as Range<UInt64>)
    func changingTheClocksAndSyncingLateChangeNothing(seed: UInt64) {
        var dice = Dice(seed: seed)
        let (winter, change, shift) = (dice.roll(-10...12) * 60, dice.roll(1...38), dice.pick([-60, 60]))
        var (sittings, run, best) = ([Sitting](), 0, 0)
        for day in 0..<40 {
            run = day < 39 && dice.oneIn(5) ? 0 : run + 1
            best = max(best, run)
            guard run > 0 else { continue }
            // Any time from 05:00 to 03:00 on the wall's clock.
            let (offset, minute) = (winter + (day >= change ? shift : 0), dice.roll(5 * 60...27 * 60 - 1))
            sittings.append((start.adding(seconds: (day * 1440 + minute - offset) * 60), offset))
        }
        let found = streak(dice.shuffled(sittings))
        #expect(found.length == run && found.best == best)
    }

    @Test(arguments: [(2, nil), (3, 3), (13, 7), (99, 50), (100, 100), (365, 300)] as [(Int, Int?)])
    func milestones(days: Int, milestone: Int?) {
        #expect(streak((0..<days).map { (start.adding(seconds: $0 * 86_400), 0) }).milestone == milestone)
    }
}
