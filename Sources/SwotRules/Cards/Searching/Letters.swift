/// The characters that one step of a pattern accepts.
struct Letters {
    enum Kind {
        case digit, word, space, letter

        func has(_ scalar: Unicode.Scalar) -> Bool {
            switch self {
            case .digit: scalar.category == .digit
            case .word: scalar == "_" || scalar.category.rawValue <= Unicode.Scalar.Category.digit.rawValue
            case .space: scalar.isBlank
            case .letter: scalar.category == .letter
            }
        }
    }

    var ranges: [ClosedRange<UInt32>] = []
    var kinds: [(kind: Kind, isWanted: Bool)] = []
    var isNegated = false
    var ignoresCase = false

    mutating func add(_ first: Unicode.Scalar, through last: Unicode.Scalar) {
        ranges.append(first.value...last.value)
        let (low, high) = (first.small.value, last.small.value)
        let areCapitals = low != first.value && high != last.value && low <= high
        if ignoresCase, areCapitals { ranges.append(low...high) }
    }

    func has(_ scalar: Unicode.Scalar) -> Bool {
        let small = ignoresCase ? scalar.small : scalar
        let isListed =
            ranges.contains { $0.contains(scalar.value) || $0.contains(small.value) }
            || kinds.contains { $0.kind.has(scalar) == $0.isWanted }
        return isListed != isNegated
    }
}

extension Unicode.Scalar {
    /// The same as `lower`, without asking the tables about the East Asian scripts, which have no capitals.
    var small: Unicode.Scalar { (0x2E80..<0xA640).contains(value) || (0xAC00..<0xFF00).contains(value) ? self : lower }
}
