/// A point of a drawing, with y growing downwards.
///
/// It counts tenths of a unit, so that no floating point can make two platforms draw differently.
struct SketchPoint: Equatable {
    var tenthsX: Int
    var tenthsY: Int

    static func + (left: Self, right: Self) -> Self {
        Self(tenthsX: left.tenthsX + right.tenthsX, tenthsY: left.tenthsY + right.tenthsY)
    }

    /// The point at a distance from this one, in a direction measured clockwise from straight up.
    func moved(_ distance: Int, bearing: Int) -> Self { self + Self(0, -distance).turned(bearing) }

    /// The point turned clockwise about the origin.
    func turned(_ degrees: Int) -> Self {
        let (sine, cosine) = (Self.sine(degrees), Self.sine(degrees + 90))
        let x = tenthsX * cosine - tenthsY * sine
        let y = tenthsX * sine + tenthsY * cosine
        return Self(tenthsX: (x + x.signum() * 5_000) / 10_000, tenthsY: (y + y.signum() * 5_000) / 10_000)
    }

    func halfway(to other: Self) -> Self {
        Self(tenthsX: (tenthsX + other.tenthsX) / 2, tenthsY: (tenthsY + other.tenthsY) / 2)
    }

    /// The corners of a regular polygon around this point that stands on a level side.
    func corners(_ count: Int, radius: Int) -> [Self] {
        (0..<count).map { (corner: Int) in
            // Measuring each way from the top rounds both halves alike, which keeps the base level.
            moved(radius, bearing: (360 * corner + 180 - 180 * count) / count)
        }
    }

    /// The sine in ten-thousandths.
    static func sine(_ degrees: Int) -> Int {
        let angle = (degrees % 360 + 360) % 360
        let size = quarterWave[min(angle % 180, 180 - angle % 180)]
        return angle < 180 ? size : -size
    }

    private static let quarterWave: [Int] = [
        0, 175, 349, 523, 698, 872, 1045, 1219, 1392, 1564, 1736, 1908, 2079, 2250, 2419, 2588, 2756, 2924, 3090, 3256,
        3420, 3584, 3746, 3907, 4067, 4226, 4384, 4540, 4695, 4848, 5000, 5150, 5299, 5446, 5592, 5736, 5878, 6018,
        6157, 6293, 6428, 6561, 6691, 6820, 6947, 7071, 7193, 7314, 7431, 7547, 7660, 7771, 7880, 7986, 8090, 8192,
        8290, 8387, 8480, 8572, 8660, 8746, 8829, 8910, 8988, 9063, 9135, 9205, 9272, 9336, 9397, 9455, 9511, 9563,
        9613, 9659, 9703, 9744, 9781, 9816, 9848, 9877, 9903, 9925, 9945, 9962, 9976, 9986, 9994, 9998, 10000,
    ]
}

extension SketchPoint {
    /// A point in whole units.
    init(_ x: Int, _ y: Int) { self.init(tenthsX: x * 10, tenthsY: y * 10) }
}
