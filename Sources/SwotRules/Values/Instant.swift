/// A moment in time, to the millisecond.
public struct Instant: Hashable, Comparable, Sendable, CustomStringConvertible, JSONConvertible {
    /// Milliseconds since the start of 1970 in UTC.
    public let milliseconds: Int64

    /// The moment so many milliseconds after the start of 1970, held within the years 1970 to 9999.
    public init(milliseconds: Int64) { self.milliseconds = min(max(milliseconds, 0), 253_402_300_799_999) }

    /// Reads an RFC 3339 time such as `2026-03-21T16:30:00Z`.
    public init?(_ text: String) {
        let bytes = Array(text.utf8)
        guard bytes.count >= 20, let day = Day(startOf: bytes), bytes[10] | 32 == UInt8(ascii: "t") || bytes[10] == 32,
            let hour = bytes.digits(11..<13), let minute = bytes.digits(14..<16), let second = bytes.digits(17..<19),
            bytes[13] == UInt8(ascii: ":"), bytes[16] == UInt8(ascii: ":"), hour < 24, minute < 60, second <= 60
        else { return nil }
        var end = 19
        var fraction = 0
        if bytes[end] == UInt8(ascii: ".") {
            end += 1
            var worth = 100
            while let digit = bytes.digits(end..<end + 1) {
                fraction += digit * worth
                worth /= 10
                end += 1
            }
            guard end > 20 else { return nil }
        }
        guard let offset = Self.offset(in: bytes, from: end) else { return nil }
        let seconds = Int64(day.number) * 86_400 + Int64(hour * 3600 + (minute - offset) * 60 + second)
        self.init(milliseconds: seconds * 1000 + Int64(fraction))
    }

    private static func offset(in bytes: [UInt8], from start: Int) -> Int? {
        if bytes.count == start + 1 { return bytes[start] | 32 == UInt8(ascii: "z") ? 0 : nil }
        guard bytes.count == start + 6, bytes[start + 3] == UInt8(ascii: ":"),
            let hours = bytes.digits(start + 1..<start + 3), let minutes = bytes.digits(start + 4..<start + 6),
            hours < 24, minutes < 60
        else { return nil }
        if bytes[start] == UInt8(ascii: "+") { return hours * 60 + minutes }
        return bytes[start] == UInt8(ascii: "-") ? -(hours * 60 + minutes) : nil
    }

    typealias JSONForm = String

    /// Reads an RFC 3339 string.
    public init(json: JSON) throws(Invalid) {
        guard case .string(let text) = json, let instant = Self(text) else {
            throw .expected("a time such as 2026-03-21T16:30:00Z")
        }
        self = instant
    }

    /// The date in UTC.
    public var utcDay: Day { Day(number: Int(milliseconds / 86_400_000)) }

    /// The learner's day, given their minutes east of UTC. It turns at 4 am, so a late round stays one round.
    public func studyDay(utcOffset: Int) -> Day { adding(seconds: (utcOffset - 4 * 60) * 60).utcDay }

    /// The moment so many seconds later.
    public func adding(seconds: Int) -> Instant { Instant(milliseconds: milliseconds + Int64(seconds) * 1000) }

    /// The time in RFC 3339, in UTC.
    public var description: String {
        let (year, month, day) = utcDay.parts
        let time = Int(milliseconds % 86_400_000)
        return String(unsafeUninitializedCapacity: 24) { text in
            _ = text.initialize(from: "0000-00-00T00:00:00.000Z".utf8)
            func write(_ value: Int, endingAt last: Int) {
                var (value, place) = (value, last)
                while value > 0 {
                    text[place] = UInt8(48 + value % 10)
                    (value, place) = (value / 10, place - 1)
                }
            }
            write(year, endingAt: 3)
            write(month, endingAt: 6)
            write(day, endingAt: 9)
            write(time / 3_600_000, endingAt: 12)
            write(time / 60_000 % 60, endingAt: 15)
            write(time / 1000 % 60, endingAt: 18)
            write(time % 1000, endingAt: 22)
            return 24
        }
    }

    /// The time as a string.
    public var json: JSON { .string(description) }

    /// Earlier moments come first.
    public static func < (left: Instant, right: Instant) -> Bool { left.milliseconds < right.milliseconds }
}
