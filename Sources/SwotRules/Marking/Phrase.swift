/// A word, a number or a sign.
struct Term {
    enum Kind {
        case word, number, sign
    }

    let kind: Kind
    let text: String
    let lower: String
    /// Whether no space comes before it.
    let isJoined: Bool

    init(_ kind: Kind, _ text: String, isJoined: Bool = false) {
        (self.kind, self.text, self.isJoined) = (kind, text, isJoined)
        lower = String(scalars: text.unicodeScalars.map { $0 == "ς" ? "σ" : $0.lower })
    }

    var length: Int { text.unicodeScalars.count }
    var capitals: Int { text.unicodeScalars.count { $0 != $0.lower } }

    /// In lower case, without accents or apostrophes.
    var bare: [Unicode.Scalar] { lower.searchKey.unicodeScalars.filter { $0.category != .accent && $0 != "'" } }

    /// Whether it is one of a list of texts with spaces between them.
    func isAny(of list: String) -> Bool { (" " + list + " ").holds(" " + lower + " ") }
}

extension String {
    init(scalars: [Unicode.Scalar]) { self.init(String.UnicodeScalarView(scalars)) }

    /// Whether this language tag is English, or a kind of it.
    var isEnglish: Bool { pieces(between: "-")[0] == "en" }
}

extension Unicode.Scalar {
    var isHan: Bool { (0x3400...0x9FFF).contains(value) || (0x20000...0x323AF).contains(value) || value == 0x3005 }
    var isKana: Bool { (0x3040...0x30FF).contains(value) }
}

/// A text as the marker reads it, with whatever only depends on the keyboard made the same.
struct Phrase {
    /// The text with single spaces, and one form for each character.
    let letters: [Unicode.Scalar]
    /// The same without a sentence's punctuation. A comma stands for anything that parts the items of a list.
    private(set) var terms: [Term] = []

    init(_ text: String) {
        letters = Self.plain(text)
        var (place, depth) = (0, 0)
        while place < letters.count {
            let (letter, isJoined) = (letters[place], place > 0 && letters[place - 1] != " ")
            if letter.category == .letter {
                terms.append(Term(.word, word(at: &place), isJoined: isJoined))
            } else if letter.isASCIIDigit || letter == "." && self[place + 1].isASCIIDigit && !followsTerm(place) {
                terms.append(Term(.number, number(at: &place, isInBrackets: depth > 0), isJoined: isJoined))
            } else {
                depth += letter == "(" || letter == "[" ? 1 : letter == ")" || letter == "]" ? -1 : 0
                if let sign = sign(at: &place) { terms.append(Term(.sign, sign, isJoined: isJoined)) }
            }
        }
        terms = Self.inOneNotation(terms)
    }

    var hasContent: Bool { terms.contains { $0.kind != .sign } }

    /// Its letters, digits and signs run together, without the marks of powers.
    var closedUp: String { terms.filter { !$0.isAny(of: "^ ,") }.map { $0.lower }.joined() }

    /// "Fe3+" is how a keyboard writes "Fe³⁺".
    func isSameIon(as other: Phrase) -> Bool {
        let (own, others) = (terms.filter { $0.text != "^" }, other.terms.filter { $0.text != "^" })
        return own.last?.isAny(of: "+ -") == true && own.map { $0.text } == others.map { $0.text }
    }

    private subscript(place: Int) -> Unicode.Scalar { letters.indices.contains(place) ? letters[place] : " " }

    private func followsTerm(_ place: Int) -> Bool {
        self[place - 1].isASCIIDigit || self[place - 1].category == .letter
    }

    /// Each sign, followed by those that are typed for it.
    private static let lookalikes = ["'‘’ʼ´`′", "\"“”„«»″「」", "-‐‑‒–—−", "*×·⋅∗", "/÷⁄∕", ",、،", "?؟"]

    private static func plain(_ text: String) -> [Unicode.Scalar] {
        var (letters, wasRaised): ([Unicode.Scalar], Bool) = ([], false)
        // A subscript is a number's base only after the digits that start the text. In C₁₂H₂₂O₁₁ it is a count.
        for typed in text.unicodeScalars {
            let isRaised =
                [0xB2, 0xB3, 0xB9, 0x2E3].contains(typed.value) || (0x2070...0x207F).contains(typed.value)
            let isAfterDigit = letters.last?.isASCIIDigit == true
            // Decomposing alone would make 103 of 10³, 102 of 10₂ and 11/2 of 1½.
            if isRaised, !wasRaised { letters.append("^") }
            if !isRaised, wasRaised, typed.isASCIIDigit { letters.append(" ") }
            if isAfterDigit, (0x2080...0x2089).contains(typed.value), letters.allSatisfy({ $0.isASCIIDigit }) {
                letters.append("_")
            }
            let parts =
                typed.isBlank ? [" "] : typed == "´" ? ["'"] : typed == "º" && isAfterDigit ? ["°"] : typed.parts
            if isAfterDigit, parts.count > 1, parts.contains("⁄") { letters.append(" ") }
            wasRaised = isRaised
            for part in parts {
                switch part.category {
                case .invisible: continue
                case .accent where (0xFE00...0xFE0F).contains(part.value): continue
                case .digit: letters.append(asciiDigit(part))
                case .accent:
                    let earlier = letters.reversed().prefix { $0.category == .accent && $0 > part && $0.value < 0x370 }
                    letters.insert(part, at: letters.count - earlier.count)
                case .other where part == " ": if letters.last ?? " " != " " { letters.append(" ") }
                case .letter, .other:
                    let family =
                        part.isASCII && part != "`" ? nil : lookalikes.first { $0.unicodeScalars.contains(part) }
                    letters.append(family?.unicodeScalars.first ?? part)
                }
            }
        }
        return letters.last == " " ? Array(letters.dropLast()) : letters
    }

    /// Unicode keeps every script's digits in a run from zero.
    private static func asciiDigit(_ digit: Unicode.Scalar) -> Unicode.Scalar {
        var zero = digit.value
        while Unicode.Scalar(zero - 1)?.category == .digit { zero -= 1 }
        return Unicode.Scalar(UInt8(48 + (digit.value - zero) % 10))
    }

    private func word(at place: inout Int) -> String {
        let isQuoted = self[place - 1] == "'"
        var word: [Unicode.Scalar] = []
        func isUnspaced(_ letter: Unicode.Scalar?) -> Bool { letter?.isHan == true || letter?.isKana == true }
        while true {
            let (letter, next) = (self[place], self[place + 1])
            if letter.category == .letter || letter.category == .accent {
                word.append(letter)
            } else if letter == "'", next.category == .letter || !isQuoted {
                word.append(letter)
            } else if !(isUnspaced(word.last { $0.category != .accent }) && isUnspaced(next) && letter == " ") {
                return String(scalars: word)
            }
            place += 1
        }
    }

    /// Without the marks between thousands, or zeros at the end of its decimals. In brackets a comma parts coordinates.
    private func number(at place: inout Int, isInBrackets: Bool) -> String {
        func digits(from start: Int) -> [Unicode.Scalar] { Array(letters.dropFirst(start).prefix { $0.isASCIIDigit }) }
        var whole = digits(from: place)
        let canGroup = (1...3).contains(whole.count) && whole[0] != "0" && !isInBrackets && self[place - 1] != "^"
        place += whole.count
        let parting = self[place]
        while canGroup, self[place] == parting, parting == "," || parting == " ", digits(from: place + 1).count == 3 {
            whole += digits(from: place + 1)
            place += 4
        }
        var decimals = self[place] == "." ? digits(from: place + 1) : []
        if !decimals.isEmpty { place += decimals.count + 1 }
        while decimals.last == "0" { decimals.removeLast() }
        return String(scalars: (whole.isEmpty ? ["0"] : whole) + (decimals.isEmpty ? [] : ["."] + decimals))
    }

    private static let spelledSigns = [
        ("<=>", "⇌"), ("<->", "⇌"), ("-->", "→"), ("->", "→"), ("<=", "≤"), (">=", "≥"), ("+/-", "±"), ("**", "^"),
        ("=\u{338}", "≠"), ("!=", "≠"), ("♯", "#"),
    ]

    /// Gives `nil` for what only a sentence needs.
    private func sign(at place: inout Int) -> String? {
        let (start, letter, before) = (place, letters[place], self[place - 1])
        if let (spelling, sign) = Self.spelledSigns.first(where: { letters[start...].starts(with: $0.0.unicodeScalars) }
        ) {
            place += spelling.unicodeScalars.count
            return sign
        }
        place += 1
        let isInNumber = before.isASCIIDigit && self[place].isASCIIDigit
        switch letter {
        case "!":
            let isFactorial =
                before.isASCIIDigit || before == ")" || before == "n" && self[start - 2].category != .letter
            return isFactorial ? "!" : nil
        case "'", "\"": return before.isASCIIDigit && !letters.starts(with: [letter]) ? String(letter) : nil
        case ".": return isInNumber || before.isASCIIDigit && self[place] == "." ? "." : nil
        case ":":
            return terms.last?.kind == .number && letters[place...].first { $0 != " " }?.isASCIIDigit == true
                ? ":" : ","
        case ";": return ","
        case "_": return before.category == .letter && self[place].isASCIIDigit ? nil : "_"
        case " ", "?", "¿", "¡", "。": return nil
        default: return String(letter)
        }
    }

    /// Settles the signs that can be told only by their neighbours.
    private static func inOneNotation(_ terms: [Term]) -> [Term] {
        var kept: [Term] = []
        for (place, term) in terms.enumerated() {
            let (last, next) = (kept.last, place + 1 < terms.count ? terms[place + 1] : nil)
            let isAfterNote = last?.length == 1 && last?.isAny(of: "a b c d e f g") == true
            if let last, isAfterNote, term.isAny(of: "flat ♭") {
                kept[kept.count - 1] = Term(.word, last.text + "b", isJoined: last.isJoined)
            } else if isAfterNote, term.lower == "sharp" {
                kept.append(Term(.sign, "#"))
            } else if term.text == "-", let last, let next, last.kind == .word, next.kind == .word,
                term.isJoined && next.isJoined && max(last.length, next.length) > 2
            {
                continue
            } else if term.lower == "x", last?.kind == .number, next?.kind == .number,
                term.isJoined == next?.isJoined && (!term.isJoined || next?.text == "10")
            {
                kept.append(Term(.sign, "*"))
            } else if term.text == ")", let open = kept.lastIndex(where: { $0.text == "(" }), open > 0,
                kept[open - 1].text == "^",
                kept.count - open == (kept.dropFirst(open + 1).first?.text == "-" ? 3 : 2)
                    || kept.count - open == 3 && last?.isAny(of: "+ -") == true
            {
                kept.remove(at: open)
            } else if let sign = [("sqrt", "√"), ("pi", "π"), ("&", "and")].first(where: { $0.0 == term.lower }) {
                kept.append(Term(sign.1 == "√" ? .sign : .word, sign.1, isJoined: term.isJoined))
            } else if term.text != "," || last != nil && next != nil {
                kept.append(term)
            }
        }
        return kept
    }
}
