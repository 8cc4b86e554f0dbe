enum SymmetryQuestions {
    static let generator = Generator(
        maths: "symmetry", title: "Symmetry",
        tip: "Imagine folding along the line. Every part needs a partner, just as far away on the other side.",
        easy: [oneMirror, regular, letters], medium: [oneMirror, letters, totalLines, windmill],
        hard: [diagonal, twoMirrors, halfTurn, quarterTurn, mirrorLine, mirrorClock])

    /// A way to move the squares of a grid onto each other.
    private enum Move {
        case across, down, diagonal, halfTurn, quarterTurn

        func image(of cell: Int, size: Int) -> Int {
            let (row, column, last) = (cell / size, cell % size, size - 1)
            return switch self {
            case .across: row * size + last - column
            case .down: (last - row) * size + column
            case .diagonal: column * size + row
            case .halfTurn: size * size - 1 - cell
            case .quarterTurn: column * size + last - row
            }
        }

        /// Its mirror line, in halves of the grid's side.
        var mirror: (from: (Int, Int), to: (Int, Int), words: String)? {
            switch self {
            case .across: ((1, 0), (1, 2), "down the middle")
            case .down: ((0, 1), (2, 1), "across the middle")
            case .diagonal: ((0, 0), (2, 2), "from the top left corner to the bottom right")
            case .halfTurn, .quarterTurn: nil
            }
        }
    }

    /// The squares that must be shaded as well, for every move to leave the pattern as it was.
    private static func missing(_ shaded: [Int], _ moves: [Move], size: Int) -> [Int] {
        var (all, next) = (shaded, 0)
        while next < all.count {
            for move in moves where !all.contains(move.image(of: all[next], size: size)) {
                all.append(move.image(of: all[next], size: size))
            }
            next += 1
        }
        return Array(all.dropFirst(shaded.count))
    }

    private static func grid(_ shaded: [Int], _ moves: [Move], size: Int) -> Figure {
        let (cell, half) = (216 / size, 108)
        var (sketch, sentences) = (Sketch(), [MathsText]())
        sentences.append("A grid of \(size) rows and \(size) columns, counted from the top left.")
        for square in 0..<size * size {
            sketch.box(
                x: 14 + square % size * cell, y: 14 + square / size * cell, width: cell, height: cell,
                fill: shaded.contains(square) ? .grey : .white, pen: .fine)
        }
        for mirror in moves.compactMap({ $0.mirror }) {
            // The line overshoots the grid, so that it shows where it lies along a row of edges.
            let ends = [mirror.from, mirror.to].map { SketchPoint(2 + $0 * (half + 12), 2 + $1 * (half + 12)) }
            sketch.line(ends, pen: .dashed)
            sentences.append("A dashed line runs \(mirror.words).")
        }
        for row in 0..<size {
            let columns = shaded.filter { $0 / size == row }.map { $0 % size + 1 }.sorted()
            if !columns.isEmpty {
                sentences.append("Shaded in row \(row + 1): column \(numbers: columns, between: " and ").")
            }
        }
        return sketch.figure(width: 244, height: 244, MathsText(sentences, between: " ").string)
    }

    private static func completing(
        _ skill: String, _ goal: MathsText, _ moves: [Move], mistaken: [Move], _ slip: MathsText, hint: MathsText,
        size: Int = 6, count: ClosedRange<Int>, _ dice: inout Dice
    ) -> MathsProblem? {
        let shaded = dice.numbers(dice.roll(count), in: 0...size * size - 1)
        let needed = missing(shaded, moves, size: size)
        let rows = (0..<size).map { (row: Int) in needed.count { $0 / size == row } }
        return needed.count < 3
            ? nil
            : MathsProblem(
                skill, asks: "\(dice.child()) wants \(goal).",
                "What is the **smallest** number of extra squares that must be shaded?",
                figure: grid(shaded, moves, size: size),
                answer: .number(
                    needed.count, near: .by(1, "missed a square or counted one twice"),
                    slips: [
                        missing(shaded, mistaken, size: size).count: slip,
                        shaded.count: "added one square for every shaded square",
                        needed.count + shaded.count: "counted the squares that were shaded already",
                    ]),
                hints: hint,
                "Check each of the \(shaded.count) shaded squares. Count only the partners that are still white.",
                steps: hint, "Row by row from the top, the extra squares are \(numbers: rows).", "\(adding: rows)")
    }

    private static func oneMirror(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let moves = dice.shuffled([Move.across, .down])
        return completing(
            "one-mirror", "the dashed line to be a line of symmetry", [moves[0]], mistaken: [moves[1]],
            "folded the grid the other way",
            hint: "Each square needs a partner straight across the line, and just as far from it.",
            size: level == .easy ? 4 : 6, count: level == .easy ? 5...8 : 8...12, &dice)
    }

    private static func diagonal(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        completing(
            "diagonal-mirror", "the dashed line to be a line of symmetry", [.diagonal], mistaken: [.across],
            "reflected from left to right, not across the slope",
            hint: "Across this line, a square's row and column swap. A square on the line is its own partner.",
            count: 8...13, &dice)
    }

    private static func twoMirrors(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        completing(
            "two-mirrors", "both dashed lines to be lines of symmetry", [.across, .down], mistaken: [.across],
            "used only one of the lines",
            hint: "Each square needs a partner in each of the other quarters of the grid.",
            count: 4...7, &dice)
    }

    private static func halfTurn(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        completing(
            "half-turn", "this pattern to look the same after a half turn about its centre", [.halfTurn],
            mistaken: [.across], "reflected the pattern instead of turning it",
            hint: "Each square needs a partner straight through the centre, and just as far beyond it.", count: 8...12,
            &dice)
    }

    private static func quarterTurn(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        completing(
            "quarter-turn", "this pattern to look the same after every quarter turn about its centre", [.quarterTurn],
            mistaken: [.halfTurn], "used only a half turn",
            hint: "Each square visits every quarter of the grid as it turns, and needs a partner at each stop.",
            count: 4...6, &dice)
    }

    private static func regular(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let sides = dice.roll(5...10)
        var sketch = Sketch()
        sketch.polygon(SketchPoint(105, 105).corners(sides, radius: 98), fill: .pale)
        return MathsProblem(
            "regular-polygon",
            asks: "How many lines of symmetry does this regular \(FlatShapeQuestions.polygons[sides]) have?",
            figure: sketch.figure(
                width: 210, height: 210, "A shape with \(sides) equal sides and \(sides) equal angles."),
            answer: .number(
                sides, near: .by(1, "miscounted the sides"),
                slips: [
                    sides.over(2): "counted only the lines through the corners",
                    2 * sides: "counted both ends of each line", 1: "found only the upright line",
                ]),
            hints: "A line of symmetry can pass through a corner, or through the middle of a side.",
            "An equilateral triangle has three lines, and a square has four. Count this shape's sides.",
            steps: "A regular polygon has as many lines of symmetry as sides.",
            "This one has \(sides) sides, so it has \(sides) lines.")
    }

    private static func letters(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (upright, flat, most) = (
            ["A", "M", "T", "U", "V", "W", "Y"], ["B", "C", "D", "E"], level == .easy ? 8 : 11
        )
        let (both, neither) = (["H", "O", "X"], ["F", "G", "J", "L", "N", "P", "R", "S", "Z"])
        let shown = dice.pick(most, from: Array([upright, flat, both, dice.pick(5, from: neither)].joined()))
        let wanted = most == 8 ? upright + both : Array([upright, flat, both].joined())
        let (fitting, turning) = (shown.filter(wanted.contains), shown.count { ["N", "S", "Z"].contains($0) })
        let right = fitting.count
        return right < 2
            ? nil
            : MathsProblem(
                "letters",
                asks: most == 8
                    ? "How many of these capital letters have an upright line of symmetry?"
                    : "How many of these capital letters have at least one line of symmetry?",
                "\(shown.joined(separator: ", "))",
                answer: .number(
                    right, near: .by(1, "missed a letter or let one slip in"),
                    slips: [
                        right + turning: "counted letters such as S, which match when turned but not when folded",
                        shown.count { !neither.contains($0) }: "counted letters that fold only from top to bottom",
                        shown.count { upright.contains($0) || both.contains($0) }:
                            "missed the letters that fold from top to bottom",
                        most - right: "counted the letters that do not have one",
                    ]),
                hints: "Start with \(shown[0]). Would its left half fold exactly onto its right half?",
                most == 8
                    ? "Test each letter in turn, and keep a tally."
                    : "Try folding each letter from top to bottom as well.",
                steps: "The letters that fold exactly are \(inProse: fitting).", "That is \(right) letters.")
    }

    private static func totalLines(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let tricky = dice.pick([
            ("a rectangle that is not a square", 2, 4), ("a rhombus that is not a square", 2, 4),
            ("a kite that is not a rhombus", 1, 2),
        ])
        let ((name, lines), sides) = (dice.pick([("a square", 4), ("an equilateral triangle", 3)]), dice.roll(5...10))
        let counts = [lines, sides, tricky.1]
        return MathsProblem(
            "total-lines",
            asks: "\(dice.child()) draws \(name), a regular \(FlatShapeQuestions.polygons[sides]) and \(tricky.0).",
            "How many lines of symmetry do they have altogether?",
            answer: .number(
                counts.total,
                slips: [
                    lines + sides + tricky.2:
                        "given the last shape \(tricky.2) lines, but some of those folds do not match",
                    counts.total - lines + 1: "found only one line in \(name)",
                    counts.total - tricky.1: "found no lines in the last shape",
                ]),
            hints: "A regular shape has as many lines of symmetry as sides.",
            "Sketch \(tricky.0), and test each fold with care.",
            steps: "The first has \(lines) lines, the second has \(sides) and the last has \(tricky.1).",
            "\(adding: counts)")
    }

    private static func windmill(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (order, every) = dice.pick([
            (3, 2), (4, 2), (5, 2), (6, 2), (3, 3), (4, 3), (5, 1), (6, 1), (8, 1), (9, 1), (10, 1),
        ])
        let (blades, centre) = (order * every, SketchPoint(105, 105))
        var sketch = Sketch()
        for blade in 0..<blades {
            let bearing = blade * 360 / blades
            sketch.polygon(
                [centre, centre.moved(98, bearing: bearing), centre.moved(66, bearing: bearing + 260 / blades)],
                fill: blade % every == 0 ? .black : .white)
        }
        let colours: MathsText =
            every == 1
            ? "They are all black." : "Each black blade is followed by \(every - 1, counting: "white blade")."
        let description: MathsText = "A windmill of \(blades) blades of one shape, evenly spaced. \(colours)"
        return MathsProblem(
            "order-of-rotation", asks: "What is the order of rotational symmetry of this windmill, with its shading?",
            figure: sketch.figure(width: 210, height: 210, description.string),
            answer: .number(
                order, near: .by(1, "miscounted the blades"),
                slips: [
                    blades: "ignored the shading", order + 1: "counted the starting position twice",
                    order - 1: "left out the full turn",
                ]),
            hints: "The order is how many times it looks the same in one full turn.",
            "Follow one black blade round. It must land on a black blade each time.",
            steps: "It looks the same whenever a black blade is at the top.",
            "There are \(order) black blades, so the order is \(order).")
    }

    private static func mirrorLine(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, lineX, lineY) = (dice.roll(1...9), dice.roll(1...9), dice.roll(4...8), dice.roll(4...8))
        let (across, up) = (lineX - x, lineY - y)
        return abs(across) < 2 || abs(up) < 2
            ? nil
            : MathsProblem(
                "two-mirror-lines",
                asks:
                    "A shape has two lines of symmetry, one upright and one level. They cross at (\(lineX), \(lineY)).",
                "One corner is at (\(x), \(y)).", "Where is its image after a reflection in both lines?",
                answer: .mixing(
                    lineX + across,
                    slips: [
                        x: "not reflected in the upright line",
                        lineX + 2 * across: "gone twice as far past the upright line",
                    ], with: lineY + up,
                    slips: [
                        y: "not reflected in the level line", lineY + 2 * up: "gone twice as far past the level line",
                    ]
                ) { "(\($0), \($1))" },
                hints: "How far is x = \(x) from the upright line? Go just as far on the other side.",
                "Do the same for y = \(y) and the level line.",
                steps: "Across: \(lineX) \(signed: across) = \(lineX + across)",
                "Up or down: \(lineY) \(signed: up) = \(lineY + up)",
                "The image is at (\(lineX + across), \(lineY + up)).")
    }

    private static func mirrorClock(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hour, minute) = (dice.roll(2...9), dice.pick([5, 10, 15, 20, 25, 35, 40, 45, 50, 55]))
        let (seen, right) = (hour * 60 + minute, 720 - hour * 60 - minute)
        return MathsProblem(
            "mirror-clock",
            asks: "A clock has hands but no numbers. Seen in a mirror, it seems to show \(clock: seen) in the morning.",
            "What is the real time?",
            answer: .number(
                right, as: .clock, near: .by(5, "miscounted the minutes"),
                slips: [
                    right + 60: "read the hour as the number that the hand has not yet reached",
                    right - 60 + 2 * minute: "reflected the hour hand, but not the minute hand",
                    hour * 60 + 60 - minute: "reflected the minute hand, but not the hour hand",
                ]),
            hints: "A mirror swaps left and right, about the line from 12 to 6.",
            "The hands seem to be \(minutes: seen) past 12. They are really that much before 12.",
            steps: "The real time is \(minutes: seen) before 12:00.",
            "\(hour) hours before 12:00 is \(clock: 720 - hour * 60).",
            "\(minute) minutes before that is \(clock: right).")
    }
}
