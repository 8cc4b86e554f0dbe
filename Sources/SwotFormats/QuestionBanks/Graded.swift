import SwotRules

/// An answer as Moodle has it, in GIFT, in XML and in a cloze gap: some text that is worth a share of the mark.
struct Graded {
    let text: String
    var format = QuestionText.Format.plain
    /// In per cent.
    let share: Double
    /// Already markup.
    var feedback = ""
    var tolerance = ""
}

extension [Graded] {
    private static let noPartMarks: Sentence =
        "Swot gives no part marks, so an answer that earned some of the mark counts as wrong."

    /// The places of the answers that are worth most.
    private func best(_ intake: Intake) throws -> [Int] {
        guard let most = map(\.share).max(), most > 0 else { throw Invalid.unusable("No answer is marked as right.") }
        if contains(where: { $0.share > 0 && $0.share < most }) { intake.note(Self.noPartMarks) }
        return indices.filter { self[$0].share == most }
    }

    /// A question has one explanation: its general feedback, or failing that what was said of the right answer.
    func explanation(general: String, intake: Intake) -> String {
        let most = map(\.share).max()
        let chosen =
            general.isEmpty
            ? first { $0.share > 0 && $0.share == most && !$0.feedback.isEmpty }?.feedback ?? "" : general
        if contains(where: { !$0.feedback.isEmpty && $0.feedback != chosen }) {
            intake.mention("A question has one explanation, so the feedback on its other answers was left out.")
        }
        return chosen
    }

    /// `shown` holds the options, if they have been read already.
    func choice(of shown: [Option]? = nil, isSeveral: Bool, intake: Intake) throws -> Answer {
        let options = try shown ?? map { try QuestionText($0.text, format: $0.format, intake: intake).option(intake) }
        let right = isSeveral ? indices.filter { self[$0].share > 0 } : try best(intake)
        if !isSeveral, right.count > 1 {
            intake.note("More than one option is right, so the pupil must choose them all.")
        }
        return .choice(options, right: right, isSeveral: isSeveral)
    }

    /// In Moodle a star stands for anything, unless it follows a backslash.
    func word(intake: Intake) throws -> Answer {
        let accepted = try best(intake).map { place in
            let pieces = self[place].text.pieces(between: "\\*")
            if pieces.contains(where: { $0.holds("*") }) {
                intake.note("A * in an answer no longer stands for any text: the rest must be typed exactly.")
            }
            let whole = self[place].text.trimmed.unicodeScalars.drop { $0 == "*" }
            var text = String(whole)
            while text.hasSuffix("*"), !text.hasSuffix("\\*") { text.removeLast() }
            return text.swapping("\\*", for: "*")
        }
        return .word(accepted: accepted)
    }

    /// For a format in which a star is only a star.
    func exactWord(intake: Intake) throws -> Answer { .word(accepted: try best(intake).map { self[$0].text }) }

    func number(unit: String, intake: Intake) throws -> Answer {
        let numbers = filter { $0.text.trimmed != "*" }
        let right = try numbers.best(intake).map { numbers[$0] }
        if right.count > 1 { intake.note("It has more than one right number. Only the first was kept.") }
        // Moodle also takes a decimal comma.
        let parts = [right[0].text, right[0].tolerance].map {
            DecimalNumber($0) == nil ? $0.swapping(",", for: ".") : $0
        }
        return .number(value: parts.joined(separator: "±"), unit: unit)
    }
}

/// Questions whose answers stand in gaps in their text.
enum Gaps {
    /// Marks the paragraph that an export adds to hold the gaps of a question that has none.
    static let appendixClass = "swot-gaps"
    static let blank = "_____"

    static func blank(_ place: Int, of count: Int) -> String { count == 1 ? blank : "(\(place + 1)) " + blank }

    static func answer(_ gaps: [Answer]) throws -> Answer {
        guard gaps.count != 1 else { return gaps[0] }
        guard !gaps.isEmpty else { throw Invalid.unusable("Its text has no gaps to fill.") }
        var (groups, correct) = ([[Option]](), [Int]())
        for gap in gaps {
            guard case .single(let options, let right) = gap else {
                throw Invalid.unusable(
                    "It has several gaps, and not all are a choice of one. Make a question of each gap.")
            }
            groups.append(options)
            correct.append(right)
        }
        return .oneFromEach(groups: groups, correct: correct)
    }
}

/// Moodle's categories are paths, in which `//` is a slash inside a name.
enum Category {
    /// Moodle keeps no question at the top, and would leave one with no topic in the category before.
    private static let none = "No topic"

    static func topic(_ path: String) -> String {
        var names = path.swapping("//", for: "\0").pieces(between: "/").map { $0.swapping("\0", for: "/").trimmed }[...]
        if let first = names.first, first.hasPrefix("$"), first.hasSuffix("$") { names.removeFirst() }
        if names.first == "top" { names.removeFirst() }
        if names.first?.hasPrefix("Default for ") == true { names.removeFirst() }
        names = names.filter { !$0.isEmpty }[...]
        if names == [none] { return "" }
        while names.count > 1, names.joined(separator: " / ").unicodeScalars.count > 120 { names.removeFirst() }
        return String(names.joined(separator: " / ").unicodeScalars.prefix(120))
    }

    static func path(_ topic: String) -> String {
        let names = topic.pieces(between: " / ").filter { !$0.isEmpty }.map { name in
            (name.hasPrefix("/") ? " " : "") + name.swapping("/", for: "//") + (name.hasSuffix("/") ? " " : "")
        }
        return (["$course$", "top"] + (names.isEmpty ? [none] : names)).joined(separator: "/")
    }
}

extension Difficulty {
    init?(named name: String) {
        switch name.squashed {
        case "easy", "beginner", "low", "simple", "basic", "1": self = .easy
        case "medium", "moderate", "intermediate", "normal", "average", "2": self = .medium
        case "hard", "difficult", "advanced", "high", "challenging", "3": self = .hard
        default: return nil
        }
    }

    init(tags: [String]) {
        self = tags.lazy.filter { Int($0) == nil }.compactMap(Difficulty.init(named:)).first ?? .medium
    }
}
