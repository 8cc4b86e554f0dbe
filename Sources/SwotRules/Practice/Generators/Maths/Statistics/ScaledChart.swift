/// Five readings against a scale of ten grid lines, of which every other one is numbered.
struct ScaledChart {
    /// What the scale measures.
    let title: String
    let names: [String]
    /// What one grid line is worth. Every value lies on a line, so it can be read exactly.
    let step: Int
    let values: [Int]

    var bars: Figure {
        var sketch = axes
        for index in values.indices where values[index] > 0 {
            let height = values[index] / step * Self.gap
            sketch.box(x: Self.across(index) - 18, y: Self.floor - height, width: 36, height: height, fill: .grey)
        }
        return figure(sketch, kind: "bar chart")
    }

    var line: Figure {
        var sketch = axes
        let points = values.indices.map { SketchPoint(Self.across($0), Self.floor - values[$0] / step * Self.gap) }
        for index in values.indices {
            sketch.line(
                [SketchPoint(Self.across(index), Self.floor + 4), SketchPoint(Self.across(index), Self.ceiling)],
                pen: .faint)
        }
        sketch.line(points)
        for point in points { sketch.circle(point, radius: 3, fill: .black) }
        return figure(sketch, kind: "line graph")
    }

    /// The first step of any working, since the unnumbered lines cause most slips.
    var scale: MathsText { "The scale goes up by \(step) at each line." }

    var hint: MathsText { "Only every second line is numbered. Work out what one line is worth." }

    var misreading: Miscount { .by(step, "misread the scale") }

    private static let (left, right, ceiling, floor, gap) = (42, 352, 36, 236, 20)

    private static func across(_ index: Int) -> Int { left + 31 + index * 62 }

    private var axes: Sketch {
        var sketch = Sketch()
        sketch.label(title, at: SketchPoint(4, 12), anchor: .start)
        for line in 0...10 {
            let y = Self.floor - line * Self.gap
            sketch.line([SketchPoint(Self.left, y), SketchPoint(Self.right, y)], pen: .faint)
            if line % 2 == 0 {
                sketch.label("\(line * step)", at: SketchPoint(Self.left - 6, y), size: 16, anchor: .end)
            }
        }
        sketch.line([
            SketchPoint(Self.left, Self.ceiling), SketchPoint(Self.left, Self.floor),
            SketchPoint(Self.right, Self.floor),
        ])
        for (index, name) in names.enumerated() {
            sketch.label(name, at: SketchPoint(Self.across(index), Self.floor + 17), size: 16)
        }
        return sketch
    }

    private func figure(_ sketch: Sketch, kind: String) -> Figure {
        let readings = zip(names, values).map { (name: String, value: Int) -> MathsText in
            value == 0 ? "\(name): not drawn." : "\(name): \(value / step, counting: "line") up."
        }
        let numbers: MathsText = "Every second line of its scale is numbered: 0, \(2 * step), \(4 * step) and so on."
        let description: MathsText = "A \(kind) headed “\(title)”. \(numbers) \(MathsText(readings, between: " "))"
        return sketch.figure(width: 360, height: 268, description.string)
    }
}
