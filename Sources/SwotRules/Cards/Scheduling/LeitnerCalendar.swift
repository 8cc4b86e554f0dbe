/// Which levels are due on each of 64 days of study. After day 64 it starts again.
public struct LeitnerCalendar: Equatable, Sendable {
    /// The number of days in a calendar.
    static let length = 64

    /// The calendar that Gabriel Wyner's "Fluent Forever" and Nicky Case made popular. Level 1 is due every day.
    public static let standard = LeitnerCalendar(besidesLevelOne: [
        [2], [3], [2], [4], [2], [3], [2], [],
        [2], [3], [2], [5], [4, 2], [3], [2], [],
        [2], [3], [2], [4], [2], [3], [2], [6],
        [2], [3], [2], [5], [4, 2], [3], [2], [],
        [2], [3], [2], [4], [2], [3], [2], [],
        [2], [3], [2], [5], [4, 2], [3], [2], [],
        [2], [3], [2], [4], [2], [3], [2], [7],
        [2], [3], [6, 2], [5], [4, 2], [3], [2], [],
    ])

    /// For each day, bit n is set when level n is due.
    private let days: [UInt8]

    private init(besidesLevelOne days: [[Int]]) {
        self.days = days.map { levels in levels.reduce(2) { $0 | 1 << UInt8($1) } }
    }

    /// Where a day of study, counted from 1 without end, falls in the calendar: 1 to 64.
    static func place(of day: Int) -> Int { (day - 1) % length + 1 }

    /// Whether a level is due on a day of study.
    func isDue(_ level: Level, on day: Int) -> Bool { days[Self.place(of: day) - 1] >> level.number & 1 == 1 }

    /// The levels due on a day of study, highest first.
    public func levels(on day: Int) -> [Int] {
        (1...7).reversed().filter { days[Self.place(of: day) - 1] >> $0 & 1 == 1 }
    }
}

extension LeitnerCalendar: JSONConvertible {
    typealias JSONForm = [[Int]]

    /// Reads 64 lists of levels. Every level must be due on some day, or its cards would never come back.
    public init(json: JSON) throws(Invalid) {
        let days = try [[Int]](json: json)
        guard days.count == Self.length, days.allSatisfy({ $0.allSatisfy { (1...7).contains($0) } }) else {
            throw .expected("64 lists of levels from 1 to 7")
        }
        for level in 2...7 where !days.contains(where: { $0.contains(level) }) {
            throw Invalid(
                .levelNeverDue,
                "Level \(level) would never be due, so its cards would be stuck. Add it to another day first.")
        }
        self.init(besidesLevelOne: days)
    }

    /// 64 lists of levels.
    public var json: JSON { (1...Self.length).map { levels(on: $0) }.json }
}
