/// A framed picture made of a few features, each of which a puzzle can vary by itself.
struct Emblem: Equatable {
    enum Feature: Int, CaseIterable {
        /// One of the ``SimpleShape``s.
        case outline
        /// An arrow in place of the outline, in eighths of a turn clockwise from straight up.
        case arrow
        case shading
        case size
        /// A small shape inside the outline.
        case inner
        case dots
        /// A mark in one corner of the frame, clockwise from the top left.
        case corner
        /// How many times the outline is drawn.
        case copies
        /// Where the outline sits on a ring, numbered like the arrow.
        case place
        /// The kind of line that draws the outline.
        case line

        private static let names = [
            "main shape", "arrow direction", "shading", "size", "inner shape", "number of dots", "black corner",
            "number of shapes", "place on the ring", "kind of line",
        ]
        private static let directions = [
            "up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left",
        ]

        var name: String { Self.names[rawValue] }
        /// What a count counts, or what a direction belongs to.
        var thing: String { self == .dots ? "dot" : self == .arrow ? "arrow" : "shape" }

        func word(for value: Int) -> String {
            switch self {
            case .outline, .inner: SimpleShape.names[value]
            case .arrow: Self.directions[value]
            case .shading: SimpleShape.shadings[value]
            case .size: value == 0 ? "large" : "small"
            case .dots, .copies: "\(value, counting: thing)"
            case .corner: SimpleShape.places[(value * 2 + 7) % 8]
            case .place: SimpleShape.places[value]
            case .line: LineStyle.names[value]
            }
        }

        /// A turn by some eighths, which are negative for anticlockwise.
        func turn(_ eighths: Int) -> String {
            let way = eighths > 0 ? "clockwise" : "anticlockwise"
            return self == .arrow ? "\(abs(eighths) * 45)° \(way)" : "\(abs(eighths), counting: "place") \(way)"
        }
    }

    /// Features that can be drawn together. The first is the one that marks the family out.
    struct Family {
        let features: [Feature]
        private let shapes: [Int]

        static let plain = Family(features: [.outline, .shading, .size, .dots, .corner], shapes: Array(0...6))
        /// A star or a cross has no room for a shape inside it.
        static let nested = Family(features: [.outline, .inner, .shading, .dots, .corner], shapes: [0, 3, 4, 5, 6])
        static let arrows = Family(features: [.arrow, .shading, .dots, .corner], shapes: [])
        static let crowd = Family(features: [.copies, .outline, .shading, .corner], shapes: [0, 1, 2, 3, 4])
        static let ring = Family(features: [.place, .outline, .shading, .corner], shapes: [0, 1, 2, 3, 4])
        static let lined = Family(features: [.line, .outline, .inner, .dots], shapes: [0, 3, 4, 5, 6])
        static let all = [plain, nested, arrows, crowd, ring, lined]

        /// Only shapes whose sides are easy to count.
        static func polygons(_ features: [Feature]) -> Family { Family(features: features, shapes: [3, 4, 5, 6]) }

        /// The family without the dots or the corner, unless the puzzle uses them.
        func trimmed(to used: [Feature]) -> Family {
            Family(features: features.filter { used.contains($0) || ($0 != .dots && $0 != .corner) }, shapes: shapes)
        }

        /// Some features to change, among them the one that marks the family out unless that is only its outline.
        func changing(_ count: Int, except barred: Feature? = nil, _ dice: inout Dice) -> [Feature] {
            let lead = features[0] == .outline ? [] : [features[0]]
            return lead + dice.pick(count - lead.count, from: features.filter { $0 != barred && !lead.contains($0) })
        }

        func values(of feature: Feature) -> [Int] {
            switch feature {
            case .outline, .inner: shapes
            case .arrow, .place: [0, 1, 2, 3, 4, 5, 6, 7]
            case .shading, .corner: [0, 1, 2, 3]
            case .size: [0, 1]
            case .line: [0, 1, 2]
            case .dots, .copies: [1, 2, 3, 4, 5, 6]
            }
        }

        /// It is at full size, since a small shape is harder to see and should be small for a reason.
        func emblem(_ dice: inout Dice) -> Emblem {
            var emblem = Emblem()
            for feature in features where feature != .size { emblem[feature] = dice.pick(values(of: feature)) }
            return emblem
        }
    }

    /// Four bits for each feature, holding its value plus one, or zero when it is absent.
    private var bits: UInt64 = 0

    subscript(feature: Feature) -> Int? {
        get {
            let stored = Int(bits >> UInt64(4 * feature.rawValue) & 15)
            return stored == 0 ? (feature == .size ? 0 : nil) : stored - 1
        }
        set {
            // Large is the same as having no size, so that emblems that look the same are equal.
            let stored = feature == .size && newValue == 0 ? 0 : UInt64((newValue ?? -1) + 1)
            let shift = UInt64(4 * feature.rawValue)
            bits = bits & ~(15 << shift) | stored << shift
        }
    }

    func with(_ feature: Feature, _ value: Int?) -> Emblem {
        var changed = self
        changed[feature] = value
        return changed
    }

    func word(for feature: Feature) -> String { self[feature].map(feature.word) ?? "" }
}
