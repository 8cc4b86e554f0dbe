/// Words with numbers in them, written as a maths paper writes them: 12,500, −3, £1.20 and 09:05.
///
/// The generators hold thousands of these. Each piece is one call that is never inlined, which takes far less
/// WebAssembly than the interpolation of a `String`.
struct MathsText: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    typealias StringLiteralType = StaticString
    typealias StringInterpolation = MathsText

    private(set) var string = ""

    @inline(never) init(stringLiteral literal: StaticString) { appendLiteral(literal) }
    @inline(never) init(literalCapacity: Int, interpolationCount: Int) {}
    init(stringInterpolation: MathsText) { self = stringInterpolation }

    /// One to a line.
    @inline(never) init(lines: [MathsText]) { self.init(lines, between: "\n") }

    /// Empty parts are left out.
    @inline(never) init(_ parts: [MathsText], between separator: String) {
        for part in parts where !part.string.isEmpty {
            if !string.isEmpty { string += separator }
            string += part.string
        }
    }

    @inline(never) mutating func appendLiteral(_ literal: StaticString) {
        string += literal.withUTF8Buffer { String(decoding: $0, as: UTF8.self) }
    }

    @inline(never) mutating func appendInterpolation(_ value: Int) {
        string += value >= 0 && value < 1_000 ? String(value) : "\(grouped: value)"
    }

    @inline(never) mutating func appendInterpolation(_ words: String) { string += words }
    @inline(never) mutating func appendInterpolation(_ text: MathsText) { string += text.string }
    @inline(never) mutating func appendInterpolation(_ fraction: MathsFraction) { string += fraction.text }

    /// A count with a noun that takes an s in the plural.
    @inline(never) mutating func appendInterpolation(_ count: Int, counting noun: String) {
        string += "\(count, counting: noun)"
    }

    @inline(never) mutating func appendInterpolation(numbers values: [Int], between separator: String = ", ") {
        string += "\(numbers: values, between: separator)"
    }

    /// An addition and its total.
    @inline(never) mutating func appendInterpolation(adding values: [Int]) {
        string += "\(numbers: values, between: " + ") = \(grouped: values.total)"
    }

    @inline(never) mutating func appendInterpolation(inProse items: [String]) { string += "\(inProse: items)" }

    /// A count of thousandths, which must not be negative, as a decimal with no needless zeros.
    @inline(never) mutating func appendInterpolation(decimal value: Int) {
        appendInterpolation(value / 1_000)
        var rest = value % 1_000
        if rest > 0 { string += "." }
        while rest > 0 {
            string += String(rest / 100)
            rest = rest % 100 * 10
        }
    }

    /// A price as a shop shows it: 85p, £1.20 or £5.
    @inline(never) mutating func appendInterpolation(pence value: Int) {
        let price = value % 100 == 0 ? MathsFormat.pounds.write(value / 100) : MathsFormat.pence.write(value)
        string += value < 100 ? "\(value)p" : price.string
    }

    /// Minutes after a midnight, on the 24-hour clock.
    @inline(never) mutating func appendInterpolation(clock minutes: Int) {
        string += "\(twoDigits: minutes / 60 % 24):\(twoDigits: minutes % 60)"
    }

    /// A length of time in hours and minutes.
    @inline(never) mutating func appendInterpolation(minutes value: Int) {
        if value >= 60 { appendInterpolation(value / 60, counting: "hour") }
        if value >= 60 && value % 60 > 0 { string += " " }
        if value < 60 || value % 60 > 0 { appendInterpolation(value % 60, counting: "minute") }
    }

    @inline(never) mutating func appendInterpolation(ordinal value: Int) {
        appendInterpolation(value)
        string += value % 10 > 3 || value / 10 % 10 == 1 ? "th" : ["th", "st", "nd", "rd"][value % 10]
    }

    /// A term that follows another, as `+ 3` or `− 3`.
    @inline(never) mutating func appendInterpolation(signed value: Int) {
        string += value < 0 ? "− " : "+ "
        appendInterpolation(abs(value))
    }

    /// A division that follows a term, as ` ÷ 3`. Dividing by 1 is left out.
    @inline(never) mutating func appendInterpolation(dividedBy value: Int) {
        if value != 1 { string += " ÷ \(grouped: value)" }
    }

    /// A noun with "a" or "an" before it.
    @inline(never) mutating func appendInterpolation(a noun: String) {
        string += noun.utf8.first.map { "aeiou".utf8.contains($0) } == true ? "an " : "a "
        string += noun
    }
}

extension [Int] {
    var total: Int { reduce(0, +) }
}

extension Int {
    /// The exact quotient, or else zero. A slip that does not divide exactly is thus never offered.
    func over(_ divisor: Int) -> Int { divisor != 0 && self % divisor == 0 ? self / divisor : 0 }
}
