/// The results of mistakes in a method, each with words that finish "You may have…". The likeliest comes first.
struct Slips<Value>: ExpressibleByDictionaryLiteral {
    private(set) var all: [(Value, MathsText)]

    init(dictionaryLiteral slips: (Value, MathsText)...) { all = slips }

    /// These, and one more mistake that has several results.
    func and(_ values: [Value], _ slip: MathsText) -> Self {
        var slips = self
        for value in values { slips.all.append((value, slip)) }
        return slips
    }
}

/// How a pupil with the right method comes to be a little out.
///
/// Its step should keep the look of the answer: if that is sure to be a multiple of 5, so must the step be.
struct Miscount {
    let step: Int
    /// Finishes "You may have had the right method, but…".
    let slip: MathsText

    static var ones: Self { by(1) }
    static var tens: Self { by(10, "slipped in the tens column") }
    static var hundreds: Self { by(100, "slipped in the hundreds column") }

    static func table(_ number: Int) -> Self { number > 1 ? by(number, "lost count of the \(number)s") : ones }

    @inline(never) static func by(_ step: Int) -> Self { by(step, "made a slip in the arithmetic") }

    static func by(_ step: Int, _ slip: MathsText) -> Self { Self(step: max(1, step), slip: slip) }
}
