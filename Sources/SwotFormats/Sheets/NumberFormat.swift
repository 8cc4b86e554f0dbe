import Glibc
import SwotRules

/// As much of a cell's number format as decides what the number means. Dates are written as ISO 8601 writes them.
enum NumberFormat {
    case general
    case fixed(places: Int, leastDigits: Int, prefix: String, isPercent: Bool)
    case fraction
    case moment(hasDate: Bool, hasTime: Bool, hasSeconds: Bool)

    /// The formats that a workbook names only by number.
    static let builtInCodes = [
        "1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%", "12": "?/?", "13": "?/?", "14": "d",
        "15": "d", "16": "d", "17": "y", "18": "h", "19": "hs", "20": "h", "21": "hs", "22": "dh", "45": "s",
        "46": "hs",
    ]

    init(code: String) {
        let first = code.prefix(255).prefix { $0 != ";" }
        var marks = ""
        var closer: Character?
        var isEscaped = false
        for character in first.lowercased() {
            if isEscaped {
                isEscaped = false
            } else if closer != nil {
                if character == closer { closer = nil }
            } else if character == "\"" || character == "[" {
                closer = character == "[" ? "]" : "\""
            } else if "\\_*".contains(character) {
                isEscaped = true
            } else {
                marks.append(character)
            }
        }
        let hasDate = marks.contains("d") || marks.contains("y")
        if hasDate || marks.contains("h") || marks.contains("s") {
            let hasSeconds = marks.contains("s")
            self = .moment(hasDate: hasDate, hasTime: marks.contains("h") || hasSeconds, hasSeconds: hasSeconds)
        } else if marks.holds("?/") {
            self = .fraction
        } else if marks.contains("0"), !marks.contains("e") {
            let sides = marks.pieces(between: ".").map { $0.count { $0 == "0" } }
            let currency = String(first).swapping("[$", for: "").first { $0.isCurrencySymbol }
            self = .fixed(
                places: min(sides.dropFirst().first ?? 0, 15), leastDigits: sides[0],
                prefix: currency.map(String.init) ?? "", isPercent: marks.contains("%"))
        } else {
            self = .general
        }
    }

    func text(of number: Double, countsFrom1904: Bool) -> String? {
        guard abs(number) < 1e15 else { return nil }
        let sign = number < 0 ? "-" : ""
        switch self {
        // Excel shows 15 digits, which hides that 0.1 + 0.2 is saved as 0.30000000000000004.
        case .general: return Self.printed("%.15g", [number])
        case .fixed(let places, let leastDigits, let prefix, let isPercent):
            let scale = pow(10, Double(places))
            let rounded = (abs(number) * (isPercent ? 100 : 1) * scale).rounded() / scale
            let width = Int32(leastDigits + (places > 0 ? places + 1 : 0))
            return sign + prefix + Self.printed("%0*.*f", [width, Int32(places), rounded]) + (isPercent ? "%" : "")
        case .fraction:
            let (whole, part) = modf(abs(number))
            let below = (2...999).first { abs(part * Double($0) - (part * Double($0)).rounded()) < 1e-6 }
            guard part > 0, let below else { return Self.printed("%.15g", [number]) }
            return sign + (whole > 0 ? "\(Int(whole)) " : "") + "\(Int((part * Double(below)).rounded()))/\(below)"
        case .moment(let hasDate, let hasTime, let hasSeconds):
            guard (0..<2_900_000).contains(number) else { return nil }
            let (days, seconds) = Int((number * 86_400).rounded()).quotientAndRemainder(dividingBy: 86_400)
            // Excel counts a 29 February 1900 that never was.
            let day = Day(number: days - (countsFrom1904 ? 24_107 : days < 60 ? 25_568 : 25_569))
            let clock = [seconds / 3600 + (hasDate ? 0 : days * 24), seconds / 60 % 60, seconds % 60]
            let time = clock.prefix(hasSeconds ? 3 : 2).map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(separator: ":")
            return ((hasDate ? [day.description] : []) + (hasTime ? [time] : [])).joined(separator: " ")
        }
    }

    private static func printed(_ format: String, _ values: [any CVarArg]) -> String {
        var buffer = [CChar](repeating: 0, count: 320)
        _ = withVaList(values) { vsnprintf(&buffer, 320, format, $0) }
        return String(decoding: buffer.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }
}
