/// A slope for each of the 21 parameters. The first four, which are stabilities, are against the parameter's logarithm.
///
/// Six short vectors stay in registers, where `SIMD32` is compiled to a loop over memory and is many times slower.
struct Slopes: Sendable {
    typealias Four = SIMD4<Float>

    static var zero: Slopes { Slopes(lanes: (.zero, .zero, .zero, .zero, .zero, .zero)) }

    var lanes: (Four, Four, Four, Four, Four, Four)

    @inline(__always) subscript(index: Int) -> Float {
        get { withUnsafeBytes(of: lanes) { $0.load(fromByteOffset: index * 4, as: Float.self) } }
        set {
            withUnsafeMutableBytes(of: &lanes) { $0.storeBytes(of: newValue, toByteOffset: index * 4, as: Float.self) }
        }
    }

    @inline(__always) static func * (slopes: Slopes, factor: Float) -> Slopes {
        let (all, by) = (slopes.lanes, Four(factor, factor, factor, factor))
        return Slopes(lanes: (all.0 * by, all.1 * by, all.2 * by, all.3 * by, all.4 * by, all.5 * by))
    }

    @inline(__always) static func += (slopes: inout Slopes, more: Slopes) {
        let (all, add) = (slopes.lanes, more.lanes)
        slopes.lanes = (all.0 + add.0, all.1 + add.1, all.2 + add.2, all.3 + add.3, all.4 + add.4, all.5 + add.5)
    }

    @inline(__always) static func *= (slopes: inout Slopes, factor: Float) { slopes = slopes * factor }
}
