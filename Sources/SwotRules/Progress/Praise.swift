/// How a result is spoken of, so that the words at the end of a round are true.
enum Praise: String, JSONWritable {
    case perfect, good, fair, poor

    /// Seven in ten is good. Under four in ten is poor, and is met with help.
    init(right: Int, outOf: Int) {
        let tenths = Int64(right) * 10 / Int64(max(1, outOf))
        self = tenths >= 10 ? .perfect : tenths >= 7 ? .good : tenths >= 4 ? .fair : .poor
    }
}
