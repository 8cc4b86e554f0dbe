/// 64 bits that stand for some texts, and are the same in every run, as `Hasher`'s are not. It is FNV-1a.
package struct Fingerprint: Hashable {
    package private(set) var bits: UInt64 = 0xCBF2_9CE4_8422_2325

    package init(_ texts: String...) { for text in texts { add(text) } }

    package mutating func add(_ text: String) {
        var text = text
        bits = text.withUTF8 { $0.reduce(bits, Self.step) }
        // No text holds this byte, so moving a letter from one text to the next changes the result.
        bits = Self.step(bits, 0xFF)
    }

    private static func step(_ bits: UInt64, _ byte: UInt8) -> UInt64 { (bits ^ UInt64(byte)) &* 0x100_0000_01B3 }

    package var text: String { String(bits, radix: 36) }
}

extension Fingerprint {
    /// An id that follows from the texts.
    package func id<Thing>() -> ID<Thing> {
        var dice = Dice(seed: bits)
        return ID { dice.next() }
    }
}
