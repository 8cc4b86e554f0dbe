/// A shape's name and its `name=value` pairs, with colons between them. A backslash keeps a colon in a value.
struct MaskProperties {
    private static let (colon, backslash) = (UInt8(ascii: ":"), UInt8(ascii: "\\"))

    let shape: String
    private var pairs: [(name: String, value: String)] = []

    init(shape: String) { self.shape = shape }

    init(reading written: String) {
        var (parts, isEscaped): ([[UInt8]], Bool) = ([[]], false)
        for byte in written.utf8 {
            if !isEscaped, byte == Self.backslash {
                isEscaped = true
            } else if !isEscaped, byte == Self.colon {
                parts.append([])
            } else {
                parts[parts.count - 1].append(byte)
                isEscaped = false
            }
        }
        shape = String(decoding: parts[0], as: UTF8.self)
        for part in parts.dropFirst() {
            let name = part.prefix { $0 != UInt8(ascii: "=") }
            let value = part.dropFirst(name.count + 1)
            pairs.append((String(decoding: name, as: UTF8.self), String(decoding: value, as: UTF8.self)))
        }
    }

    subscript(name: String) -> String { pairs.first { $0.name == name }?.value ?? "" }

    func length(_ name: String) -> Int { Self.length(of: self[name]) }

    mutating func put(_ name: String, _ value: String) { pairs.append((name, value)) }

    mutating func put(_ name: String, length: Int) { put(name, Self.written(length)) }

    /// Braces would end the deletion, and two colons together would start its hint.
    var written: String {
        pairs.reduce(shape) { written, pair in
            var value = pair.value.swapping("\\", for: "\\\\").swapping(":", for: "\\:")
            value = value.swapping("{", for: "(").swapping("}", for: ")")
            return written + ":" + pair.name + "=" + value + (value.utf8.last == Self.colon ? " " : "")
        }
    }

    /// A number such as `-.25` in ten-thousandths, and within a hundred times the picture's size.
    static func length(of written: String) -> Int {
        let isNegative = written.opens(with: "-")
        let parts = written.swapping("-", for: "").pieces(between: ".")
        let fraction = String(decoding: ((parts.count > 1 ? parts[1] : "") + "0000").utf8.prefix(4), as: UTF8.self)
        let size = min(Int(UInt16(parts[0]) ?? 0), 99) * Mask.whole + Int(UInt16(fraction) ?? 0)
        return isNegative ? -size : size
    }

    static func written(_ length: Int) -> String {
        let (wholes, rest) = length.magnitude.quotientAndRemainder(dividingBy: UInt(Mask.whole))
        let fraction = String(decoding: String(rest + UInt(Mask.whole)).utf8.dropFirst(), as: UTF8.self)
        return (length < 0 ? "-" : "") + (wholes > 0 ? String(wholes) : "") + "." + fraction
    }
}
