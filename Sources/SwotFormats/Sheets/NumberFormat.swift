import Glibc
import SwotRules

/// A cell's number format, after ECMA-376 part 1, section 18.8.31. A code that is not understood gives the exact value.
struct NumberFormat {
    enum Token: Equatable {
        case text(String)
        /// A character of the code that has a meaning, in lower case.
        case mark(Character)
        /// `[h]`, `[m]` or `[s]`, which do not start again each day, hour or minute.
        case elapsed(Character)
        case halfOfDay
        case general
    }

    static let general = NumberFormat(code: "")

    /// The formats that a workbook names only by number.
    static let builtInCodes = [
        "1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00", "12": "# ?/?",
        "13": "# ??/??", "14": "yyyy-mm-dd", "15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy", "18": "h:mm AM/PM",
        "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss", "22": "yyyy-mm-dd h:mm", "37": "0", "38": "0",
        "39": "0.00", "40": "0.00", "45": "mm:ss", "46": "[h]:mm:ss", "47": "mm:ss.0",
    ].merging([27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58].map { ("\($0)", "yyyy-mm-dd") }) { $1 }

    /// For a positive number, and perhaps for a negative one and for zero. It is empty if the code is not understood.
    private var sections: [[Token]] = [[]]

    init(code: String) {
        var rest = code.prefix(255)
        while let character = rest.popFirst() {
            func take(upTo end: Character) -> String {
                defer { rest = rest.drop { $0 != end }.dropFirst() }
                return String(rest.prefix { $0 != end })
            }
            func takes(_ word: String) -> Bool {
                guard (String(character) + rest.prefix(word.count - 1)).lowercased() == word else { return false }
                rest = rest.dropFirst(word.count - 1)
                return true
            }
            var token: Token?
            switch character {
            case ";": sections.append([])
            case "\"": token = .text(take(upTo: "\""))
            case "\\": token = rest.popFirst().map { .text(String($0)) }
            case "_", "*": rest = rest.dropFirst()
            case "[":
                let inside = take(upTo: "]")
                if "<>=".contains(inside.first ?? " ") {
                    sections = []
                    return
                }
                if inside.hasPrefix("$") { token = .text(String(inside.dropFirst().prefix { $0 != "-" })) }
                if let unit = inside.lowercased().first, "hms".contains(unit), Set(inside).count == 1 {
                    token = .elapsed(unit)
                }
            case _ where takes("am/pm") || takes("a/p"): token = .halfOfDay
            case _ where takes("general"): token = .general
            case _ where "0123456789#?.,%/@ymdhse".contains(character.lowercased().first ?? " "):
                token = .mark(character.lowercased().first ?? " ")
            default: token = .text(String(character))
            }
            if let token { sections[sections.count - 1].append(token) }
        }
    }

    func text(of number: Double, countsFrom1904: Bool) -> String? {
        guard number.isFinite else { return nil }
        let place = number < 0 && sections.count > 1 ? 1 : number == 0 && sections.count > 2 ? 2 : 0
        guard place < sections.count, !sections[place].isEmpty, !sections[place].contains(.mark("@")),
            abs(number) < 1e15
        else { return Self.exact(number) }
        let tokens = sections[place]
        let isMoment = tokens.contains {
            if case .mark(let mark) = $0 { "ymdhs".contains(mark) } else if case .elapsed = $0 { true } else { false }
        }
        if isMoment {
            return MomentFormat(tokens).text(of: number, countsFrom1904: countsFrom1904) ?? Self.exact(number)
        }
        guard let shown = Self.digits(of: abs(number), by: tokens)?.trimmed, !shown.isEmpty else {
            return Self.exact(number)
        }
        // A format may show that a number is negative only by its colour, which a card does not have.
        let needsSign =
            number < 0 && (place == 0 || !shown.contains { "-−(".contains($0) } && shown.contains(where: \.isNumber))
        return (needsSign ? "-" : "") + shown
    }

    /// Excel keeps 15 digits, which hides that 0.1 + 0.2 is saved as 0.30000000000000004.
    private static func exact(_ number: Double) -> String {
        guard number == 0 || (1e-15..<1e21).contains(abs(number)) else { return printed("%.15G", number) }
        let (whole, part) = decimal(abs(number), shift: 0, places: 30)
        let places = String(part.reversed().drop { $0 == "0" }.reversed())
        return (number < 0 ? "-" : "") + (whole.isEmpty ? "0" : whole) + (places.isEmpty ? "" : "." + places)
    }

    /// The digits on each side of the point, after moving it. Rounding is done on the digits, as people do it.
    private static func decimal(_ number: Double, shift: Int, places: Int) -> (whole: String, part: String) {
        let written = printed("%.14e", number).pieces(between: "e")
        let point = (Int(written[1]) ?? 0) + 1 + shift
        var digits = [Int](repeating: 0, count: max(0, -point) + 1) + written[0].compactMap(\.wholeNumberValue)
        let kept = max(0, point) + 1 + places
        digits += repeatElement(0, count: max(0, kept + 1 - digits.count))
        var carry = digits[kept] >= 5 ? 1 : 0
        for index in (0..<kept).reversed() {
            (carry, digits[index]) = (digits[index] + carry).quotientAndRemainder(dividingBy: 10)
        }
        let text = digits[..<kept].map(String.init).joined()
        return (String(text.dropLast(places).drop { $0 == "0" }), String(text.suffix(places)))
    }

    private static func isDigit(_ token: Token) -> Bool { [.mark("0"), .mark("#"), .mark("?")].contains(token) }

    private static func words(_ tokens: some Sequence<Token>) -> String {
        tokens.map {
            switch $0 {
            case .text(let text): text
            case .mark(let mark) where mark != ",": String(mark)
            default: ""
            }
        }.joined()
    }

    private static func digits(of number: Double, by tokens: [Token]) -> String? {
        if let place = tokens.firstIndex(of: .general) {
            return words(tokens[..<place]) + exact(number) + words(tokens[(place + 1)...])
        }
        guard let first = tokens.firstIndex(where: isDigit), let last = tokens.lastIndex(where: isDigit) else {
            return nil
        }
        if let slash = tokens.firstIndex(of: .mark("/")), slash > first {
            return fraction(number, by: tokens, slash: slash)
        }
        if let mark = tokens.firstIndex(of: .mark("e")), mark > first {
            guard mark < last, tokens[..<mark].prefix(while: { $0 != .mark(".") }).count(where: isDigit) == 1 else {
                return nil
            }
            let places = tokens[..<mark].count(where: isDigit) - 1
            return printed("%.\(min(places, 30))E", number) + words(tokens[(last + 1)...])
        }
        let point = tokens.firstIndex(of: .mark(".")).flatMap { $0 <= last && $0 >= first - 1 ? $0 : nil } ?? last + 1
        // Each comma after the digits divides by a thousand.
        let shift = 2 * tokens.count { $0 == .mark("%") } - 3 * tokens[(last + 1)...].prefix { $0 == .mark(",") }.count
        let places = tokens[point...].filter(isDigit)
        var (whole, part) = decimal(number, shift: shift, places: places.count)
        for place in places.reversed() {
            guard place != .mark("0"), part.last == "0" else { break }
            part.removeLast()
        }
        var shown = ""
        for index in tokens[..<point].indices.reversed() {
            guard isDigit(tokens[index]) else {
                shown = words([tokens[index]]) + shown
                continue
            }
            let taken = index == first ? whole : String(whole.suffix(1))
            whole.removeLast(taken.count)
            shown = (taken.isEmpty && tokens[index] == .mark("0") ? "0" : taken) + shown
        }
        shown += whole
        if !shown.contains(where: \.isNumber) { shown += "0" }
        return shown + (part.isEmpty ? "" : "." + part) + words(tokens[(last + 1)...])
    }

    /// A number that the fraction would only come near is given exactly.
    private static func fraction(_ number: Double, by tokens: [Token], slash: Int) -> String? {
        let lower = tokens[(slash + 1)...].prefix { isDigit($0) || words([$0]).allSatisfy(\.isNumber) }
        let upper = tokens[..<slash].reversed().prefix(while: isDigit).count
        let isMixed = tokens[..<slash].dropLast(upper).contains(where: isDigit)
        let (whole, part) = isMixed ? modf(number) : (0, number)
        let choices = Int(words(lower)).flatMap { (1...9999).contains($0) ? $0...$0 : nil } ?? 1...999
        guard part > 0, number < 1e9,
            let below = choices.first(where: { abs(part * Double($0) - (part * Double($0)).rounded()) < 1e-6 })
        else { return nil }
        let fraction = "\(Int((part * Double(below)).rounded()))/\(below)"
        return words(tokens.prefix { !isDigit($0) }) + (whole > 0 ? "\(Int(whole)) " : "") + fraction
            + words(tokens[lower.endIndex...])
    }

    private static func printed(_ format: String, _ number: Double) -> String {
        var buffer = [CChar](repeating: 0, count: 64)
        _ = withVaList([number]) { vsnprintf(&buffer, 64, format, $0) }
        return String(decoding: buffer.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }
}
