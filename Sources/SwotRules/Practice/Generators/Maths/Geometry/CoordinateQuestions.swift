enum CoordinateQuestions {
    static let generator = Generator(
        maths: "coordinates", title: "Coordinates",
        tip: "Go across first, then up or down. Left and down are the negative directions.",
        easy: [read, translate], medium: [read, translate, rectangle],
        hard: [reflect, midpoint, parallelogram, otherEnd, turn, sameMove])

    private struct Place: Equatable {
        let (x, y): (Int, Int)
        var text: MathsText { "(\(x), \(y))" }
    }

    private static func axis(_ level: Difficulty) -> ClosedRange<Int> { level == .easy ? 0...8 : -5...5 }

    /// A place clear of the axes and their numbers.
    private static func place(_ dice: inout Dice, _ level: Difficulty) -> Place {
        let spots = level == .easy ? Array(1...7) : [-4, -3, -2, 1, 2, 3, 4]
        return Place(x: dice.pick(spots), y: dice.pick(spots))
    }

    private static func grid(_ places: [Place], _ level: Difficulty) -> Figure {
        let (axis, step) = (axis(level), level == .easy ? 32 : 28)
        let (low, high) = (axis.lowerBound, axis.upperBound)
        let point = { (x: Int, y: Int) in SketchPoint(28 + (x - low) * step, 30 + (high - y) * step) }
        var sketch = Sketch()
        for mark in axis {
            sketch.line([point(mark, low), point(mark, high)], pen: .faint)
            sketch.line([point(low, mark), point(high, mark)], pen: .faint)
        }
        // A grid line that ran through a number would hide its minus sign.
        for mark in axis where mark != 0 && low < 0 {
            let (across, up) = (point(mark, 0), point(0, mark))
            sketch.box(
                x: across.tenthsX / 10 - 2, y: across.tenthsY / 10 + 4, width: 4, height: 16, fill: .white, pen: .lifted
            )
            sketch.box(
                x: up.tenthsX / 10 - 25, y: up.tenthsY / 10 - 2, width: 22, height: 4, fill: .white, pen: .lifted)
        }
        sketch.line([point(low, 0), point(high, 0)])
        sketch.line([point(0, low), point(0, high)])
        for mark in axis where mark != 0 {
            sketch.label("\(grouped: mark)", at: point(mark, 0) + SketchPoint(mark < 0 ? -4 : 0, 12), size: 16)
            sketch.label("\(grouped: mark)", at: point(0, mark) + SketchPoint(-4, 0), size: 16, anchor: .end)
        }
        sketch.label("0", at: point(0, 0) + SketchPoint(-8, 11), size: 16)
        sketch.label("x", at: point(high, 0) + SketchPoint(15, -2))
        sketch.label("y", at: point(0, high) + SketchPoint(2, -18))
        var description = "A grid with both axes numbered from \(grouped: low) to \(high)."
        for (place, name) in zip(places, ["P", "Q", "R"]) {
            sketch.circle(point(place.x, place.y), radius: 4, fill: .black)
            sketch.label(name, at: point(place.x, place.y) + SketchPoint(12, -13), size: 19)
            description += " From the origin, \(name) is \(inProse: moves(place.x, place.y))."
        }
        let size = (high - low) * step + 56
        return sketch.figure(width: size, height: size, description)
    }

    private static func moves(_ x: Int, _ y: Int) -> [String] {
        [
            "\(abs(x), counting: "square") \(x < 0 ? "left" : "right")",
            "\(abs(y), counting: "square") \(y < 0 ? "down" : "up")",
        ]
    }

    /// Every mixture of a slip in x, a slip in y and a swap, so that the commonest x and y are no clue.
    private static func offer(_ right: Place, slip: Place, _ inX: MathsText, _ inY: MathsText) -> MathsAnswer {
        let (x, xSlip): (Int, MathsText) = slip.x == right.x ? (right.x + 1, "miscounted across") : (slip.x, inX)
        let (y, ySlip): (Int, MathsText) = slip.y == right.y ? (right.y + 1, "miscounted up or down") : (slip.y, inY)
        let wrong = (1..<8).map { (slips: Int) -> (MathsText, MathsText) in
            let (hasX, hasY, isSwapped) = (slips & 1 > 0, slips & 2 > 0, slips & 4 > 0)
            let (across, up) = (hasX ? x : right.x, hasY ? y : right.y)
            let made: [MathsText] = [hasX ? xSlip : "", hasY ? ySlip : "", isSwapped ? "written y before x" : ""]
            return (
                isSwapped ? "(\(up), \(across))" : "(\(across), \(up))",
                "You may have \(MathsText(made, between: ", and "))."
            )
        }
        return .text(right.text, wrong: wrong)
    }

    private static func wrongSigns(_ right: Place) -> MathsAnswer {
        offer(
            right, slip: Place(x: -right.x, y: -right.y), "mixed up left and right of zero",
            "mixed up above and below zero")
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let p = place(&dice, level)
        guard abs(p.x) != abs(p.y), level == .easy || min(p.x, p.y) < 0 else { return nil }
        let near = Place(x: p.x + dice.sign(), y: p.y + dice.sign())
        return MathsProblem(
            "read", asks: "What are the coordinates of point P?", figure: grid([p], level),
            answer: level == .easy ? offer(p, slip: near, "miscounted across", "miscounted up") : wrongSigns(p),
            hints: "Start at zero, and go \(p.x < 0 ? "left" : "right") until you are in line with P. That gives x.",
            "Then go \(p.y < 0 ? "down" : "up") to P, which gives y. Write x first.",
            steps: "From (0, 0), go \(inProse: moves(p.x, p.y)).", "So P is at \(p.text).")
    }

    private static func moving(_ p: Place, _ x: Int, _ y: Int) -> MathsText {
        "Across: \(p.x) \(signed: x) = \(p.x + x)\nUp or down: \(p.y) \(signed: y) = \(p.y + y)\nThat reaches (\(p.x + x), \(p.y + y))."
    }

    private static func wrongWays(_ p: Place, _ x: Int, _ y: Int) -> MathsAnswer {
        offer(
            Place(x: p.x + x, y: p.y + y), slip: Place(x: p.x - x, y: p.y - y), "mixed up left and right",
            "gone the wrong way up or down")
    }

    private static func translate(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, end) = (place(&dice, level), place(&dice, level))
        let (x, y) = (end.x - p.x, end.y - p.y)
        guard x != 0, y != 0, level != .easy || min(p.x - x, p.y - y) > 0 else { return nil }
        return MathsProblem(
            "translate", asks: "Point P moves \(inProse: moves(x, y)).", "What are its new coordinates?",
            figure: grid([p], level), answer: wrongWays(p, x, y),
            hints: "Read where P starts: across first, then up or down.",
            "Going \(moves(x, y)[0]) changes only x. The other move changes only y.",
            steps: "P starts at \(p.text).", moving(p, x, y))
    }

    private static func rectangle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (q, s) = (place(&dice, level), place(&dice, level))
        guard abs(q.x - s.x) > 1, abs(q.y - s.y) > 1 else { return nil }
        return MathsProblem(
            "rectangle", asks: "P, Q and R are three corners of a rectangle.", "Where is the fourth corner?",
            figure: grid([Place(x: s.x, y: q.y), q, Place(x: q.x, y: s.y)], level), answer: wrongSigns(s),
            hints: "The missing corner is opposite Q, which is at \(q.text).",
            "It has the same x as P, and the same y as R.",
            steps: "It is straight \(s.y < q.y ? "below" : "above") P, so x is \(s.x).",
            "It is level with R, so y is \(s.y).", "The corner is at \(s.text).")
    }

    private static func reflect(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, inX, shift) = (place(&dice, level), dice.oneIn(2), dice.roll(2...4) * dice.sign())
        let image = inX ? Place(x: p.x, y: -p.y) : Place(x: -p.x, y: p.y)
        let end = Place(x: image.x + shift, y: image.y)
        guard axis(level).contains(end.x) else { return nil }
        return MathsProblem(
            "reflect",
            asks: "Point P is reflected in the \(inX ? "x" : "y")-axis. Then it moves \(moves(shift, 0)[0]).",
            "Where does it end up?", figure: grid([p], level),
            answer: offer(
                end, slip: Place(x: shift - image.x, y: -image.y),
                inX ? "reflected x, which should not change" : "not reflected x",
                inX ? "not reflected y" : "reflected y, which should not change"),
            hints:
                "The \(inX ? "x-axis runs across" : "y-axis runs up") the grid. P jumps to the same distance on its other side.",
            "Then count \(moves(shift, 0)[0]) from the new point.",
            steps: "P starts at \(p.text).", "Reflecting changes the sign of \(inX ? "y" : "x"): \(image.text)",
            "Moving across changes x: \(end.text)")
    }

    private static func midpoint(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, q) = (place(&dice, level), place(&dice, level))
        let (x, y) = (q.x - p.x, q.y - p.y)
        guard x % 2 == 0, y % 2 == 0, abs(x) > 2, y != 0 else { return nil }
        return MathsProblem(
            "midpoint", asks: "Which point is exactly halfway between P and Q?", figure: grid([p, q], level),
            answer: offer(
                Place(x: p.x + x / 2, y: p.y + y / 2), slip: Place(x: x / 2, y: y / 2),
                "given half of the move across as x", "given half of the move up or down as y"),
            hints: "Count the squares across, and up or down, from P to Q.",
            "Make half of each move, starting from \(p.text).",
            steps: "Half of the way from P to Q is \(inProse: moves(x / 2, y / 2)).", moving(p, x / 2, y / 2))
    }

    /// Repeats the move from one point to another, starting from a third.
    private static func repeating(
        _ skill: String, _ story: MathsText, _ ask: MathsText, _ points: [Place], from: Int, to: Int, start: Int
    ) -> MathsProblem? {
        let (x, y, names) = (points[to].x - points[from].x, points[to].y - points[from].y, ["P", "Q", "R"])
        let (p, last) = (points[start], points[points.count - 1])
        guard x != 0, y != 0, abs(p.x + x) < 8, abs(p.y + y) < 8, last != points[0] else { return nil }
        return MathsProblem(
            skill, asks: story, ask, figure: grid(points, .hard), answer: wrongWays(p, x, y),
            hints: "Count the move from \(names[from]) to \(names[to]): across, then up or down.",
            "Make the same move from \(names[start]), which is at \(p.text).",
            steps: "From \(names[from]) to \(names[to]) is \(inProse: moves(x, y)).", moving(p, x, y))
    }

    private static func corners(_ dice: inout Dice) -> [Place]? {
        let (p, q, r) = (place(&dice, .hard), place(&dice, .hard), place(&dice, .hard))
        let (first, second) = ((q.x - p.x) * (r.y - p.y), (q.y - p.y) * (r.x - p.x))
        return abs(first - second) < 9 ? nil : [p, q, r]
    }

    private static func parallelogram(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        guard let points = corners(&dice) else { return nil }
        return repeating(
            "parallelogram", "PQRS is a parallelogram, with its corners in that order.", "Where is corner S?", points,
            from: 1, to: 0, start: 2)
    }

    private static func sameMove(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        guard let points = corners(&dice) else { return nil }
        return repeating(
            "same-translation", "A translation takes P to Q.", "Where does the same translation take R?", points,
            from: 0, to: 1, start: 2)
    }

    private static func otherEnd(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let points = [place(&dice, level), place(&dice, level)]
        return repeating(
            "other-end", "Q is the midpoint of a straight line from P to S.", "Where is S?", points, from: 0, to: 1,
            start: 1)
    }

    private static func turn(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, way) = (place(&dice, level), dice.sign())
        let (end, word) = (Place(x: way * p.y, y: -way * p.x), way > 0 ? "clockwise" : "anticlockwise")
        return abs(p.x) == abs(p.y)
            ? nil
            : MathsProblem(
                "quarter-turn", asks: "Point P is given a quarter turn \(word) about the origin.",
                "Where does it end up?", figure: grid([p], level), answer: wrongSigns(end),
                hints: "Draw an L from the origin to P: \(inProse: moves(p.x, p.y)).",
                "Turn the whole L \(word). Its arm across now goes up or down.",
                steps: "P is \(inProse: moves(p.x, p.y)).", "After the turn, it is \(inProse: moves(end.x, end.y)).",
                "So it ends at \(end.text).")
    }
}
