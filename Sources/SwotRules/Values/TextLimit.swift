/// What a piece of typed text may hold.
public struct TextLimit: Sendable {
    /// The text's name in a sentence, such as "The title".
    let name: Sentence
    /// The most characters (Unicode scalars) allowed.
    let longest: Int
    /// Whether it may be empty.
    let isOptional: Bool

    /// A limit for the text of this name.
    public init(_ name: Sentence, longest: Int, isOptional: Bool = false) {
        self.name = name
        self.longest = longest
        self.isOptional = isOptional
    }

    /// The text without white space at its ends, if it is within the limit.
    public func check(_ text: String) throws(Invalid) -> String {
        let text = text.trimmed
        guard isOptional || !text.isEmpty else {
            throw Invalid(.emptyText, "\(name) is empty. Write something there.")
        }
        guard text.utf8.count <= longest || text.unicodeScalars.count <= longest else {
            throw Invalid(.textTooLong, "\(name) is longer than \(longest) characters. Shorten it.")
        }
        guard !text.utf8.contains(0) else { throw Invalid(.badText, "\(name) holds a null character. Remove it.") }
        return text
    }

    /// Reads and checks a member of an object, if it is there.
    public func read(_ key: String, in json: JSON) throws(Invalid) -> String? {
        guard let text = try json.read(key, as: String?.self) else { return nil }
        return try check(text)
    }
}
