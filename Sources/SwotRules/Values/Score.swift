/// So many right out of so many.
package struct Score: Equatable, Sendable {
    /// Fewer questions than this say nothing about a topic.
    package static let fewestTelling = 5
    /// An average of fewer marks would give a classmate's away.
    package static let fewestAveraged = 5
    /// Below this share of right answers, in per cent, a topic is worth practising.
    private static let secure = 80

    package var right = 0
    package var outOf = 0

    package init(right: Int = 0, outOf: Int = 0) { (self.right, self.outOf) = (right, outOf) }

    package var percent: Int? { outOf == 0 ? nil : (right * 200 + outOf) / (outOf * 2) }

    var isStrong: Bool { outOf >= Self.fewestTelling && percent ?? 0 >= Self.secure }
    var isWeak: Bool { outOf >= Self.fewestTelling && !isStrong }

    package static func += (sum: inout Score, more: Score) {
        (sum.right, sum.outOf) = (sum.right + more.right, sum.outOf + more.outOf)
    }

    /// One right and one wrong are added to each, so that a single slip does not outrank ten.
    func isWeaker(than other: Score) -> Bool { (right + 1) * (other.outOf + 2) < (other.right + 1) * (outOf + 2) }
}
