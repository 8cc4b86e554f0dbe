extension String {
    /// The text in lower case, with single spaces and no accents, so that "Zürich" is found by typing "zurich".
    public var searchKey: String {
        var text = self
        if let key = text.withUTF8({ $0.contains { $0 >= 128 } ? nil : Self.asciiKey($0) }) { return key }
        var key: [UInt8] = []
        key.reserveCapacity(utf8.count)
        for typed in unicodeScalars {
            var scalar = typed.lower
            switch scalar.value {
            case _ where scalar.isBlank:
                guard key.last ?? 32 != 32 else { continue }
                scalar = " "
            case 0x300...0x36F: continue
            case 0xDF, 0xE6, 0x153:
                key.append(UInt8(ascii: scalar.value == 0xDF ? "s" : scalar.value == 0xE6 ? "a" : "o"))
                scalar = scalar.value == 0xDF ? "s" : "e"
            case 0x2018, 0x2019: scalar = "'"
            case 0xC0...0x21F, 0x390...0x3CE, 0x451, 0x1EA0...0x1EF9: scalar = scalar.bare
            // The full-width letters and digits of Chinese keyboards.
            case 0xFF01...0xFF5E: scalar = Unicode.Scalar(UInt8(scalar.value - 0xFEE0))
            default: break
            }
            UTF8.encode(scalar) { key.append($0) }
        }
        if key.last == 32 { key.removeLast() }
        return String(decoding: key, as: UTF8.self)
    }

    private static func asciiKey(_ bytes: UnsafeBufferPointer<UInt8>) -> String {
        String(unsafeUninitializedCapacity: bytes.count) { key in
            var (count, isAfterBlank) = (0, false)
            for byte in bytes {
                guard !Unicode.Scalar(byte).isBlank else {
                    isAfterBlank = count > 0
                    continue
                }
                if isAfterBlank { (key[count], count, isAfterBlank) = (32, count + 1, false) }
                (key[count], count) = ((65...90).contains(byte) ? byte + 32 : byte, count + 1)
            }
            return count
        }
    }
}

extension Unicode.Scalar {
    /// The letter without its accents. Unicode takes a stroke for part of the letter, and has a sigma for a word's end.
    fileprivate var bare: Unicode.Scalar {
        for (stroked, plain) in zip("đðħıłøς".unicodeScalars, "ddhiloσ".unicodeScalars) where stroked == self {
            return plain
        }
        let parts = parts
        return parts.count > 1 && (0x300...0x36F).contains(parts[1].value) ? parts[0] : self
    }
}
