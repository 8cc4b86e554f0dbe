/// Dots among three see-through shapes. A region has a bit for each shape that it lies inside.
enum OverlapDots {
    private static let shapes = [0, 4, 5]
    private static let dotNames = ["black dot", "white dot"]

    static func question(dots: Int, _ dice: inout Dice) -> Question? {
        // No dot is inside all three, since that region is in the same place in every picture.
        let regions = dice.shuffled([1, 2, 3, 4, 5, 6])
        let choices: [[Int]] =
            dots == 1
            ? regions.prefix(5).map { [$0] } : dice.pairings(3, 2).map { [regions[$0.first], regions[3 + $0.second]] }
        let right = choices[0]
        // The shapes move about from picture to picture, so a dot's place on the page is no help.
        let layouts = [dice.shuffled([0, 1, 2])] + choices.map { _ in dice.shuffled([0, 1, 2]) }
        guard !layouts.dropFirst().contains(layouts[0]) else { return nil }
        let offers = choices.indices.map { index in
            let dot = choices[index][0] == right[0] ? dots - 1 : 0
            let slip = "Here \(statement(dot, in: choices[index][dot])). In the first picture it is not like that."
            return ShapeOffer(figure(choices[index], places: layouts[index + 1]), slip: slip)
        }
        let steps = right.indices.map { "In the first picture, trace the shapes round the \(dotNames[$0])." }
        let answer = right.indices.map { statement($0, in: right[$0]) }.joined(separator: ", and ")
        return Question(
            skill: dots == 1 ? "one-dot" : "two-dots",
            prompt:
                "Which picture has \(dots == 1 ? "its dot" : "each dot") inside exactly the same shapes as this one?",
            figure: figure(right, places: layouts[0]), offers: offers,
            hints: [
                "The shapes move about, so a dot’s place on the page does not help.",
                "Is the black dot inside the circle? The square? The pentagon? Ask the same of each picture.",
            ], steps: steps + ["The answer is the one where \(answer)."], dice: &dice)
    }

    private static func statement(_ dot: Int, in region: Int) -> String {
        let names = (0..<3).filter { region >> $0 & 1 == 1 }.map { "the " + SimpleShape.names[shapes[$0]] }
        return "the \(dotNames[dot]) is inside only \(inProse: names)"
    }

    private static func figure(_ regions: [Int], places: [Int]) -> Figure {
        var sketch = Sketch()
        for part in 0..<3 {
            let centre = OverlapQuestions.centre(places[part])
            sketch.simpleShape(shapes[part], at: centre, radius: OverlapQuestions.radius, fill: .clear)
        }
        for (dot, region) in regions.enumerated() {
            // Heading for one shape leaves the others, and heading for two at once leaves the third.
            var point = SketchPoint(50, 54)
            for part in 0..<3 where region >> part & 1 == 1 {
                point = point.moved(region.nonzeroBitCount == 1 ? 30 : 19, bearing: places[part] * 120)
            }
            sketch.circle(point, radius: 3, fill: dot == 0 ? .black : .white, pen: .fine)
        }
        let dots = regions.indices.map { statement($0, in: regions[$0]) }
        return sketch.figure("A circle, a square and a pentagon overlap, and \(dots.joined(separator: ", and ")).")
    }
}
