import SwotRules

/// A non-verbal question as a pupil sees it, with no sign of which option is right.
struct PicturePuzzle {
    /// Gives the places of all the options that can be defended.
    typealias Solver = @Sendable (PicturePuzzle) -> [Int]

    let prompt: String
    let figure: Picture
    let options: [Picture]
    let codes: [String]

    static let solvers: [String: Solver] = [
        "odd-shape-out": PicturePatternSolvers.oddOneOut, "shape-series": PicturePatternSolvers.series,
        "shape-analogies": PicturePatternSolvers.analogy, "shape-matrices": PicturePatternSolvers.matrix,
        "shape-codes": PicturePatternSolvers.code, "most-alike": PicturePatternSolvers.mostAlike,
        "rotation": PictureSpatialSolvers.rotation, "reflection": PictureSpatialSolvers.reflection,
        "paper-folding": PictureSpatialSolvers.paperFolding, "cube-nets": PictureCubeSolver.solve,
        "hidden-shape": PictureSpatialSolvers.hiddenShape, "overlapping-shapes": PictureOverlapSolver.solve,
        "compound-figures": PicturePartSolvers.compound, "line-styles": PicturePartSolvers.lineStyles,
        "blocks": PicturePileSolvers.blocks, "plan-views": PicturePileSolvers.views,
        "joining-shapes": PictureJoinSolver.solve,
    ]

    /// What is wrong with a question, if anything.
    static func fault(in question: Question) -> String? {
        guard case .single(let options, let correct) = question.answer, options.count == 5 else {
            return "not five options"
        }
        guard let solver = solvers[question.topic] else { return "no solver" }
        let puzzle = PicturePuzzle(
            prompt: question.prompt, figure: Picture(question.figure),
            options: options.compactMap { if case .figure(let figure) = $0 { Picture(figure) } else { nil } },
            codes: options.compactMap { if case .text(let code) = $0 { code } else { nil } })
        guard !puzzle.hasLookAlikes else { return "two options look alike" }
        let defensible = solver(puzzle)
        return defensible == [correct] ? nil : "options \(defensible) fit, but \(correct) is marked right"
    }

    func options(where fits: (Picture) -> Bool) -> [Int] { options.indices.filter { fits(options[$0]) } }

    /// Compares what is drawn, whatever order its corners were drawn in.
    private var hasLookAlikes: Bool {
        let looks = options.map { picture in
            picture.marks.map { mark in
                var look = mark.fill.hashValue ^ Int(mark.radius) ^ Int(mark.strokeWidth) << 8 ^ mark.isDashed.hashValue
                for point in mark.points {
                    look &+= (Int(point.x.rounded()) * 1_000 + Int(point.y.rounded())).hashValue
                }
                return look
            }
        }
        // The order of the marks matters only where paper shapes cover each other.
        return Set(prompt.contains("paper shapes") ? looks : looks.map { $0.sorted() }).count + Set(codes).count != 5
    }
}
