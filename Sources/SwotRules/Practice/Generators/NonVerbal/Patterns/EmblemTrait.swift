/// Something that a pupil might notice about an emblem: about one feature, or about two together.
struct EmblemTrait {
    enum Kind {
        case value, even
        /// How far one count or direction is ahead of another.
        case gap
        case total, more
        // No puzzle is about these, but they must not suggest a second answer.
        case equal, fewer, zero, dented, upper, left
    }

    let kind: Kind
    let first: Emblem.Feature
    let second: Emblem.Feature

    init(_ kind: Kind, _ first: Emblem.Feature, _ second: Emblem.Feature? = nil) {
        (self.kind, self.first, self.second) = (kind, first, second ?? first)
    }

    /// All that can be noticed about emblems with these features.
    static func all(about features: [Emblem.Feature]) -> [EmblemTrait] {
        var traits: [EmblemTrait] = []
        for feature in features {
            let kinds: [Kind] =
                switch feature {
                case .outline, .inner: [.value, .even, .zero, .dented]
                case .arrow, .place, .corner: [.value, .even, .upper, .left]
                case .dots, .copies: [.value, .even]
                case .shading: [.value, .zero]
                case .size, .line: [.value]
                }
            traits += kinds.map { Self($0, feature) }
        }
        let pairs: [(Emblem.Feature, Emblem.Feature)] = [
            (.inner, .outline), (.dots, .outline), (.dots, .inner), (.copies, .outline), (.arrow, .corner),
            (.place, .corner),
        ]
        for (first, second) in pairs where features.contains(first) && features.contains(second) {
            let kinds: [Kind] = second == .corner ? [.gap] : [.gap, .total, .more, .equal, .fewer]
            traits += kinds.map { Self($0, first, second) }
        }
        return traits
    }

    /// A number, or 1 and 0 for whether something holds.
    func value(in emblem: Emblem) -> Int {
        let (a, b) = (Self.measure(first, in: emblem), Self.measure(second, in: emblem))
        switch kind {
        case .value: return a
        case .gap: return second == .corner ? (a + 8 - b) % 8 : a - b
        case .total: return a + b
        case .even: return 1 - a % 2
        case .more: return a > b ? 1 : 0
        case .equal: return a == b ? 1 : 0
        case .fewer: return a < b ? 1 : 0
        case .zero: return a == 0 ? 1 : 0
        case .dented: return a > 6 ? 1 : 0
        case .upper: return (a + 1) % 8 < 3 ? 1 : 0
        case .left: return a > 4 ? 1 : 0
        }
    }

    /// A shape's sides, a corner's direction in eighths of a turn, or else the feature's own value.
    private static func measure(_ feature: Emblem.Feature, in emblem: Emblem) -> Int {
        let value = emblem[feature] ?? 0
        switch feature {
        case .outline, .inner: return value == 1 ? 10 : value == 2 ? 12 : value
        case .corner: return (value * 2 + 7) % 8
        default: return value
        }
    }
}
