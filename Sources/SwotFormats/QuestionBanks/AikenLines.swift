import SwotRules

/// What a single typed line can be.
extension AikenReader {
    /// A line without Markdown's decoration, or each of the options that share it. A blank line or a rule has no parts.
    static func parts(of line: String) -> [String] {
        if line.utf8.allSatisfy({ "-=_*".utf8.contains($0) }), line.isEmpty || line.utf8.count > 2 { return [] }
        var line = line
        if line.hasPrefix("#"), case let rest = line.drop(while: { $0 == "#" }), rest.first == " ",
            numbered(String(rest).trimmed.swapping("**", for: "")) != nil
        {
            line = String(rest).trimmed
        }
        if line.hasPrefix("- "), markedOption(String(line.dropFirst(2)).swapping("**", for: ""), next: 0) != nil {
            line.removeFirst(2)
        }
        if line.hasPrefix("**"), case let pieces = line.pieces(between: "**"), pieces.count == 3 {
            let bare = pieces.joined()
            if let option = option(bare), pieces[2].isEmpty {
                return [WorkbookWriter.letters(of: option.place) + ") **\(option.text)**"]
            }
            if option(bare) != nil || numbered(bare) != nil || key(bare) != nil { line = bare }
        }
        guard markedOption(line, next: 1)?.place == 0, line.utf8.count < 1000 else { return [line] }
        let label = String(line.drop { $0 == "*" }.prefix { $0 != " " })
        guard label.utf8.count <= 3 else { return [line] }
        var (parts, words) = ([String](), [String]())
        for word in line.swapping("\t", for: " ").pieces(between: " ") {
            let next = label.utf8.map { Unicode.Scalar($0).isASCIILetter ? $0 &+ UInt8(clamping: parts.count + 1) : $0 }
            if words.count > 1, word.utf8.drop(while: { $0 == 42 }).elementsEqual(next) {
                parts.append(words.joined(separator: " "))
                words = []
            }
            words.append(word)
        }
        return parts.count < 2 ? [line] : parts + [words.joined(separator: " ")]
    }

    /// Also reads `*B) text`, and boxes such as `[x] text`, which take the next place.
    static func markedOption(_ line: String, next: Int) -> (place: Int, text: String, isMarked: Bool)? {
        if line.utf8.first == 91, let box = ["[ ]", "[]", "[x]", "[X]", "[*]"].first(where: line.hasPrefix) {
            let text = String(line.dropFirst(box.count)).trimmed
            let lettered = option(text).flatMap { $0.place == next ? $0.text : nil }
            return (next, lettered ?? text, box != "[ ]" && box != "[]")
        }
        let isMarked = ["*", "✓", "✔", "✅"].contains(line.unicodeScalars.first)
        return option(isMarked ? String(line.dropFirst()).trimmed : line).map { ($0.place, $0.text, isMarked) }
    }

    /// Reads `B) text`, `b. text` and `(B) text`.
    static func option(_ line: String) -> (place: Int, text: String)? {
        let scalars = line.unicodeScalars.dropFirst(line.utf8.first == 40 ? 1 : 0)
        guard let letter = scalars.first, letter.isASCIILetter, let mark = scalars.dropFirst().first,
            mark == ")" || mark == "." || mark == ":"
        else { return nil }
        // "e.g." starts no option.
        let rest = scalars.dropFirst(2)
        guard mark == ")" || rest.dropFirst().first != "." || rest.first?.isASCIILetter == false else { return nil }
        return (Int(letter.value | 32) - 97, String(rest).trimmed)
    }

    static func named(_ line: String) -> (name: String, value: String)? {
        let start = line.unicodeScalars.prefix(24).prefix { !":=-–：".unicodeScalars.contains($0) }
        guard start.count < 24, start.endIndex < line.endIndex else { return nil }
        return (String(start).squashed, String(line.unicodeScalars[start.endIndex...].dropFirst()).trimmed)
    }

    static func key(_ line: String) -> String? {
        let names = [
            "answer", "answers", "ans", "correct", "correctanswer", "correctanswers", "correctoption", "rightanswer",
            "key",
        ]
        if let named = named(line), names.contains(named.name) { return named.value }
        return line.utf8.count == 8 && line.uppercased().hasPrefix("ANSWER ") ? String(line.suffix(1)) : nil
    }

    /// Reads `12. text`, `Q12) text` and `Question 12`.
    static func numbered(_ text: String) -> (number: Int, text: String)? {
        let word = text.unicodeScalars.prefix { $0.isASCIILetter }
        guard ["", "q", "no", "question"].contains(String(word.prefix(9)).lowercased()) else { return nil }
        let scalars = text.unicodeScalars[word.endIndex...].drop { $0 == " " || !word.isEmpty && $0 == "." }
        let digits = scalars.prefix { $0.isASCIIDigit }
        guard digits.count < 7, let number = Int(String(digits)) else { return nil }
        let rest = scalars[digits.endIndex...]
        if !word.isEmpty, rest.isEmpty || rest.first == " " && text.unicodeScalars[word.endIndex...].first == "." {
            return (number, String(rest).trimmed)
        }
        guard [".", ")", ":"].contains(rest.first), rest.dropFirst().first?.isASCIIDigit != true else { return nil }
        return (number, String(rest.dropFirst()).trimmed)
    }
}
