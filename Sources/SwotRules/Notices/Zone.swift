/// A time zone: how far from UTC its clocks are at any moment.
public struct Zone: Sendable {
    private var changes: [(at: Int64, offset: Int)] = []
    private var firstOffset: Int
    private var seasons: Seasons?

    /// A zone whose clocks never change, so many minutes east of UTC.
    public init(utcOffset: Int) { firstOffset = utcOffset * 60 }

    /// Reads a file of the IANA database, in the TZif format of version 2 or later (RFC 8536).
    public init?(tzif bytes: [UInt8]) {
        func number(_ start: Int, size: Int) -> Int64 {
            bytes[start + 1..<start + size].reduce(Int64(Int8(bitPattern: bytes[start]))) { $0 << 8 | Int64($1) }
        }
        func block(at start: Int, timeSize: Int) -> (times: Int, types: Int, end: Int)? {
            guard start + 44 <= bytes.count, bytes[start...].starts(with: "TZif".utf8) else { return nil }
            let counts = (0..<6).map { Int(number(start + 20 + $0 * 4, size: 4)) }
            guard counts.allSatisfy((0..<100_000).contains), counts[4] > 0 else { return nil }
            let sizes = [1, 1, timeSize + 4, timeSize + 1, 6, 1]
            let end = zip(counts, sizes).reduce(start + 44) { $0 + $1.0 * $1.1 }
            return end <= bytes.count ? (counts[3], counts[4], end) : nil
        }
        // The first block has 32-bit times, for old readers.
        guard let old = block(at: 0, timeSize: 4), let new = block(at: old.end, timeSize: 8) else { return nil }
        let times = old.end + 44
        let offsets = (0..<new.types).map { Int(number(times + new.times * 9 + $0 * 6, size: 4)) }
        firstOffset = offsets[0]
        for index in 0..<new.times {
            let type = Int(bytes[times + new.times * 8 + index])
            guard type < offsets.count else { return nil }
            changes.append((number(times + index * 8, size: 8), offsets[type]))
        }
        seasons = Seasons(String(decoding: bytes[new.end...], as: UTF8.self).trimmed)
    }

    /// Minutes east of UTC.
    public func utcOffset(at time: Instant) -> Int {
        let second = time.milliseconds / 1000
        if let seasons, second >= changes.last?.at ?? .min { return seasons.offset(at: time) / 60 }
        return (changes.last { $0.at <= second }?.offset ?? firstOffset) / 60
    }

    /// What a calendar and a clock on the wall show. The minute is counted from midnight.
    func wallClock(at time: Instant) -> (day: Day, minute: Int) {
        let local = time.adding(seconds: utcOffset(at: time) * 60)
        return (local.utcDay, Int(local.milliseconds / 60_000 % 1440))
    }
}
