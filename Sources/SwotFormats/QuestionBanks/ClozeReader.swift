import SwotRules

/// Reads Moodle's embedded answers, such as `{1:MULTICHOICE:=Paris#Yes~Rome}`.
enum ClozeReader {
    /// The type of gap that follows an opening brace, if any does, and where its answers start.
    static func kind(after text: ArraySlice<UInt8>) -> (name: String, end: Int)? {
        let head = text.prefix(30).split(separator: UInt8(ascii: ":"), maxSplits: 2, omittingEmptySubsequences: false)
        guard head.count == 3, head[0].allSatisfy({ (48...57).contains($0) }) else { return nil }
        let name = head[1].text.uppercased()
        let isKnown = ["MULTI", "MC", "MR", "SHORT", "SA", "MW", "NUM", "NM"].contains(where: name.hasPrefix)
        return isKnown ? (name, head[2].startIndex) : nil
    }

    /// Leaves blanks in the text where the answers stood.
    static func read(_ source: inout String, format: QuestionText.Format, intake: Intake) throws -> (Answer, [Graded]) {
        var (texts, gaps, all) = ([""], [Answer](), [Graded]())
        var rest = Array(source.utf8)[...]
        while let open = rest.firstIndex(of: UInt8(ascii: "{")) {
            texts[texts.count - 1] += String(decoding: rest[..<open], as: UTF8.self)
            rest = rest[(open + 1)...]
            guard let (kind, start) = kind(after: rest) else {
                texts[texts.count - 1] += "{"
                continue
            }
            guard gaps.count < Question.mostGroups else {
                throw Invalid.unusable("It has more than \(Question.mostGroups) gaps.")
            }
            rest = rest[start...]
            var answers = try take(from: &rest).map { try graded($0, format: format, intake: intake) }
            if kind.hasPrefix("N") {
                answers = answers.map(GIFTReader.number)
                gaps.append(try answers.number(unit: "", intake: intake))
            } else if kind.hasPrefix("S") || kind.hasPrefix("MW") {
                if kind.hasSuffix("C") { intake.note("Capital and small letters now count as the same.") }
                let words = try answers.map {
                    Graded(
                        text: RichText(try QuestionText($0.text, format: $0.format, intake: intake).markup).plain,
                        share: $0.share)
                }
                gaps.append(try words.word(intake: intake))
            } else {
                gaps.append(
                    try answers.choice(isSeveral: kind.hasPrefix("MR") || kind.hasPrefix("MULTIR"), intake: intake))
            }
            all += answers
            texts.append("")
        }
        source =
            gaps.indices.map { texts[$0] + Gaps.blank($0, of: gaps.count) }.joined() + texts[gaps.count]
            + String(decoding: rest, as: UTF8.self)
        return (try Gaps.answer(gaps), all)
    }

    /// The answers up to the closing brace, each as its text and then any feedback.
    private static func take(from rest: inout ArraySlice<UInt8>) throws -> [[String]] {
        var answers: [[[UInt8]]] = [[[]]]
        while var byte = rest.popFirst(), answers.count <= 200 {
            let last = answers.count - 1
            switch Unicode.Scalar(byte) {
            case "}":
                return answers.map { $0.map { String(decoding: $0, as: UTF8.self).trimmed } }.filter { !$0[0].isEmpty }
            case "~": answers.append([[]])
            case "#" where answers[last].count == 1 && answers[last][0].last != UInt8(ascii: "&"):
                answers[last].append([])
            default:
                if byte == 92, let next = rest.first, "}#~/\"\\".utf8.contains(next) { byte = rest.removeFirst() }
                answers[last][answers[last].count - 1].append(byte)
            }
        }
        throw Invalid.unusable("A gap's { is never closed.")
    }

    private static func graded(_ parts: [String], format: QuestionText.Format, intake: Intake) throws -> Graded {
        var (text, share) = (parts[0], 0.0)
        let weighted = text.pieces(between: "%")
        if text.hasPrefix("=") {
            (text, share) = (String(text.dropFirst()), 100)
        } else if weighted.count > 2, weighted[0].isEmpty, let given = Double(weighted[1]), given.isFinite {
            (text, share) = (weighted[2...].joined(separator: "%"), given)
        }
        let feedback = try QuestionText(parts.dropFirst().joined(), format: format, intake: intake).explanation(intake)
        return Graded(text: text, format: format, share: share, feedback: feedback)
    }
}
