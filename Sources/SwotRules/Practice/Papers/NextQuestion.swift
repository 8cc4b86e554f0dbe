extension [PracticeResult] {
    /// A staircase: three right answers climb a level, and a miss costs as much as two of them gained.
    ///
    /// It settles where about two answers in three are right.
    var suitableDifficulty: Difficulty {
        var step = 1
        for result in self {
            if let isRight = result.isRight { step = Swift.min(8, Swift.max(0, step + (isRight ? 1 : -2))) }
        }
        return Difficulty.allCases[step / 3]
    }
}

extension QuestionBank {
    /// The next question to practise, from one topic or from any of a subject's.
    func next(in choice: String, after results: [PracticeResult], dice: inout Dice) throws(Invalid) -> QuestionRef {
        // A passage is too much reading for one question, so it comes only when it is asked for.
        let mixed = generators.filter { $0.subject.rawValue == choice && $0.type != Self.comprehension }
        let others = mixed.filter { $0.type != results.last?.type }
        let generator = others.isEmpty ? try generator(choice) : dice.pick(others)
        let own = results.filter { $0.type == generator.type }
        let family = Set(generators.filter { $0.subject == generator.subject }.map { $0.type })
        let evidence = own.count >= 3 ? own : results.filter { family.contains($0.type) }
        // Seeds in a row walk through a word list, or a passage, without repeating.
        let seed = own.last { $0.sitting == 0 }.map { $0.seed &+ 1 } ?? Self.firstSeed(&dice)
        return try question(generator.type, seed: seed, difficulty: evidence.suitableDifficulty).1
    }

    /// A multiple of ten, which is where a passage's questions begin.
    static func firstSeed(_ dice: inout Dice) -> UInt32 { UInt32(dice.roll(0...100_000_000)) * 10 }
}
