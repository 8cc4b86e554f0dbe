/// Small pieces of English for prompts and explanations.
enum WordProse {
    /// "cats, dogs and mice"
    static func list(_ items: [String]) -> String {
        guard let last = items.last, items.count > 1 else { return items.joined() }
        return items.dropLast().joined(separator: ", ") + " and " + last
    }

    /// The text with a capital to start it.
    static func capitalised(_ text: String) -> String { text.prefix(1).uppercased() + String(text.dropFirst()) }

    /// A word's letters, each as a string.
    static func letters(_ word: String) -> [String] { word.utf8.map { String(decoding: [$0], as: UTF8.self) } }

    /// The text in speech marks, without a full stop of its own, so that a sentence can go on after it.
    static func quoted(_ text: String) -> String {
        "“" + (text.utf8.last == UInt8(ascii: ".") ? String(text.dropLast()) : text) + "”"
    }

    /// "“cats”, “dogs” and “mice”"
    static func quoted(_ items: [String]) -> String { list(items.map { quoted($0) }) }

    /// A pattern with a word in the place of a mark, and "an" for any "a" before it if the word's sound needs that.
    static func filling(_ pattern: String, at mark: String, with word: String) -> String {
        let hasVowel = ["a", "e", "i", "o", "u", "hour"].contains { word.opens(with: $0) }
        let takesAn = hasVowel && !["ew", "eu", "uni", "use"].contains { word.opens(with: $0) }
        let agreed = takesAn ? (" " + pattern).swapping(" a " + mark, for: " an " + mark).trimmed : pattern
        return agreed.swapping(mark, for: word)
    }

    /// The first place at which two words differ, from 0.
    static func firstDifference(_ one: String, _ other: String) -> Int {
        Array(zip(one.utf8, other.utf8)).firstIndex { $0.0 != $0.1 } ?? 0
    }

    /// "+3" or "−2".
    static func signed(_ jump: Int) -> String { jump < 0 ? "−\(-jump)" : "+\(jump)" }

    /// "1st", "2nd" and so on, for the place of a letter counted from 0.
    static func place(_ index: Int) -> String { index < 3 ? ["1st", "2nd", "3rd"][index] : "\(index + 1)th" }
}
