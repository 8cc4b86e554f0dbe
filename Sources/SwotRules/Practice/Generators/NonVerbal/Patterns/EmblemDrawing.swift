extension Emblem {
    var figure: Figure { sketch.figure("A box with \(description).") }

    var description: String {
        var look = self[.line] == nil ? word(for: .shading) : word(for: .line) + "-lined"
        if self[.size] == 1 { look = "small " + look }
        var text = "a \(look) " + (self[.arrow] == nil ? word(for: .outline) : "arrow pointing " + word(for: .arrow))
        if let copies = self[.copies], copies > 1 {
            text = "\(copies) \(look) " + word(for: .outline) + (self[.outline] == 2 ? "es" : "s")
        }
        if self[.place] != nil { text += " at the \(word(for: .place)) of the ring" }
        if self[.inner] != nil { text += " around a small white " + word(for: .inner) }
        var parts = [text]
        if self[.dots] != nil { parts.append(word(for: .dots)) }
        if self[.corner] != nil { parts.append("a black corner at the " + word(for: .corner)) }
        return "\(inProse: parts)"
    }

    /// The emblem in a square of 100 units.
    var sketch: Sketch {
        var sketch = Sketch.framed
        drawMain(on: &sketch)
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

    /// The cells of a three-by-three grid that a die's spots take.
    private static let spots = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

    private func drawMain(on sketch: inout Sketch) {
        let (outline, fill) = (self[.outline] ?? 0, SimpleShape.fills[self[.shading] ?? 0])
        var centre = SketchPoint(50, self[.dots] == nil ? 50 : 44)
        if let arrow = self[.arrow] {
            let corners = [(0, -31), (19, -7), (8, -7), (8, 29), (-8, 29), (-8, -7), (-19, -7)]
            sketch.polygon(corners.map { centre + SketchPoint($0, $1).turned(arrow * 45) }, fill: fill)
        } else if let copies = self[.copies] {
            for cell in Self.spots[copies - 1] {
                let spot = SketchPoint(25 + cell % 3 * 25, 25 + cell / 3 * 26)
                sketch.simpleShape(outline, at: spot, radius: 11, fill: fill)
            }
        } else if let place = self[.place] {
            sketch.circle(centre, radius: 29, pen: .faint)
            sketch.simpleShape(outline, at: centre.moved(29, bearing: place * 45), radius: 13, fill: fill)
        } else {
            let radius = self[.size] == 1 ? 17 : 32
            // A triangle's centre is a third of the way up, so it must be lowered to look central.
            if outline == 3 { centre = centre + SketchPoint(0, radius / 4 + 1) }
            let pen = self[.line].map { LineStyle.pens[$0] } ?? .plain
            sketch.simpleShape(outline, at: centre, radius: radius, fill: fill, pen: pen)
            if let inner = self[.inner] { sketch.simpleShape(inner, at: centre, radius: 14, fill: .white) }
        }
    }
}
