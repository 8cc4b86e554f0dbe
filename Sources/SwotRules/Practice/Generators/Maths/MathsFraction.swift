/// A fraction in its lowest terms, so that equal values are written alike.
struct MathsFraction: Equatable {
    let top: Int
    let bottom: Int

    init(_ top: Int, _ bottom: Int) {
        let factor = max(1, Self.commonFactor(abs(top), abs(bottom))) * (bottom < 0 ? -1 : 1)
        self.top = top / factor
        self.bottom = bottom / factor
    }

    /// The markup, as a mixed number when it is more than 1.
    var text: String {
        if bottom == 1 { return String(top) }
        return top < bottom ? "{\(top)/\(bottom)}" : "\(top / bottom) {\(top % bottom)/\(bottom)}"
    }

    /// This share of an amount that the bottom divides.
    func of(_ amount: Int) -> Int { amount / bottom * top }

    /// What is left of a whole.
    var rest: Self { Self(bottom - top, bottom) }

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
