/// A fraction in its lowest terms, so that equal values are written alike.
struct MathsFraction: Comparable {
    let top: Int
    let bottom: Int

    init(_ top: Int, _ bottom: Int) {
        let factor = max(1, Self.commonFactor(abs(top), abs(bottom))) * (bottom < 0 ? -1 : 1)
        self.top = top / factor
        self.bottom = bottom / factor
    }

    /// A fraction between 0 and 1 that keeps one of these denominators in its lowest terms.
    init(over bottoms: [Int], dice: inout Dice) {
        let bottom = dice.pick(bottoms)
        self.init(dice.pick((1..<bottom).filter { Self.commonFactor($0, bottom) == 1 }), bottom)
    }

    /// The markup, as a mixed number when it is more than 1.
    var text: String {
        if bottom == 1 { return String(top) }
        return top < bottom ? "{\(top)/\(bottom)}" : "\(top / bottom) {\(top % bottom)/\(bottom)}"
    }

    static func < (left: Self, right: Self) -> Bool { left.top * right.bottom < right.top * left.bottom }

    /// A result as it first comes out, followed by its simplest form when that differs.
    static func simplifying(_ top: Int, _ bottom: Int) -> String {
        let (raw, simplest) = ("{\(top)/\(bottom)}", Self(top, bottom).text)
        return raw == simplest ? raw : raw + " = " + simplest
    }

    static func commonFactor(_ first: Int, _ second: Int) -> Int {
        second == 0 ? first : commonFactor(second, first % second)
    }

    static func commonMultiple(_ first: Int, _ second: Int) -> Int { first / commonFactor(first, second) * second }
}
