extension String {
    /// The text in lower case, with single spaces and no accents, so that "Zürich" is found by typing "zurich".
    public var searchKey: String {
        guard utf8.contains(where: { $0 >= 128 }) else { return Self.asciiKey(utf8) }
        var key = String.UnicodeScalarView()
        for scalar in folded.unicodeScalars {
            switch scalar.value {
            case 0x300...0x36F: continue
            case 0xDF: key.append(contentsOf: "ss".unicodeScalars)
            case 0xE6: key.append(contentsOf: "ae".unicodeScalars)
            case 0x153: key.append(contentsOf: "oe".unicodeScalars)
            case 0x2018, 0x2019: key.append("'")
            case 0xC0...0x1EFF: key.append(Self.bareLetters[scalar] ?? scalar)
            // The full-width letters and digits of Chinese keyboards.
            case 0xFF01...0xFF5E: key.append(Unicode.Scalar(UInt8(scalar.value - 0xFEE0)))
            default: key.append(scalar)
            }
        }
        return String(key)
    }

    private static func asciiKey(_ bytes: UTF8View) -> String {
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
        for family in letterFamilies.unicodeScalars.split(whereSeparator: { $0.isBlank }) {
            for letter in family.dropFirst() { letters[letter] = family.first }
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
