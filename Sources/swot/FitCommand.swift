import Dispatch
import SwotCore
import SwotFormats
import SwotRules
import Synchronization

/// Fits FSRS-6 to a log of reviews.
struct FitCommand {
    /// With fewer spaced reviews than this, the result owes more to the standard parameters than to the learner.
    private static let fewReviews = 400

    private let path: String
    private let wantsJSON: Bool
    private let dayStart: Int

    init(_ words: [String]) throws {
        let arguments = try Arguments(words, options: ["--day-starts"], flags: ["--json"], plainAtMost: 1)
        guard let path = arguments.plain.first else { throw UsageError("Name the file of reviews.") }
        guard let start = Instant("1970-01-01T\(arguments["--day-starts"] ?? "00:00"):00Z") else {
            throw UsageError("--day-starts takes a time of day, such as 04:00.")
        }
        (self.path, wantsJSON, dayStart) = (path, arguments.has("--json"), Int(start.milliseconds / 1000))
    }

    func run() throws {
        let reviews = try ReviewLog(path: path)
        let history = ReviewHistory(reviews.reviews, dayStart: dayStart)
        var warnings = reviews.warnings
        if history.spacedCount < Self.fewReviews {
            warnings.append(
                "Reviews on a later day than the card's last: only \(history.spacedCount). "
                    + "The parameters stay near the standard ones until there are more.")
        }
        let model = MemoryFit.model(for: history, run: Self.onEveryCore)
        let numbers = model.parameters.map { String(($0 * 10_000).rounded() / 10_000) }
        guard wantsJSON else {
            for warning in warnings { log("Note: \(warning)") }
            return print(numbers.joined(separator: ", "))
        }
        let report: JSON = [
            "parameters": .array(numbers.map(JSON.decimal)), "reviews": reviews.reviews.count.json,
            "warnings": warnings.json,
        ]
        print(report.text)
    }

    private static func onEveryCore(count: Int, job: @Sendable (Int) -> Misfit) -> [Misfit] {
        let results = Mutex([Misfit?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result = job(index)
            results.withLock { $0[index] = result }
        }
        return results.withLock { $0.compactMap { $0 } }
    }
}
