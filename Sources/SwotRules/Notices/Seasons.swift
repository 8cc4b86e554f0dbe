/// The yearly rule that ends a time zone's file, such as `GMT0BST,M3.5.0/1,M10.5.0`. Offsets are seconds east of UTC.
struct Seasons: Sendable {
    /// Such as the last (fifth) Sunday (0) of March, so many seconds after midnight by the clock then in force.
    private struct Change {
        let month: Int
        let week: Int
        let weekday: Int
        let time: Int

        init?(_ text: String) {
            let halves = text.pieces(between: "/")
            let date = String(halves[0].dropFirst()).pieces(between: ".").compactMap { Int($0) }
            guard text.hasPrefix("M"), date.count == 3, (1...12).contains(date[0]), (1...5).contains(date[1]),
                (0...6).contains(date[2]), let time = Seasons.seconds(halves.count > 1 ? halves[1] : "2")
            else { return nil }
            (month, week, weekday, self.time) = (date[0], date[1], date[2], time)
        }

        func second(in year: Int, offset: Int) -> Int64 {
            guard let first = Day(year: year, month: month, day: 1) else { return 0 }
            // 1 January 1970 was a Thursday.
            var day = first + ((weekday - (first.number + 4) % 7 + 7) % 7 + (week - 1) * 7)
            if day.parts.month != month { day = day + -7 }
            return Int64(day.number) * 86_400 + Int64(time - offset)
        }
    }

    private let standard: Int
    private let summer: Int
    private let start: Change
    private let end: Change

    /// Gives `nil` for a zone whose clocks no longer change.
    init?(_ rule: String) {
        let parts = rule.pieces(between: ",")
        var isInName = false
        let offsets = parts[0].unicodeScalars.split { scalar in
            if scalar == "<" || scalar == ">" { isInName = scalar == "<" }
            return isInName || scalar == ">" || scalar.isASCIILetter
        }.compactMap { Self.seconds(String($0)) }
        guard parts.count == 3, let west = offsets.first, let start = Change(parts[1]), let end = Change(parts[2])
        else { return nil }
        (standard, summer) = (-west, offsets.count > 1 ? -offsets[1] : 3600 - west)
        (self.start, self.end) = (start, end)
    }

    func offset(at time: Instant) -> Int {
        let (second, year) = (time.milliseconds / 1000, time.utcDay.parts.year)
        let (from, to) = (start.second(in: year, offset: standard), end.second(in: year, offset: summer))
        let isSummer = from < to ? second >= from && second < to : second >= from || second < to
        return isSummer ? summer : standard
    }

    private static func seconds(_ time: String) -> Int? {
        let parts = time.pieces(between: ":").compactMap { Int16($0) }
        guard !parts.isEmpty else { return nil }
        let size = zip(parts, [3600, 60, 1]).reduce(0) { $0 + abs(Int($1.0)) * $1.1 }
        return time.hasPrefix("-") ? -size : size
    }
}
