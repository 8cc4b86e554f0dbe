import Foundation

@testable import SwotRules

/// A child who learns and forgets, in a way that has nothing in common with the app's rating.
///
/// Each level of each topic is either learnt or not. It is learnt by chance at a question, more readily when what lies
/// under it is known. Once learnt it fades by a half-life, which grows most when it is used after a gap.
struct SimulatedChild {
    /// What is taken for granted about teaching. Nothing here was measured on real children.
    struct Assumptions {
        /// How many questions a lesson teaches as much as. It takes as long as four.
        let lessonWorth: Int
        /// The chance that the very same question is answered from memory, which teaches nothing.
        let recognition: Double

        static let usual = Assumptions(lessonWorth: 12, recognition: 0.6)
        /// Neither lessons nor fresh numbers help, which leaves only the choice of what to practise.
        static let neutral = Assumptions(lessonWorth: 4, recognition: 0)
    }

    private struct Memory {
        var halfLife: Double?
        var lastUsed = 0

        func recall(on day: Int) -> Double { halfLife.map { pow(2, -Double(day - lastUsed) / $0) } ?? 0 }
    }

    private let assumptions: Assumptions
    private var dice: Dice
    private var memories: [[Memory]] = []
    private var quickness: [Double] = []
    private var slips = 0.0
    /// The share of a mock's questions that time runs out on.
    private var slowness = 0.0
    private var mood = 0.0
    private var day = 0

    init(seed: UInt64, assuming assumptions: Assumptions) {
        (self.assumptions, dice) = (assumptions, Dice(seed: seed))
        let general = number(0.2...0.8)
        let bySubject = Dictionary(uniqueKeysWithValues: Subject.allCases.map { ($0, general + number(-0.2...0.2)) })
        for topic in Syllabus.topics {
            let (flair, luck) = (bySubject[topic.subject, default: general], number(0...1))
            memories.append([1.2, 0.8, 0.4].map { Memory(halfLife: luck < flair * $0 ? 900 : nil) })
            // Much quicker, and a year of any practice at all teaches everything.
            quickness.append((0.012 + 0.04 * flair) * number(0.4...1.6))
        }
        (slips, slowness) = (number(0.03...0.12), max(0, number(-0.1...0.12)))
    }

    mutating func wake(on day: Int) { (self.day, mood) = (day, number(-0.03...0.06)) }

    private mutating func number(_ range: ClosedRange<Double>) -> Double {
        range.lowerBound + (range.upperBound - range.lowerBound) * Double(dice.roll(0...10_000)) / 10_000
    }

    private func chance(_ topic: Int, _ level: Int) -> Double {
        let recall = memories[topic][level].recall(on: day)
        return recall * (1 - slips - mood) + (1 - recall) / 5
    }

    /// Answers a question, and then reads its explanation.
    mutating func answer(_ topic: Int, _ difficulty: Difficulty) -> Bool {
        let level = difficulty.choose(0, 1, 2)
        defer { study(topic, level) }
        return number(0...1) < chance(topic, level)
    }

    mutating func answerAgain(_ topic: Int, _ difficulty: Difficulty) -> Bool {
        number(0...1) < assumptions.recognition || answer(topic, difficulty)
    }

    mutating func answerInTime(_ topic: Int, _ difficulty: Difficulty) -> Bool? {
        number(0...1) < slowness ? nil : answer(topic, difficulty)
    }

    mutating func followLesson(_ topic: Int) {
        for _ in 0..<assumptions.lessonWorth { study(topic, memories[topic].firstIndex { $0.halfLife == nil } ?? 2) }
    }

    private mutating func study(_ topic: Int, _ level: Int) {
        let needs = Syllabus.topics[topic].needs.compactMap(Syllabus.place).map { memories[$0][0].recall(on: day) }
        let footing = (needs + memories[topic][..<level].map { $0.recall(on: day) }).min() ?? 1
        if memories[topic][level].halfLife == nil, number(0...1) < quickness[topic] * (0.25 + 0.75 * footing) {
            memories[topic][level] = Memory(halfLife: 20, lastUsed: day)
        }
        // A harder question uses the easier ones' methods too.
        for used in 0...level {
            guard let halfLife = memories[topic][used].halfLife else { continue }
            let forgotten = 1 - memories[topic][used].recall(on: day)
            memories[topic][used] = Memory(halfLife: halfLife * (1.05 + 3 * min(0.5, forgotten)), lastUsed: day)
        }
    }

    /// What she would score on average in the mock today, in per cent.
    func trueScore(in mock: MockShape) -> Double {
        var rested = self
        rested.mood = 0
        let marks = Syllabus.topics.indices.map { topic in
            zip(0..<3, [0.3, 0.4, 0.3]).reduce(0) { $0 + $1.1 * rested.chance(topic, $1.0) } * mock.counts[topic]
        }
        return 100 * (1 - slowness) * marks.reduce(0, +) / mock.counts.reduce(0, +)
    }
}

extension MockShape {
    /// Twenty-five questions in each subject, of which comprehension has ten.
    static let simulated: MockShape = {
        let counts = Syllabus.topics.map { topic -> Double in
            let others = Double(Syllabus.places(in: topic.subject).count)
            guard topic.subject == .english else { return 25 / others }
            return topic.type == "comprehension" ? 10 : 15 / (others - 1)
        }
        return MockShape(paper: "mock", title: "Mock", minutes: 100, counts: counts)
    }()
}
