enum PaperFoldingQuestions {
    static let generator = Generator(
        type: "paper-folding", subject: .nonverbal, title: "Paper folding",
        tip: "Undo the last fold first. Each fold line is a mirror, so every hole gets a twin on the other side.",
        isSpatial: true, make: make)

    private typealias Place = PaperFold.Place

    /// A sheet with room for `reach` holes along each side.
    private struct Sheet {
        let reach: Int

        var outline: [Place] { [(-1, -1), (1, -1), (1, 1), (-1, 1)].map { Place(x: $0 * reach, y: $1 * reach) } }

        var places: [Place] {
            (0..<reach * reach).map { Place(x: $0 % reach * 2 + 1 - reach, y: $0 / reach * 2 + 1 - reach) }
        }

        func point(_ place: Place) -> SketchPoint {
            SketchPoint(tenthsX: 500 + place.x * 444 / reach, tenthsY: 500 + place.y * 444 / reach)
        }

        func sketch(_ paper: [Place], holes: [Place] = []) -> Sketch {
            var sketch = Sketch()
            if paper != outline { sketch.polygon(outline.map(point), pen: .faint) }
            sketch.polygon(paper.map(point), fill: .pale)
            for hole in holes { sketch.circle(point(hole), radius: 24 / reach, fill: .black, pen: .fine) }
            return sketch
        }

        func describe(_ holes: [Place]) -> String {
            let list = holes.map { "row \(($0.y + reach + 1) / 2) column \(($0.x + reach + 1) / 2)" }
            return "On a grid of \(reach) by \(reach), there are holes at \(list.joined(separator: ", "))."
        }
    }

    private static func folds(_ dice: inout Dice, _ recipe: Recipe) -> (folds: [PaperFold], holes: Int) {
        let (x, y) = (dice.pick([-1, 1]), dice.pick([-1, 1]))
        let straight = dice.shuffled([PaperFold(x: x, y: 0), PaperFold(x: 0, y: y)])
        let slanting = dice.shuffled([PaperFold(x: x, y: y), PaperFold(x: x, y: -y)])
        return recipe.variety(
            of: recipe.difficulty.choose(
                [([straight[0]], 2), ([straight[0]], 3)], [(straight, 2), ([slanting[0]], 2)],
                [(straight, 3), (slanting, 2), (straight + [PaperFold(x: x, y: -y)], 1)]))
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let (folds, count) = folds(&dice, recipe)
        let sheet = Sheet(reach: recipe.difficulty == .hard ? 6 : 4)
        let room = sheet.places.filter { place in folds.allSatisfy { $0.depth(of: place) > 0 } }
        let punched = PaperFold.inOrder(dice.pick(count, from: room))
        let right = PaperFold.opening(folds, punched: punched)
        let wrong = slips(folds, punched: punched, room: room, sheet: sheet, &dice)
        let draw = { (holes: [Place]) in
            sheet.sketch(sheet.outline, holes: holes).figure("The open sheet. " + sheet.describe(holes))
        }
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: draw) else { return nil }
        let steps = folds.indices.map { undone in
            let fold = folds[folds.count - 1 - undone]
            let line = fold.isSlanting ? "sloping" : fold.x == 0 ? "level" : "upright"
            return "Open the \(line) fold: reflect in its line to get \(count << (undone + 1)) holes."
        }
        return Question(
            prompt:
                "A square of paper is folded as shown. Then it is punched right through.\nWhat does it look like when it is opened out?",
            figure: figure(folds, punched: punched, sheet: sheet), answer: answer,
            explanation: (steps + ["Each hole and its twin are the same distance from the fold."]).joined(
                separator: "\n"))
    }

    private static func slips(_ folds: [PaperFold], punched: [Place], room: [Place], sheet: Sheet, _ dice: inout Dice)
        -> [[Place]]
    {
        let (first, later) = (folds[0], Array(folds.dropFirst()))
        let halfOpen = PaperFold.opening(later, punched: punched)
        let slid = halfOpen.map { Place(x: $0.x - first.x * sheet.reach, y: $0.y - first.y * sheet.reach) }
        let spun = halfOpen.map { Place(x: -$0.x, y: -$0.y) }
        let wrongLine = halfOpen.map(
            (first.isSlanting ? PaperFold(x: 1, y: 0) : PaperFold(x: first.y, y: first.x)).image)
        let misopened = ([spun, wrongLine, []] + (first.isSlanting ? [] : [slid])).map {
            PaperFold.inOrder(halfOpen + $0)
        }
        // These are as symmetrical as the answer, so symmetry alone does not find it.
        let mispunched = dice.pick(2, from: room.filter { !punched.contains($0) }).map {
            PaperFold.opening(folds, punched: dice.pick(punched.count - 1, from: punched) + [$0])
        }
        return mispunched + dice.shuffled(misopened)
    }

    private static func figure(_ folds: [PaperFold], punched: [Place], sheet: Sheet) -> Figure {
        var sketch = Sketch()
        var paper = sheet.outline
        let columns = folds.count == 2 ? 3 : 2
        for step in 0...folds.count {
            var panel = sheet.sketch(paper, holes: step == folds.count ? punched : [])
            if step < folds.count {
                let fold = folds[step]
                paper = fold.folding(paper)
                let crease = paper.filter { fold.depth(of: $0) == 0 }.map(sheet.point)
                let middle = crease[0].halfway(to: crease[crease.count - 1])
                panel.line(crease, pen: .dashed)
                panel.arrow(from: middle.moved(-17, bearing: fold.bearing), length: 34, bearing: fold.bearing)
            }
            let (x, y) = (step % columns * 108, step / columns * 124)
            sketch.label("\(step + 1)", at: SketchPoint(x + 50, y + 11))
            sketch.place(panel, x: x, y: y + 18)
        }
        let description =
            "A square is folded \(folds.map { $0.description }.joined(separator: ", then ")), and punched. "
        return sketch.figure(
            width: columns * 108 - 8, height: folds.count == 3 ? 242 : 118, description + sheet.describe(punched))
    }
}
