enum ReflectionQuestions {
    static let generator = Generator(
        type: "reflection", subject: .nonverbal, title: "Reflection",
        tip: "Whatever is nearest the mirror line stays nearest to it. Check the outline first, then each mark.",
        isSpatial: true, make: make)

    private static let side = 22

    /// A mirror beside a shape that fills a square of 100 units.
    private struct Mirror {
        let skill: String
        /// The quarter turns that make this reflection out of swapping left and right.
        let quarters: Int
        /// The sides of the shape nearest to it and furthest from it.
        let (near, far): (String, String)
        let line: [SketchPoint]
        /// The middle of the reflection.
        let image: SketchPoint

        static let upright = Mirror(
            skill: "upright-mirror", quarters: 0, near: "right", far: "left",
            line: [SketchPoint(102, 0), SketchPoint(102, 100)], image: SketchPoint(154, 50))
        static let level = Mirror(
            skill: "level-mirror", quarters: 2, near: "bottom", far: "top",
            line: [SketchPoint(0, 102), SketchPoint(100, 102)], image: SketchPoint(50, 154))
        static let sloping = Mirror(
            skill: "sloping-mirror", quarters: 1, near: "bottom right", far: "top left",
            line: [SketchPoint(56, 136), SketchPoint(136, 56)], image: SketchPoint(142, 142))

        func reflect(_ shape: TileShape) -> TileShape { shape.mirrored.turned(quarters) }

        func sketch(_ shape: TileShape) -> Sketch {
            var sketch = Sketch()
            shape.draw(on: &sketch, side: side)
            sketch.line(line, pen: .dashed)
            return sketch
        }

        func frame(_ shape: TileShape, _ caption: String, only isShown: (TileShape.Tile) -> Bool) -> Figure {
            var sketch = sketch(shape)
            reflect(shape).draw(on: &sketch, at: image, side: side, only: isShown)
            let (width, height) = (image.tenthsX / 10 + 50, image.tenthsY / 10 + 50)
            return sketch.figure(width: width, height: height, "The shape and its reflection.").captioned(caption)
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let mirrors: [Mirror] = level.choose([.upright], [.upright, .level], [.upright, .level, .sloping, .sloping])
        let mirror = recipe.variety(of: mirrors)
        let wedges = (0..<3).map { _ in TileShape.Mark.wedge(dice.roll(0...3)) }
        let marks: [TileShape.Mark] = level.choose([.black], [.dot, wedges[0]], [.dot] + wedges)
        let shape = TileShape(count: level.choose(5, 6, 8), marks: marks, dice: &dice)
        let outline = shape.outline
        guard max(shape.width, shape.height) <= 4, outline != outline.turned(2),
            !outline.turns.contains(outline.mirrored)
        else { return nil }
        let (versions, moved) = shape.versions(&dice)
        let isSpun = dice.oneIn(2)
        let offers = dice.pairings(3, 2).map { cell in
            let version = versions[cell.first]
            guard cell.second == 1 else {
                let slip = "The outline is right, but one mark is not. Check each \(moved.name) against the mirror."
                return ShapeOffer(mirror.reflect(version).figure(side: side), slip: slip)
            }
            let wrong = isSpun ? version.turned(2 - mirror.quarters % 2) : mirror.reflect(version).turned(2)
            let slip =
                isSpun
                ? "This outline has been turned round. A mirror flips it over instead."
                : "This outline is flipped the wrong way. Look again at where the mirror is."
            return ShapeOffer(wrong.figure(side: side), slip: slip)
        }
        let description = "A shape made of squares, with a mirror line at its \(mirror.near). " + shape.description
        let corner = (x: mirror.line[1].tenthsX / 10, y: max(mirror.line[0].tenthsY, mirror.line[1].tenthsY) / 10)
        return Question(
            skill: mirror.skill,
            prompt: "The dashed line is a mirror.\nWhich picture shows the reflection of this shape?",
            figure: mirror.sketch(shape).figure(width: corner.x + 6, height: corner.y + 6, description), offers: offers,
            hints: [
                "Look at the squares at the \(mirror.near). They are nearest the mirror, and they must stay nearest.",
                "Cross out the wrong outlines. Then check how far each \(moved.name) is from the mirror.",
            ],
            steps: [
                "Each square lands straight across the mirror, and just as far from it.",
                "Every mark flips with its own square.",
                "So in the answer, the squares from the \(mirror.near) are at the \(mirror.far).",
            ],
            working: [
                mirror.frame(shape, "Each mark goes straight across the mirror.") { $0.mark != .blank },
                mirror.frame(shape, "The other squares follow.") { _ in true },
            ], dice: &dice)
    }
}
