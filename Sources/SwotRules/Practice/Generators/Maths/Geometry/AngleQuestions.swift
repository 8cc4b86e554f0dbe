enum AngleQuestions {
    static let generator = Generator(
        maths: "angles", title: "Angles",
        tip: "Angles on a straight line make 180°, and so do those in a triangle. Angles around a point make 360°.",
        easy: [onLine, inTriangle], medium: [aroundPoint, inTriangle, isosceles, quadrilateral],
        hard: [outside, isosceles, polygon, clockHands])

    private static let ask = "What is the size of angle **a**?"

    private static func angle(_ range: ClosedRange<Int>, _ dice: inout Dice, _ level: Difficulty) -> Int {
        level == .easy ? dice.roll(range) / 5 * 5 : dice.roll(range)
    }

    private static func degrees(_ right: Int, slips: [Int], _ dice: inout Dice) -> MathsProblem.Solution {
        .number(right, slips: dice.shuffled(slips.filter { $0 < 360 }), near: right < 60 ? 5 : 10, format: .unit("°"))
    }

    private static func rest(of total: Int, after known: [Int]) -> [String] {
        let sum = known.reduce(0, +)
        return [
            known.count > 1 ? "\(numbers: known, between: " + ") = \(sum)" : "", "\(total) − \(sum) = \(total - sum)°",
        ]
    }

    private static func onLine(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let known = dice.oneIn(2) ? [angle(35...145, &dice, level)] : (0..<2).map { _ in angle(35...70, &dice, level) }
        return atPoint(known, total: 180, "Angles on a straight line add up to 180°.", &dice)
    }

    private static func aroundPoint(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let known = (0..<dice.roll(2...3)).map { _ in angle(55...140, &dice, level) }
        return atPoint(known, total: 360, "Angles around a point add up to 360°.", &dice)
    }

    private static func atPoint(_ known: [Int], total: Int, _ fact: String, _ dice: inout Dice) -> MathsProblem? {
        let right = total - known.reduce(0, +)
        guard (35...175).contains(right) else { return nil }
        let marked = dice.shuffled(known.map { ($0, "\($0)°") } + [(right, "a")])
        return MathsProblem(
            ask, figure: AngleDiagram.atPoint(marked.map { $0.0 }, labels: marked.map { $0.1 }),
            degrees(right, slips: [total - right, total - known[0], right - 20, right + 10], &dice),
            steps: [fact] + rest(of: total, after: known))
    }

    private static func inTriangle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (left, right) = (angle(40...80, &dice, level), angle(40...80, &dice, level))
        let (angles, asked) = ([left, right, 180 - left - right], dice.roll(0...2))
        guard angles[2] >= 40 else { return nil }
        let known = angles.indices.filter { $0 != asked }.map { angles[$0] }
        let labels = angles.indices.map { $0 == asked ? "a" : "\(angles[$0])°" }
        return MathsProblem(
            ask, figure: AngleDiagram.triangle(left: left, right: right, labels: labels),
            degrees(angles[asked], slips: [180 - angles[asked], 180 - known[0], known[1], angles[asked] - 10], &dice),
            steps: ["The angles in a triangle add up to 180°."] + rest(of: 180, after: known))
    }

    private static func isosceles(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let base = dice.roll(40...72)
        let top = 180 - 2 * base
        guard base != 60 else { return nil }
        let labels = level == .hard ? ["a", "", "\(top)°"] : ["\(base)°", "", "a"]
        let figure = AngleDiagram.triangle(left: base, right: base, labels: labels, showsEqualSides: true)
        let (prompt, fact) = (
            "This triangle is isosceles.\n" + ask, "The two bottom angles are equal, and all three add up to 180°."
        )
        if level == .hard {
            return MathsProblem(
                prompt, figure: figure, degrees(base, slips: [2 * base, top, 180 - 2 * top], &dice),
                steps: [fact, "180 − \(top) = \(2 * base)", "\(2 * base) ÷ 2 = \(base)°"])
        }
        return MathsProblem(
            prompt, figure: figure, degrees(top, slips: [180 - base, base, (180 - base) / 2, 90 - base], &dice),
            steps: [fact] + rest(of: 180, after: [base, base]))
    }

    private static func quadrilateral(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let known = (0..<3).map { _ in dice.roll(62...118) }
        let right = 360 - known.reduce(0, +)
        guard (45...160).contains(right) else { return nil }
        return MathsProblem(
            "Three angles of a quadrilateral are \(inProse: known.map { "\($0)°" }).\nWhat is the fourth angle?",
            degrees(right, slips: [180 - right, right + 10, 180 - known[0]], &dice),
            steps: ["The angles in a quadrilateral add up to 360°."] + rest(of: 360, after: known))
    }

    private static func outside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (left, right) = (dice.roll(42...75), dice.roll(42...70))
        let top = 180 - left - right
        guard top >= 40 else { return nil }
        let labels = ["\(left)°", "", "a", "\(180 - right)°"]
        return MathsProblem(
            ask, figure: AngleDiagram.triangle(left: left, right: right, labels: labels),
            degrees(top, slips: [right, 180 - left, left + right, top - 10], &dice),
            steps: [
                "On the straight line, the inside angle is 180 − \(180 - right) = \(right)°", "Now use the triangle.",
            ]
                + rest(of: 180, after: [left, right]))
    }

    private static func polygon(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let sides = dice.pick([5, 6, 8, 9, 10])
        let (total, right) = ((sides - 2) * 180, 180 - 360 / sides)
        let others = dice.shuffled([180 - right, 100, 108, 120, 135, 140, 144, 150, 160])
        return MathsProblem(
            "This is a regular polygon with \(sides) sides.\n" + ask, figure: AngleDiagram.regularPolygon(sides: sides),
            .number(right, slips: others, near: 5, format: .unit("°")),
            steps: [
                "It splits into \(sides - 2) triangles: \(sides - 2) × 180 = \(grouped: total)",
                "The angles are all equal: \(grouped: total) ÷ \(sides) = \(right)°",
            ])
    }

    private static func clockHands(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let hour = dice.pick([1, 2, 3, 4, 7, 8, 9, 10, 11])
        let halves = abs(2 * hour + 1 - 12)
        return MathsProblem(
            "A clock shows half past \(hour).\nWhat is the smaller angle between its hands?",
            .number(
                halves * 15, slips: dice.shuffled([halves * 15 + 15, halves * 15 - 15]), near: 30, format: .unit("°")),
            steps: [
                "From one number to the next is 360 ÷ 12 = 30°",
                "The minute hand is on 6. The hour hand is halfway between \(hour) and \(hour + 1).",
                "They are \(MathsFraction(halves, 2).text) gaps apart, which is \(halves * 15)°.",
            ])
    }
}
