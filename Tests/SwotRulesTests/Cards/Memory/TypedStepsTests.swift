import Testing

@testable import SwotRules

@Suite struct TypedStepsTests {
    @Test(arguments: [
        ("1m 10m", [60, 600]), ("1, 10", [60, 600]), ("30 Seconds; 2 hours", [30, 7200]), ("1.5h 1d", [5400, 86_400]),
        (" ", []),
    ])
    func stepsAreReadAndWrittenBack(typed: String, seconds: [Int]) throws {
        #expect(try TypedSteps.read(typed) == seconds)
        #expect(try TypedSteps.read(TypedSteps.text(of: seconds)) == seconds)
    }

    @Test(arguments: ["soon", "1 week", "1.", "1..5", "-1", "1h30m", "m"])
    func anythingElseIsRefused(typed: String) {
        #expect(throws: Invalid.self) { try TypedSteps.read(typed) }
    }
}
