enum AngleQuestions {
    static let generator = Generator(
        maths: "angles", title: "Angles",
        tip: "Angles on a straight line make 180°, and so do those in a triangle. Angles around a point make 360°.",
        easy: [onLine, inTriangle], medium: [aroundPoint, inTriangle, isosceles, quadrilateral],
        hard: [outside, isoscelesOutside, polygon, clockHands, timesAsLarge, equalAngles, kite])

    private static let ask: MathsText = "What is the size of angle **a**?"

    private static func angle(_ range: ClosedRange<Int>, _ dice: inout Dice, _ level: Difficulty) -> Int {
        level == .easy ? dice.roll(range) / 5 * 5 : dice.roll(range)
    }

    /// The angle that makes some others up to a total.
    private static func rest(
        _ skill: String, _ story: MathsText, _ ask: MathsText, _ figure: Figure?, of total: Int, _ place: String,
        after known: [Int]
    ) -> MathsProblem {
        let (sum, right) = (known.total, total - known.total)
        let fact: MathsText = "Angles \(place) add up to \(total)°."
        return MathsProblem(
            skill, asks: story, ask, figure: figure,
            answer: .number(
                right, as: .degrees, near: .tens,
                slips: [
                    sum: known.count > 1 ? "stopped at the total of the other angles" : "made the two angles equal",
                    right + known[0]: "left out the \(known[0])°",
                    540 - total - sum: "used \(540 - total)° as the total", 90 - sum: "used 90° as the total",
                ]),
            hints: fact, "Take \(inProse: known.map { "\($0)°" }) away from that total.",
            steps: fact, known.count > 1 ? "\(adding: known)" : "", "\(total) − \(sum) = \(right)°")
    }

    private static func onLine(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let known = dice.oneIn(2) ? [angle(35...145, &dice, level)] : (0..<2).map { _ in angle(35...70, &dice, level) }
        return atPoint("on-a-line", known, total: 180, "on a straight line", &dice)
    }

    private static func aroundPoint(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        atPoint("around-a-point", dice.numbers(dice.roll(2...3), in: 55...140), total: 360, "around a point", &dice)
    }

    private static func atPoint(_ skill: String, _ known: [Int], total: Int, _ place: String, _ dice: inout Dice)
        -> MathsProblem?
    {
        let right = total - known.total
        guard (35...175).contains(right) else { return nil }
        let marked: [(Int, String)] = dice.shuffled(known.map { ($0, "\($0)°") } + [(right, "a")])
        let figure = AngleDiagram.atPoint(marked.map { $0.0 }, labels: marked.map { $0.1 })
        return rest(skill, "", ask, figure, of: total, place, after: known)
    }

    private static func inTriangle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (left, right) = (angle(40...80, &dice, level), angle(40...80, &dice, level))
        let (angles, asked) = ([left, right, 180 - left - right], dice.roll(0...2))
        guard angles[2] >= 40 else { return nil }
        let figure = AngleDiagram.triangle(
            left: left, right: right, labels: angles.indices.map { $0 == asked ? "a" : "\(angles[$0])°" })
        return rest(
            "in-a-triangle", "", ask, figure, of: 180, "in a triangle",
            after: angles.indices.filter { $0 != asked }.map { angles[$0] })
    }

    private static func quadrilateral(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let known = dice.numbers(3, in: 62...118)
        let story: MathsText = "Three angles of a quadrilateral are \(known[0])°, \(known[1])° and \(known[2])°."
        return rest(
            "in-a-quadrilateral", story, "What is the fourth angle?", nil, of: 360, "in a quadrilateral", after: known)
    }

    private static func isosceles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let base = dice.roll(40...72)
        let top = 180 - 2 * base
        return base == 60
            ? nil
            : MathsProblem(
                "isosceles", asks: "This triangle is isosceles.", ask,
                figure: AngleDiagram.triangle(
                    left: base, right: base, labels: ["a", "", "\(top)°"], showsEqualSides: true),
                answer: .number(
                    base, as: .degrees, near: .by(5),
                    slips: [
                        2 * base: "forgotten to halve", top: "matched a with the top angle",
                        180 - 2 * top: "taken \(top)° to be one of the equal angles",
                    ]),
                hints: "The two bottom angles are equal.", "Take \(top)° from 180°, and share what is left.",
                steps: "The two bottom angles are equal.", "180 − \(top) = \(2 * base)", "\(2 * base) ÷ 2 = \(base)°")
    }

    private static func outside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (left, right) = (dice.roll(42...75), dice.roll(42...70))
        let (top, outer) = (180 - left - right, 180 - right)
        return top < 40
            ? nil
            : MathsProblem(
                "outside-angle", asks: ask,
                figure: AngleDiagram.triangle(left: left, right: right, labels: ["\(left)°", "", "a", "\(outer)°"]),
                answer: .number(
                    top, as: .degrees, near: .tens,
                    slips: [
                        right: "stopped at the angle next to \(outer)°", 180 - left: "left out the bottom right angle",
                        left + right: "stopped at the total of the bottom angles",
                    ]),
                hints: "The \(outer)° is on a straight line with one angle of the triangle. Find that angle.",
                "Then use the fact that a triangle's angles add up to 180°.",
                steps: "On the straight line: 180 − \(outer) = \(right)°",
                "In the triangle: 180 − \(left) − \(right) = \(top)°")
    }

    private static func isoscelesOutside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let base = dice.roll(44...70)
        let (top, outer) = (180 - 2 * base, 180 - base)
        return base == 60
            ? nil
            : MathsProblem(
                "isosceles", asks: "This triangle is isosceles.", ask,
                figure: AngleDiagram.triangle(
                    left: base, right: base, labels: ["", "", "a", "\(outer)°"], showsEqualSides: true),
                answer: .number(
                    top, as: .degrees, near: .tens,
                    slips: [
                        base: "stopped at a bottom angle", 2 * base: "stopped at the total of the bottom angles",
                        outer.over(2): "made a one of the equal angles",
                    ]),
                hints: "Use the straight line to find the angle next to \(outer)°.",
                "The two bottom angles are equal, and all three add up to 180°.",
                steps: "On the straight line: 180 − \(outer) = \(base)°", "The other bottom angle is the same.",
                "180 − \(base) − \(base) = \(top)°")
    }

    private static func polygon(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let sides = dice.pick([5, 6, 8, 9, 10, 12])
        let (total, right) = ((sides - 2) * 180, 180 - 360 / sides)
        let slips: Slips<Int> = [
            180 - right: "found the turn outside the corner", (total - 180).over(sides): "counted one triangle too few",
            (total + 180).over(sides): "counted one triangle too many",
        ]
        return MathsProblem(
            "regular-polygon", asks: "This is a regular polygon with \(sides) sides.", ask,
            figure: AngleDiagram.regularPolygon(sides: sides),
            answer: .number(
                right, as: .degrees, near: .by(right % 10 == 0 ? 10 : 5),
                slips: slips.and([108, 135, 144], "remembered the angle of a different polygon")),
            hints: "Draw lines from one corner to split it into triangles. Each holds 180°.",
            "Share the total between the \(sides) equal angles.",
            steps: "It splits into \(sides - 2) triangles: \(sides - 2) × 180 = \(total)",
            "The angles are all equal: \(total) ÷ \(sides) = \(right)°")
    }

    private static func clockHands(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hour, minutes) = (dice.roll(1...11), dice.pick([10, 20, 30, 40]))
        let (long, short) = (minutes * 6, hour * 30 + minutes / 2)
        let right = abs(long - short)
        return right > 175 || right < 25
            ? nil
            : MathsProblem(
                "clock-hands", asks: "A clock shows \(hour):\(minutes).",
                "What is the smaller angle between its hands?",
                answer: .number(
                    right, as: .degrees, near: .by(30, "miscounted the gaps between the numbers"),
                    slips: [
                        abs(long - hour * 30): "left the hour hand on the \(hour)",
                        abs(long - short + minutes): "moved the hour hand backwards",
                        360 - right: "found the larger angle",
                    ]),
                hints: "From one number to the next is a twelfth of a full turn.",
                "The hour hand has gone \(MathsFraction(minutes, 60)) of the way from \(hour) to \(hour + 1).",
                steps: "Each number is 30° on from the last.", "Minute hand: \(minutes / 5) × 30 = \(long)°",
                "Hour hand: \(hour) × 30 + \(minutes / 2) = \(short)°",
                "\(max(long, short)) − \(min(long, short)) = \(right)°")
    }

    private static func timesAsLarge(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (small, times) = (dice.roll(18...44), dice.roll(2...4))
        let (both, right) = (small * (times + 1), small * times)
        return both > 160
            ? nil
            : MathsProblem(
                "in-a-ratio",
                asks:
                    "One angle of a triangle is \(180 - both)°. Of the other two, one is \(times) times as large as the other.",
                "What is the larger of those two?",
                answer: .number(
                    right, as: .degrees, near: .table(times),
                    slips: [
                        small: "found the smaller one", both: "stopped at their total", both.over(2): "made them equal",
                    ]),
                hints: "Take \(180 - both)° from a triangle's total.",
                "Split what is left into \(times + 1) equal parts.",
                steps: "180 − \(180 - both) = \(both)", "One part is \(both) ÷ \(times + 1) = \(small)",
                "\(small) × \(times) = \(right)°")
    }

    private static func equalAngles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (right, count, first) = (dice.roll(42...88), dice.roll(2...3), dice.roll(50...125))
        let (shared, second) = (right * count, 360 - right * count - first)
        guard second >= 45, second <= 150 else { return nil }
        let (angles, labels): ([Int], [String]) = (
            [right, first, right, second, right], ["a", "\(first)°", "a", "\(second)°", "a"]
        )
        return MathsProblem(
            "equal-angles", asks: "The angles marked a are equal.", ask,
            figure: AngleDiagram.atPoint(Array(angles.prefix(count + 2)), labels: Array(labels.prefix(count + 2))),
            answer: .number(
                right, as: .degrees, near: .by(5),
                slips: [
                    shared: "forgotten to share it between the equal angles",
                    shared.over(count + 1): "shared it between too many angles",
                    (shared + second).over(count): "left out the \(second)°",
                ]),
            hints: "Angles around a point add up to 360°. Take away \(first)° and \(second)°.",
            "Share what is left between the angles marked a.",
            steps: "360 − \(first) − \(second) = \(shared)", "\(shared) ÷ \(count) = \(right)°")
    }

    private static func kite(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (top, right) = (dice.roll(70...110), dice.roll(98...125))
        let (both, bottom) = (2 * right, 360 - 2 * right - top)
        return bottom < 30 || bottom >= top
            ? nil
            : MathsProblem(
                "kite", asks: "Two opposite angles of a kite are \(top)° and \(bottom)°.",
                "What is the size of each of its other angles?",
                answer: .number(
                    right, as: .degrees, near: .by(5),
                    slips: [
                        both: "forgotten to halve", right - 90: "used 180° as the total",
                        180 - top: "treated the kite as a parallelogram",
                        180 - bottom: "treated the kite as a parallelogram",
                    ]),
                hints: "A kite's four angles add up to 360°. Take away \(top)° and \(bottom)°.",
                "The other two angles are equal.",
                steps: "360 − \(top) − \(bottom) = \(both)", "The other two are equal: \(both) ÷ 2 = \(right)°")
    }
}
