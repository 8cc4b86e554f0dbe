/// Seeded chance (SplitMix64) that gives the same rolls natively and in WebAssembly.
///
/// The standard library's `random(in:using:)` and `shuffled(using:)` do not, because `Int` differs in size.
public struct Dice: Sendable {
    private var state: UInt64

    /// Dice whose rolls follow from the seed alone.
    public init(seed: UInt64) { state = seed }

    /// The next 64 random bits.
    public mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits = state
        bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return bits ^ (bits >> 31)
    }

    /// A whole number in the range.
    public mutating func roll(_ range: ClosedRange<Int>) -> Int {
        let span = UInt64(Int64(range.upperBound) - Int64(range.lowerBound)) + 1
        return Int(Int64(range.lowerBound) + Int64(next() % span))
    }

    /// True once in `times` rolls, on average.
    public mutating func oneIn(_ times: Int) -> Bool { roll(1...times) == 1 }

    /// One item of a list, which must not be empty.
    public mutating func pick<Item>(_ items: [Item]) -> Item { items[roll(0...items.count - 1)] }

    /// The items in a random order.
    public mutating func shuffled<Item>(_ items: [Item]) -> [Item] {
        var items = items
        for index in items.indices.dropFirst().reversed() { items.swapAt(index, roll(0...index)) }
        return items
    }

    /// Up to `count` different items, in a random order.
    public mutating func pick<Item>(_ count: Int, from items: [Item]) -> [Item] {
        Array(shuffled(items).prefix(count))
    }
}

extension Dice {
    /// Dice from a seed that came in JSON, whose numbers have a sign.
    init(sent seed: Int64) { self.init(seed: UInt64(bitPattern: seed)) }
}
