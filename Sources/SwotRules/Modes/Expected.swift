/// How near a typed answer is. One that is close counts as right, and the right spelling is shown.
enum Closeness: String, CaseIterable, JSONConvertible {
    case right, close, wrong
}

/// An answer that can be typed, in every form that is as good as the whole.
struct Expected {
    let text: String
    private let language: String
    private var forms: [String] = []

    init(_ text: String, language: String) {
        (self.text, self.language) = (text, language)
        // In a sum, brackets and strokes are part of the answer.
        let isSum = text.unicodeScalars.contains { $0.isASCIIDigit || $0 == "+" || $0 == "=" }
        let wholes =
            isSum ? [text] : [text, Self.withoutBrackets(text), text.swapping("(", for: "").swapping(")", for: "")]
        let choices = isSum ? [] : wholes[1].pieces(between: ";").flatMap { Self.choices(in: $0) }
        for form in (wholes + choices).map({ Self.tidied($0) }) where !form.isEmpty {
            forms.append(form)
            let words = form.pieces(between: " ")
            guard !isSum, language.isEmpty || language.isEnglish, words.count > 1, words[1].utf8.count > 1 else {
                continue
            }
            if ["to", "the", "a", "an"].contains(words[0]) { forms.append(words.dropFirst().joined(separator: " ")) }
        }
        // Pinyin beside the characters is a note about them.
        if canBeDrawn {
            forms.append(
                Self.tidied(
                    String(
                        String.UnicodeScalarView(text.unicodeScalars.filter { $0.value >= 0x3000 || $0.isASCIIDigit })))
            )
        }
    }

    var canBeSpelt: Bool {
        text.unicodeScalars.count <= 40 && text.unicodeScalars.contains { $0.isASCIILetter || $0.value >= 0x100 }
    }

    /// Whether it is in Chinese characters.
    var canBeDrawn: Bool {
        let scalars = text.unicodeScalars
        guard scalars.contains(where: { (0x3400...0x9FFF).contains($0.value) }) else { return false }
        if !language.isEmpty { return language.pieces(between: "-")[0] == "zh" }
        return !scalars.contains { (0x3040...0x30FF).contains($0.value) }
    }

    func isExactly(_ typed: String) -> Bool { forms.contains(Self.tidied(typed)) }

    /// A slip is not forgiven when it spells one of the `others`, as "horse" for "house" may.
    func mark(_ typed: String, forgivingTypos: Bool, others: [Expected]) -> Closeness {
        let given = Self.tidied(typed)
        if forms.contains(given) { return .right }
        guard !given.isEmpty, !others.contains(where: { $0.forms.contains(given) }) else { return .wrong }
        let key = given.searchKey
        let isClose = forms.map { $0.searchKey }.contains { form in
            Self.closedUp(form) == Self.closedUp(key) || forgivingTypos && Self.isTypo(key, of: form)
        }
        return isClose ? .close : .wrong
    }

    /// "big/large" offers a choice, and "km/h" does not.
    private static func choices(in text: String) -> [String] {
        let parts = text.pieces(between: "/")
        return parts.allSatisfy { $0.trimmed.utf8.count >= 3 } ? parts : [text]
    }

    private static func withoutBrackets(_ text: String) -> String {
        var (kept, depth) = (String.UnicodeScalarView(), 0)
        for scalar in text.unicodeScalars {
            if scalar == "(" || scalar == "（" { depth += 1 }
            if depth == 0 { kept.append(scalar) }
            if scalar == ")" || scalar == "）" { depth = max(0, depth - 1) }
        }
        return String(kept)
    }

    /// In lower case, and without the punctuation of a sentence. That of a number stays.
    private static func tidied(_ text: String) -> String {
        let scalars = Array(text.folded.swapping("−", for: "-").unicodeScalars)
        var kept = String.UnicodeScalarView()
        for (index, scalar) in scalars.enumerated() {
            let digitsAfter = scalars[(index + 1)...].prefix { $0.isASCIIDigit }.count
            let before = index > 0 ? scalars[index - 1] : " "
            if scalar == ",", before.isASCIIDigit, digitsAfter == 3 { continue }
            if digitsAfter > 0, before.isASCIIDigit || scalar == "." || scalar == "-" {
                kept.append(scalar)
            } else if scalar == "-" {
                let isInWord = index > 1 && index + 2 < scalars.count && before != " " && scalars[index + 1] != " "
                kept.append(isInWord ? " " : scalar)
            } else if ",;:，、；".unicodeScalars.contains(scalar) {
                kept.append(" ")
            } else if !".!?¿¡'‘’\"“”«»…。！？".unicodeScalars.contains(scalar) {
                kept.append(scalar)
            }
        }
        let tidy = String(kept).folded
        return tidy.isEmpty ? text.folded : tidy
    }

    /// Without spaces, apart from those that keep two numbers apart.
    private static func closedUp(_ text: String) -> String {
        text.pieces(between: " ").reduce("") { done, word in
            let isBetweenDigits =
                done.unicodeScalars.last?.isASCIIDigit == true && word.unicodeScalars.first?.isASCIIDigit == true
            return done + (isBetweenDigits ? " " : "") + word
        }
    }

    /// One slip in each of up to two words. In a short word, a number or Chinese, one sign changes the meaning.
    private static func isTypo(_ typed: String, of form: String) -> Bool {
        let (given, wanted) = (typed.pieces(between: " "), form.pieces(between: " "))
        let slips = zip(given, wanted).filter { $0.0 != $0.1 }
        guard given.count == wanted.count, slips.count <= 2 else { return false }
        return slips.allSatisfy { slip in
            let (typed, word) = (Array(slip.0.unicodeScalars), Array(slip.1.unicodeScalars))
            guard word.count >= 5, word.allSatisfy({ $0.isASCIILetter || (0xC0..<0x2000).contains($0.value) }) else {
                return false
            }
            let same = zip(typed, word).prefix { $0.0 == $0.1 }.count
            let (left, right) = (Array(typed[same...]), Array(word[same...]))
            let isSwap = left.count > 1 && right.count > 1 && [left[1], left[0]] + Array(left[2...]) == right
            return isSwap || Array(left.dropFirst()) == right || left == Array(right.dropFirst())
                || left.dropFirst() == right.dropFirst()
        }
    }
}
