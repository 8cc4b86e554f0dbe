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

    /// The emblem in a square of 100 units.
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

    /// An emblem, or the box with a question mark that stands for the missing one.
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
