/// SVG as it is being written. It is kept as bytes, since joining strings took most of a picture's time.
struct SketchMarkup {
    private(set) var bytes: [UInt8] = []

    init() { bytes.reserveCapacity(1_024) }

    mutating func write(_ text: String) {
        var text = text
        text.withUTF8 { bytes.append(contentsOf: $0) }
    }

    mutating func write(_ other: SketchMarkup) { bytes += other.bytes }

    /// Some text, and then a number with at most one decimal place.
    mutating func write(_ text: String, tenths: Int) {
        write(text)
        write(tenths: tenths)
    }

    /// Some text, and then points as `x,y x,y`.
    mutating func write(_ text: String, points: [SketchPoint]) {
        write(text)
        for index in points.indices {
            if index > 0 { bytes.append(UInt8(ascii: " ")) }
            write(tenths: points[index].tenthsX)
            bytes.append(UInt8(ascii: ","))
            write(tenths: points[index].tenthsY)
        }
    }

    private mutating func write(tenths: Int) {
        if tenths < 0 { bytes.append(UInt8(ascii: "-")) }
        write(digitsOf: abs(tenths) / 10)
        guard tenths % 10 != 0 else { return }
        bytes.append(UInt8(ascii: "."))
        write(digitsOf: abs(tenths) % 10)
    }

    private mutating func write(digitsOf number: Int) {
        if number >= 10 { write(digitsOf: number / 10) }
        bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}
