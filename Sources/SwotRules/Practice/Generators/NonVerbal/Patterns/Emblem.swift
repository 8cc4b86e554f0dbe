/// A framed picture made of a few features, each of which a puzzle can vary by itself.
struct Emblem: Equatable {
    enum Feature: Int, CaseIterable {
        /// 0 is a circle, 1 a star and 2 a cross. Higher values count a regular polygon's sides.
        case outline
        /// An arrow in place of the outline, in eighths of a turn clockwise from straight up.
        case arrow
        case shading
        case size
        /// A small shape inside the outline, numbered in the same way.
        case inner
        case dots
        /// A mark in one corner of the frame, clockwise from the top left.
        case corner

        var name: String {
            ["main shape", "arrow's direction", "shading", "size", "inner shape", "number of dots", "black corner"][
                rawValue]
        }

        func word(for value: Int) -> String {
            switch self {
            case .outline, .inner: ["circle", "star", "cross", "triangle", "square", "pentagon", "hexagon"][value]
            case .arrow:
                ["up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left"][value]
            case .shading: ["white", "grey", "striped", "black"][value]
            case .size: ["large", "small"][value]
            case .dots: value == 1 ? "1 dot" : "\(value) dots"
            case .corner: ["top left", "top right", "bottom right", "bottom left"][value]
            }
        }
    }

    /// Features that can be drawn together.
    struct Family {
        let features: [Feature]
        private let shapes: [Int]

        static let plain = Family(features: [.outline, .shading, .size, .dots, .corner], shapes: Array(0...6))
        /// A star or a cross has no room for a shape inside it.
        static let nested = Family(features: [.outline, .inner, .shading, .dots, .corner], shapes: [0, 3, 4, 5, 6])
        static let arrows = Family(features: [.arrow, .shading, .dots, .corner], shapes: [])
        static let all = [plain, nested, arrows]

        /// Only shapes whose sides are easy to count.
        static func polygons(_ features: [Feature]) -> Family { Family(features: features, shapes: [3, 4, 5, 6]) }

        func keeping(_ features: [Feature]) -> Family { Family(features: features, shapes: shapes) }

        /// The family without the dots or the corner, unless the puzzle uses them.
        func trimmed(to used: [Feature]) -> Family {
            keeping(features.filter { used.contains($0) || ($0 != .dots && $0 != .corner) })
        }

        func values(of feature: Feature) -> [Int] {
            switch feature {
            case .outline, .inner: shapes
            case .arrow: Array(0...7)
            case .shading, .corner: [0, 1, 2, 3]
            case .size: [0, 1]
            case .dots: Array(1...6)
            }
        }

        func emblem(_ dice: inout Dice) -> Emblem {
            var emblem = Emblem()
            for feature in features { emblem[feature] = dice.pick(values(of: feature)) }
            return emblem
        }

        /// The same, at full size, since a small shape is harder to see and should be small for a reason.
        func largeEmblem(_ dice: inout Dice) -> Emblem {
            keeping(features.filter { $0 != .size }).emblem(&dice)
        }
    }

    /// Four bits for each feature, holding its value plus one, or zero when it is absent.
    private var bits: UInt32 = 0

    subscript(feature: Feature) -> Int? {
        get {
            let stored = Int(bits >> (4 * feature.rawValue) & 15)
            return stored == 0 ? (feature == .size ? 0 : nil) : stored - 1
        }
        set {
            // Large is the same as having no size, so that emblems that look the same are equal.
            let stored = feature == .size && newValue == 0 ? 0 : UInt32((newValue ?? -1) + 1)
            bits = bits & ~(15 << (4 * feature.rawValue)) | stored << (4 * feature.rawValue)
        }
    }

    func with(_ feature: Feature, _ value: Int?) -> Emblem {
        var changed = self
        changed[feature] = value
        return changed
    }

    func word(for feature: Feature) -> String { self[feature].map(feature.word) ?? "" }

    /// A choice between this emblem and mixtures of right and wrong values of some features.
    ///
    /// All mixtures are equally likely, so the commonest value among the options is no clue. Wrong values come
    /// first from the emblems on show, since copying one of those is the usual slip.
    func choice(varying features: [Feature], of family: Family, shown: [Emblem], dice: inout Dice) -> Answer? {
        let spare = dice.shuffled(family.features.filter { !features.contains($0) && self[$0] != nil })
        let varied = features + spare.prefix(max(0, 2 - features.count))
        var mixtures = [self]
        for feature in varied {
            var values: [Int] = []
            let candidates = dice.shuffled(shown.compactMap { $0[feature] }) + dice.shuffled(family.values(of: feature))
            for value in candidates where value != self[feature] && !values.contains(value) { values.append(value) }
            let wanted = varied.count == 2 && mixtures.count < 3 ? 2 : 1
            mixtures += values.prefix(wanted).flatMap { value in mixtures.map { $0.with(feature, value) } }
        }
        return .pictures(right: self, wrong: dice.shuffled(mixtures), dice: &dice) { $0.figure }
    }
}
