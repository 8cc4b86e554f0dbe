/// Writes numbers, ids and strings as compact text, which reads back many times faster than JSON.
///
/// A number is five bits to a character, lowest first, from one run of ASCII for the last and another for the rest.
package struct Packer {
    fileprivate static let more: UInt8 = 0x30
    fileprivate static let last: UInt8 = 0x5D

    private(set) var bytes: [UInt8] = []

    package init() {}

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    mutating func put(bits: UInt64) {
        var rest = bits
        while rest > 31 {
            bytes.append(Self.more + UInt8(rest & 31))
            rest >>= 5
        }
        bytes.append(Self.last + UInt8(rest))
    }

    /// The sign goes in the lowest bit, so that small numbers are short on both sides of zero.
    package mutating func put(_ number: Int64) { put(bits: UInt64(bitPattern: (number << 1) ^ (number >> 63))) }

    package mutating func put(_ number: Int) { put(Int64(number)) }

    mutating func put(_ flag: Bool) { put(flag ? 1 : 0) }

    /// An id that is the same as the one before takes two characters.
    mutating func put<Thing>(_ id: ID<Thing>, after previous: ID<Thing> = .blank) {
        put(bits: id.high ^ previous.high)
        put(bits: id.low ^ previous.low)
    }

    mutating func put(_ text: String) {
        var text = text
        put(text.utf8.count)
        text.withUTF8 { bytes.append(contentsOf: $0) }
    }

    mutating func put(_ texts: [String]) {
        put(texts.count)
        for text in texts { put(text) }
    }
}

/// Reads what a ``Packer`` wrote. Damaged text reads as nonsense or as zeros, and never traps.
package struct Unpacker {
    private let bytes: [UInt8]
    private var position = 0
    /// Whether the text ended before something that was asked for.
    package private(set) var isCutShort = false

    package init(_ bytes: [UInt8]) { self.bytes = bytes }

    mutating func bits() -> UInt64 {
        var (value, shift): (UInt64, UInt64) = (0, 0)
        while position < bytes.count {
            let byte = bytes[position]
            position &+= 1
            guard byte < Packer.last else { return value | UInt64(byte &- Packer.last) &<< shift }
            value |= UInt64(byte &- Packer.more) &<< shift
            shift &+= 5
        }
        isCutShort = true
        return 0
    }

    package mutating func long() -> Int64 {
        let bits = bits()
        return Int64(bitPattern: (bits >> 1) ^ (0 &- (bits & 1)))
    }

    package mutating func int() -> Int { Int(Int32(truncatingIfNeeded: long())) }

    mutating func flag() -> Bool { bits() != 0 }

    /// How many things follow, which cannot be more than there are bytes left.
    mutating func count() -> Int {
        let count = int()
        guard count < 0 || count > bytes.count - position else { return count }
        isCutShort = true
        return 0
    }

    mutating func id<Thing>(after previous: ID<Thing> = .blank) -> ID<Thing> {
        ID(high: bits() ^ previous.high, low: bits() ^ previous.low)
    }

    mutating func text() -> String {
        let length = count()
        guard length > 0 else { return "" }
        let range = position..<position + length
        position += length
        return bytes.withUnsafeBufferPointer {
            String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self)
        }
    }

    mutating func texts() -> [String] { (0..<count()).map { _ in text() } }
}

extension ID {
    static var blank: ID { ID(high: 0, low: 0) }
}
