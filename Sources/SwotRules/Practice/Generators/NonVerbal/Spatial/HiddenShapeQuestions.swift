enum HiddenShapeQuestions {
    static let generator = Generator(
        type: "hidden-shape", subject: .nonverbal, title: "Hidden shape",
        tip: "Choose the shape's longest side or sharpest corner and look for that first. Then trace the rest.",
        isSpatial: true, make: make)

    private typealias Peg = PegBoard.Peg

    /// Each corner is written as two digits: across, then down.
    private static let simple = [
        [00, 22, 02], [00, 10, 32, 02], [00, 20, 31, 11], [10, 20, 31, 01], [00, 11, 13, 03], [10, 21, 22, 02, 01],
    ]
    private static let middling = [
        [00, 20, 31, 32, 02], [00, 20, 11, 22, 02], [10, 30, 12, 02, 01], [00, 10, 21, 23, 01], [00, 11, 31, 22, 02],
        [10, 20, 31, 22, 02, 01],
    ]
    private static let intricate = [
        [00, 10, 11, 21, 32, 02], [00, 20, 31, 22, 02, 11], [10, 21, 31, 13, 12, 01], [00, 11, 20, 22, 13, 02],
        [00, 20, 21, 32, 12, 11, 01], [10, 30, 21, 23, 12, 02, 01],
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let library = recipe.difficulty.choose(simple, middling, intricate)
        let poses = dice.shuffled(poses(of: dice.pick(library)))
        let (target, clutter) = (poses[0], recipe.difficulty.choose(1, 2, 3))
        let hidingPlaces = placings(of: target).compactMap { PegBoard(outline: $0) }
        let hidden = dice.pick(placings(of: target))
        guard let right = pattern(around: hidden, clutter: clutter, &dice),
            let alone = PegBoard(outline: centred(target))
        else { return nil }
        // The same shape another way round is the likeliest slip, but it would be unkind in an easy question.
        let others = (0..<6).map { _ in dice.pick(self.poses(of: dice.pick(library))) }
        let decoys = recipe.difficulty == .easy ? others.filter { !poses.contains($0) } : poses[1...2] + others
        var wrong: [PegBoard] = []
        for decoy in decoys where wrong.count < Answer.optionCount - 1 {
            guard let board = pattern(around: dice.pick(placings(of: decoy)), clutter: clutter, &dice) else { continue }
            if !hidingPlaces.contains(where: board.covers) { wrong.append(board) }
        }
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure("A pattern") })
        else { return nil }
        let start = hidden.min { ($0.y, $0.x) < ($1.y, $1.x) } ?? hidden[0]
        return Question(
            prompt: "Which pattern hides this shape?\nIt is the same size and the same way round.",
            figure: alone.figure("A shape with \(target.count) sides", filling: centred(target)), answer: answer,
            explanation:
                "In the pattern that hides it, start at the dot in row \(start.y + 1) , column \(start.x + 1).\n"
                + "That is the top of the shape. You can trace all \(target.count) sides from there.\n"
                + "In each other pattern, at least one side is missing.")
    }

    /// The shape turned and flipped in all eight ways, each touching the top and left of the board.
    private static func poses(of digits: [Int]) -> [[Peg]] {
        (0..<8).map { (pose: Int) -> [Peg] in
            let corners = digits.map { (corner: Int) -> Peg in
                let (x, y) = (corner / 10 * (pose & 1 == 0 ? 1 : -1), corner % 10 * (pose & 2 == 0 ? 1 : -1))
                return pose & 4 == 0 ? Peg(x: x, y: y) : Peg(x: y, y: x)
            }
            let origin = Peg(x: corners.map { $0.x }.min() ?? 0, y: corners.map { $0.y }.min() ?? 0)
            return corners.map { $0.moved(origin, times: -1) }
        }
    }

    private static func spare(around shape: [Peg]) -> Peg {
        Peg(x: PegBoard.last - (shape.map { $0.x }.max() ?? 0), y: PegBoard.last - (shape.map { $0.y }.max() ?? 0))
    }

    private static func placings(of shape: [Peg]) -> [[Peg]] {
        let spare = spare(around: shape)
        return (0...spare.x).flatMap { x in (0...spare.y).map { y in shape.map { $0.moved(Peg(x: x, y: y)) } } }
    }

    private static func centred(_ shape: [Peg]) -> [Peg] {
        let spare = spare(around: shape)
        return shape.map { $0.moved(Peg(x: spare.x / 2, y: spare.y / 2)) }
    }

    /// An outline that is disguised by carrying on some of its sides and ruling other lines across it.
    private static func pattern(around corners: [Peg], clutter: Int, _ dice: inout Dice) -> PegBoard? {
        guard var board = PegBoard(outline: corners) else { return nil }
        for side in dice.pick(clutter, from: Array(corners.indices)) {
            let (from, to) = (corners[side], corners[(side + 1) % corners.count])
            board.rule(through: from, Peg(x: (to.x - from.x).signum(), y: (to.y - from.y).signum()))
        }
        for step in dice.pick(2, from: PegBoard.directions) {
            board.rule(through: Peg(x: dice.roll(1...3), y: dice.roll(1...3)), step)
        }
        return board
    }
}
