import SwotRules

/// A sign that someone types beside the right option.
enum RightMark: CaseIterable {
    /// Before the letter, or in a box. It cannot be part of the option.
    case outside
    case tickOrWord, bold, starBefore, starAfter

    /// The option without this sign, if it has it.
    func removed(from text: String) -> String? {
        func without(_ before: String, _ after: String) -> String? {
            guard text.count > before.count + after.count, text.hasPrefix(before), text.lowercased().hasSuffix(after)
            else { return nil }
            return String(text.dropFirst(before.count).dropLast(after.count)).trimmed
        }
        switch self {
        case .outside: return nil
        case .tickOrWord:
            let ticks = text.utf8.allSatisfy { $0 < 128 } ? [] : ["✓", "✔", "✔️", "✅"]
            let words = [
                "← correct", "<- correct", "- correct", "(answer)", "(correct answer)", "[correct]", "(correct)",
            ]
            return ticks.compactMap { without("", $0) ?? without($0, "") }.first
                ?? words.compactMap { without("", $0) }.first
        case .bold: return without("**", "**")
        case .starBefore: return text.hasSuffix("*") ? nil : without("*", "")
        case .starAfter: return text.hasPrefix("*") ? nil : without("", "**") ?? without("", "*") ?? without("", "(*)")
        }
    }
}

extension RightMark {
    /// Gives letters to options that have none, where most paragraphs are a question and its options, one with a star.
    static func lettering(_ lines: [String]) -> [String] {
        let paragraphs = lines.indices.split { lines[$0].isEmpty }
        let asking = paragraphs.filter { paragraph in
            let options = paragraph.dropFirst().map { lines[$0] }
            let starred = options.count { $0.hasPrefix("*") != $0.hasSuffix("*") }
            return (2...8).contains(options.count) && starred > 0 && starred < options.count
                && !options.contains { $0.hasPrefix("* ") || $0.holds("\t") || $0.holds("**") }
                && options.count { AikenReader.option($0.swapping("*", for: "")) != nil } < 2
        }
        guard asking.count > 1, asking.count * 4 >= paragraphs.count * 3 else { return lines }
        var lines = lines
        for paragraph in asking {
            for (place, index) in paragraph.dropFirst().enumerated() {
                lines[index] = WorkbookWriter.letters(of: place) + ") " + lines[index]
            }
        }
        return lines
    }
}
