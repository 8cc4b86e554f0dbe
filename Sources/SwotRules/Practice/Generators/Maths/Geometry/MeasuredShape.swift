/// Flat shapes and cuboids, drawn to scale with their lengths written beside them.
enum MeasuredShape {
    /// A rectangle with its top right corner cut away.
    struct Corner {
        let (width, height, top, side): (Int, Int, Int, Int)

        init(_ dice: inout Dice) {
            width = dice.roll(8...14)
            height = dice.roll(7...12)
            top = dice.roll(3...width - 3)
            side = dice.roll(3...height - 3)
        }
    }

    private static let (left, above) = (65, 30)

    /// Fits the shape into 210 by 170 units, with y counted down from its top.
    private struct Plan {
        let (width, height): (Int, Int)
        var sketch = Sketch()
        var scale: Int { min(210 / width, 170 / height) }

        func point(_ x: Int, _ y: Int) -> SketchPoint { SketchPoint(left + x * scale, above + y * scale) }

        mutating func measure(_ length: Int, _ unit: String, _ from: SketchPoint, _ to: SketchPoint, bearing: Int) {
            let anchor: Sketch.Anchor = bearing == 90 ? .start : bearing == 270 ? .end : .middle
            let place = from.halfway(to: to).moved(anchor == .middle ? 15 : 7, bearing: bearing)
            sketch.label("\(length) \(unit)", at: place, anchor: anchor)
        }

        /// Draws the outline, and measures the bottom and the left.
        mutating func outline(_ corners: [(Int, Int)], unit: String) {
            sketch.polygon(corners.map { point($0, $1) }, fill: .pale)
            measure(width, unit, point(0, height), point(width, height), bearing: 180)
            measure(height, unit, point(0, 0), point(0, height), bearing: 270)
        }

        func figure(_ description: String) -> Figure {
            sketch.figure(width: width * scale + 2 * left, height: height * scale + 2 * above, description)
        }
    }

    static func rectangle(width: Int, height: Int, unit: String) -> Figure {
        var plan = Plan(width: width, height: height)
        plan.outline([(0, 0), (width, 0), (width, height), (0, height)], unit: unit)
        return plan.figure("A rectangle \(width) \(unit) wide and \(height) \(unit) high.")
    }

    static func rightTriangle(width: Int, height: Int) -> Figure {
        var plan = Plan(width: width, height: height)
        plan.outline([(0, 0), (width, height), (0, height)], unit: "cm")
        let corner = plan.point(0, height)
        plan.sketch.line(
            [SketchPoint(0, -13), SketchPoint(13, -13), SketchPoint(13, 0)].map { corner + $0 }, pen: .fine)
        return plan.figure("A right-angled triangle with a base of \(width) cm and a height of \(height) cm.")
    }

    static func lShape(_ shape: Corner, unit: String) -> Figure {
        let (width, height, top, step) = (shape.width, shape.height, shape.top, shape.height - shape.side)
        var plan = Plan(width: width, height: height)
        plan.outline([(0, 0), (top, 0), (top, step), (width, step), (width, height), (0, height)], unit: unit)
        plan.measure(top, unit, plan.point(0, 0), plan.point(top, 0), bearing: 0)
        plan.measure(shape.side, unit, plan.point(width, step), plan.point(width, height), bearing: 90)
        return plan.figure(
            "An L shape. The bottom is \(width) \(unit), the left side is \(height) \(unit), the top is \(top) \(unit) "
                + "and the short side on the far right is \(shape.side) \(unit).")
    }

    /// A cuboid in oblique view. With no labels it is ruled into unit cubes; labels go length, height, depth.
    static func cuboid(length: Int, height: Int, depth: Int, labels: [String]) -> Figure {
        let scale = min(36, min(440 / (2 * length + depth), 380 / (2 * height + depth))) / 2 * 2
        let (margin, floor) = (labels.isEmpty ? 6 : left, 6 + height * scale + depth * scale / 2)
        let point = { (x: Int, y: Int, z: Int) in
            SketchPoint(margin + x * scale + z * scale / 2, floor - y * scale - z * scale / 2)
        }
        let (x, y, z) = (length, height, depth)
        var sketch = Sketch()
        sketch.polygon([point(0, 0, 0), point(x, 0, 0), point(x, y, 0), point(0, y, 0)], fill: .pale)
        sketch.polygon([point(0, y, 0), point(x, y, 0), point(x, y, z), point(0, y, z)], fill: .white)
        sketch.polygon([point(x, 0, 0), point(x, 0, z), point(x, y, z), point(x, y, 0)], fill: .grey)
        let width = 2 * margin + x * scale + z * scale / 2
        if labels.isEmpty {
            for cut in 1..<x { sketch.line([point(cut, 0, 0), point(cut, y, 0), point(cut, y, z)], pen: .fine) }
            for cut in 1..<y { sketch.line([point(0, cut, 0), point(x, cut, 0), point(x, cut, z)], pen: .fine) }
            for cut in 1..<z { sketch.line([point(0, y, cut), point(x, y, cut), point(x, 0, cut)], pen: .fine) }
            return sketch.figure(
                width: width, height: floor + 6, "A block of cubes, \(x) long, \(y) high and \(z) deep.")
        }
        sketch.label(labels[0], at: point(0, 0, 0).halfway(to: point(x, 0, 0)) + SketchPoint(0, 15))
        sketch.label(labels[1], at: point(0, 0, 0).halfway(to: point(0, y, 0)) + SketchPoint(-7, 0), anchor: .end)
        sketch.label(labels[2], at: point(x, 0, 0).halfway(to: point(x, 0, z)) + SketchPoint(9, 8), anchor: .start)
        let description =
            "A cuboid. Its length is marked \(labels[0]), its height \(labels[1]) and its depth \(labels[2])."
        return sketch.figure(width: width, height: floor + 30, description)
    }
}
