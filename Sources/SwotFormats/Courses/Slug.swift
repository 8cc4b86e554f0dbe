import SwotRules

/// Names made of a to z, digits and single hyphens, which are safe in a URL.
enum Slug {
    static let longest = 60

    /// Empty if the text has no such letter or digit.
    static func from(_ text: String) -> String {
        // Whole characters, so that é gives the same name however a file system composed it.
        let words = text.lowercased().split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
        return words.joined(separator: "-").prefix(longest).split(separator: "-").joined(separator: "-")
    }
}
