/// What an answer is worth.
public enum Mark: String, CaseIterable, JSONConvertible, Sendable {
    /// It differs from the key in no way that could matter.
    case right
    /// It may be right, and only a person can tell.
    case unsure
    /// It plainly says something else.
    case wrong

    /// The kindest of some marks, as when an answer is held against several keys.
    static func best(of marks: [Mark]) -> Mark {
        marks.contains(.right) ? .right : marks.contains(.unsure) ? .unsure : .wrong
    }
}

/// The one rule for every typed answer, on a card or in a question, on the device or the server.
///
/// Both texts are read into terms. They are compared as they are written, then as quantities, then as formulas, and
/// last as words. Each of those speaks only when it understands both.
enum Marker {
    /// Words that stand for an amount, which is not worked out here.
    private static let amounts = """
        noon midday midnight half quarter century decade fortnight nothing neutral positive negative twenties thirties \
        forties fifties sixties seventies eighties nineties
        """

    static func mark(_ typed: String, against key: String, language: String = "") -> Mark {
        let (given, wanted) = (Phrase(typed), Phrase(key))
        let mark = mark(given, against: wanted, language: language)
        guard mark != .right else { return lastZeros(in: given) < lastZeros(in: wanted) ? .unsure : .right }
        // A keyboard has no ×, so an x between numbers is one, unless the other side has the letter too.
        for (text, other) in [(typed, key), (key, typed)]
        where !other.unicodeScalars.contains(where: { $0.lower == "x" }) {
            guard let product = asProduct(text) else { continue }
            let (first, second) = text == typed ? (Phrase(product), wanted) : (given, Phrase(product))
            return Mark.best(of: [mark, Self.mark(first, against: second, language: language)])
        }
        return mark == .wrong && (namesAmount(given, in: wanted) || namesAmount(wanted, in: given)) ? .unsure : mark
    }

    /// The zeros that end its decimals. A question may ask for so many places, and 9.30 may be a time.
    private static func lastZeros(in phrase: Phrase) -> Int {
        phrase.letters.split { !$0.isASCIIDigit && $0 != "." }.reduce(0) { sum, number in
            let decimals = number.drop { $0 != "." }.dropFirst().prefix { $0 != "." }
            return sum + decimals.reversed().prefix { $0 == "0" }.count
        }
    }

    private static func asProduct(_ text: String) -> String? {
        var letters = Array(text.unicodeScalars)
        var isProduct = false
        for place in letters.indices where letters[place].lower == "x" {
            guard let before = letters[..<place].last(where: { $0 != " " }),
                before.isASCIIDigit || before == "²" || before == "³",
                letters[(place + 1)...].first(where: { $0 != " " })?.isASCIIDigit == true
            else { return nil }
            (letters[place], isProduct) = ("×", true)
        }
        return isProduct ? String(scalars: letters) : nil
    }

    /// As "noon" may be 12:00, and "£1.5m" may be £1,500,000.
    private static func namesAmount(_ words: Phrase, in figures: Phrase) -> Bool {
        guard figures.terms.contains(where: { $0.kind == .number }) else { return false }
        let isShortMoney = words.terms.first?.isAny(of: "£ $ €") == true && words.terms.last?.isAny(of: "m k") == true
        return isShortMoney
            || !words.terms.contains { $0.kind == .number } && words.terms.contains { $0.isAny(of: amounts) }
                && Quantity(words) == nil
            || words.terms.contains { $0.lower == "half" } && words.terms.count > 2
    }

    private static func mark(_ given: Phrase, against wanted: Phrase, language: String) -> Mark {
        if let mark = Conventions.mark(given, against: wanted, language: language) { return mark }
        if given.letters == wanted.letters { return .right }
        guard given.hasContent, wanted.hasContent else {
            // A sign may have been given by its name.
            let isSign = given.hasContent ? true : wanted.hasContent && !given.terms.isEmpty
            return isSign ? .unsure : .wrong
        }
        if given.terms.map({ $0.lower }) == wanted.terms.map({ $0.lower }) {
            return Capitals.couldMatter(in: given.terms, against: wanted.terms, language: language) ? .unsure : .right
        }
        if let mark = Quantity(wanted).flatMap({ key in Quantity(given).flatMap { key.mark($0) } }) { return mark }
        // Where the spaces and capitals fall may matter, but never plainly.
        let prose = Prose(given, against: wanted, language: language)
        if given.closedUp == wanted.closedUp {
            // The commas of a list may be left out. A lone one may be what was asked for.
            let isList =
                wanted.terms.allSatisfy { $0.kind == .word || $0.text == "," }
                && wanted.terms.count { $0.text == "," } != 1
            return given.isSameIon(as: wanted) || isList && prose.mark == .right ? .right : .unsure
        }
        return Formula.mark(given, against: wanted) ?? Compound.mark(given, against: wanted)
            ?? prose.mark
    }

    /// For a question that asks for a number. Its unit is shown beside the box, so it may be left out.
    static func mark(_ typed: String, as value: DecimalNumber, within tolerance: DecimalNumber?, unit: String) -> Mark {
        let given = Phrase(typed)
        let key = Quantity(value, tolerance: tolerance, unit: Phrase(unit).terms)
        if let mark = Quantity(given).flatMap({ key.mark($0) }) { return mark }
        // What is left is a sum, a sentence or a strange unit, which is never right by itself.
        let mark = mark(typed, against: value.description + " " + unit)
        let holdsIt = given.terms.contains { $0.kind == .number && DecimalNumber($0.text).map(key.allows) == true }
        return mark == .wrong && !holdsIt ? .wrong : .unsure
    }

    /// Every letter, accent, apostrophe, hyphen and space counts. What ends a sentence cannot be heard.
    static func mark(spelling typed: String, of key: String) -> Mark {
        func spelt(_ text: String) -> [Unicode.Scalar] {
            let letters = Phrase(text).letters.filter { !"!?¿¡,\"。".unicodeScalars.contains($0) }
            return Array(letters.reversed().drop { $0 == "." || $0 == " " }.reversed())
        }
        let (given, wanted) = (spelt(typed), spelt(key))
        guard !given.isEmpty, given.map({ $0.lower }) == wanted.map({ $0.lower }) else { return .wrong }
        // Any word may start a sentence. A capital in the key may be a name's, or only the habit of a list.
        return given[1...] == wanted[1...] && (given[0] == wanted[0] || wanted[0] == wanted[0].lower) ? .right : .unsure
    }
}
