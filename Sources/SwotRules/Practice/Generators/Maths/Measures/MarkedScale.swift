/// A row of evenly spaced marks, of which only some are numbered, with lettered arrows at others.
struct MarkedScale {
    /// The value of the first mark and the worth of one space, in thousandths.
    let (start, step): (Int, Int)
    let spaces: Int
    /// The marks that are numbered, counted from 0.
    let numbered: [Int]
    let unit: String

    func value(_ mark: Int) -> Int { start + mark * step }

    func number(_ mark: Int) -> MathsText { value(mark) < 0 ? "−\(decimal: -value(mark))" : "\(decimal: value(mark))" }

    /// How to find what one space is worth.
    var working: MathsText {
        let count = numbered[1] - numbered[0]
        return "One space is \(decimal: count * step) ÷ \(count) = \(decimal: step)\(unit)"
    }

    var hint: MathsText {
        "Count the spaces from \(number(numbered[0])) to \(number(numbered[1])), and find what one is worth."
    }

    /// A number line. The arrows are A and then B.
    func line(arrows: [Int]) -> Figure {
        let point = { (mark: Int) in SketchPoint(tenthsX: 300 + mark * 3_000 / spaces, tenthsY: 620) }
        var sketch = Sketch()
        sketch.line([point(0), point(spaces)])
        for mark in 0...spaces { tick(&sketch, mark, at: point(mark), bearing: 180, labelGap: 26) }
        for (mark, name) in zip(arrows, ["A", "B"]) {
            sketch.arrow(from: point(mark) + SketchPoint(0, -34), length: 29, bearing: 180)
            sketch.label(name, at: point(mark) + SketchPoint(0, -46), size: 19)
        }
        let places = zip(arrows, ["A", "B"]).map { (mark: Int, name: String) -> MathsText in
            "Arrow \(name) is \(place(mark))."
        }
        return sketch.figure(width: 360, height: 104, describe("A number line", MathsText(places, between: " ")))
    }

    /// A measuring jug with water up to a mark.
    func jug(level: Int) -> Figure {
        let height = { (mark: Int) in 250 - mark * (220 / spaces) }
        var sketch = Sketch()
        sketch.box(x: 20, y: height(level), width: 120, height: 250 - height(level), fill: .grey, pen: .fine)
        sketch.line([
            SketchPoint(8, 8), SketchPoint(20, 20), SketchPoint(20, 250), SketchPoint(140, 250), SketchPoint(140, 8),
        ])
        for mark in 0...spaces { tick(&sketch, mark, at: SketchPoint(140, height(mark)), bearing: 90, labelGap: 40) }
        sketch.label(unit, at: SketchPoint(178, 10))
        return sketch.figure(
            width: 215, height: 264, describe("A jug with a scale in millilitres", "The water is \(place(level))."))
    }

    /// The dial of kitchen scales, with its pointer at a mark.
    func dial(pointer: Int) -> Figure {
        let (centre, bearing) = (SketchPoint(150, 135), { (mark: Int) in 240 + mark * 240 / spaces })
        var sketch = Sketch()
        sketch.circle(centre, radius: 84, fill: .white)
        for mark in 0...spaces {
            tick(&sketch, mark, at: centre.moved(84, bearing: bearing(mark)), bearing: bearing(mark), labelGap: 34)
        }
        sketch.arrow(from: centre, length: 80, bearing: bearing(pointer))
        sketch.circle(centre, radius: 4, fill: .black)
        sketch.label(unit, at: centre + SketchPoint(0, 50))
        return sketch.figure(
            width: 300, height: 228,
            describe("The dial of some scales, in kilograms", "The pointer is \(place(pointer))."))
    }

    private func tick(_ sketch: inout Sketch, _ mark: Int, at point: SketchPoint, bearing: Int, labelGap: Int) {
        let isNumbered = numbered.contains(mark)
        sketch.line([point, point.moved(isNumbered ? 14 : 9, bearing: bearing)], pen: isNumbered ? .plain : .fine)
        if isNumbered { sketch.label(number(mark).string, at: point.moved(labelGap, bearing: bearing), size: 16) }
    }

    /// Counted from the nearest number below, as a sighted pupil would count it.
    private func place(_ mark: Int) -> MathsText {
        let from = numbered.last { $0 <= mark } ?? numbered[0]
        return "\(abs(mark - from), counting: "space") \(mark < from ? "before" : "past") \(number(from))"
    }

    private func describe(_ kind: MathsText, _ reading: MathsText) -> String {
        let numbers = MathsText(numbered.map(number), between: ", ")
        let text: MathsText =
            "\(kind), numbered \(numbers). There are \(numbered[1] - numbered[0]) equal spaces from each number to the next. \(reading)"
        return text.string
    }
}
