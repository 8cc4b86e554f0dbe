/// What a learner answered.
public enum Given: Equatable, Sendable, JSONReadable, AutoWritable {
    /// For each group of options, the places of those that were chosen.
    case chosen([[Int]])
    case typed(String)

    /// Reads a string, or a list of lists of numbers.
    public init(json: JSON) throws(Invalid) {
        if case .string = json {
            self = .typed(try TextLimit("The answer", longest: 200, isOptional: true).check(String(json: json)))
            return
        }
        let groups = try [[Int]](json: json)
        guard groups.count <= 50, groups.allSatisfy({ $0.count <= 50 }) else { throw .expected("50 choices at most") }
        self = .chosen(groups)
    }

    var isBlank: Bool {
        switch self {
        case .chosen(let groups): groups.allSatisfy { $0.isEmpty }
        case .typed(let text): text.isEmpty
        }
    }
}
