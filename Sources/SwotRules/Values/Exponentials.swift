#if hasFeature(Embedded)
    // The C library's would put 6 KB of tables into the first load. These series are good to about one part in 10^15.

    /// The logarithm of 2 in two parts, so that a whole multiple of the first is exact.
    private var logOfTwo: (Double, Double) { (0x1.62e42feep-1, 0x1.a39ef35793c76p-33) }

    func exponential(_ power: Double) -> Double {
        guard abs(power) < 700 else { return power < 0 ? 0 : power * .infinity }
        let twos = (power / logOfTwo.0).rounded(.toNearestOrEven)
        let x = power - twos * logOfTwo.0 - twos * logOfTwo.1
        var sum = 1.0 / 3_628_800 + x * (1.0 / 39_916_800 + x * (1.0 / 479_001_600 + x * (1.0 / 6_227_020_800)))
        sum = 1.0 / 720 + x * (1.0 / 5040 + x * (1.0 / 40320 + x * (1.0 / 362_880 + x * sum)))
        sum = 1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x * (1.0 / 120 + x * sum)))
        return (1 + x * (1 + x * sum)) * Double(bitPattern: UInt64(Int(twos) + 1023) << 52)
    }

    func logarithm(_ value: Double) -> Double {
        guard value > 0, value.isFinite else { return value == 0 ? -.infinity : value.squareRoot() }
        var (rest, twos) = (value.significand, Double(value.exponent))
        if rest > 1.414 { (rest, twos) = (rest / 2, twos + 1) }
        let ratio = (rest - 1) / (rest + 1)
        let x = ratio * ratio
        var sum = 1.0 / 13 + x * (1.0 / 15 + x * (1.0 / 17 + x * (1.0 / 19)))
        sum = 1.0 / 5 + x * (1.0 / 7 + x * (1.0 / 9 + x * (1.0 / 11 + x * sum)))
        sum = 1 + x * (1.0 / 3 + x * sum)
        return twos * logOfTwo.0 + (2 * ratio * sum + twos * logOfTwo.1)
    }
#else
    @_extern(c, "exp") func exponential(_ power: Double) -> Double
    @_extern(c, "log") func logarithm(_ value: Double) -> Double
#endif

extension Double {
    /// A positive number to any power.
    func raised(to power: Double) -> Double { exponential(power * logarithm(self)) }

    func held(within range: ClosedRange<Double>) -> Double { min(max(self, range.lowerBound), range.upperBound) }
}
