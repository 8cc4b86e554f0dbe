enum OverlapQuestions {
    static let generator = Generator(
        type: "overlapping-shapes", subject: .nonverbal, title: "Overlapping shapes",
        tip: "Trace each whole shape first. The one in front shows all of its outline.", make: make)

    private enum Task { case laying, oneMove, twoMoves, oneDot, twoDots }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let tasks: [Task] = recipe.difficulty.choose([.laying], [.oneMove, .oneDot], [.twoMoves, .twoDots])
        switch recipe.variety(of: tasks) {
        case .laying: return laying(Heap(&dice), &dice)
        case .oneMove: return moving(Heap(&dice), by: dice.pick(1, from: [0, 1, 2, 3, 4]), &dice)
        case .twoMoves: return moving(Heap(&dice), by: dice.pick(2, from: [0, 1, 2, 3, 4]), &dice)
        case .oneDot: return OverlapDots.question(dots: 1, &dice)
        case .twoDots: return OverlapDots.question(dots: 2, &dice)
        }
    }

    /// One of three places, at which shapes of ``radius`` each overlap both others.
    static func centre(_ place: Int) -> SketchPoint { SketchPoint(50, 54).moved(17, bearing: place * 120) }
    static let radius = 29

    /// Three paper shapes. An order lists them from the back to the front.
    private struct Heap {
        let (shapes, shadings, places): ([Int], [Int], [Int])

        init(_ dice: inout Dice) {
            shapes = dice.pick(3, from: [0, 4, 5, 6])
            shadings = dice.shuffled([0, 1, 2])
            places = dice.shuffled([0, 1, 2])
        }

        func name(_ part: Int) -> String { "the " + SimpleShape.name(shapes[part], shading: shadings[part]) }
        func listing(_ order: [Int]) -> String { "\(inProse: order.map(name))" }

        func draw(_ part: Int, on sketch: inout Sketch, at centre: SketchPoint) {
            sketch.simpleShape(shapes[part], at: centre, radius: radius, fill: SimpleShape.fills[shadings[part]])
        }

        func figure(_ order: [Int]) -> Figure {
            var sketch = Sketch()
            for part in order { draw(part, on: &sketch, at: centre(places[part])) }
            return sketch.figure("From the back to the front: \(listing(order)).")
        }

        func offers(_ orders: [Reorder]) -> [ShapeOffer] {
            let right = orders[0].sources
            return orders.map { reorder in
                let order = reorder.sources
                let slip =
                    order[2] == right[2]
                    ? "The front shape is right, but \(name(order[1])) should not cover \(name(order[0]))."
                    : "This has \(name(order[2])) in front. Work out again which shape ends up on top."
                return ShapeOffer(figure(order), slip: slip)
            }
        }
    }

    private static func laying(_ heap: Heap, _ dice: inout Dice) -> Question? {
        var sketch = Sketch()
        for part in 0..<3 {
            sketch.label("\(part + 1)", at: SketchPoint(45 + part * 85, 12))
            heap.draw(part, on: &sketch, at: SketchPoint(45 + part * 85, 60))
        }
        let frames = (0..<3).map { heap.figure(Array(0...$0)).captioned("Lay down \(heap.name($0)).") }
        return Question(
            skill: "laying-down",
            prompt: "These paper shapes are laid down in order, each on top of the last.\nWhich picture do they make?",
            figure: sketch.figure(width: 260, "Three shapes, numbered from 1: \(heap.listing([0, 1, 2]))."),
            offers: heap.offers([.unchanged] + dice.pick(4, from: Reorder.changes)),
            hints: [
                "The shape that is laid down last has nothing on top of it.",
                "Find where \(heap.name(0)) meets \(heap.name(1)). Which should cover the other?",
            ],
            steps: [
                "The first shape is at the back, so both others cover part of it.",
                "The last shape is at the front, so all of it shows.",
                "From the back, the answer has \(heap.listing([0, 1, 2])).",
            ], working: frames, dice: &dice)
    }

    /// What each of `Reorder.changes` does to a heap.
    private static let moves = [
        "the back and middle shapes swap layers", "the middle and front shapes swap layers",
        "the back and front shapes swap layers", "the front shape goes to the very back",
        "the back shape comes to the very front",
    ]

    private static func moving(_ heap: Heap, by changes: [Int], _ dice: inout Dice) -> Question? {
        var order = [0, 1, 2]
        var steps = ["From the back, it starts with \(heap.listing(order))."]
        var frames = [heap.figure(order).captioned("At the start, \(heap.name(2)) is in front.")]
        for change in changes {
            if frames.count > 1 { steps.append("After the first move, it has \(heap.listing(order)).") }
            order = Reorder.changes[change].applied(to: order)
            frames.append(heap.figure(order).captioned("Then \(moves[change])."))
        }
        guard order != [0, 1, 2] else { return nil }
        let told = changes.map { moves[$0] }.joined(separator: ". Then ")
        return Question(
            skill: changes.count == 1 ? "one-move" : "two-moves",
            prompt: "Three paper shapes overlap. Now \(told).\nWhat do they look like after that?",
            figure: heap.figure([0, 1, 2]), offers: heap.offers(Reorder(sources: order).withRivals(&dice)),
            hints: [
                "First put the shapes in order. The front one is whole, and both others cover the back one.",
                "At the start, \(heap.name(0)) is at the back. List all three, and make each move on your list.",
            ], steps: steps + ["So from the back, the answer has \(heap.listing(order))."], working: frames,
            dice: &dice)
    }
}
