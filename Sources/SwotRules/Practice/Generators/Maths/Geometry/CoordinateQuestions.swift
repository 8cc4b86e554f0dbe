enum CoordinateQuestions {
    static let generator = Generator(
        maths: "coordinates", title: "Coordinates",
        tip: "Go across first, then up or down. Left and down are the negative directions.",
        easy: [read, translate], medium: [read, translate, rectangle], hard: [reflect, midpoint, parallelogram])

    private struct Place: Equatable {
        let (x, y): (Int, Int)
        var text: String { "(\(grouped: x), \(grouped: y))" }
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

    /// Offers mixtures of right and slipped coordinates, so that the commonest x and y do not point to the answer.
    private static func offer(_ right: Place, slip: Place, _ dice: inout Dice) -> MathsProblem.Solution {
        let x = slip.x == right.x ? right.x + 1 : slip.x
        let y = slip.y == right.y ? right.y + 1 : slip.y
        let mixed = [Place(x: x, y: y), Place(x: x, y: right.y), Place(x: right.x, y: y)]
        let swapped = (mixed + [right]).map { Place(x: $0.y, y: $0.x) }
        return .text(right.text, wrong: dice.shuffled(mixed + swapped).map { $0.text })
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let p = place(&dice, level)
        guard abs(p.x) != abs(p.y), level == .easy || min(p.x, p.y) < 0 else { return nil }
        let slip =
            level == .easy ? Place(x: p.x + dice.pick([-1, 1]), y: p.y + dice.pick([-1, 1])) : Place(x: -p.x, y: -p.y)
        return MathsProblem(
            "What are the coordinates of point P?", figure: grid([p], level), offer(p, slip: slip, &dice),
            steps: ["From (0, 0), go \(inProse: moves(p.x, p.y)).", "So P is at \(p.text)."])
    }

    private static func translate(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, end) = (place(&dice, level), place(&dice, level))
        let (x, y) = (end.x - p.x, end.y - p.y)
        let slip = Place(x: p.x - x, y: p.y - y)
        guard x != 0, y != 0, level != .easy || min(slip.x, slip.y) >= 0 else { return nil }
        return MathsProblem(
            "Point P moves \(inProse: moves(x, y)).\nWhat are its new coordinates?", figure: grid([p], level),
            offer(end, slip: slip, &dice),
            steps: [
                "P starts at \(p.text).", "Across: \(grouped: p.x) \(x < 0 ? "−" : "+") \(abs(x)) = \(grouped: end.x)",
                "Up or down: \(grouped: p.y) \(y < 0 ? "−" : "+") \(abs(y)) = \(grouped: end.y)",
                "It ends at \(end.text).",
            ])
    }

    private static func rectangle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (q, s) = (place(&dice, level), place(&dice, level))
        guard abs(q.x - s.x) > 1, abs(q.y - s.y) > 1 else { return nil }
        return MathsProblem(
            "P, Q and R are three corners of a rectangle.\nWhere is the fourth corner?",
            figure: grid([Place(x: s.x, y: q.y), q, Place(x: q.x, y: s.y)], level),
            offer(s, slip: Place(x: -s.x, y: -s.y), &dice),
            steps: [
                "It is straight \(s.y < q.y ? "below" : "above") P, so x is \(grouped: s.x).",
                "It is level with R, so y is \(grouped: s.y).", "The corner is at \(s.text).",
            ])
    }

    private static func reflect(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, inX, shift) = (place(&dice, level), dice.oneIn(2), dice.roll(2...4))
        let image = inX ? Place(x: p.x, y: -p.y) : Place(x: -p.x, y: p.y)
        let end = Place(x: image.x - shift, y: image.y)
        guard axis(level).contains(end.x) else { return nil }
        return MathsProblem(
            "Point P is reflected in the \(inX ? "x" : "y")-axis. Then it moves \(shift) squares left.\nWhere does it end up?",
            figure: grid([p], level), offer(end, slip: Place(x: -image.x - shift, y: -image.y), &dice),
            steps: [
                "P starts at \(p.text).", "Reflecting changes the sign of \(inX ? "y" : "x"): \(image.text)",
                "Moving left takes \(shift) from x: \(end.text)",
            ])
    }

    private static func midpoint(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, q) = (place(&dice, level), place(&dice, level))
        let (x, y) = (q.x - p.x, q.y - p.y)
        guard x % 2 == 0, y % 2 == 0, abs(x) > 2, y != 0 else { return nil }
        let middle = Place(x: p.x + x / 2, y: p.y + y / 2)
        return MathsProblem(
            "Which point is exactly halfway between P and Q?", figure: grid([p, q], level),
            offer(middle, slip: Place(x: x / 2, y: y / 2), &dice),
            steps: [
                "From P to Q is \(inProse: moves(x, y)).", "Half of that is \(inProse: moves(x / 2, y / 2)).",
                "From \(p.text), that reaches \(middle.text).",
            ])
    }

    private static func parallelogram(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (p, r, width) = (place(&dice, level), place(&dice, level), dice.roll(3...6))
        let (q, s) = (Place(x: p.x + width, y: p.y), Place(x: r.x - width, y: r.y))
        guard (1...4).contains(q.x), s.x >= -5, r.x != q.x, abs(r.y - p.y) > 1 else { return nil }
        return MathsProblem(
            "PQRS is a parallelogram, with its corners in that order.\nWhere is corner S?",
            figure: grid([p, q, r], level),
            offer(s, slip: Place(x: p.x, y: -s.y), &dice),
            steps: [
                "From Q to P is \(width) squares left.", "From R to S must be the same.",
                "R is at \(r.text), so S is at \(s.text).",
            ])
    }
}
