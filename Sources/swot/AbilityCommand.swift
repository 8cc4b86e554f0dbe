import SwotFormats
import SwotRules

/// Runs the app's model of ability over a table of answers.
struct AbilityCommand {
    private let path: String
    private let wantsJSON: Bool

    init(_ words: [String]) throws {
        let arguments = try Arguments(words, options: [], flags: ["--json"], plainAtMost: 1)
        guard let path = arguments.plain.first else { throw UsageError("Name the file of answers.") }
        (self.path, wantsJSON) = (path, arguments.has("--json"))
    }

    func run() throws {
        let answers = try AnswerLog(path: path)
        let area = answers.areaUnderCurve.map(Self.rounded)
        guard wantsJSON else { return print("Answers: \(answers.chances.count). AUC: \(area ?? "none yet").") }
        let report: JSON = [
            "chances": .array(answers.chances.map { .decimal(Self.rounded($0)) }),
            "auc": area.map(JSON.decimal) ?? .null,
        ]
        print(report.text)
    }

    private static func rounded(_ chance: Double) -> String { String((chance * 1_000_000).rounded() / 1_000_000) }
}
