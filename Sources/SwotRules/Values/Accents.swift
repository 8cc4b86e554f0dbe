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
            case 0xC0...0x1EFF: scalar = Self.bareLetters[scalar] ?? scalar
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

    private static let bareLetters: [Unicode.Scalar: Unicode.Scalar] = {
        var letters: [Unicode.Scalar: Unicode.Scalar] = [:]
        var bare: Unicode.Scalar?
        for letter in letterFamilies.unicodeScalars {
            if letter.isBlank { bare = nil } else if bare == nil { bare = letter } else { letters[letter] = bare }
        }
        return letters
    }()

    /// Each bare letter, followed by its accented forms.
    private static let letterFamilies = """
        aàáâãäåāăąǎǟǡǻȁȃạảấầẩẫậắằẳẵặ cçćĉċč dďđð eèéêëēĕėęěȅȇẹẻẽếềểễệ gĝğġģǧǵ hĥȟħ
        iìíîïĩīĭįǐȉȋỉịı jĵǰ kķǩ lĺļľł nñńņňǹ oòóôõöōŏőơǒǫǭȍȏọỏốồổỗộớờởỡợø rŕŗřȑȓ sśŝşšș
        tţťț uùúûüũūŭůűųưǔǖǘǚǜȕȗụủứừửữự wŵ yýÿŷỳỵỷỹ zźżž αά εέ ηή ιΐίϊ οό σς υΰϋύ ωώ её
        """
}
