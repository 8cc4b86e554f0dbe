// Embedded Swift cannot import the C library, but both builds link it.

@_extern(c, "exp") func exponential(_ power: Double) -> Double
@_extern(c, "log") func logarithm(_ value: Double) -> Double

extension Double {
    /// A positive number to any power.
    func raised(to power: Double) -> Double { exponential(power * logarithm(self)) }

    func held(within range: ClosedRange<Double>) -> Double { min(max(self, range.lowerBound), range.upperBound) }
}
