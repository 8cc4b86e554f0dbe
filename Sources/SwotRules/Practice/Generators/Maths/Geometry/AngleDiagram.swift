/// Angles drawn to scale, each with its size or the letter that stands for it.
enum AngleDiagram {
    /// Angles side by side at one point. They make a straight line or a full turn.
    static func atPoint(_ angles: [Int], labels: [String]) -> Figure {
        let isLine = angles.reduce(0, +) == 180
        let centre = SketchPoint(140, 125)
        var sketch = Sketch()
        var bearing = 270
        for (angle, label) in zip(angles, labels) {
            mark(&sketch, centre, from: bearing, sweep: angle, label)
            sketch.line([centre, centre.moved(118, bearing: bearing)])
            bearing += angle
        }
        if isLine { sketch.line([centre, centre.moved(118, bearing: 90)]) }
        let place = isLine ? "on a straight line" : "around a point"
        return sketch.figure(width: 280, height: isLine ? 135 : 250, "Angles \(place), marked \(inProse: labels).")
    }

    /// A triangle from its base angles. Its labels go left, right, top, and then outside the right corner.
    static func triangle(left: Int, right: Int, labels: [String], showsEqualSides: Bool = false) -> Figure {
        let top = 180 - left - right
        let (sineLeft, sineRight, sineTop) = (SketchPoint.sine(left), SketchPoint.sine(right), SketchPoint.sine(top))
        let base = min(250, 220 * sineTop / sineRight * 10_000 / sineLeft)
        let side = base * sineRight / sineTop
        let floor = side * sineLeft / 10_000 + 10
        let (a, b) = (SketchPoint(10, floor), SketchPoint(10 + base, floor))
        let c = a.moved(side, bearing: 90 - left)
        var sketch = Sketch()
        mark(&sketch, a, from: 90 - left, sweep: left, labels[0])
        mark(&sketch, b, from: 270, sweep: right, labels[1])
        mark(&sketch, c, from: 90 + right, sweep: top, labels[2])
        let isExtended = labels.count > 3
        if isExtended {
            mark(&sketch, b, from: 270 + right, sweep: 180 - right, labels[3])
            sketch.line([b, b + SketchPoint(70, 0)])
        }
        sketch.polygon([a, b, c])
        for (corner, bearing) in showsEqualSides ? [(a, -left), (b, right)] : [] {
            let middle = corner.halfway(to: c)
            sketch.line([middle.moved(7, bearing: bearing), middle.moved(-7, bearing: bearing)])
        }
        let places = ["bottom left angle", "bottom right angle", "top angle", "angle outside the bottom right corner"]
        let facts = zip(places, labels).filter { !$1.isEmpty }.map { "The \($0) is \($1)." }
        let kind = showsEqualSides ? "A triangle whose left and right sides are equal" : "A triangle"
        let opening = kind + (isExtended ? ", with its base carried on to the right. " : ". ")
        return sketch.figure(
            width: base + (isExtended ? 90 : 20), height: floor + 10, opening + facts.joined(separator: " "))
    }

    static func regularPolygon(sides: Int) -> Figure {
        let corners = SketchPoint(110, 110).corners(sides, radius: 102)
        let inside = 180 - 360 / sides
        var sketch = Sketch()
        mark(&sketch, corners[0], from: 90 - inside, sweep: inside, "a")
        sketch.polygon(corners)
        return sketch.figure(width: 220, height: 220, "A regular polygon with \(sides) sides. One inside angle is a.")
    }

    private static func mark(
        _ sketch: inout Sketch, _ corner: SketchPoint, from start: Int, sweep: Int, _ label: String
    ) {
        guard !label.isEmpty else { return }
        sketch.sector(corner, radius: 22, from: start, sweep: sweep, fill: label == "a" ? .grey : .pale, pen: .fine)
        // A narrow angle has room for its label only further out.
        sketch.label(label, at: corner.moved(max(44, 2_200 / sweep), bearing: start + sweep / 2))
    }
}
