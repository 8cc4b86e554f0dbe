/// A unit that the marker knows, such as cm² or km/h.
struct Unit {
    private struct Named {
        let symbol: String
        /// Its other spellings, each of which may take an s.
        let names: String
        /// The base quantity that it measures, and to what power.
        let base: (name: String, power: Int)
        let size: Double
        let takesPrefix: Bool

        init(
            _ symbol: String, _ names: String, _ base: String, _ size: Double = 1, power: Int = 1,
            prefixed: Bool = false
        ) {
            (self.symbol, self.names, self.base, self.size, takesPrefix) = (
                symbol, names, (base, power), size, prefixed
            )
        }
    }

    private static let known: [Named] = [
        .init("m", "metre meter", "length", prefixed: true), .init("g", "gram gramme", "mass", prefixed: true),
        .init("s", "second sec", "time", prefixed: true), .init("min", "minute min", "time", 60),
        .init("h", "hour hr", "time", 3600), .init("day", "day", "time", 86_400),
        .init("week", "week", "time", 604_800),
        .init("l", "litre liter", "length", 0.001, power: 3, prefixed: true), .init("tonne", "tonne", "mass", 1e6),
        .init("N", "newton", "force", prefixed: true), .init("J", "joule", "energy", prefixed: true),
        .init("W", "watt", "power", prefixed: true), .init("V", "volt", "voltage", prefixed: true),
        .init("A", "amp ampere", "current", prefixed: true), .init("Ω", "ohm", "resistance", prefixed: true),
        .init("Hz", "hertz", "time", power: -1, prefixed: true), .init("Pa", "pascal", "pressure", prefixed: true),
        .init("mol", "mole", "amount", prefixed: true), .init("K", "kelvin", "heat"),
        .init("°C", "celsius centigrade", "heat"), .init("°F", "fahrenheit", "heat"), .init("°", "degree deg", "turn"),
        .init("%", "percent", "share"), .init("£", "", "sterling"), .init("p", "pence", "sterling", 0.01),
        .init("$", "dollar", "dollars"), .init("€", "euro", "euros"),
    ]
    private static let prefixes: [(symbol: String, name: String, size: Double)] = [
        ("", "", 1), ("k", "kilo", 1e3), ("c", "centi", 1e-2), ("m", "milli", 1e-3), ("d", "deci", 0.1),
        ("μ", "micro", 1e-6), ("n", "nano", 1e-9), ("M", "mega", 1e6), ("G", "giga", 1e9),
    ]

    /// Each part's symbol and power, so that two spellings of one unit are equal.
    private(set) var spelling: [String] = []
    /// Equal for two units that measure the same thing.
    private(set) var measures: [String] = []
    /// In the base units.
    private(set) var size = 1.0

    init?(_ terms: [Term]) {
        var (rest, sign) = (terms[...], 1)
        var powers: [(name: String, power: Int)] = []
        while var term = rest.popFirst() {
            var power = 1
            if term.isAny(of: "/ per"), rest.first?.lower != "cent" {
                sign = -1
                continue
            }
            if term.isAny(of: "square sq cubic"), let next = rest.popFirst() {
                (power, term) = (term.lower == "cubic" ? 3 : 2, next)
            }
            if term.lower == "per", rest.popFirst() != nil { term = Term(.sign, "%") }
            if term.isAny(of: "° degree degrees deg"), let scale = rest.first,
                scale.isAny(of: "c f celsius centigrade fahrenheit")
            {
                (term, rest) = (Term(.word, scale.lower.utf8.first == 99 ? "°C" : "°F"), rest.dropFirst())
            }
            if rest.first?.text == "^" { rest.removeFirst() }
            let isInverse = rest.first?.text == "-"
            if isInverse { rest.removeFirst() }
            if let next = rest.first,
                let written = next.lower == "squared" ? 2 : next.lower == "cubed" ? 3 : Int(next.text)
            {
                guard (1...4).contains(written) else { return nil }
                (power, rest) = (isInverse ? -written : written, rest.dropFirst())
            } else if isInverse {
                return nil
            }
            // "ms⁻¹" is metres a second.
            let parts =
                term.text == "ms" && power < 0
                ? [(Term(.word, "m"), 1), (Term(.word, "s"), power)] : [(term, power * sign)]
            for (part, power) in parts {
                guard let (symbol, unit, size) = Self.find(part) else { return nil }
                spelling.append(symbol + String(power))
                for _ in 0..<abs(power) { self.size *= power < 0 ? 1 / size : size }
                let earlier = powers.firstIndex { $0.name == unit.base.name }.map { powers.remove(at: $0).power } ?? 0
                powers.append((unit.base.name, earlier + power * unit.base.power))
            }
        }
        guard !spelling.isEmpty else { return nil }
        (spelling, measures) = (spelling.sorted(), powers.map { $0.name + String($0.power) }.sorted())
    }

    /// Whether "degrees" alone could be meant for it, or it for another scale with another zero.
    var isDegrees: Bool { measures == ["heat1"] || measures == ["turn1"] }

    private static func find(_ term: Term) -> (symbol: String, unit: Named, size: Double)? {
        let symbol = term.text.utf8.last == UInt8(ascii: "L") ? String(term.text.dropLast()) + "l" : term.text
        for unit in known {
            for prefix in prefixes.prefix(unit.takesPrefix ? prefixes.count : 1) {
                let isNamed = unit.names.pieces(between: " ").contains {
                    !$0.isEmpty && (term.lower == prefix.name + $0 || term.lower == prefix.name + $0 + "s")
                }
                if isNamed || symbol == prefix.symbol + unit.symbol {
                    return (prefix.symbol + unit.symbol, unit, prefix.size * unit.size)
                }
            }
        }
        return nil
    }
}
