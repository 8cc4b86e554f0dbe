/// How much long work one transaction may do, while every other write waits for it.
public final class Slice {
    /// So many rows are changed by one statement, between looks at what is left.
    public static let step = 100
    private static let mostRows = 2000
    private static let longest = Duration.milliseconds(25)

    private var rows = 0
    private var start: ContinuousClock.Instant?

    /// Small work is never cut short, however slow the machine is.
    public var isUsedUp: Bool { rows >= Self.mostRows || start.map { .now - $0 > Self.longest } == true }

    public func use(rows count: Int, bytes: Int = 0) {
        rows += count + bytes / 4096
        if rows >= Self.step, start == nil { start = .now }
    }
}
