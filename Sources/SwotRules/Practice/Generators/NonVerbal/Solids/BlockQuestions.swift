enum BlockQuestions {
    static let generator = Generator(
        type: "blocks", subject: .nonverbal, title: "Blocks",
        tip: "Count tower by tower. A cube that is high up has others under it, even if you cannot see them.",
        isSpatial: true, make: make)

    private enum Task { case count, takenAway, fill, touching }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let tasks: [Task] = level.choose([.count], [.count, .takenAway, .touching], [.takenAway, .fill, .fill])
        guard let pile = CubePile(width: level.choose(3, 4, 4), tallest: level.choose(3, 3, 4), &dice), pile.count >= 7
        else { return nil }
        switch recipe.variety(of: tasks) {
        case .count: return count(pile, &dice)
        case .takenAway: return takenAway(from: pile, &dice)
        case .fill: return fill(pile, &dice)
        case .touching: return touching(in: pile, count: recipe.variety(of: [0, 1, 2, 3, 4], choice: 1), &dice)
        }
    }

    private static let towerHint = "Find the top of each tower, and work out how tall it is. No cube floats."

    /// Five numbers in a row, with the answer as likely to be in one place as in another.
    private static func numbers(_ right: Int, lowest: Int, tooFew: String, tooMany: String) -> [ShapeOffer] {
        ([right] + (lowest..<lowest + 5).filter { $0 != right }).map {
            ShapeOffer(text: "\($0)", slip: $0 < right ? "That is too few. " + tooFew : "That is too many. " + tooMany)
        }
    }

    private static func sum(ofRow row: Int, in pile: CubePile) -> String {
        let towers = pile.row(row).filter { $0 > 0 }
        let adding = towers.count > 1 ? towers.map { "\($0)" }.joined(separator: " + ") + " = " : ""
        return "The \(CubePile.rowNames[row]) row has \(adding)\(towers.reduce(0, +))."
    }

    private static func rowByRow(_ pile: CubePile) -> [Figure] {
        (0..<3).map { pile.figure(rows: $0 + 1, isNumbered: true).captioned(sum(ofRow: $0, in: pile)) }
    }

    private static func count(_ pile: CubePile, _ dice: inout Dice) -> Question? {
        let offers = numbers(
            pile.count, lowest: pile.count - dice.roll(0...4),
            tooFew: "Remember the cubes that are hidden under the ones you can see.",
            tooMany: "One cube can show three faces, so take care to count it only once.")
        return Question(
            skill: "counting", prompt: "How many cubes are in this pile?", figure: pile.figure(), offers: offers,
            hints: [towerHint, sum(ofRow: 0, in: pile) + " Now do the other rows."],
            steps: (0..<3).map { sum(ofRow: $0, in: pile) } + ["That makes \(pile.count) cubes."],
            working: rowByRow(pile), dice: &dice)
    }

    private static func fill(_ pile: CubePile, _ dice: inout Dice) -> Question? {
        let tallest = pile.tower(0..<pile.width, 0..<3)
        let full = pile.width * 3 * tallest
        let missing = full - pile.count
        guard missing >= 5 else { return nil }
        let offers = numbers(
            missing, lowest: missing - dice.roll(0...4),
            tooFew: "Remember the empty squares of the mat, and count no cube of the pile twice.",
            tooMany: "Some cubes are already there, hidden under the ones you can see.")
        return Question(
            skill: "filling-a-cuboid",
            prompt:
                "Cubes are added to make a solid cuboid. It covers the whole mat, and is as tall as the tallest tower.\n"
                + "How many cubes are added?",
            figure: pile.figure(), offers: offers,
            hints: [
                "The mat is \(pile.width) squares by 3. How many cubes will the whole cuboid hold?",
                "Count the pile tower by tower, and take that away from the whole cuboid.",
            ],
            steps: [
                "The cuboid holds \(pile.width) × 3 × \(tallest) = \(full) cubes.",
                "Tower by tower, the pile has \(pile.count).", "So \(full) − \(pile.count) = \(missing) are added.",
            ], working: rowByRow(pile), dice: &dice)
    }

    private static func takenAway(from pile: CubePile, _ dice: inout Dice) -> Question? {
        var after = pile
        for cell in pile.heights.indices { after.heights[cell] = max(0, pile.heights[cell] - dice.roll(0...2)) }
        let taken = pile.count - after.count
        guard taken >= 5, after.count >= 4, after.isClear else { return nil }
        let figure = { (isNumbered: Bool) -> Figure in
            var sketch = Sketch()
            let (width, height) = pile.size
            for (index, each) in [pile, after].enumerated() {
                sketch.place(each.sketch(height: height, isNumbered: isNumbered), x: index * width, y: 0)
                sketch.label(index == 0 ? "before" : "after", at: SketchPoint(index * width + 76, height - 11))
            }
            let description = "Before. \(pile.description) After. \(after.description)"
            return sketch.figure(width: 2 * width, height: height, description)
        }
        let offers = numbers(
            taken, lowest: taken - dice.roll(0...4), tooFew: "Remember the hidden cubes in the first pile.",
            tooMany: "Remember the hidden cubes that are still in the second pile.")
        return Question(
            skill: "taking-away", prompt: "Some cubes are taken off this pile.\nHow many are taken?",
            figure: figure(false), offers: offers,
            hints: [towerHint, "Before: \(sum(ofRow: 0, in: pile)) Count the rest of both piles, then subtract."],
            steps: [
                "Tower by tower, the first pile has \(pile.count) cubes.", "Count the second pile in the same way.",
                "So \(pile.count) − \(after.count) = \(taken) are taken.",
            ], working: [figure(true).captioned("Each tower shows how many cubes it has.")], dice: &dice)
    }

    private static func touching(in pile: CubePile, count: Int, _ dice: inout Dice) -> Question? {
        let beside = { (cell: Int) -> Int in
            TileShape.Tile.steps.count {
                pile[cell % pile.width + $0.x, cell / pile.width + $0.y] >= pile.heights[cell]
            }
        }
        let cells = pile.heights.indices.filter {
            pile.heights[$0] > 0 && beside($0) + min(1, pile.heights[$0] - 1) == count
        }
        guard !cells.isEmpty else { return nil }
        let cell = dice.pick(cells)
        let height = pile.heights[cell]
        let offers = numbers(
            count, lowest: 0, tooFew: "Check all four sides and underneath, even where you cannot see.",
            tooMany: "A cube that meets it only along an edge or at a corner does not count.")
        return Question(
            skill: "touching", prompt: "How many cubes touch the cube with the dot, face to face?",
            figure: pile.figure(dotted: cell), offers: offers,
            hints: [
                "Check five places in turn: left, right, in front, behind and underneath.",
                "Its tower is \(height) high. A tower beside it must be at least as high to touch it.",
            ],
            steps: [
                height > 1
                    ? "It stands on another cube, which touches it." : "It stands on the mat, so no cube is under it.",
                "Add the towers beside it that are at least \(height) high.",
                "That makes \(count, counting: "cube") in all.",
            ],
            working: [pile.figure(isNumbered: true).captioned("Its tower is \(height) high. Compare those beside it.")],
            dice: &dice)
    }
}
