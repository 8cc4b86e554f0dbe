/// How a whole number is written as an option.
enum MathsFormat {
    case plain
    /// With a suffix such as `" cm"` or `"%"`.
    case unit(String)
    /// The same, for a quantity that may be zero or less.
    case signed(String)
    /// A count of thousandths as a decimal, with a suffix.
    case thousandths(String)
    case pence
    case pounds
    /// Minutes after midnight on the 24-hour clock.
    case clock
    case minutes
    case roman

    func allows(_ value: Int) -> Bool {
        switch self {
        case .signed: true
        case .clock: (0..<24 * 60).contains(value)
        case .roman: (1..<4_000).contains(value)
        default: value > 0
        }
    }

    func write(_ value: Int) -> String {
        switch self {
        case .plain: "\(grouped: value)"
        case .unit(let suffix), .signed(let suffix): "\(grouped: value)\(suffix)"
        case .thousandths(let suffix): "\(thousandths: value)\(suffix)"
        case .pence: "£\(grouped: value / 100).\(twoDigits: value % 100)"
        case .pounds: "£\(grouped: value)"
        case .clock: "\(clock: value)"
        case .minutes: "\(minutes: value)"
        case .roman: RomanNumeralQuestions.parts(of: value).map { $0.letters }.joined()
        }
    }
}

extension DefaultStringInterpolation {
    /// With commas between thousands and a true minus sign.
    mutating func appendInterpolation(grouped value: Int) {
        if value < 0 { appendLiteral("−") }
        let size = abs(value)
        guard size >= 1_000 else { return appendLiteral(String(size)) }
        appendLiteral("\(grouped: size / 1_000),\(size / 100 % 10)\(twoDigits: size % 100)")
    }

    mutating func appendInterpolation(twoDigits value: Int) {
        appendLiteral(value < 10 ? "0\(value)" : String(value))
    }

    /// A decimal with no needless zeros. The value must not be negative.
    mutating func appendInterpolation(thousandths value: Int) {
        var digits = "\(value / 100 % 10)\(twoDigits: value % 100)"
        while digits.last == "0" { digits.removeLast() }
        appendLiteral("\(grouped: value / 1_000)" + (digits.isEmpty ? "" : "." + digits))
    }

    /// A price as a shop shows it: 85p, £1.20 or £5.
    mutating func appendInterpolation(pence value: Int) {
        guard value >= 100 else { return appendLiteral("\(value)p") }
        appendLiteral(value % 100 == 0 ? MathsFormat.pounds.write(value / 100) : MathsFormat.pence.write(value))
    }

    mutating func appendInterpolation(clock minutes: Int) {
        appendLiteral("\(twoDigits: minutes / 60):\(twoDigits: minutes % 60)")
    }

    /// A length of time in hours and minutes.
    mutating func appendInterpolation(minutes value: Int) {
        let hours = value >= 60 ? ["\(value / 60, counting: "hour")"] : []
        let rest = value % 60 > 0 || value == 0 ? ["\(value % 60, counting: "minute")"] : []
        appendLiteral((hours + rest).joined(separator: " "))
    }

    /// A count with a noun that takes an s in the plural.
    mutating func appendInterpolation(_ count: Int, counting noun: String) {
        appendLiteral("\(grouped: count) \(noun)\(count == 1 ? "" : "s")")
    }

    mutating func appendInterpolation(numbers values: [Int], between separator: String = ", ") {
        appendLiteral(values.map { "\(grouped: $0)" }.joined(separator: separator))
    }

    /// Items as a sentence lists them: a, b and c.
    mutating func appendInterpolation(inProse items: [String]) {
        appendLiteral(items.dropLast().joined(separator: ", "))
        appendLiteral((items.count > 1 ? " and " : "") + (items.last ?? ""))
    }
}
