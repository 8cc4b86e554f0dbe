enum PlanViewQuestions {
    static let generator = Generator(
        type: "plan-views", subject: .nonverbal, title: "Plans and views",
        tip: "From above, each tower is one square. From the side, you see only the tallest tower in each line.",
        isSpatial: true, make: make)

    private enum Side: String { case above, front, right, left, back }

    /// Shaded squares on a grid, row after row.
    private struct View: Equatable {
        let width: Int
        var cells: [Bool]

        var mirrored: View { View(width: width, cells: cells.indices.map { cells[$0 + width - 1 - $0 % width * 2] }) }

        var figure: Figure {
            var sketch = Sketch()
            var shaded: [String] = []
            for isShaded in [false, true] {
                for cell in cells.indices where cells[cell] == isShaded {
                    let (x, y) = (cell % width, cell / width)
                    sketch.box(
                        x: 50 - width * 11 + x * 22, y: 50 - cells.count / width * 11 + y * 22, width: 22, height: 22,
                        fill: isShaded ? .grey : .clear, pen: isShaded ? .plain : .faint)
                    if isShaded { shaded.append("row \(y + 1) column \(x + 1)") }
                }
            }
            return sketch.figure("A grid with squares at \(shaded.joined(separator: ", ")).")
        }

        /// This view, and two in which the same square has moved. From the side, no square may float.
        func versions(isPlan: Bool, _ dice: inout Dice) -> [View] {
            let loose = dice.pick(cells.indices.filter { cells[$0] && (isPlan || $0 < width || !cells[$0 - width]) })
            var rest = self
            rest.cells[loose] = false
            let spots = cells.indices.filter { cell in
                !cells[cell] && (isPlan || cell + width >= cells.count || rest.cells[cell + width])
            }
            return ([loose] + dice.pick(2, from: spots)).map { spot in
                var version = rest
                version.cells[spot] = true
                return version
            }
        }
    }

    /// The tallest tower in each line, from left to right as someone on that side sees them.
    private static func skyline(of pile: CubePile, from side: Side) -> [Int] {
        let isSideways = side == .left || side == .right
        let heights = (0..<(isSideways ? 3 : pile.width)).map { (line: Int) -> Int in
            isSideways ? pile.tower(0..<pile.width, line..<line + 1) : pile.tower(line..<line + 1, 0..<3)
        }
        return side == .right || side == .back ? heights.reversed() : heights
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let sides: [Side] = level.choose([.above], [.above, .front, .front], [.right, .left, .back])
        let side = recipe.variety(of: sides)
        guard let pile = CubePile(width: level.choose(3, 4, 4), tallest: level.choose(2, 3, 4), &dice), pile.count >= 6
        else { return nil }
        let heights = skyline(of: pile, from: side)
        let columns = heights.count
        let view =
            side == .above
            ? View(width: columns, cells: pile.heights.map { $0 > 0 })
            : View(width: columns, cells: (0..<columns * 4).map { heights[$0 % columns] >= 4 - $0 / columns })
        let versions = view.versions(isPlan: side == .above, &dice)
        guard versions.count == 3 else { return nil }
        let offers = dice.pairings(3, 2).map { cell in
            let option = cell.second == 0 ? versions[cell.first] : versions[cell.first].mirrored
            return ShapeOffer(option.figure, slip: slip(option, right: view, side: side))
        }
        let working = [
            pile.figure(isNumbered: true).captioned("Find the top of every tower."),
            view.figure.captioned(
                side == .above ? "Each tower makes one square." : "Only the tallest in each line shows."),
        ]
        guard side != .above else { return plan(of: pile, offers: offers, working: working, &dice) }
        let nearest =
            side == .front ? "left end" : side == .back ? "right end" : side == .left ? "back row" : "front row"
        let standing = "From the \(side.rawValue), the \(nearest) of the pile is on your left."
        let tallest = "You see only the tallest tower in each line that runs away from you."
        return Question(
            skill: side == .front ? "from-the-front" : side == .back ? "from-the-back" : "from-the-side",
            prompt:
                "You stand at the **\(side.rawValue)** of this pile, with your eyes level with it.\nWhat do you see?",
            figure: pile.figure(), offers: offers, hints: [tallest, standing + " How tall is its tallest tower?"],
            steps: [standing, tallest, "From left to right, the heights are \(inProse: heights.map { "\($0)" })."],
            working: working, dice: &dice)
    }

    private static func plan(of pile: CubePile, offers: [ShapeOffer], working: [Figure], _ dice: inout Dice)
        -> Question?
    {
        let counts = (0..<3).map { row in "\(pile.row(row).count { $0 > 0 })" }
        let oneEach = "From above, each tower is one square, however tall it is."
        return Question(
            skill: "from-above",
            prompt: "What does this pile look like from **above**?\nThe front is at the bottom of each picture.",
            figure: pile.figure(), offers: offers,
            hints: [oneEach, "Start with the front row. Which of its \(pile.width) squares have a cube on them?"],
            steps: [
                oneEach, "The back row goes at the top. Left and right do not change.",
                "From the top, the answer’s rows have \(inProse: counts) squares, each where its tower stands.",
            ], working: working, dice: &dice)
    }

    private static func slip(_ option: View, right: View, side: Side) -> String {
        if option == right.mirrored { return "This has left and right swapped over. Check what is on your left." }
        let extra = option.cells.indices.first { option.cells[$0] && !right.cells[$0] } ?? 0
        let place = "column \(extra % right.width + 1) from the left"
        return side == .above
            ? "This has a square in the \(CubePile.rowNames[extra / right.width]) row, \(place). No tower stands there."
            : "This is too tall in \(place). No tower in that line is so high."
    }
}
