/// One number, perhaps with a unit.
struct Quantity {
    /// A question may ask for one of these, so the same value in another is not surely right.
    private enum Form {
        case decimal, standard, other
    }

    /// `nil` for a fraction, a power or words.
    private var exact: DecimalNumber?
    private var value: Double
    /// What it is where the comma and the point change places.
    private var valueAbroad: Double?
    private var form = Form.decimal

    /// "2,3" may be a list of two.
    private var hasDecimalComma = false
    private var unit: [Term] = []
    private var tolerance: DecimalNumber?
    /// Whether an author gave it as a number, so that only its value counts, and that exactly.
    private var isDeclared = false
    /// Whether it came after something such as "x =".
    private var isNamed = false
    private var hasLeadingZero = false

    init(_ number: DecimalNumber, tolerance: DecimalNumber?, unit: [Term]) {
        (exact, value, self.tolerance, self.unit, isDeclared) = (number, number.approximate, tolerance, unit, true)
    }

    init?(_ phrase: Phrase) {
        var rest = phrase.terms[...]
        func take(_ list: String) -> Term? { rest.first?.isAny(of: list) == true ? rest.popFirst() : nil }
        func peek(_ places: Int) -> Term? { rest.dropFirst(places).first }
        func whole(after places: Int) -> (value: Int, length: Int)? {
            let sign = peek(places)?.isAny(of: "- +") == true ? 1 : 0
            guard let size = peek(places + sign).flatMap({ Int($0.text) }), size <= 60 else { return nil }
            return (peek(places)?.text == "-" ? -size : size, places + sign + 1)
        }
        if peek(0)?.length == 1, peek(0)?.kind == .word, peek(1)?.text == "=" {
            (rest, isNamed) = (rest.dropFirst(2), true)
        }
        _ = take("in =")
        var sign = take("- + minus negative")
        if let currency = take("£ $ €") { (unit, sign) = ([currency], sign ?? take("-")) }
        let minus = sign == nil || sign?.text == "+" ? "" : "-"

        if let first = rest.first, first.kind == .number {
            rest.removeFirst()
            var digits = first.text
            if peek(0)?.text == ",", let next = peek(1), next.kind == .number, next.isJoined, !digits.holds(".") {
                (digits, rest) = (digits + "." + next.text, rest.dropFirst(2))
                // It could as well be a list of two.
                if !phrase.letters.contains(",") { return nil }
                hasDecimalComma = true
            }

            if peek(0)?.lower == "e", peek(0)?.isJoined == true, let power = whole(after: 1) {
                (digits, rest, form) = (digits + "e" + String(power.value), rest.dropFirst(power.length), .standard)
            } else if rest.prefix(3).map({ $0.text }) == ["*", "10", "^"], let power = whole(after: 3) {
                (digits, rest, form) = (digits + "e" + String(power.value), rest.dropFirst(power.length), .standard)
            }
            guard let number = DecimalNumber(minus + digits) else { return nil }
            (exact, value) = (number, number.approximate)
            // A code or a binary number may need its leading zeros.
            if digits.utf8.first == 48, digits.utf8.dropFirst().first.map({ $0 != 46 }) == true {
                hasLeadingZero = true
            }
            valueAbroad = Self.abroad(phrase, value)
            if let (part, length) = Self.fraction(rest) {
                (value, rest, exact, form) = (
                    value + (minus.isEmpty ? part : -part), rest.dropFirst(length), nil, .other
                )
            } else if peek(0)?.text == "/", let bottom = peek(1).flatMap({ DecimalNumber($0.text) }) {
                (value, rest, exact, form) = (value / bottom.approximate, rest.dropFirst(2), nil, .other)
            } else if peek(0)?.text == "^", let power = whole(after: 1) {
                let size = Formula.power(abs(value), Double(power.value))
                (value, rest, exact, form) = (minus.isEmpty ? size : -size, rest.dropFirst(power.length), nil, .other)
            }
            if let scale = rest.first.flatMap({ NumberWords.scale(of: $0) }) {
                (value, rest, exact, form) = (value * scale, rest.dropFirst(), nil, .other)
            }
        } else if let number = NumberWords.take(from: &rest) {
            (value, form) = (minus.isEmpty ? number : -number, .other)
        } else {
            return nil
        }
        unit += rest
        let isUnit = rest.count <= 2 && rest.allSatisfy { $0.kind == .word && NumberWords.value(of: $0) == nil }
        guard isUnit || Unit(unit) != nil else { return nil }
    }

    private static func fraction(_ terms: ArraySlice<Term>) -> (Double, length: Int)? {
        let parts = terms.prefix(3).map { $0.text }
        guard parts.count == 3, parts[1] == "/", let top = DecimalNumber(parts[0]), let bottom = DecimalNumber(parts[2])
        else {
            return nil
        }
        return (top.approximate / bottom.approximate, 3)
    }

    /// "1,500" is one and a half in Spain, where "1.500" is fifteen hundred.
    private static func abroad(_ phrase: Phrase, _ value: Double) -> Double? {
        let runs = phrase.letters.drop { !$0.isASCIIDigit }.prefix { $0.isASCIIDigit || $0 == "." || $0 == "," }
        let parts = runs.split { !$0.isASCIIDigit }
        guard parts.count == 2, parts[1].count == 3, parts[0].count <= 3, parts[0].first != "0" else { return nil }
        return runs.dropFirst(parts[0].count).first == "," ? value / 1000 : value * 1000
    }

    func allows(_ number: DecimalNumber) -> Bool {
        guard let exact else { return false }
        return tolerance.map { number.isWithin($0, of: exact) } ?? (number == exact)
    }

    private func isNear(_ other: Double) -> Bool {
        abs(other - value) <= (tolerance?.approximate ?? 0) + abs(value) * 1e-12
    }

    /// Holds an answer against this key. Gives `nil` where a unit that is not known may be a word or algebra.
    func mark(_ given: Quantity) -> Mark? {
        let size = markSize(of: given)
        let (ownUnit, givenUnit) = (Unit(unit), Unit(given.unit))
        if unit.map({ $0.text }) == given.unit.map({ $0.text }) || isDeclared && given.unit.isEmpty { return size }
        if let ownUnit, let givenUnit {
            if ownUnit.spelling == givenUnit.spelling { return size }
            if ownUnit.isDegrees, givenUnit.isDegrees {
                let isBare = ownUnit.measures != givenUnit.measures
                return (size == .wrong) == isBare ? .wrong : .unsure
            }
            let isConverted = isNear(given.value * givenUnit.size / ownUnit.size)
            // Newtons, joules and their kin can be written in other units, which are not worked out here.
            let isDerived =
                ownUnit.spelling.count != givenUnit.spelling.count && size != .wrong
                && (ownUnit.measures + givenUnit.measures).contains { !$0.holds("length") && !$0.holds("time") }
            return ownUnit.measures == givenUnit.measures && isConverted || isDerived ? .unsure : .wrong
        }
        if unit.isEmpty || given.unit.isEmpty {
            let isShare = (ownUnit ?? givenUnit)?.measures == ["share1"]
            if size != .wrong || isShare && isNear(unit.isEmpty ? given.value / 100 : given.value * 100) {
                return .unsure
            }
            // Money without its sign may be in pounds or in pence.
            let isMoney = (unit + given.unit).contains { $0.isAny(of: "£ $ € p") }
            if isMoney, !isDeclared, isNear(given.value * 100) || isNear(given.value / 100) { return .unsure }
            return (unit + given.unit).contains { $0.lower.holds("π") } ? nil : .wrong
        }
        return unit.map({ $0.lower }) == given.unit.map({ $0.lower }) ? (size == .right ? .unsure : size) : nil
    }

    private func markSize(of given: Quantity) -> Mark {
        if let number = given.exact, allows(number) {
            let isAlike =
                form == given.form && hasLeadingZero == given.hasLeadingZero && !isNamed
                && (given.hasDecimalComma || !hasDecimalComma)
            return isDeclared || isAlike ? .right : .unsure
        }
        if (exact == nil || given.exact == nil) && isNear(given.value) { return .unsure }
        let isYear =
            !isDeclared && (1900...2099).contains(value) && given.value == value.truncatingRemainder(dividingBy: 100)
        if isYear || given.valueAbroad.map(isNear) == true || valueAbroad.map(given.isNear) == true { return .unsure }
        return !isDeclared && (isRounding(of: given) || given.isRounding(of: self)) ? .unsure : .wrong
    }

    /// As 9.8 is of 9.81, and 0.33 of a third. A whole number, such as a year, is taken to be exact.
    private func isRounding(of other: Quantity) -> Bool {
        guard let exact, exact.power < 0 || form == .standard, other.exact.map({ $0.power < exact.power }) ?? true
        else {
            return false
        }
        return abs(other.value - value) < Formula.power(10, Double(exact.power)) * 0.999
    }
}

/// Numbers in English words.
enum NumberWords {
    private static let small = """
        zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
        seventeen eighteen nineteen
        """.pieces(between: " ")
    private static let tens = "twenty thirty forty fifty sixty seventy eighty ninety".pieces(between: " ")
    private static let ordinals = "first second third fourth fifth sixth seventh eighth ninth tenth".pieces(
        between: " ")
    private static let scales: [(names: String, size: Double)] = [
        ("hundred", 100), ("thousand", 1e3), ("million", 1e6), ("billion bn", 1e9), ("dozen", 12), ("pairs", 2),
        ("half halves", 0.5), ("third thirds", 1.0 / 3), ("quarter quarters", 0.25), ("fifth fifths", 0.2),
        ("eighth eighths", 0.125), ("tenth tenths", 0.1),
    ]

    static func scale(of term: Term) -> Double? { scales.first { term.isAny(of: $0.names) }?.size }

    private static func cardinal(_ term: Term) -> Int? {
        term.isAny(of: "nought none nil")
            ? 0 : small.firstIndex(of: term.lower) ?? tens.firstIndex(of: term.lower).map { $0 * 10 + 20 }
    }

    /// Of one word, such as "eight", "eighth" or "VIII".
    static func value(of term: Term) -> Int? {
        if let value = cardinal(term) ?? ordinals.firstIndex(of: term.lower).map({ $0 + 1 }) { return value }
        let sizes = term.lower.unicodeScalars.map { $0 == "i" ? 1 : $0 == "v" ? 5 : $0 == "x" ? 10 : 0 }
        guard !sizes.contains(0) else { return nil }
        return sizes.indices.reduce(0) { $0 + ($1 + 1 < sizes.count && sizes[$1] < sizes[$1 + 1] ? -1 : 1) * sizes[$1] }
    }

    static func take(from terms: inout ArraySlice<Term>) -> Double? {
        var (rest, total, part, hasAny) = (terms, 0.0, 0.0, false)
        if rest.first?.lower == "a" { rest.removeFirst() }
        while let term = rest.first {
            if let value = cardinal(term) {
                // "Nineteen forty-five" is no sum.
                guard part.truncatingRemainder(dividingBy: value < 10 ? 10 : 100) == 0 else { return nil }
                part += Double(value)
            } else if let scale = scale(of: term),
                hasAny || !term.isAny(of: "third fifth eighth tenth") || rest.count < terms.count
            {
                part = max(part, 1) * scale
                if scale >= 1000 { (total, part) = (total + part, 0) }
            } else if !(hasAny && term.lower == "and") {
                break
            }
            (rest, hasAny) = (rest.dropFirst(), true)
        }
        guard hasAny else { return nil }
        terms = rest
        return total + part
    }
}
