extension String {
    /// The text without white space at either end.
    public var trimmed: String {
        var scalars = unicodeScalars[...]
        while let first = scalars.first, first.isBlank { scalars.removeFirst() }
        while let last = scalars.last, last.isBlank { scalars.removeLast() }
        return String(scalars)
    }

    /// The text with a space for each control character.
    package var printable: String {
        guard utf8.contains(where: { $0 < 32 }) else { return self }
        return String(decoding: utf8.map { Swift.max($0, 32) }, as: UTF8.self)
    }

    /// The text in lower case with single spaces, for telling whether two entries say the same.
    public var folded: String {
        lowercased().unicodeScalars.split { $0.isBlank }.map { String($0) }.joined(separator: " ")
    }

    /// Whether the text holds these exact bytes. Embedded Swift has no `contains(String)`.
    public func holds(_ part: String) -> Bool { pieces(between: part).count > 1 }

    /// Whether the text starts with these exact bytes.
    @inline(never) func opens(with start: String) -> Bool { utf8.starts(with: start.utf8) }

    /// The pieces between each occurrence of a separator, empty ones included.
    public func pieces(between separator: String) -> [String] {
        let bytes = Array(utf8)
        let mark = Array(separator.utf8)
        guard let first = mark.first else { return [self] }
        var pieces: [String] = []
        var start = 0
        var index = 0
        while index < bytes.count {
            #if !hasFeature(Embedded)
                // Readers of big files spend their time here. A device does without, to keep its first load small.
                bytes.withUnsafeBufferPointer { all in
                    guard let byte = all.baseAddress, case let count = all.count else { return }
                    while index < count, byte[index] != first { index += 1 }
                }
                guard index < bytes.count else { break }
            #endif
            if bytes[index] == first, bytes[index...].starts(with: mark) {
                pieces.append(String(decoding: bytes[start..<index], as: UTF8.self))
                index += mark.count
                start = index
            } else {
                index += 1
            }
        }
        return pieces + [String(decoding: bytes[start...], as: UTF8.self)]
    }

    /// The text with every occurrence of one part swapped for another.
    public func swapping(_ part: String, for replacement: String) -> String {
        pieces(between: part).joined(separator: replacement)
    }
}

extension Unicode.Scalar {
    /// White space, including the no-break and zero-width kinds that come with pasted text.
    public var isBlank: Bool {
        switch value {
        case 9...13, 32, 0x85, 0xA0, 0x2000...0x200B, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF: true
        default: false
        }
    }
}

extension Unicode.Scalar {
    /// A to Z in either case.
    public var isASCIILetter: Bool { (97...122).contains(value | 32) }

    /// 0 to 9.
    public var isASCIIDigit: Bool { (48...57).contains(value) }
}
