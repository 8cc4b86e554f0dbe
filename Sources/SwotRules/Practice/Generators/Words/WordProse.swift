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

    /// "1st", "2nd" and so on, for the place of a letter counted from 0.
    static func place(_ index: Int) -> String { index < 3 ? ["1st", "2nd", "3rd"][index] : "\(index + 1)th" }
}
