/// A trait that some emblems share, and the family in which it is hidden.
struct EmblemRule {
    let trait: EmblemTrait
    let family: Emblem.Family
    /// What the trait comes to. ``settled(_:)`` chooses it for a rule about one feature.
    private(set) var value: Int

    private init(_ feature: Emblem.Feature, _ family: Emblem.Family, _ kind: EmblemTrait.Kind = .value) {
        (trait, self.family, value) = (EmblemTrait(kind, feature), family, 0)
    }

    /// A link between two features, among two others that do not matter.
    private init(_ kind: EmblemTrait.Kind, _ first: Emblem.Feature, _ second: Emblem.Feature, _ value: Int) {
        (trait, self.value) = (EmblemTrait(kind, first, second), value)
        switch first {
        case .arrow: family = .arrows
        case .place: family = .ring
        default: family = .polygons([first, second, .shading, second == .inner ? .outline : .corner])
        }
    }

    static func all(at level: Difficulty) -> [EmblemRule] { level.choose(simple, middling, linked) }

    private static let simple: [EmblemRule] = [
        Self(.shading, .arrows), Self(.shading, .crowd), Self(.outline, .plain), Self(.outline, .ring),
        Self(.dots, .plain), Self(.arrow, .arrows), Self(.inner, .lined), Self(.line, .lined), Self(.place, .ring),
        Self(.copies, .crowd),
    ]

    private static let middling: [EmblemRule] = [
        Self(.gap, .inner, .outline, 0), Self(.gap, .arrow, .corner, 0), Self(.gap, .place, .corner, 0),
        Self(.gap, .dots, .outline, 0), Self(.gap, .place, .corner, 4), Self(.corner, .nested), Self(.inner, .nested),
        Self(.gap, .arrow, .corner, 4), Self(.copies, .crowd, .even),
    ]

    private static let linked: [EmblemRule] = [
        Self(.gap, .dots, .inner, 0), Self(.gap, .dots, .inner, -1), Self(.gap, .dots, .outline, -1),
        Self(.gap, .dots, .outline, 1), Self(.gap, .dots, .outline, -2), Self(.gap, .inner, .outline, 1),
        Self(.gap, .inner, .outline, -1), Self(.gap, .copies, .outline, 0), Self(.gap, .copies, .outline, -1),
        Self(.gap, .arrow, .corner, 2), Self(.gap, .arrow, .corner, 6),
        Self(.gap, .place, .corner, 2), Self(.gap, .place, .corner, 6), Self(.total, .inner, .outline, 9),
        Self(.total, .dots, .outline, 8), Self(.total, .dots, .inner, 7), Self(.more, .inner, .outline, 1),
    ]

    private var isLink: Bool { trait.first != trait.second }
    /// The features that the rule says nothing about.
    var free: [Emblem.Feature] { family.features.filter { $0 != trait.first && $0 != trait.second } }

    func settled(_ dice: inout Dice) -> EmblemRule {
        var rule = self
        if !isLink { rule.value = trait.value(in: family.emblem(&dice)) }
        return rule
    }

    /// A random emblem that follows the rule.
    func example(_ dice: inout Dice) -> Emblem {
        var emblem = family.emblem(&dice)
        let (firsts, seconds) = (family.values(of: trait.first), family.values(of: trait.second))
        while trait.value(in: emblem) != value {
            emblem[trait.first] = dice.pick(firsts)
            emblem[trait.second] = dice.pick(seconds)
        }
        return emblem
    }

    /// The emblem with one feature changed to break the rule. In a link, it takes a value that others may have.
    func broken(_ emblem: Emblem, _ dice: inout Dice) -> Emblem? {
        for _ in 0..<12 {
            let feature = dice.oneIn(2) ? trait.first : trait.second
            let changed = emblem.with(feature, (isLink ? example(&dice) : family.emblem(&dice))[feature])
            if trait.value(in: changed) != value { return changed }
        }
        return nil
    }
}

extension EmblemRule {
    var skill: String {
        switch trait.kind {
        case .value: trait.first == .dots || trait.first == .copies ? "same-number" : "same-feature"
        case .even: "odd-or-even"
        case .total: "same-total"
        default: trait.second == .corner ? "direction" : trait.first == .inner ? "inner-and-outer" : "count-and-sides"
        }
    }

    /// What to look at, to follow "Check".
    var subject: String {
        isLink ? "the \(name(trait.first)) and the \(name(trait.second))" : "the " + trait.first.name
    }

    /// Nudges from ruling a feature out to naming what matters.
    var hints: [String] {
        let last =
            switch trait.kind {
            case .value: "Look at \(subject) in each picture."
            case .even: "Count the \(trait.first.thing)s in each picture. Think about odd and even."
            case .total: "In each picture, add \(subject)."
            default: "In each picture, compare \(subject)."
            }
        let kind = isLink ? "The rule links two things in the same picture." : "The rule is about just one thing."
        return ["\(kind) The \(free[0].name) does not matter.", last]
    }

    /// What is true of an emblem that follows the rule.
    func statement(about emblem: Emblem) -> String {
        let (first, word) = (name(trait.first), emblem.word(for: trait.first))
        switch (trait.kind, trait.first) {
        case (.value, .arrow): return "the arrow points " + word
        case (.value, .dots), (.value, .copies): return "\(subject) is \(value)"
        case (.value, .outline), (.value, .inner): return "\(subject) is a \(word)"
        case (.value, .corner): return "\(subject) is at the \(word)"
        case (.value, .place): return "the shape is at the \(word) of the ring"
        case (.value, _): return "\(subject) is \(word)"
        case (.even, _): return "\(subject) is \(value == 1 ? "even" : "odd")"
        case (.total, _): return "\(subject) add up to \(value)"
        case (.more, _): return "the inner shape has more sides than the outer shape"
        case (_, .arrow), (_, .place):
            let turn = "a quarter turn \(value == 2 ? "clockwise" : "anticlockwise") from"
            let ways = trait.first == .arrow ? ["at", turn, "straight away from"] : ["next to", turn, "opposite"]
            let way = ways[value == 6 ? 1 : value / 2]
            return "the \(trait.first == .arrow ? "arrow points" : "shape is") \(way) the black corner"
        default:
            let gap = value == 0 ? "the same as" : "\(abs(value)) \(value > 0 ? "more" : "less") than"
            return "the \(first) is \(gap) the \(name(trait.second))"
        }
    }

    private func name(_ feature: Emblem.Feature) -> String {
        switch feature {
        case .inner: "number of inner sides"
        case .outline where trait.first == .copies: "number of sides on each"
        case .outline: trait.first == .inner ? "number of outer sides" : "number of sides"
        default: feature.name
        }
    }
}
