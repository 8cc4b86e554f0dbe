/// The rows of one list, sorted under headings such as `[easy]` or `[medium hard]`.
///
/// A row stays as text until a question needs it, which keeps loading quick.
struct WordTable: Sendable {
    private(set) var all: [(line: String, level: Difficulty)] = []
    private var easy: [String] = []
    private var medium: [String] = []
    private var hard: [String] = []

    init(name: String, lines: [String]) throws(Invalid) {
        var levels = Difficulty.allCases
        for line in lines {
            if line.utf8.first == UInt8(ascii: "["), line.utf8.last == UInt8(ascii: "]") {
                levels = try Self.levels(in: line, file: name)
                continue
            }
            all.append((line, levels.first ?? .medium))
            for level in levels {
                switch level {
                case .easy: easy.append(line)
                case .medium: medium.append(line)
                case .hard: hard.append(line)
                }
            }
        }
    }

    func rows(at difficulty: Difficulty) -> [String] { difficulty.choose(easy, medium, hard) }

    private static func levels(in heading: String, file: String) throws(Invalid) -> [Difficulty] {
        let names = String(heading.dropFirst().dropLast()).pieces(between: " ")
        let levels = names.compactMap { Difficulty(rawValue: $0) }
        guard levels.count == names.count else {
            throw Invalid(.badWordList, "\(file) has the heading \(heading). Use easy, medium or hard.")
        }
        return levels
    }
}
