/// Something that a pupil might notice about an emblem.
enum EmblemTrait: Equatable {
    case feature(Emblem.Feature)
    case innerMatches, innerHasOneMoreSide, dotsMatchSides, dotsMatchInnerSides, pointsAtCorner, pointsAwayFromCorner
    // No puzzle is about these, but they must not suggest a second answer.
    case curved(Emblem.Feature)
    case even(Emblem.Feature)
    case hasDents, innerHasMoreSides, innerHasFewerSides, isUnshaded
    case isCornerAtTop, isCornerOnLeft, pointsUpwards, pointsLeftwards
    /// How far one count or direction is ahead of another.
    case gap(Emblem.Feature, Emblem.Feature)

    static let all: [EmblemTrait] =
        Emblem.Feature.allCases.map { .feature($0) } + [
            .innerMatches, .innerHasOneMoreSide, .dotsMatchSides, .dotsMatchInnerSides, .pointsAtCorner,
            .pointsAwayFromCorner, .curved(.outline), .curved(.inner), .even(.outline), .even(.inner), .even(.dots),
            .even(.arrow), .hasDents, .innerHasMoreSides, .innerHasFewerSides, .isUnshaded, .isCornerAtTop,
            .isCornerOnLeft, .pointsUpwards, .pointsLeftwards, .gap(.inner, .outline),
            .gap(.dots, .outline), .gap(.dots, .inner), .gap(.arrow, .corner),
        ]

    /// A feature's value, a gap's size, or 1 and 0 for whether a relation holds.
    func value(in emblem: Emblem) -> Int? {
        switch self {
        case .feature(let feature):
            return emblem[feature]
        case .gap(let first, let second):
            guard let ahead = emblem[first], let behind = emblem[second] else { return nil }
            return first == .arrow ? (ahead + 8 - 2 * behind) % 8 : ahead - (Self.sides(behind) ?? 0)
        default:
            return holds(in: emblem) ? 1 : 0
        }
    }

    /// What is true of an emblem with this trait, to follow "In each of them".
    func statement(about emblem: Emblem) -> String {
        switch self {
        case .feature(.outline): "the \(emblem[.inner] == nil ? "" : "outer ")shape is a \(emblem.word(for: .outline))"
        case .feature(.inner): "the inner shape is a \(emblem.word(for: .inner))"
        case .feature(.arrow): "the arrow points \(emblem.word(for: .arrow))"
        case .feature(.dots): "there \(emblem[.dots] == 1 ? "is" : "are") \(emblem.word(for: .dots))"
        case .feature(.corner): "the black corner is at the \(emblem.word(for: .corner))"
        case .feature(let feature): "the \(emblem[.inner] == nil ? "" : "outer ")shape is \(emblem.word(for: feature))"
        case .innerMatches: "the inner shape is the same as the outer shape"
        case .innerHasOneMoreSide: "the inner shape has one more side than the outer shape"
        case .dotsMatchSides: "there is one dot for each side of the \(emblem[.inner] == nil ? "" : "outer ")shape"
        case .dotsMatchInnerSides: "there is one dot for each side of the inner shape"
        case .pointsAtCorner: "the arrow points at the black corner"
        case .pointsAwayFromCorner: "the arrow points straight away from the black corner"
        default: ""
        }
    }

    private func holds(in emblem: Emblem) -> Bool {
        let (outer, inner) = (Self.sides(emblem[.outline]), Self.sides(emblem[.inner]))
        switch self {
        case .feature, .gap: return false
        case .innerMatches: return inner != nil && inner == outer
        case .innerHasOneMoreSide: return inner != nil && inner == outer.map { $0 + 1 }
        case .dotsMatchSides: return outer != nil && emblem[.dots] == outer
        case .dotsMatchInnerSides: return inner != nil && emblem[.dots] == inner
        case .pointsAtCorner: return emblem[.arrow] != nil && emblem[.arrow] == emblem[.corner].map { ($0 * 2 + 7) % 8 }
        case .pointsAwayFromCorner:
            return emblem[.arrow] != nil && emblem[.arrow] == emblem[.corner].map { ($0 * 2 + 3) % 8 }
        case .curved(let feature): return emblem[feature] == 0
        case .even(.outline): return (outer ?? 1) % 2 == 0
        case .even(let feature): return (emblem[feature] ?? 1) % 2 == 0
        case .hasDents: return (outer ?? 0) > 6
        case .innerHasMoreSides: return inner != nil && (inner ?? 0) > (outer ?? 0)
        case .innerHasFewerSides: return inner != nil && (inner ?? 0) < (outer ?? 0)
        case .isUnshaded: return emblem[.shading] == 0
        case .isCornerAtTop: return emblem[.corner] == 0 || emblem[.corner] == 1
        case .isCornerOnLeft: return emblem[.corner] == 0 || emblem[.corner] == 3
        case .pointsUpwards: return ((emblem[.arrow] ?? 4) + 1) % 8 < 3
        case .pointsLeftwards: return (emblem[.arrow] ?? 0) > 4
        }
    }

    private static func sides(_ shape: Int?) -> Int? { shape == 1 ? 10 : shape == 2 ? 12 : shape }
}

/// Traits that some emblems share, and the family in which they are hidden.
struct EmblemLikeness {
    let traits: [EmblemTrait]
    let family: Emblem.Family

    init(_ traits: [EmblemTrait], _ family: Emblem.Family) {
        self.traits = traits
        self.family = family
    }

    /// One feature, among few others.
    static let simple = [
        Self([.feature(.shading)], .plain.keeping([.outline, .shading, .size])),
        Self([.feature(.outline)], .plain.keeping([.outline, .shading, .size])),
        Self([.feature(.dots)], .plain.keeping([.outline, .shading, .dots])),
        Self([.feature(.arrow)], .arrows.keeping([.arrow, .shading, .dots])),
        Self([.feature(.inner)], .nested.keeping([.outline, .inner, .shading])),
    ]

    /// One feature in a busy picture, or a link between two that is easy to see.
    static let busy = [
        Self([.innerMatches], .nested.keeping([.outline, .inner, .shading])),
        Self([.pointsAtCorner], .arrows.keeping([.arrow, .shading, .corner])),
        Self([.feature(.corner)], .plain), Self([.feature(.inner)], .nested), Self([.feature(.dots)], .nested),
    ]

    /// A link between two features that takes counting or a second look.
    static let linked = [
        Self([.dotsMatchSides], .polygons([.outline, .shading, .dots, .corner])),
        Self([.dotsMatchInnerSides], .polygons([.outline, .inner, .shading, .dots])),
        Self([.innerHasOneMoreSide], .polygons([.outline, .inner, .shading, .corner])),
        Self([.pointsAwayFromCorner], .arrows),
    ]

    /// A random emblem of the family that passes a test.
    func emblem(_ dice: inout Dice, where fits: (Emblem) -> Bool) -> Emblem? {
        for _ in 0..<200 {
            let emblem = family.emblem(&dice)
            if fits(emblem) { return emblem }
        }
        return nil
    }

    /// An emblem in which every relation holds. Its features set the values that the others must share.
    func model(_ dice: inout Dice) -> Emblem? {
        emblem(&dice) { emblem in
            traits.allSatisfy { if case .feature = $0 { true } else { $0.value(in: emblem) == 1 } }
        }
    }

    func misses(_ emblem: Emblem, from model: Emblem) -> Int {
        traits.count { $0.value(in: emblem) != $0.value(in: model) }
    }
}
