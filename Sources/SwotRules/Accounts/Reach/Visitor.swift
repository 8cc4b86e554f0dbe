/// Someone who has followed a link and is not signed in. They may be a child, or a stranger to one.
public enum Visitor {
    /// Whether they are shown the sender's name, and what the sender has made public or given a code for.
    public static func isShown(_ sender: Party) -> Bool {
        Reach(from: sender, to: Party(.adult), tie: .stranger).allows(.name)
    }

    /// A description without its lines that would lead to the gathering: those with a link, an email or its place.
    public static func reading(_ description: String, keepingBack place: String = "") -> String {
        let places = place.folded.pieces(between: ",").map { $0.trimmed }.filter { $0.utf8.count > 2 }
        let lines = description.pieces(between: "\n").filter { line in
            let text = line.folded
            return !text.split(whereSeparator: \.isWhitespace).contains(where: isAddress)
                && !places.contains(where: text.holds)
        }
        return lines.joined(separator: "\n").trimmed
    }

    /// It has an @, a scheme, or a dot with a name before it and two letters after it.
    private static func isAddress(_ word: Substring) -> Bool {
        let parts = String(word).pieces(between: ".")
        return word.contains("@") || String(word).holds("://")
            || zip(parts, parts.dropFirst()).contains { !$0.isEmpty && $1.prefix(2).filter(\.isLetter).count == 2 }
    }
}
