// Frozen. See Released.swift.

extension Generator {
    static let nonVerbal: [Generator] = [
        OddShapeQuestions.generator, ShapeSeriesQuestions.generator, ShapeAnalogyQuestions.generator,
        ShapeMatrixQuestions.generator, ShapeCodeQuestions.generator, MostAlikeQuestions.generator,
        RotationQuestions.generator, ReflectionQuestions.generator, PaperFoldingQuestions.generator,
        CubeNetQuestions.generator, HiddenShapeQuestions.generator,
    ]
}

extension Answer {
    static func pictures<Subject: Equatable>(
        right: Subject, wrong: [Subject], dice: inout Dice, draw: (Subject) -> Figure
    ) -> Answer? {
        var others: [Subject] = []
        for subject in wrong where others.count < optionCount - 1 && subject != right && !others.contains(subject) {
            others.append(subject)
        }
        return choice(right: .figure(draw(right)), wrong: others.map { .figure(draw($0)) }, dice: &dice)
    }
}

extension Recipe {
    func variety<Variety>(of varieties: [Variety]) -> Variety {
        var dice = Dice(seed: UInt64(seed))
        return dice.pick(varieties)
    }
}

struct Emblem: Equatable {
    enum Feature: Int, CaseIterable {
        case outline
        case arrow
        case shading
        case size
        case inner
        case dots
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

    struct Family {
        let features: [Feature]
        private let shapes: [Int]

        static let plain = Family(features: [.outline, .shading, .size, .dots, .corner], shapes: Array(0...6))
        static let nested = Family(features: [.outline, .inner, .shading, .dots, .corner], shapes: [0, 3, 4, 5, 6])
        static let arrows = Family(features: [.arrow, .shading, .dots, .corner], shapes: [])
        static let all = [plain, nested, arrows]

        static func polygons(_ features: [Feature]) -> Family { Family(features: features, shapes: [3, 4, 5, 6]) }

        func keeping(_ features: [Feature]) -> Family { Family(features: features, shapes: shapes) }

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

        func largeEmblem(_ dice: inout Dice) -> Emblem {
            keeping(features.filter { $0 != .size }).emblem(&dice)
        }
    }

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

extension Emblem {
    var figure: Figure { sketch.figure("A box with \(description).") }

    var description: String {
        var text = "a \(self[.size] == 1 ? "small " : "")\(Feature.shading.word(for: self[.shading] ?? 0)) "
        text += self[.arrow] == nil ? word(for: .outline) : "arrow pointing " + word(for: .arrow)
        if self[.inner] != nil { text += " around a small white " + word(for: .inner) }
        var parts = [text]
        if self[.dots] != nil { parts.append(word(for: .dots)) }
        if self[.corner] != nil { parts.append("a black corner at the " + word(for: .corner)) }
        return "\(inProse: parts)"
    }

    var sketch: Sketch {
        var sketch = Self.frame
        let fills: [Sketch.Fill] = [.white, .grey, .striped, .black]
        let fill = fills[self[.shading] ?? 0]
        var centre = SketchPoint(50, self[.dots] == nil ? 50 : 44)
        if let arrow = self[.arrow] {
            let corners = [(0, -31), (19, -7), (8, -7), (8, 29), (-8, 29), (-8, -7), (-19, -7)]
            sketch.polygon(corners.map { centre + SketchPoint($0, $1).turned(arrow * 45) }, fill: fill)
        } else if let outline = self[.outline] {
            let radius = self[.size] == 1 ? 17 : 32
            // A triangle's centre is a third of the way up, so it must be lowered to look central.
            if outline == 3 { centre = centre + SketchPoint(0, radius / 4 + 1) }
            Self.draw(outline, on: &sketch, at: centre, radius: radius, fill: fill)
        }
        if let inner = self[.inner] { Self.draw(inner, on: &sketch, at: centre, radius: 14, fill: .white) }
        let dots = self[.dots] ?? 0
        for dot in 0..<dots {
            let x = 500 + (2 * dot + 1 - dots) * 53
            sketch.circle(SketchPoint(tenthsX: x, tenthsY: 880), radius: 4, fill: .black, pen: .lifted)
        }
        if let corner = self[.corner] {
            let corners = [(-48, -48), (-30, -48), (-48, -30)]
            sketch.polygon(
                corners.map { SketchPoint(50, 50) + SketchPoint($0, $1).turned(corner * 90) }, fill: .black, pen: .fine)
        }
        return sketch
    }

    static func panel(_ emblem: Emblem?) -> Sketch {
        if let emblem { return emblem.sketch }
        var sketch = Sketch()
        sketch.box(x: 2, y: 2, width: 96, height: 96, pen: .dashed)
        sketch.label("?", at: SketchPoint(50, 50), size: 40)
        return sketch
    }

    private static var frame: Sketch {
        var sketch = Sketch()
        sketch.box(x: 2, y: 2, width: 96, height: 96, pen: .fine)
        return sketch
    }

    private static func draw(
        _ shape: Int, on sketch: inout Sketch, at centre: SketchPoint, radius: Int, fill: Sketch.Fill
    ) {
        switch shape {
        case 0:
            sketch.circle(centre, radius: radius * 15 / 16, fill: fill)
        case 1:
            let points = (0..<10).map { centre.moved($0 % 2 == 0 ? radius + 3 : radius / 2, bearing: $0 * 36) }
            sketch.polygon(points, fill: fill)
        case 2:
            let (near, far) = (radius / 3, radius - 2)
            let arm = [SketchPoint(-near, -far), SketchPoint(near, -far), SketchPoint(near, -near)]
            sketch.polygon((0..<4).flatMap { turn in arm.map { centre + $0.turned(turn * 90) } }, fill: fill)
        default:
            // Fewer sides cover less of their circle, so they are drawn larger to look the same size.
            sketch.polygon(centre.corners(shape, radius: radius + radius * (6 - shape) / 12), fill: fill)
        }
    }
}

enum EmblemTrait: Equatable {
    case feature(Emblem.Feature)
    case innerMatches, innerHasOneMoreSide, dotsMatchSides, dotsMatchInnerSides, pointsAtCorner, pointsAwayFromCorner
    // No puzzle is about these, but they must not suggest a second answer.
    case curved(Emblem.Feature)
    case even(Emblem.Feature)
    case hasDents, innerHasMoreSides, innerHasFewerSides, isUnshaded
    case isCornerAtTop, isCornerOnLeft, pointsUpwards, pointsLeftwards
    case gap(Emblem.Feature, Emblem.Feature)

    static let all: [EmblemTrait] =
        Emblem.Feature.allCases.map { .feature($0) } + [
            .innerMatches, .innerHasOneMoreSide, .dotsMatchSides, .dotsMatchInnerSides, .pointsAtCorner,
            .pointsAwayFromCorner, .curved(.outline), .curved(.inner), .even(.outline), .even(.inner), .even(.dots),
            .even(.arrow), .hasDents, .innerHasMoreSides, .innerHasFewerSides, .isUnshaded, .isCornerAtTop,
            .isCornerOnLeft, .pointsUpwards, .pointsLeftwards, .gap(.inner, .outline),
            .gap(.dots, .outline), .gap(.dots, .inner), .gap(.arrow, .corner),
        ]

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

struct EmblemLikeness {
    let traits: [EmblemTrait]
    let family: Emblem.Family

    init(_ traits: [EmblemTrait], _ family: Emblem.Family) {
        self.traits = traits
        self.family = family
    }

    static let simple = [
        Self([.feature(.shading)], .plain.keeping([.outline, .shading, .size])),
        Self([.feature(.outline)], .plain.keeping([.outline, .shading, .size])),
        Self([.feature(.dots)], .plain.keeping([.outline, .shading, .dots])),
        Self([.feature(.arrow)], .arrows.keeping([.arrow, .shading, .dots])),
        Self([.feature(.inner)], .nested.keeping([.outline, .inner, .shading])),
    ]

    static let busy = [
        Self([.innerMatches], .nested.keeping([.outline, .inner, .shading])),
        Self([.pointsAtCorner], .arrows.keeping([.arrow, .shading, .corner])),
        Self([.feature(.corner)], .plain), Self([.feature(.inner)], .nested), Self([.feature(.dots)], .nested),
    ]

    static let linked = [
        Self([.dotsMatchSides], .polygons([.outline, .shading, .dots, .corner])),
        Self([.dotsMatchInnerSides], .polygons([.outline, .inner, .shading, .dots])),
        Self([.innerHasOneMoreSide], .polygons([.outline, .inner, .shading, .corner])),
        Self([.pointsAwayFromCorner], .arrows),
    ]

    func emblem(_ dice: inout Dice, where fits: (Emblem) -> Bool) -> Emblem? {
        for _ in 0..<200 {
            let emblem = family.emblem(&dice)
            if fits(emblem) { return emblem }
        }
        return nil
    }

    func model(_ dice: inout Dice) -> Emblem? {
        emblem(&dice) { emblem in
            traits.allSatisfy { if case .feature = $0 { true } else { $0.value(in: emblem) == 1 } }
        }
    }

    func misses(_ emblem: Emblem, from model: Emblem) -> Int {
        traits.count { $0.value(in: emblem) != $0.value(in: model) }
    }
}

enum MostAlikeQuestions {
    static let generator = Generator(
        type: "most-alike", subject: .nonverbal, make: make)

    private static let paired = [
        EmblemLikeness([.feature(.shading), .feature(.dots)], .plain.keeping([.outline, .shading, .size, .dots])),
        EmblemLikeness([.feature(.outline), .feature(.corner)], .plain.keeping([.outline, .shading, .size, .corner])),
    ]

    private static let linkedAndPaired = [EmblemLikeness([.innerMatches, .feature(.corner)], .nested)]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let likeness = recipe.variety(
            of: recipe.difficulty.choose(
                EmblemLikeness.simple, EmblemLikeness.busy + paired, EmblemLikeness.linked + linkedAndPaired))
        guard let right = likeness.model(&dice) else { return nil }
        var shown: [Emblem] = []
        for _ in 0..<3 {
            guard
                let next = likeness.emblem(
                    &dice, where: { likeness.misses($0, from: right) == 0 && $0 != right && !shown.contains($0) })
            else { return nil }
            shown.append(next)
        }
        // Whatever the three share by chance, the answer shares too, so no other option has as good a claim.
        for trait in EmblemTrait.all where shown.allSatisfy({ trait.value(in: $0) == trait.value(in: shown[0]) }) {
            guard trait.value(in: right) == trait.value(in: shown[0]) else { return nil }
            if case .feature(let feature) = trait, likeness.family.features.contains(feature),
                !likeness.traits.contains(trait)
            {
                return nil
            }
        }
        let wrong = (0..<5).compactMap { _ in likeness.emblem(&dice) { likeness.misses($0, from: right) == 1 } }
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure }) else {
            return nil
        }
        var sketch = Sketch()
        for (index, emblem) in shown.enumerated() { sketch.place(emblem.sketch, x: index * 108, y: 0) }
        let description = "Three boxes." + shown.map { " One has \($0.description)." }.joined()
        return Question(
            prompt: "These three pictures are alike in some way.\nWhich picture belongs with them?",
            figure: sketch.figure(width: 316, description), answer: answer,
            explanation:
                "In all three, \(likeness.traits.map { $0.statement(about: right) }.joined(separator: ", and ")).\n"
                + "The only other picture like that has \(right.description).")
    }
}

enum OddShapeQuestions {
    static let generator = Generator(
        type: "odd-shape-out", subject: .nonverbal,
        make: make)

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        for _ in 0..<10 {
            if let question = attempt(&dice, recipe) { return question }
        }
        return nil
    }

    private static func attempt(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let likeness = recipe.variety(
            of: recipe.difficulty.choose(EmblemLikeness.simple, EmblemLikeness.busy, EmblemLikeness.linked))
        guard let model = likeness.model(&dice),
            let odd = likeness.emblem(&dice, where: { likeness.misses($0, from: model) == 1 })
        else { return nil }
        var emblems =
            [odd, model] + (0..<3).compactMap { _ in likeness.emblem(&dice) { likeness.misses($0, from: model) == 0 } }
        guard emblems.count == Answer.optionCount else { return nil }
        // Shading, size and corner catch the eye, so no emblem may be alone in any of them by chance.
        let isAboutCorner = likeness.traits == [.pointsAtCorner] || likeness.traits == [.pointsAwayFromCorner]
        for feature in likeness.family.features where !likeness.traits.contains(.feature(feature)) {
            guard feature == .shading || feature == .size || (feature == .corner && !isAboutCorner) else { continue }
            let values = dice.pick(2, from: likeness.family.values(of: feature))
            emblems = zip(emblems, dice.shuffled([0, 0, 0, 1, 1])).map { $0.with(feature, values[$1]) }
        }
        guard EmblemTrait.all.allSatisfy({ (loner(in: emblems, by: $0) ?? 0) == 0 }),
            let answer = Answer.pictures(right: emblems[0], wrong: emblems, dice: &dice, draw: { $0.figure })
        else { return nil }
        return Question(
            prompt: "Which picture is the odd one out?", answer: answer,
            explanation: "In four of the pictures, \(likeness.traits[0].statement(about: model)).\n"
                + "The odd one out has \(emblems[0].description).")
    }

    private static func loner(in emblems: [Emblem], by trait: EmblemTrait) -> Int? {
        let values = emblems.map { trait.value(in: $0) }
        let alone = values.indices.filter { index in values.count { $0 == values[index] } == 1 }
        return alone.count == 1 ? alone[0] : nil
    }
}

enum ShapeAnalogyQuestions {
    static let generator = Generator(
        type: "shape-analogies", subject: .nonverbal,
        make: make)

    private struct Pairs {
        var (first, second, third, fourth): (Emblem, Emblem, Emblem, Emblem)

        mutating func set(_ feature: Emblem.Feature, _ values: [Int?]) {
            (first[feature], second[feature], third[feature], fourth[feature]) = (
                values[0], values[1], values[2], values[3]
            )
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let whole = recipe.variety(of: Emblem.Family.all)
        let main = whole.features[0]
        var changing = dice.pick(recipe.difficulty.choose(1, 2, 3), from: whole.features.filter { $0 != .outline })
        guard main != .arrow || changing.contains(.arrow) else { return nil }
        let family = whole.trimmed(to: changing)
        let (top, bottom) = (family.largeEmblem(&dice), family.largeEmblem(&dice))
        guard top[main] != bottom[main] else { return nil }
        var pairs = Pairs(first: top, second: top, third: bottom, fourth: bottom)
        var steps: [String] = []
        for feature in changing {
            guard let step = change(feature, &pairs, family, &dice) else { return nil }
            steps.append(step)
        }
        if changing.contains(.inner) { changing.append(.outline) }
        let shown = [pairs.first, pairs.second, pairs.third]
        guard let answer = pairs.fourth.choice(varying: changing, of: family, shown: shown, dice: &dice) else {
            return nil
        }
        var sketch = Sketch()
        for index in 0..<4 {
            sketch.place(Emblem.panel(index < 3 ? shown[index] : nil), x: index % 2 * 150, y: index / 2 * 114)
        }
        for y in [50, 164] { sketch.arrow(from: SketchPoint(108, y), length: 34, bearing: 90) }
        let description =
            "In the top row, a box with \(shown[0].description) changes into one with \(shown[1].description). "
            + "The bottom row starts with \(shown[2].description)."
        return Question(
            prompt: "Look at how the top picture changes.\nChange the bottom picture in the same way. What do you get?",
            figure: sketch.figure(width: 250, height: 214, description), answer: answer,
            explanation: (steps + ["So the answer has \(pairs.fourth.description)."]).joined(separator: "\n"))
    }

    private static func change(
        _ feature: Emblem.Feature, _ pairs: inout Pairs, _ family: Emblem.Family, _ dice: inout Dice
    ) -> String? {
        switch feature {
        case .inner:
            let (a, b, c, d) = (pairs.first[.outline], pairs.first[.inner], pairs.third[.outline], pairs.third[.inner])
            guard a != b, c != d, b != d, a != d || b != c else { return nil }
            pairs.set(.outline, [a, b, c, d])
            pairs.set(.inner, [b, a, d, c])
            return "The inner and outer shapes swap places."
        case .dots:
            let (a, c, step) = (dice.roll(1...6), dice.roll(1...6), dice.pick([-2, -1, 1, 2]))
            let (b, d) = (a + step, c + step)
            // From 2 to 4 could be doubling as well as adding.
            guard (1...6).contains(b), (1...6).contains(d), max(a, b) % min(a, b) != 0 else { return nil }
            pairs.set(.dots, [a, b, c, d])
            return "\(abs(step) == 1 ? "One dot is" : "Two dots are") \(step > 0 ? "added" : "taken away")."
        case .arrow:
            let (a, c, step) = (pairs.first[.arrow] ?? 0, pairs.third[.arrow] ?? 0, dice.pick([-2, -1, 1, 2]))
            // A quarter turn of a sloping arrow looks just like a reflection.
            guard a % 2 == 0 || abs(step) == 1 else { return nil }
            pairs.set(.arrow, [a, (a + step + 8) % 8, c, (c + step + 8) % 8])
            return "The arrow turns \(abs(step) * 45)° \(step > 0 ? "clockwise" : "anticlockwise")."
        case .outline, .shading, .size, .corner:
            let values = dice.pick(2, from: family.values(of: feature))
            pairs.set(feature, [values[0], values[1], values[0], values[1]])
            let (from, to) = (feature.word(for: values[0]), feature.word(for: values[1]))
            return "The \(feature.name) \(feature == .corner ? "moves" : "changes") from \(from) to \(to)."
        }
    }
}

enum ShapeCodeQuestions {
    static let generator = Generator(
        type: "shape-codes", subject: .nonverbal, make: make
    )

    private static let alphabets = [["G", "H", "J"], ["K", "L", "M"], ["R", "S", "T"], ["V", "X", "Z"]]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let (letterCount, decoys, shownCount) = recipe.difficulty.choose((2, 0, 4), (2, 1, 5), (3, 1, 5))
        let whole = recipe.variety(of: Emblem.Family.all)
        let varied = dice.shuffled(
            [whole.features[0]] + dice.pick(letterCount + decoys - 1, from: Array(whole.features.dropFirst())))
        let family = whole.trimmed(to: varied)
        // The last emblem is the one to name.
        var emblems = Array(repeating: family.largeEmblem(&dice), count: shownCount + 1)
        var columns: [[Int]] = []
        for feature in varied {
            let values = dice.pick(3, from: family.values(of: feature))
            var slots = dice.shuffled((0..<shownCount).map { $0 % values.count })
            // Two features that group the pictures alike could each be what a letter means.
            guard !columns.contains(where: { groupsAlike($0, slots) }) else { return nil }
            slots.append(dice.roll(0...values.count - 1))
            emblems = zip(emblems, slots).map { $0.with(feature, values[$1]) }
            columns.append(slots)
        }
        let letters = dice.pick(letterCount, from: alphabets).map { dice.shuffled($0) }
        let codes = emblems.indices.map { index in zip(letters, columns).map { $0[$1[index]] }.joined() }
        guard codes.allSatisfy({ code in codes.count { $0 == code } == 1 }) else { return nil }
        var mixtures = [""]
        for (alphabet, slots) in zip(letters, columns) {
            let right = slots[shownCount]
            let others = dice.pick(letterCount == 2 ? 2 : 1, from: (0..<3).filter { $0 != right && slots.contains($0) })
            mixtures = ([right] + others).flatMap { slot in mixtures.map { $0 + alphabet[slot] } }
        }
        guard let answer = Answer.choice(right: codes[shownCount], wrong: dice.shuffled(mixtures), dice: &dice) else {
            return nil
        }
        let steps = letters.indices.map { place in
            let (feature, letter) = (varied[place], letters[place][columns[place][shownCount]])
            return "The \(["first", "second", "third"][place]) letter is for the \(feature.name). "
                + "\(letter) means \(emblems[shownCount].word(for: feature))."
        }
        return Question(
            prompt:
                "Each letter of a code stands for something in its picture.\nWhat is the code for the last picture?",
            figure: figure(emblems, codes: codes.dropLast() + ["?"]), answer: answer,
            explanation: (steps + ["So the code is \(codes[shownCount])."]).joined(separator: "\n"))
    }

    private static func groupsAlike(_ first: [Int], _ second: [Int]) -> Bool {
        second.indices.allSatisfy { a in (0..<a).allSatisfy { b in (first[a] == first[b]) == (second[a] == second[b]) }
        }
    }

    private static func figure(_ emblems: [Emblem], codes: [String]) -> Figure {
        var sketch = Sketch()
        var sentences: [String] = []
        for (index, emblem) in emblems.enumerated() {
            let isLast = index == emblems.count - 1
            let (x, y) = (isLast ? 216 : index % 3 * 108, index / 3 * 136)
            sketch.place(emblem.sketch, x: x, y: y)
            sketch.label(codes[index], at: SketchPoint(x + 50, y + 114), size: 22)
            sentences.append("\(isLast ? "The last picture" : codes[index]) has \(emblem.description).")
        }
        return sketch.figure(width: 316, height: 264, sentences.joined(separator: " "))
    }
}

enum ShapeMatrixQuestions {
    static let generator = Generator(
        type: "shape-matrices", subject: .nonverbal,
        make: make)

    private enum Layout {
        case rows, columns, rising, falling

        func slot(of cell: Int) -> Int {
            switch self {
            case .rows: cell / 3
            case .columns: cell % 3
            case .rising: (cell / 3 + cell % 3) % 3
            case .falling: (cell / 3 * 2 + cell % 3) % 3
            }
        }

        func rule(for feature: Emblem.Feature, needing word: String) -> String {
            switch self {
            case .rows: "The \(feature.name) stays the same along each row: \(word)."
            case .columns: "The \(feature.name) stays the same down each column: \(word)."
            case .rising, .falling:
                "The \(feature.name) has the same three choices in every row. The missing one is: \(word)."
            }
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let straight = dice.shuffled([Layout.rows, .columns])
        let slanting = dice.shuffled([Layout.rising, .falling])
        let layouts = recipe.difficulty.choose(straight, [straight[0], slanting[0]], [straight[0]] + slanting)
        let whole = recipe.variety(of: Emblem.Family.all)
        let others = dice.pick(layouts.count - 1, from: whole.features.dropFirst().filter { $0 != .size })
        let changing = dice.shuffled([whole.features[0]] + others)
        let family = whole.trimmed(to: changing)
        var grid = Array(repeating: family.largeEmblem(&dice), count: 9)
        for (feature, layout) in zip(changing, layouts) {
            let values = dice.pick(3, from: family.values(of: feature))
            for cell in grid.indices { grid[cell][feature] = values[layout.slot(of: cell)] }
        }
        let gap = recipe.difficulty == .easy ? dice.pick([2, 6, 8]) : dice.roll(0...8)
        guard let answer = grid[gap].choice(varying: changing, of: family, shown: grid, dice: &dice) else { return nil }
        var sketch = Sketch()
        var description = "A grid of three rows and three columns."
        for (cell, emblem) in grid.enumerated() {
            sketch.place(Emblem.panel(cell == gap ? nil : emblem), x: cell % 3 * 102, y: cell / 3 * 102)
            description +=
                " Row \(cell / 3 + 1), column \(cell % 3 + 1): \(cell == gap ? "empty" : emblem.description)."
        }
        let steps = zip(changing, layouts).map { $1.rule(for: $0, needing: grid[gap].word(for: $0)) }
        return Question(
            prompt: "Which picture completes the grid?", figure: sketch.figure(width: 304, height: 304, description),
            answer: answer,
            explanation: (steps + ["So the empty box needs \(grid[gap].description)."]).joined(separator: "\n"))
    }
}

enum ShapeSeriesQuestions {
    static let generator = Generator(
        type: "shape-series", subject: .nonverbal, make: make)

    private static let length = 6

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let whole = recipe.variety(of: Emblem.Family.all)
        let changing = dice.pick(level.choose(1, 2, 3), from: whole.features)
        guard whole.features[0] != .arrow || changing.contains(.arrow) else { return nil }
        let family = whole.trimmed(to: changing)
        var series = Array(repeating: family.largeEmblem(&dice), count: length)
        var steps: [String] = []
        for feature in changing {
            let (values, rule) = pattern(of: feature, in: family, level, &dice)
            series = zip(series, values).map { $0.with(feature, $1) }
            steps.append(rule)
        }
        let gap = level == .hard ? dice.roll(1...length - 1) : length - 1
        guard let answer = series[gap].choice(varying: changing, of: family, shown: series, dice: &dice) else {
            return nil
        }
        var sketch = Sketch()
        var description = "Six numbered boxes."
        for (index, emblem) in series.enumerated() {
            let (x, y) = (index % 3 * 108, index / 3 * 128)
            sketch.label("\(index + 1)", at: SketchPoint(x + 50, y + 11))
            sketch.place(Emblem.panel(index == gap ? nil : emblem), x: x, y: y + 20)
            description += " Box \(index + 1) " + (index == gap ? "is empty." : "has \(emblem.description).")
        }
        return Question(
            prompt: "The boxes follow a pattern from 1 to 6.\nWhich picture goes in box \(gap + 1)?",
            figure: sketch.figure(width: 316, height: 248, description), answer: answer,
            explanation: (steps + ["So box \(gap + 1) has \(series[gap].description)."]).joined(separator: "\n"))
    }

    private static func pattern(
        of feature: Emblem.Feature, in family: Emblem.Family, _ level: Difficulty, _ dice: inout Dice
    )
        -> (values: [Int], rule: String)
    {
        let way = dice.pick([1, -1])
        let turning = way > 0 ? "clockwise" : "anticlockwise"
        switch feature {
        case .dots:
            return (
                (0..<length).map { way > 0 ? 1 + $0 : length - $0 },
                "There is one \(way > 0 ? "more" : "fewer") dot each time."
            )
        case .arrow:
            let (start, step) = (dice.roll(40...47), dice.roll(1...(level == .hard ? 3 : 2)))
            return (
                (0..<length).map { (start + $0 * step * way) % 8 },
                "The arrow turns \(step * 45)° \(turning) each time."
            )
        case .corner:
            let start = dice.roll(8...11)
            return (
                (0..<length).map { (start + $0 * way) % 4 }, "The black corner moves one place \(turning) each time."
            )
        case .outline, .inner, .shading, .size:
            let cycle = dice.pick(level == .easy ? 3 : dice.roll(2...3), from: family.values(of: feature))
            let words = cycle.map(feature.word).joined(separator: ", ")
            return (
                (0..<length).map { cycle[$0 % cycle.count] }, "The \(feature.name) goes \(words), and then repeats."
            )
        }
    }
}

enum CubeFace: String, CaseIterable {
    case black = "the black face"
    case grey = "the grey face"
    case dot = "the black spot"
    case ring = "the ring"
    case cross = "the cross"
    case squares = "the four small squares"

    func draw(on sketch: inout Sketch, centre: SketchPoint, across: SketchPoint, down: SketchPoint) {
        // Patterns are laid out in a square that runs from −10 to 10.
        let place = { (point: SketchPoint) -> SketchPoint in
            let x = point.tenthsX * across.tenthsX + point.tenthsY * down.tenthsX
            let y = point.tenthsX * across.tenthsY + point.tenthsY * down.tenthsY
            return centre + SketchPoint(tenthsX: x / 100, tenthsY: y / 100)
        }
        let quarters = { (points: [(Int, Int)]) in
            (0..<4).map { turn in points.map { place(SketchPoint($0, $1).turned(turn * 90)) } }
        }
        sketch.polygon(
            quarters([(10, 10)]).flatMap { $0 }, fill: self == .black ? .black : self == .grey ? .grey : .white)
        switch self {
        case .black, .grey:
            break
        case .dot, .ring:
            let circle = SketchPoint(0, 0).corners(20, radius: self == .dot ? 5 : 6).map(place)
            sketch.polygon(circle, fill: self == .dot ? .black : .white)
        case .cross:
            sketch.polygon(quarters([(-2, -7), (2, -7), (2, -2)]).flatMap { $0 }, fill: .black, pen: .lifted)
        case .squares:
            for square in quarters([(2, 2), (6, 2), (6, 6), (2, 6)]) {
                sketch.polygon(square, fill: .black, pen: .lifted)
            }
        }
    }

    var figure: Figure {
        var sketch = Sketch()
        draw(on: &sketch, centre: SketchPoint(50, 50), across: SketchPoint(32, 0), down: SketchPoint(0, 32))
        return sketch.figure("A square: \(rawValue).")
    }

    static func cube(_ faces: [CubeFace]) -> Figure {
        var sketch = Sketch()
        let (right, left, down) = (SketchPoint(20, -11), SketchPoint(-20, -11), SketchPoint(0, 24))
        let corner = SketchPoint(50, 48)
        for (face, (first, second)) in zip(faces, [(right, left), (left, down), (right, down)]) {
            face.draw(on: &sketch, centre: corner + first + second, across: first, down: second)
        }
        return sketch.figure(
            "A cube with \(faces[0].rawValue) on top, \(faces[1].rawValue) on the left and \(faces[2].rawValue) on the right."
        )
    }
}

enum CubeNetQuestions {
    static let generator = Generator(
        type: "cube-nets", subject: .nonverbal,
        isSpatial: true
    ) { dice, recipe in
        switch recipe.variety(
            of: recipe.difficulty.choose([Task.opposite], [.whichNet, .whichCube, .whichCube], [.whichCube]))
        {
        case .opposite: opposite(&dice)
        case .whichNet: whichNet(&dice)
        case .whichCube: whichCube(&dice, recipe.difficulty)
        }
    }

    private enum Task {
        case opposite, whichNet, whichCube
    }

    private struct Net {
        let shape: TileShape
        let faces: [CubeFace]
        private(set) var facing = Array(repeating: 0, count: 6)

        init(_ dice: inout Dice) {
            shape = TileShape(count: 6, dice: &dice)
            faces = dice.shuffled(CubeFace.allCases)
            fold(0, out: 3, right: 1, up: 2)
        }

        var makesCube: Bool { facing.sorted() == [-3, -2, -1, 1, 2, 3] }

        func face(_ way: Int) -> CubeFace { faces[facing.firstIndex(of: way) ?? 0] }

        var pairs: [String] {
            (1...3).map { "Opposite each other: \(face($0).rawValue) and \(face(-$0).rawValue)." }
        }

        var figure: Figure {
            var sketch = Sketch()
            var description = "A net of six squares."
            for (tile, face) in zip(shape.tiles, faces) {
                let centre = SketchPoint(28 + tile.x * 48, 28 + tile.y * 48)
                face.draw(on: &sketch, centre: centre, across: SketchPoint(24, 0), down: SketchPoint(0, 24))
                description += " Row \(tile.y + 1), column \(tile.x + 1): \(face.rawValue)."
            }
            return sketch.figure(width: shape.width * 48 + 8, height: shape.height * 48 + 8, description)
        }

        private mutating func fold(_ index: Int, out: Int, right: Int, up: Int) {
            facing[index] = out
            let from = shape.tiles[index]
            for (next, tile) in shape.tiles.enumerated() where facing[next] == 0 {
                switch (tile.x - from.x, tile.y - from.y) {
                case (1, 0): fold(next, out: right, right: -out, up: up)
                case (-1, 0): fold(next, out: -right, right: out, up: up)
                case (0, -1): fold(next, out: up, right: right, up: -out)
                case (0, 1): fold(next, out: -up, right: right, up: out)
                default: break
                }
            }
        }
    }

    private static func opposite(_ dice: inout Dice) -> Question? {
        let (net, way) = (Net(&dice), dice.pick([-3, -2, -1, 1, 2, 3]))
        // A line of four makes a belt round the cube, which is the easiest kind of net to fold in the head.
        let lines = (0..<4).flatMap { line in
            [net.shape.tiles.count { $0.x == line }, net.shape.tiles.count { $0.y == line }]
        }
        guard net.makesCube, lines.contains(4) else { return nil }
        let (asked, right) = (net.face(way), net.face(-way))
        guard
            let answer = Answer.pictures(
                right: right, wrong: net.faces.filter { $0 != asked }, dice: &dice, draw: { $0.figure })
        else { return nil }
        let method =
            "In the line of four, squares with one between them end up opposite.\n"
            + "The two squares outside the line are opposite each other too."
        return Question(
            prompt: "This net is folded to make a cube.\nWhich face is opposite \(asked.rawValue)?", figure: net.figure,
            answer: answer, explanation: method + "\nSo \(asked.rawValue) and \(right.rawValue) are opposite.")
    }

    private static func whichNet(_ dice: inout Dice) -> Question? {
        // A shape only two squares wide and three or four long is too plainly not a net.
        let nets = (0..<14).map { _ in Net(&dice) }.filter { $0.shape.width * $0.shape.height >= 9 }
        var wrong: [TileShape] = []
        for net in nets
        where !net.makesCube && !(net.shape.turns + net.shape.mirrored.turns).contains(where: wrong.contains) {
            wrong.append(net.shape)
        }
        guard let right = nets.first(where: { $0.makesCube })?.shape,
            let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure(side: 18) })
        else { return nil }
        return Question(
            prompt: "Which of these nets folds to make a closed cube?", answer: answer,
            explanation: "Choose one square as the base, and fold the rest up around it.\n"
                + "Only one net covers all six faces.\nIn the others, two squares land on the same face and leave a gap."
        )
    }

    private static func whichCube(_ dice: inout Dice, _ level: Difficulty) -> Question? {
        let net = Net(&dice)
        guard net.makesCube else { return nil }
        // Up, front and right are seen as top, left and right. Each change of sign mirrors that order.
        let corners = dice.shuffled(Array(0..<8)).map { (bits: Int) -> [Int] in
            let ways = [bits & 1 == 0 ? 2 : -2, bits & 2 == 0 ? 3 : -3, bits & 4 == 0 ? 1 : -1]
            return bits.nonzeroBitCount % 2 == 0 ? ways : ways.reversed()
        }
        let mirrored = corners.dropFirst().prefix(level == .hard ? 2 : 0).map { Array($0.reversed()) }
        let clashing = corners.dropFirst(3).map { (corner: [Int]) -> [Int] in
            let ways = dice.shuffled(corner)
            return [ways[0], -ways[0], ways[1]].sorted()
        }
        var wrong = mirrored
        for ways in clashing where !wrong.contains(ways) { wrong.append(ways) }
        let views = ([corners[0]] + wrong).map { (ways: [Int]) -> [CubeFace] in
            let start = dice.roll(0...2)
            return (0..<3).map { net.face(ways[(start + $0) % 3]) }
        }
        guard let answer = Answer.pictures(right: views[0], wrong: views, dice: &dice, draw: CubeFace.cube) else {
            return nil
        }
        let names = views[0].map { $0.rawValue }
        let order = "Two other cubes have three faces that do meet, but the wrong way round."
        let steps =
            net.pairs + [
                "A cube cannot show two opposite faces at once.",
                "With \(names[0]) on top and \(names[1]) on the left, the right shows \(names[2]).",
            ]
        return Question(
            prompt: "This net is folded with the patterns on the outside.\nWhich cube can it make?", figure: net.figure,
            answer: answer, explanation: (steps + (level == .hard ? [order] : [])).joined(separator: "\n"))
    }
}

enum HiddenShapeQuestions {
    static let generator = Generator(
        type: "hidden-shape", subject: .nonverbal,
        isSpatial: true, make: make)

    private typealias Peg = PegBoard.Peg

    private static let simple = [
        [00, 22, 02], [00, 10, 32, 02], [00, 20, 31, 11], [10, 20, 31, 01], [00, 11, 13, 03], [10, 21, 22, 02, 01],
    ]
    private static let middling = [
        [00, 20, 31, 32, 02], [00, 20, 11, 22, 02], [10, 30, 12, 02, 01], [00, 10, 21, 23, 01], [00, 11, 31, 22, 02],
        [10, 20, 31, 22, 02, 01],
    ]
    private static let intricate = [
        [00, 10, 11, 21, 32, 02], [00, 20, 31, 22, 02, 11], [10, 21, 31, 13, 12, 01], [00, 11, 20, 22, 13, 02],
        [00, 20, 21, 32, 12, 11, 01], [10, 30, 21, 23, 12, 02, 01],
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let library = recipe.difficulty.choose(simple, middling, intricate)
        let poses = dice.shuffled(poses(of: dice.pick(library)))
        let (target, clutter) = (poses[0], recipe.difficulty.choose(1, 2, 3))
        let hidingPlaces = placings(of: target).compactMap { PegBoard(outline: $0) }
        let hidden = dice.pick(placings(of: target))
        guard let right = pattern(around: hidden, clutter: clutter, &dice),
            let alone = PegBoard(outline: centred(target))
        else { return nil }
        // The same shape another way round is the likeliest slip, but it would be unkind in an easy question.
        let others = (0..<6).map { _ in dice.pick(self.poses(of: dice.pick(library))) }
        let decoys = recipe.difficulty == .easy ? others.filter { !poses.contains($0) } : poses[1...2] + others
        var wrong: [PegBoard] = []
        for decoy in decoys where wrong.count < Answer.optionCount - 1 {
            guard let board = pattern(around: dice.pick(placings(of: decoy)), clutter: clutter, &dice) else { continue }
            if !hidingPlaces.contains(where: board.covers) { wrong.append(board) }
        }
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure("A pattern") })
        else { return nil }
        let start = hidden.min { ($0.y, $0.x) < ($1.y, $1.x) } ?? hidden[0]
        return Question(
            prompt: "Which pattern hides this shape?\nIt is the same size and the same way round.",
            figure: alone.figure("A shape with \(target.count) sides", filling: centred(target)), answer: answer,
            explanation:
                "In the pattern that hides it, start at the dot in row \(start.y + 1) , column \(start.x + 1).\n"
                + "That is the top of the shape. You can trace all \(target.count) sides from there.\n"
                + "In each other pattern, at least one side is missing.")
    }

    private static func poses(of digits: [Int]) -> [[Peg]] {
        (0..<8).map { (pose: Int) -> [Peg] in
            let corners = digits.map { (corner: Int) -> Peg in
                let (x, y) = (corner / 10 * (pose & 1 == 0 ? 1 : -1), corner % 10 * (pose & 2 == 0 ? 1 : -1))
                return pose & 4 == 0 ? Peg(x: x, y: y) : Peg(x: y, y: x)
            }
            let origin = Peg(x: corners.map { $0.x }.min() ?? 0, y: corners.map { $0.y }.min() ?? 0)
            return corners.map { $0.moved(origin, times: -1) }
        }
    }

    private static func spare(around shape: [Peg]) -> Peg {
        Peg(x: PegBoard.last - (shape.map { $0.x }.max() ?? 0), y: PegBoard.last - (shape.map { $0.y }.max() ?? 0))
    }

    private static func placings(of shape: [Peg]) -> [[Peg]] {
        let spare = spare(around: shape)
        return (0...spare.x).flatMap { x in (0...spare.y).map { y in shape.map { $0.moved(Peg(x: x, y: y)) } } }
    }

    private static func centred(_ shape: [Peg]) -> [Peg] {
        let spare = spare(around: shape)
        return shape.map { $0.moved(Peg(x: spare.x / 2, y: spare.y / 2)) }
    }

    private static func pattern(around corners: [Peg], clutter: Int, _ dice: inout Dice) -> PegBoard? {
        guard var board = PegBoard(outline: corners) else { return nil }
        for side in dice.pick(clutter, from: Array(corners.indices)) {
            let (from, to) = (corners[side], corners[(side + 1) % corners.count])
            board.rule(through: from, Peg(x: (to.x - from.x).signum(), y: (to.y - from.y).signum()))
        }
        for step in dice.pick(2, from: PegBoard.directions) {
            board.rule(through: Peg(x: dice.roll(1...3), y: dice.roll(1...3)), step)
        }
        return board
    }
}

struct PaperFold: Equatable {
    struct Place: Equatable {
        let (x, y): (Int, Int)
    }

    let (x, y): (Int, Int)

    var isSlanting: Bool { x != 0 && y != 0 }
    var bearing: Int { [[315, 0, 45], [270, 0, 90], [225, 180, 135]][y + 1][x + 1] }

    var description: String {
        let side = { (x: Int, y: Int) in
            [["top", "", "bottom"][y + 1], ["left", "", "right"][x + 1]].filter { !$0.isEmpty }.joined(separator: " ")
        }
        return "\(side(-x, -y)) to \(side(x, y))"
    }

    func depth(of place: Place) -> Int { place.x * x + place.y * y }

    func image(of place: Place) -> Place {
        let distance = depth(of: place) * (isSlanting ? 1 : 2)
        return Place(x: place.x - distance * x, y: place.y - distance * y)
    }

    func folding(_ outline: [Place]) -> [Place] {
        zip(outline, outline.dropFirst() + outline.prefix(1)).flatMap { from, to in
            let crosses = depth(of: from) * depth(of: to) < 0
            return (depth(of: from) >= 0 ? [from] : [])
                + (crosses ? [Place(x: (from.x + to.x) / 2, y: (from.y + to.y) / 2)] : [])
        }
    }

    static func opening(_ folds: [PaperFold], punched: [Place]) -> [Place] {
        inOrder(folds.reversed().reduce(punched) { holes, fold in holes + holes.map(fold.image) })
    }

    static func inOrder(_ holes: [Place]) -> [Place] {
        var distinct: [Place] = []
        for hole in holes where !distinct.contains(hole) { distinct.append(hole) }
        return distinct.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
    }
}

enum PaperFoldingQuestions {
    static let generator = Generator(
        type: "paper-folding", subject: .nonverbal,
        isSpatial: true, make: make)

    private typealias Place = PaperFold.Place

    private struct Sheet {
        let reach: Int

        var outline: [Place] { [(-1, -1), (1, -1), (1, 1), (-1, 1)].map { Place(x: $0 * reach, y: $1 * reach) } }

        var places: [Place] {
            (0..<reach * reach).map { Place(x: $0 % reach * 2 + 1 - reach, y: $0 / reach * 2 + 1 - reach) }
        }

        func point(_ place: Place) -> SketchPoint {
            SketchPoint(tenthsX: 500 + place.x * 444 / reach, tenthsY: 500 + place.y * 444 / reach)
        }

        func sketch(_ paper: [Place], holes: [Place] = []) -> Sketch {
            var sketch = Sketch()
            if paper != outline { sketch.polygon(outline.map(point), pen: .faint) }
            sketch.polygon(paper.map(point), fill: .pale)
            for hole in holes { sketch.circle(point(hole), radius: 24 / reach, fill: .black, pen: .fine) }
            return sketch
        }

        func describe(_ holes: [Place]) -> String {
            let list = holes.map { "row \(($0.y + reach + 1) / 2) column \(($0.x + reach + 1) / 2)" }
            return "On a grid of \(reach) by \(reach), there are holes at \(list.joined(separator: ", "))."
        }
    }

    private static func folds(_ dice: inout Dice, _ recipe: Recipe) -> (folds: [PaperFold], holes: Int) {
        let (x, y) = (dice.pick([-1, 1]), dice.pick([-1, 1]))
        let straight = dice.shuffled([PaperFold(x: x, y: 0), PaperFold(x: 0, y: y)])
        let slanting = dice.shuffled([PaperFold(x: x, y: y), PaperFold(x: x, y: -y)])
        return recipe.variety(
            of: recipe.difficulty.choose(
                [([straight[0]], 2), ([straight[0]], 3)], [(straight, 2), ([slanting[0]], 2)],
                [(straight, 3), (slanting, 2), (straight + [PaperFold(x: x, y: -y)], 1)]))
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let (folds, count) = folds(&dice, recipe)
        let sheet = Sheet(reach: recipe.difficulty == .hard ? 6 : 4)
        let room = sheet.places.filter { place in folds.allSatisfy { $0.depth(of: place) > 0 } }
        let punched = PaperFold.inOrder(dice.pick(count, from: room))
        let right = PaperFold.opening(folds, punched: punched)
        let wrong = slips(folds, punched: punched, room: room, sheet: sheet, &dice)
        let draw = { (holes: [Place]) in
            sheet.sketch(sheet.outline, holes: holes).figure("The open sheet. " + sheet.describe(holes))
        }
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: draw) else { return nil }
        let steps = folds.indices.map { undone in
            let fold = folds[folds.count - 1 - undone]
            let line = fold.isSlanting ? "sloping" : fold.x == 0 ? "level" : "upright"
            return "Open the \(line) fold: reflect in its line to get \(count << (undone + 1)) holes."
        }
        return Question(
            prompt:
                "A square of paper is folded as shown. Then it is punched right through.\nWhat does it look like when it is opened out?",
            figure: figure(folds, punched: punched, sheet: sheet), answer: answer,
            explanation: (steps + ["Each hole and its twin are the same distance from the fold."]).joined(
                separator: "\n"))
    }

    private static func slips(_ folds: [PaperFold], punched: [Place], room: [Place], sheet: Sheet, _ dice: inout Dice)
        -> [[Place]]
    {
        let (first, later) = (folds[0], Array(folds.dropFirst()))
        let halfOpen = PaperFold.opening(later, punched: punched)
        let slid = halfOpen.map { Place(x: $0.x - first.x * sheet.reach, y: $0.y - first.y * sheet.reach) }
        let spun = halfOpen.map { Place(x: -$0.x, y: -$0.y) }
        let wrongLine = halfOpen.map(
            (first.isSlanting ? PaperFold(x: 1, y: 0) : PaperFold(x: first.y, y: first.x)).image)
        let misopened = ([spun, wrongLine, []] + (first.isSlanting ? [] : [slid])).map {
            PaperFold.inOrder(halfOpen + $0)
        }
        // These are as symmetrical as the answer, so symmetry alone does not find it.
        let mispunched = dice.pick(2, from: room.filter { !punched.contains($0) }).map {
            PaperFold.opening(folds, punched: dice.pick(punched.count - 1, from: punched) + [$0])
        }
        return mispunched + dice.shuffled(misopened)
    }

    private static func figure(_ folds: [PaperFold], punched: [Place], sheet: Sheet) -> Figure {
        var sketch = Sketch()
        var paper = sheet.outline
        let columns = folds.count == 2 ? 3 : 2
        for step in 0...folds.count {
            var panel = sheet.sketch(paper, holes: step == folds.count ? punched : [])
            if step < folds.count {
                let fold = folds[step]
                paper = fold.folding(paper)
                let crease = paper.filter { fold.depth(of: $0) == 0 }.map(sheet.point)
                let middle = crease[0].halfway(to: crease[crease.count - 1])
                panel.line(crease, pen: .dashed)
                panel.arrow(from: middle.moved(-17, bearing: fold.bearing), length: 34, bearing: fold.bearing)
            }
            let (x, y) = (step % columns * 108, step / columns * 124)
            sketch.label("\(step + 1)", at: SketchPoint(x + 50, y + 11))
            sketch.place(panel, x: x, y: y + 18)
        }
        let description =
            "A square is folded \(folds.map { $0.description }.joined(separator: ", then ")), and punched. "
        return sketch.figure(
            width: columns * 108 - 8, height: folds.count == 3 ? 242 : 118, description + sheet.describe(punched))
    }
}

struct PegBoard: Equatable {
    struct Peg: Equatable {
        let (x, y): (Int, Int)
        var isOnBoard: Bool { (0...PegBoard.last).contains(x) && (0...PegBoard.last).contains(y) }
        var point: SketchPoint { SketchPoint(6 + x * 22, 6 + y * 22) }
        var name: String { PegBoard.names[y * 5 + x] }

        func moved(_ step: Peg, times: Int = 1) -> Peg { Peg(x: x + step.x * times, y: y + step.y * times) }
    }

    static let last = 4
    static let directions = [Peg(x: 1, y: 0), Peg(x: 0, y: 1), Peg(x: 1, y: 1), Peg(x: 1, y: -1)]
    static let pegs = (0..<25).map { Peg(x: $0 % 5, y: $0 / 5) }

    private static let names = pegs.map { "row \($0.y + 1) column \($0.x + 1)" }

    private var links: [UInt32] = [0, 0, 0, 0]

    init?(outline corners: [Peg]) {
        guard corners.allSatisfy({ $0.isOnBoard }) else { return nil }
        for (from, to) in zip(corners, corners.dropFirst() + corners.prefix(1)) {
            let step = Peg(x: (to.x - from.x).signum(), y: (to.y - from.y).signum())
            for count in 0..<max(abs(to.x - from.x), abs(to.y - from.y)) { link(from.moved(step, times: count), step) }
        }
    }

    mutating func rule(through peg: Peg, _ step: Peg) {
        for count in -Self.last...Self.last { link(peg.moved(step, times: count), step) }
    }

    func covers(_ other: PegBoard) -> Bool { zip(links, other.links).allSatisfy { $0 & $1 == $1 } }

    var lines: [(from: Peg, to: Peg)] {
        Self.directions.enumerated().flatMap { index, step in
            Self.pegs.filter { isLinked($0, index) && !isLinked($0.moved(step, times: -1), index) }.map { start in
                var end = start
                while isLinked(end, index) { end = end.moved(step) }
                return (start, end)
            }
        }
    }

    func figure(_ subject: String, filling outline: [Peg] = []) -> Figure {
        var sketch = Sketch()
        let lines = lines
        if !outline.isEmpty { sketch.polygon(outline.map { $0.point }, fill: .pale, pen: .lifted) }
        for peg in Self.pegs { sketch.circle(peg.point, radius: 2, fill: .grey, pen: .lifted) }
        for line in lines { sketch.line([line.from.point, line.to.point]) }
        let list = lines.map { "\($0.from.name) to \($0.to.name)" }.joined(separator: "; ")
        return sketch.figure("\(subject) on a grid of dots, five by five. Lines run from \(list).")
    }

    private func isLinked(_ peg: Peg, _ direction: Int) -> Bool {
        peg.isOnBoard && links[direction] >> (peg.y * 5 + peg.x) & 1 == 1
    }

    private mutating func link(_ peg: Peg, _ step: Peg) {
        guard peg.isOnBoard, peg.moved(step).isOnBoard else { return }
        if let direction = Self.directions.firstIndex(of: step) {
            links[direction] |= 1 << (peg.y * 5 + peg.x)
        } else {
            link(peg.moved(step), Peg(x: -step.x, y: -step.y))
        }
    }
}

enum ReflectionQuestions {
    static let generator = Generator(
        type: "reflection", subject: .nonverbal,
        isSpatial: true, make: make)

    private static let side = 22

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let wedges = (0..<3).map { _ in TileShape.Mark.wedge(dice.roll(0...3)) }
        let marks: [TileShape.Mark] = level.choose([.black], [.dot, wedges[0]], [.dot] + wedges)
        let shape = TileShape(count: level.choose(5, 6, 8), marks: marks, dice: &dice)
        let isUpright = level == .easy || dice.oneIn(2)
        let (beside, below) = (shape.mirrored, shape.mirrored.turned(2))
        let (right, otherWay) = isUpright ? (beside, below) : (below, beside)
        guard max(shape.width, shape.height) <= 4, right.outline != shape.outline else { return nil }
        // Wrong outlines get altered copies too, so the outline that appears most often is no clue.
        let slips = dice.shuffled([shape, otherWay, shape.turned(2)])
        let fifth = dice.pick([right.altered(&dice), slips[0].altered(&dice), slips[1]])
        let wrong = [right.altered(&dice), slips[0], slips[0].altered(&dice), fifth]
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure(side: side) })
        else { return nil }
        var sketch = shape.sketch(side: side)
        let (length, across) = (120, 58 + (isUpright ? shape.width : shape.height) * side / 2 + 4)
        sketch.line(
            isUpright
                ? [SketchPoint(across, 0), SketchPoint(across, 100)]
                : [SketchPoint(0, across), SketchPoint(100, across)], pen: .dashed)
        let description = "A shape made of squares, with a mirror line \(isUpright ? "on its right" : "below it"). "
        let (near, far, kept) = isUpright ? ("right", "left", "Top and bottom") : ("bottom", "top", "Left and right")
        return Question(
            prompt: "The dashed line is a mirror.\nWhich picture shows the reflection of this shape?",
            figure: sketch.figure(
                width: isUpright ? length : 100, height: isUpright ? 100 : length, description + shape.description),
            answer: answer,
            explanation: "The squares at the \(near) are nearest the mirror, so they end up at the \(far).\n"
                + "\(kept) do not change.\nEvery mark flips with its own square.")
    }
}

enum RotationQuestions {
    static let generator = Generator(
        type: "rotation", subject: .nonverbal,
        isSpatial: true, make: make)

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let marks: [TileShape.Mark] = level == .easy ? [.black] : [.black, .dot]
        let shape = TileShape(count: level.choose(5, 6, 7), marks: marks, dice: &dice)
        let turns = shape.turns
        guard (2...4).contains(shape.width), (2...4).contains(shape.height), shape != turns[2],
            !turns.contains(where: { $0.outline == shape.mirrored.outline })
        else { return nil }
        let altered = shape.altered(&dice)
        let decoys = [shape.mirrored, altered, altered.mirrored]
        let wrong = (decoys + dice.shuffled(decoys)).map { $0.turned(dice.roll(0...3)) }.filter { !turns.contains($0) }
        // A tilted shape needs more room.
        let (tilt, side) = level == .hard ? (45, 17) : (0, 22)
        let quarters = dice.roll(tilt == 0 ? 1...3 : 0...3)
        guard
            let answer = Answer.pictures(
                right: turns[quarters], wrong: wrong, dice: &dice, draw: { $0.figure(side: side, tilt: tilt) })
        else { return nil }
        let degrees = quarters * 90 + tilt
        let turn =
            degrees == 180
            ? "180°, a half turn" : degrees < 180 ? "\(degrees)° clockwise" : "\(360 - degrees)° anticlockwise"
        return Question(
            prompt: "Which picture shows this shape **turned**, but not flipped over?", figure: shape.figure(side: 22),
            answer: answer,
            explanation: "Turn the shape \(turn), and every square matches.\n"
                + "The others are flipped over, or have a mark on the wrong square.")
    }
}

struct TileShape: Equatable {
    enum Mark: Equatable {
        case blank, black, dot
        case wedge(Int)
    }

    struct Tile: Equatable {
        var x: Int
        var y: Int
        var mark = Mark.blank
    }

    let tiles: [Tile]

    init(_ tiles: [Tile]) {
        let (left, top) = (tiles.map { $0.x }.min() ?? 0, tiles.map { $0.y }.min() ?? 0)
        self.tiles = tiles.map { Tile(x: $0.x - left, y: $0.y - top, mark: $0.mark) }.sorted {
            ($0.y, $0.x) < ($1.y, $1.x)
        }
    }

    init(count: Int, marks: [Mark] = [], dice: inout Dice) {
        var tiles = [Tile(x: 0, y: 0)]
        while tiles.count < count {
            // Growing mostly from the newest square makes arms, which are easier to follow than a lump.
            let from = dice.oneIn(3) ? dice.pick(tiles) : tiles[tiles.count - 1]
            let (x, y) = dice.pick([(1, 0), (-1, 0), (0, 1), (0, -1)])
            let next = Tile(x: from.x + x, y: from.y + y)
            if !tiles.contains(next) { tiles.append(next) }
        }
        for (index, mark) in zip(dice.shuffled(Array(tiles.indices)), marks) { tiles[index].mark = mark }
        self.init(tiles)
    }

    var width: Int { (tiles.map { $0.x }.max() ?? 0) + 1 }
    var height: Int { (tiles.last?.y ?? 0) + 1 }
    var outline: TileShape { TileShape(tiles.map { Tile(x: $0.x, y: $0.y) }) }
    var turns: [TileShape] { (0..<4).map(turned) }

    var mirrored: TileShape { moved({ (-$0, $1) }, wedge: { $0 ^ 1 }) }

    func turned(_ quarters: Int) -> TileShape {
        (0..<quarters).reduce(self) { shape, _ in shape.moved({ (-$1, $0) }, wedge: { ($0 + 1) % 4 }) }
    }

    func altered(_ dice: inout Dice) -> TileShape {
        var tiles = tiles
        let marked = dice.pick(tiles.indices.filter { tiles[$0].mark != .blank })
        if case .wedge(let corner) = tiles[marked].mark {
            tiles[marked].mark = .wedge((corner + dice.roll(1...3)) % 4)
        } else {
            let other = dice.pick(tiles.indices.filter { $0 != marked })
            (tiles[marked].mark, tiles[other].mark) = (tiles[other].mark, tiles[marked].mark)
        }
        return TileShape(tiles)
    }

    var description: String {
        (0..<height).map { y in
            let row = tiles.filter { $0.y == y }.map { "\(Self.word(for: $0.mark)) in column \($0.x + 1)" }
            return "Row \(y + 1): \(row.joined(separator: ", "))."
        }.joined(separator: " ")
    }

    func sketch(side: Int, tilt: Int = 0) -> Sketch {
        var sketch = Sketch()
        let (width, height) = (width, height)
        for tile in tiles {
            let point = { (x: Int, y: Int) -> SketchPoint in
                let (across, down) = (2 * tile.x + x - width, 2 * tile.y + y - height)
                return SketchPoint(50, 50)
                    + SketchPoint(tenthsX: across * side * 5, tenthsY: down * side * 5).turned(tilt)
            }
            let corners = [point(0, 0), point(2, 0), point(2, 2), point(0, 2)]
            sketch.polygon(corners, fill: tile.mark == .black ? .black : .pale)
            if tile.mark == .dot { sketch.circle(point(1, 1), radius: side / 5, fill: .black) }
            if case .wedge(let corner) = tile.mark {
                sketch.polygon([3, 0, 1].map { corners[(corner + $0) % 4] }, fill: .black)
            }
        }
        return sketch
    }

    func figure(side: Int, tilt: Int = 0) -> Figure {
        let lean = tilt == 0 ? "" : ", all tilted \(tilt)° clockwise"
        return sketch(side: side, tilt: tilt).figure("A shape made of squares\(lean). \(description)")
    }

    private func moved(_ place: (Int, Int) -> (Int, Int), wedge: (Int) -> Int) -> TileShape {
        TileShape(
            tiles.map { tile in
                let (x, y) = place(tile.x, tile.y)
                guard case .wedge(let corner) = tile.mark else { return Tile(x: x, y: y, mark: tile.mark) }
                return Tile(x: x, y: y, mark: .wedge(wedge(corner)))
            })
    }

    private static func word(for mark: Mark) -> String {
        switch mark {
        case .blank: "plain"
        case .black: "black"
        case .dot: "a dot"
        case .wedge(let corner): "a black \(Emblem.Feature.corner.word(for: corner)) half"
        }
    }
}
