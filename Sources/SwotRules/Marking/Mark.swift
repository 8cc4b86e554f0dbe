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
    static func mark(_ typed: String, against key: String, language: String = "") -> Mark {
        let (given, wanted) = (Phrase(typed), Phrase(key))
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
