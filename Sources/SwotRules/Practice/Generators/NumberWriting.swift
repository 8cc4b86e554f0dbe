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
