import Foundation
import Testing

@testable import SwotRules

/// `bench/teaching.py` runs this with many more children and under both sets of assumptions, and reads the line that it prints.
@Suite struct SimulationTests {
    @Test func aYearOfThePlanTeachesMoreAndItsRangesHold() {
        let settings = ProcessInfo.processInfo.environment
        let count = settings["SWOT_CHILDREN"].flatMap { Int($0) } ?? 3
        let assumptions: SimulatedChild.Assumptions = settings["SWOT_ASSUMING"] == "neutral" ? .neutral : .usual
        var (start, planned, mixed) = (0.0, 0.0, 0.0)
        var mocks: [(shown: ExpectedScore, percent: Int)] = []
        for seed in 1...count {
            let child = SimulatedChild(seed: UInt64(seed), assuming: assumptions)
            let year = YearOnThePlan(child, minutes: 20)
            start += child.trueScore(in: .simulated) / Double(count)
            planned += year.child.trueScore(in: .simulated) / Double(count)
            mixed += YearOfMixedPractice(child, effort: year.effort).child.trueScore(in: .simulated) / Double(count)
            mocks += year.mocks
            #expect(Set(year.record.lessons.map(\.name)).count >= Syllabus.topics.count * 9 / 10)
        }
        func mean(_ value: ((shown: ExpectedScore, percent: Int)) -> Int) -> Double {
            Double(mocks.map(value).reduce(0, +)) / Double(mocks.count)
        }
        let inRange = mean { ($0.shown.low...$0.shown.high).contains($0.percent) ? 100 : 0 }
        let (width, bias) = (mean { $0.shown.high - $0.shown.low }, mean { $0.shown.percent - $0.percent })
        print("simulated", start, planned, mixed, inRange, width, bias, mocks.count)
        #expect(planned > mixed && mixed > start)
        // Three children's mocks are too few to hold to nine in ten exactly.
        #expect(inRange >= 85 && width < 40 && abs(bias) < 6)
    }
}
