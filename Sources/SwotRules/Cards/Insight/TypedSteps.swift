/// Learning steps as a learner types them, such as "1m 10m", "1, 10" or "30 seconds, 2 hours".
enum TypedSteps {
    private static let units: [(seconds: Int, names: [String])] = [
        (86_400, ["d", "day", "days"]), (3600, ["h", "hr", "hrs", "hour", "hours"]),
        (60, ["m", "min", "mins", "minute", "minutes"]), (1, ["s", "sec", "secs", "second", "seconds"]),
    ]

    /// Each in the largest unit that divides it.
    static func text(of steps: [Int]) -> String {
        steps.map { step in
            let unit = units.first { step % $0.seconds == 0 } ?? (1, ["s"])
            return "\(step / unit.seconds)\(unit.names[0])"
        }.joined(separator: " ")
    }

    /// In seconds. A bare number is minutes.
    static func read(_ text: String) throws(Invalid) -> [Int] {
        let refusal = Invalid(.badStep, "Swot cannot read “\(text)”. Write steps like this: 1m 10m 2h")
        var rest = Array(text.unicodeScalars)[...]
        func take(while belongs: (Unicode.Scalar) -> Bool) -> [UInt32] {
            let taken = rest.prefix(while: belongs)
            rest = rest.dropFirst(taken.count)
            return taken.map { $0.value }
        }
        var steps: [Int] = []
        while true {
            _ = take { $0.isBlank || $0 == "," || $0 == ";" }
            guard !rest.isEmpty else { return steps }
            let whole = take { $0.isASCIIDigit }
            let points = take { $0 == "." }.count
            let fraction = take { $0.isASCIIDigit }
            _ = take { $0.isBlank }
            let name = String(decoding: take { $0.isASCIILetter }.map { UInt8($0 | 32) }, as: UTF8.self)
            guard !whole.isEmpty, points == (fraction.isEmpty ? 0 : 1),
                name.isEmpty || rest.first?.isASCIIDigit != true,
                let unit = name.isEmpty ? 60 : units.first(where: { $0.names.contains(name) })?.seconds
            else { throw refusal }
            let number =
                whole.reduce(0.0) { $0 * 10 + Double($1 - 48) }
                + fraction.reversed().reduce(0.0) { ($0 + Double($1 - 48)) / 10 }
            steps.append(Int(min((number * Double(unit)).rounded(), 1e9)))
        }
    }
}
