extension Markup {
    /// Reads `[latex]…[/latex]`, which Anki draws once as a picture that it names after the source's SHA-1.
    func latex(at start: Int) -> (picture: String, source: String, end: Int)? {
        guard has("[latex]", at: start), let close = self[start...].prefix(5000).find("[/latex]", from: start) else {
            return nil
        }
        var (text, rest): (Markup, Markup) = ([], self[start + 7..<close])
        while let open = rest.find("<", from: rest.startIndex), let end = rest.find(">", from: open) {
            text += rest[..<open]
            if rest.has("<br", at: open) || rest.has("<div>", at: open) { text.append(10) }
            rest = rest[(end + 1)...]
        }
        let source = HTMLEntity.decoding(text + rest)
        return ("latex-" + Hex.text(of: Self.sha1(Array(source.utf8))) + ".png", source, close + 8)
    }

    /// FIPS 180-4. It only names a file here, and a device has no library that would do it at once.
    private static func sha1(_ message: [UInt8]) -> [UInt8] {
        func turned(_ word: UInt32, by count: UInt32) -> UInt32 { word << count | word >> (32 - count) }
        var bytes = message + [0x80]
        while bytes.count % 64 != 56 { bytes.append(0) }
        for place in 0..<8 { bytes.append(UInt8(truncatingIfNeeded: (UInt64(message.count) * 8) >> (56 - 8 * place))) }
        var state: [UInt32] = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476, 0xC3D2_E1F0]
        for block in stride(from: 0, to: bytes.count, by: 64) {
            var words: [UInt32] = (0..<16).map {
                bytes[(block + 4 * $0)...].prefix(4).reduce(0) { $0 << 8 | UInt32($1) }
            }
            for step in 16..<80 {
                words.append(turned(words[step - 3] ^ words[step - 8] ^ words[step - 14] ^ words[step - 16], by: 1))
            }
            var (a, b, c, d, e) = (state[0], state[1], state[2], state[3], state[4])
            for step in 0..<80 {
                let mixed: UInt32 =
                    switch step / 20 {
                    case 0: (b & c | ~b & d) &+ 0x5A82_7999
                    case 1: (b ^ c ^ d) &+ 0x6ED9_EBA1
                    case 2: (b & c | d & (b | c)) &+ 0x8F1B_BCDC
                    default: (b ^ c ^ d) &+ 0xCA62_C1D6
                    }
                (a, b, c, d, e) = (turned(a, by: 5) &+ mixed &+ e &+ words[step], a, turned(b, by: 30), c, d)
            }
            for (place, word) in [a, b, c, d, e].enumerated() { state[place] &+= word }
        }
        return state.flatMap { word in
            [24, 16, 8, 0].map { (shift: UInt32) in UInt8(truncatingIfNeeded: word >> shift) }
        }
    }
}
