@_extern(c, "sin") private func sine(_ angle: Double) -> Double
@_extern(c, "cos") private func cosine(_ angle: Double) -> Double

/// Algebra and arithmetic, compared by working both out with the same numbers for their letters.
///
/// The same value in another form is unsure, since the question may have been to expand, factorise or simplify.
struct Formula {
    private static let functions = ["sin", "cos", "tan", "ln", "log"]

    /// Numbers, signs, functions and variables, with a `·` where two stand side by side.
    private var parts: [Term] = []

    /// A short word is letters multiplied together, and a long one is one variable.
    private init(_ terms: ArraySlice<Term>) {
        for term in terms {
            let function = Self.functions.first {
                term.lower.utf8.starts(with: $0.utf8) && term.length <= $0.utf8.count + 1
            }
            var pieces = [term]
            if term.kind == .word, term.length <= 3 || function != nil {
                let letters = term.text.unicodeScalars.dropFirst(function?.utf8.count ?? 0)
                pieces = (function.map { [Term(.sign, $0)] } ?? []) + letters.map { Term(.word, String($0)) }
            }
            for piece in pieces {
                let follows = parts.last.map { $0.kind != .sign || $0.text == ")" } ?? false
                let starts = piece.kind != .sign || piece.isAny(of: "( √") || Self.functions.contains(piece.text)
                // "x2" is how a keyboard without powers writes "x²".
                if follows, starts { parts.append(Term(.sign, piece.kind == .number && piece.isJoined ? "^" : "·")) }
                parts.append(piece)
            }
        }
    }

    private var variables: [String] { parts.filter { $0.kind == .word && $0.text != "π" }.map { $0.lower } }

    /// What stays the same when terms or factors change places.
    private var ingredients: [String] { parts.filter { !$0.isAny(of: "+ * ·") }.map { $0.text }.sorted() }

    /// Gives `nil` unless both are formulas in much the same letters.
    static func mark(_ given: Phrase, against key: Phrase) -> Mark? {
        guard isMaths(key) || isMaths(given), !isDates(key), !isDates(given) else { return nil }
        let (typed, wanted) = (sides(of: given), sides(of: key))
        guard (1...2).contains(typed.count), (1...2).contains(wanted.count),
            (typed + wanted).allSatisfy({ $0.value(trial: 0, isTight: false) != nil })
        else { return nil }
        let (own, others) = (typed.flatMap { $0.variables }, wanted.flatMap { $0.variables })
        let (extra, lacking) = (own.filter { !others.contains($0) }, others.filter { !own.contains($0) })
        if (extra + lacking).contains(where: { $0.unicodeScalars.count > 1 }) { return nil }
        // A word of two or three letters, such as "and" or "two", may be no algebra at all.
        if (given.terms + key.terms).contains(where: { $0.isAny(of: "and or to the of is one two six ten") }) {
            return nil
        }
        let mark = compare(typed, wanted)
        return mark == .wrong && !extra.isEmpty && !lacking.isEmpty ? .unsure : mark
    }

    private static func compare(_ typed: [Formula], _ wanted: [Formula]) -> Mark {
        guard typed.count == 2, wanted.count == 2 else {
            let marks = typed.flatMap { side in wanted.map { side.mark(against: $0) } }
            return typed.count == wanted.count ? marks[0] : Mark.best(of: marks) == .wrong ? .wrong : .unsure
        }
        let marks = [typed, [typed[1], typed[0]]].map {
            [$0[0].mark(against: wanted[0]), $0[1].mark(against: wanted[1])]
        }
        if marks.contains([.right, .right]) { return .right }
        // With one side the same, the others must be too. Otherwise it may have been rearranged.
        return marks.contains { $0.contains(.wrong) && $0 != [.wrong, .wrong] } ? .wrong : .unsure
    }

    private func mark(against key: Formula) -> Mark {
        func agrees(within share: Double, _ isTight: Bool, _ isKeyTight: Bool) -> Bool {
            (0..<3).allSatisfy { trial in
                guard let own = value(trial: trial, isTight: isTight),
                    let other = key.value(trial: trial, isTight: isKeyTight)
                else {
                    return false
                }
                return abs(own - other) <= abs(other) * share + 1e-300
            }
        }
        // Numbers alone, in another order, may be a ratio or the answer to "write it the other way round".
        if agrees(within: 1e-9, false, false), ingredients == key.ingredients,
            !parts.contains(where: { $0.text == ":" })
        {
            return .right
        }
        let share = (parts + key.parts).contains { $0.text.holds(".") } ? 0.01 : 1e-9
        let isUnknown = [self, key].contains { $0.value(trial: 0, isTight: false)?.isFinite != true }
        return isUnknown
            || [false, true].contains { agrees(within: share, $0, false) || agrees(within: share, $0, true) }
            ? .unsure : .wrong
    }

    private static func isMaths(_ phrase: Phrase) -> Bool {
        let terms = phrase.terms
        // "2 m 50 cm" is a length.
        if zip(terms, terms.dropFirst()).contains(where: { $0.kind == .number && !$1.isJoined && Unit([$1]) != nil }),
            !terms.contains(where: { $0.isAny(of: "+ * ^ =") })
        {
            return false
        }
        let isAlgebra = terms.allSatisfy { $0.kind != .word || $0.length == 1 || functions.contains($0.lower) }
        return terms.contains { $0.isAny(of: "+ * ^ = √ π") } || isAlgebra && terms.count > 1 && !Compound.isOne(phrase)
    }

    /// A date, a span of years or a time of day.
    private static func isDates(_ phrase: Phrase) -> Bool {
        let terms = phrase.terms
        guard terms.count >= 3, terms.allSatisfy({ $0.kind == .number || $0.text == terms[1].text }) else {
            return false
        }
        return terms[1].text == "-" || terms[1].text == "/" && terms.count == 5
            || terms[1].text == ":"
                && (terms.count > 3 || terms[2].length == 2 && terms[2].text != "10" && terms[2].text != "12")
    }

    private static func sides(of phrase: Phrase) -> [Formula] {
        phrase.terms.count > 100
            ? [] : phrase.terms.split(omittingEmptySubsequences: false) { $0.text == "=" }.map { Formula($0) }
    }

    static func power(_ base: Double, _ exponent: Double) -> Double {
        guard exponent == exponent.rounded(), abs(exponent) <= 400 else {
            return exponential(logarithm(base) * exponent)
        }
        let size = (0..<Int(abs(exponent))).reduce(1.0) { product, _ in product * base }
        return exponent < 0 ? 1 / size : size
    }

    /// `isTight` reads "1/2x" as 1/(2x). Gives `nil` for what is no formula.
    private func value(trial: Int, isTight: Bool) -> Double? {
        var rest = parts[...]
        func take(_ signs: String) -> String? { rest.first?.isAny(of: signs) == true ? rest.popFirst()?.text : nil }
        func sum() -> Double? {
            guard var total = product() else { return nil }
            while let sign = take("+ -") {
                guard let next = product() else { return nil }
                total += sign == "+" ? next : -next
            }
            return total
        }
        func product(of signs: String? = nil) -> Double? {
            func operand() -> Double? { signs == nil && isTight ? product(of: "·") : factor() }
            guard var total = operand() else { return nil }
            while let sign = take(signs ?? "* · / :") {
                guard let next = operand() else { return nil }
                total *= sign == "/" || sign == ":" ? 1 / next : next
            }
            return total
        }
        func factor() -> Double? {
            if let sign = take("+ -") { return factor().map { sign == "-" ? -$0 : $0 } }
            guard let base = atom() else { return nil }
            return take("^") == nil ? base : (isTight ? product(of: "·") : factor()).map { Self.power(base, $0) }
        }
        func atom() -> Double? {
            guard let part = rest.popFirst() else { return nil }
            func argument() -> Double? { rest.first?.text == "(" ? atom() : isTight ? product(of: "·") : factor() }
            switch part.lower {
            case "(": return sum().flatMap { take(")") == nil ? nil : $0 }
            case "√": return argument()?.squareRoot()
            case "sin": return argument().map { sine($0) }
            case "cos": return argument().map { cosine($0) }
            case "tan": return argument().map { sine($0) / cosine($0) }
            case "ln", "log": return argument().map { logarithm($0) }
            case "π": return .pi
            case "i" where part.text == "i": return .nan
            case _ where part.kind == .word:
                var dice = Dice(seed: part.lower.utf8.reduce(UInt64(trial)) { $0 &* 257 &+ UInt64($1) })
                return 1.1 + Double(dice.roll(0...100_000)) / 70_000
            default: return part.kind == .number ? DecimalNumber(part.text)?.approximate : nil
            }
        }
        let value = sum()
        return rest.isEmpty ? value : nil
    }
}

/// A chemical formula, such as H₂SO₄.
enum Compound {
    static func isOne(_ phrase: Phrase) -> Bool { atoms(in: phrase) != nil }

    /// The same atoms in another order may be the same thing. Gives `nil` unless both are formulas.
    static func mark(_ given: Phrase, against key: Phrase) -> Mark? {
        guard let own = atoms(in: given), let others = atoms(in: key),
            (given.terms + key.terms).contains(where: { $0.kind == .number }),
            [given, key].allSatisfy({ $0.terms.count > 1 || $0.terms[0].length <= 2 || Capitals.isMixed($0.terms[0]) })
        else { return nil }
        return own == others ? .unsure : .wrong
    }

    /// A symbol for each atom, in the alphabet's order.
    private static func atoms(in phrase: Phrase) -> [String]? {
        var atoms: [String] = []
        guard phrase.terms.dropFirst().allSatisfy({ $0.isJoined }), !phrase.letters.contains("^") else { return nil }
        for term in phrase.terms {
            if let count = Int(term.text), let last = atoms.last, (1...200).contains(count) {
                atoms += Array(repeating: last, count: count - 1)
                continue
            }
            for (place, letter) in term.text.unicodeScalars.enumerated() {
                guard letter.isASCIILetter else { return nil }
                if letter != letter.lower {
                    atoms.append(String(letter))
                } else if place > 0, let last = atoms.popLast(), last.utf8.count == 1 {
                    atoms.append(last + String(letter))
                } else {
                    return nil
                }
            }
        }
        return atoms.sorted()
    }
}
