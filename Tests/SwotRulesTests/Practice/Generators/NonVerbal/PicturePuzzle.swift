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
        "hidden-shape": PictureSpatialSolvers.hiddenShape,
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

    /// Compares what is drawn, whatever order it or its corners were drawn in.
    private var hasLookAlikes: Bool {
        let looks = options.map { picture in
            Set(
                picture.marks.map { mark in
                    var look = mark.fill.hashValue ^ Int(mark.radius)
                    for point in mark.points {
                        look &+= (Int(point.x.rounded()) * 1_000 + Int(point.y.rounded())).hashValue
                    }
                    return look
                })
        }
        return Set(looks).count + Set(codes).count != 5
    }
}
