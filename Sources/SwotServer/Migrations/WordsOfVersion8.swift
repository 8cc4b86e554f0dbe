/// How data version 8 cut a name into the words that it is found by. The live rule may change; this must not.
enum WordsOfVersion8 {
    /// Each bare letter, followed by its accented forms.
    private static let families = """
        aàáâãäåāăąǎǟǡǻȁȃạảấầẩẫậắằẳẵặ cçćĉċč dďđð eèéêëēĕėęěȅȇẹẻẽếềểễệ gĝğġģǧǵ hĥȟħ
        iìíîïĩīĭįǐȉȋỉịı jĵǰ kķǩ lĺļľł nñńņňǹ oòóôõöōŏőơǒǫǭȍȏọỏốồổỗộớờởỡợø rŕŗřȑȓ sśŝşšș
        tţťț uùúûüũūŭůűųưǔǖǘǚǜȕȗụủứừửữự wŵ yýÿŷỳỵỷỹ zźżž αά εέ ηή ιΐίϊ οό σς υΰϋύ ωώ её
        """.split(whereSeparator: \.isWhitespace).map { Array($0.unicodeScalars) }
    private static let spelledOut: [Unicode.Scalar: String] = ["ß": "ss", "æ": "ae", "œ": "oe"]
    /// Thai, kana and the Han characters.
    private static let unspaced: [ClosedRange<UInt32>] = [
        0xE00...0xE7F, 0x3040...0x30FF, 0x3400...0x9FFF, 0xF900...0xFAFF, 0x20000...0x323AF,
    ]

    static func stored(_ name: String) -> String {
        var runs: [[Unicode.Scalar]] = [[]]
        for scalar in name.unicodeScalars.flatMap(bare) {
            if let last = runs.last?.last, !isLetter(scalar) || isUnspaced(last) != isUnspaced(scalar) {
                runs.append([])
            }
            if isLetter(scalar) { runs[runs.count - 1].append(scalar) }
        }
        let words = runs.filter { !$0.isEmpty }.flatMap { run in
            isUnspaced(run[0])
                ? run.map { [$0] } + zip(run, run.dropFirst()).map { [$0, $1] } : [Array(run.prefix(24))]
        }
        return Set(words.map { " " + String(String.UnicodeScalarView($0)) }).sorted().joined()
    }

    private static func bare(_ typed: Unicode.Scalar) -> [Unicode.Scalar] {
        let scalar = typed.properties.lowercaseMapping.unicodeScalars.first ?? typed
        if let letters = spelledOut[scalar] { return Array(letters.unicodeScalars) }
        switch scalar.value {
        case 0x300...0x36F: return []
        case 0xFF01...0xFF5E: return [Unicode.Scalar(UInt8(scalar.value - 0xFEE0))]
        default: return [families.first { $0.contains(scalar) }?.first ?? scalar]
        }
    }

    private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
        let properties = scalar.properties
        return properties.isAlphabetic || properties.numericType != nil || !scalar.isASCII && properties.isDiacritic
    }

    private static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool { unspaced.contains { $0.contains(scalar.value) } }
}
