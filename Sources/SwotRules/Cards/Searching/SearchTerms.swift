extension CardSearch {
    /// Reads one term. What stands before a colon is a keyword or a field's name. If it is neither, as in `3:30`,
    /// the whole term is words to find.
    init(term: String, fieldNames: [String]) throws(Invalid) {
        guard let (key, value) = Self.halves(of: term) else {
            self = .words(Wildcards(within: term))
            return
        }
        if let search = try Self.keyword(key.smallLetters, value) {
            self = search
            return
        }
        let name = Wildcards(key)
        let isField = !key.isEmpty && fieldNames.contains { name.fits($0) }
        self = isField ? .field(name, try TextTest(value)) : .words(Wildcards(within: term))
    }

    private static func halves(of term: String) -> (String, String)? {
        var (key, isEscaped) = ([UInt8](), false)
        for byte in term.utf8 {
            if byte == UInt8(ascii: ":"), !isEscaped {
                let value = term.utf8.dropFirst(key.count + 1)
                return (String(decoding: key, as: UTF8.self), String(decoding: value, as: UTF8.self))
            }
            key.append(byte)
            isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
        }
        return nil
    }

    private static func keyword(_ key: String, _ value: String) throws(Invalid) -> CardSearch? {
        switch key {
        case "deck", "stack": return .stack(Wildcards(value))
        case "tag": return value == "none" ? .untagged : value == "*" ? .all([]) : .tag(try TextTest(value))
        case "note": return .noteType(Wildcards(value))
        case "card":
            guard let number = UInt16(value) else { return .template(Wildcards(value)) }
            return .measure(.cardNumber, Comparison(equalTo: max(1, Int(number))))
        case "is": return .state(try state(named: value))
        case "flag":
            guard let flag = UInt16(value), flag <= 7 else {
                throw Invalid(.badSearch, "“flag:” takes a number from 1 to 7, or 0 for no flag.")
            }
            return .measure(.flag, Comparison(equalTo: Int(flag)))
        case "prop": return try property(value.smallLetters)
        case "added": return .measure(.added, try lastDays(value, of: key))
        case "introduced": return .measure(.introduced, try lastDays(value, of: key))
        case "rated":
            let parts = value.pieces(between: ":")
            return .rated(try lastDays(parts[0], of: key), try rating(in: parts))
        case "re": return .pattern(try Pattern(value.swapping("\\\"", for: "\"")))
        case "nc": return .words(Wildcards(within: value))
        case "sc": return .withoutGaps(Wildcards(within: value), marks: try Pattern(gapMarks))
        case "w":
            let word = Wildcards(value) { $0.searchKey }
            return .all([.words(Wildcards(within: value)), .word(try Pattern("(?s)\\b" + word.patternSource + "\\b"))])
        case "edited", "resched", "preset", "nid", "cid", "mid", "did", "dupe", "has-cd":
            throw Invalid(.badSearch, "Swot cannot search by “\(key):”. Remove that part.")
        default: return nil
        }
    }

    private static var gapMarks: String { "\\{\\{c[\\d,]+::|(::[^{}]*)?\\}\\}" }

    private static func state(named name: String) throws(Invalid) -> State {
        guard let state = State.allCases.first(where: { $0.rawValue == name.smallLetters }) else {
            throw Invalid(.badSearch, "After “is:” put due, new, learn, review, suspended or buried.")
        }
        return state
    }

    /// Today is the first of them.
    private static func lastDays(_ value: String, of key: String) throws(Invalid) -> Comparison {
        guard let days = UInt32(value) else {
            throw Invalid(.badSearch, "“\(key):” takes a number of days, such as \(key):7.")
        }
        return Comparison(thousandths: -1000 * Int64(max(days, 1)), allowsMore: true)
    }

    private static func rating(in parts: [String]) throws(Invalid) -> Rating? {
        guard parts.count > 1 else { return nil }
        guard parts.count == 2, let button = UInt16(parts[1]), (1...4).contains(button) else {
            throw Invalid(.badSearch, "An answer is a number from 1 for Again to 4 for Easy, as in rated:7:1.")
        }
        return Rating.allCases[Int(button) - 1]
    }

    private static func property(_ text: String) throws(Invalid) -> CardSearch {
        let name = String(decoding: text.utf8.prefix { (97...122).contains($0) }, as: UTF8.self)
        let parts = String(decoding: text.utf8.dropFirst(name.utf8.count), as: UTF8.self).pieces(between: ":")
        let measure = Measure.properties.first { $0.rawValue == name }
        guard measure != nil || name == "rated" else {
            throw Invalid(.badSearch, "After “prop:” put due, ivl, reps, lapses, ease, rated, s, d or r.")
        }
        guard let comparison = Comparison(parts[0]), measure == nil || parts.count == 1 else {
            throw Invalid(.badSearch, "“prop:\(name)” needs a sign and a number, such as prop:\(name)>=1.")
        }
        if let measure { return .measure(measure, comparison) }
        return .rated(comparison, try rating(in: parts))
    }
}

/// What a field or a tag must be.
enum TextTest {
    case whole(Wildcards)
    case withoutAccents(Wildcards)
    case pattern(Pattern)

    init(_ typed: String) throws(Invalid) {
        let rest = String(decoding: typed.utf8.dropFirst(3), as: UTF8.self)
        if typed.opens(with: "re:") {
            self = .pattern(try Pattern(rest.swapping("\\\"", for: "\"")))
        } else if typed.opens(with: "nc:") {
            self = .withoutAccents(Wildcards(rest) { $0.searchKey })
        } else {
            self = .whole(Wildcards(typed))
        }
    }

    /// A tag passes if one that it lies under does.
    func passes(_ text: String, isTag: Bool) -> Bool {
        switch self {
        case .whole(let wildcards): isTag ? wildcards.fitsBranch(text) : wildcards.fits(text)
        case .withoutAccents(let wildcards):
            isTag ? wildcards.fitsBranch(text.searchKey) : wildcards.fits(text.searchKey)
        case .pattern(let pattern): pattern.isFound(in: text)
        }
    }
}

/// A sign and a number, such as `>=2.5`.
struct Comparison {
    let thousandths: Int64
    var allowsLess = false
    var allowsSame = false
    var allowsMore = false

    func allows(thousandths value: Int64) -> Bool {
        value < thousandths ? allowsLess : value == thousandths ? allowsSame : allowsMore
    }
}

extension Comparison {
    init(equalTo number: Int) { self.init(thousandths: 1000 * Int64(number), allowsSame: true) }

    init?(_ typed: String) {
        guard let sign = ["<=", ">=", "!=", "=", "<", ">"].first(where: { typed.opens(with: $0) }) else { return nil }
        let number = typed.utf8.dropFirst(sign.utf8.count)
        let isNegative = number.first == UInt8(ascii: "-")
        let digits = String(decoding: number.dropFirst(isNegative ? 1 : 0), as: UTF8.self)
        let parts = digits.pieces(between: ".")
        let fraction = String(decoding: ((parts.count > 1 ? parts[1] : "") + "000").utf8.prefix(3), as: UTF8.self)
        guard !digits.isEmpty, parts.count <= 2, let whole = UInt32("0" + parts[0]), let rest = UInt16(fraction)
        else { return nil }
        self.init(
            thousandths: (Int64(whole) * 1000 + Int64(rest)) * (isNegative ? -1 : 1),
            allowsLess: sign.holds("<") || sign == "!=", allowsSame: sign.holds("=") && sign != "!=",
            allowsMore: sign.holds(">") || sign == "!=")
    }
}
