import SwotRules

/// Reads questions as people type them: each with options lettered from A, and a line such as `ANSWER: B` (the Aiken
/// format), a sign beside the right option, or a key at the end.
struct AikenReader {
    private struct Draft {
        var prompt: [(line: Int, text: String)] = []
        var options: [String] = []
        /// The options with a sign before their letter or in their box.
        var marked: [Int] = []
        var skipsLetter = false
        var key: String?
        /// What the key at the end says.
        var listed: String?
        var explanation = ""
        var number: Int?
        /// The lines between the question before and this one's number.
        var preamble = ""

        func places(of mark: RightMark) -> [Int] {
            let places = mark == .outside ? marked : options.indices.filter { mark.removed(from: options[$0]) != nil }
            return mark == .outside || places.count < options.count ? places : []
        }
    }

    private var drafts: [Draft] = []
    /// The sign that most questions have. One that is seldom there, as in `int*`, is part of its option.
    private var mark = RightMark.outside

    init(_ all: [String]) {
        let lines = RightMark.lettering(all.map(\.trimmed)).enumerated().flatMap { index, text in
            Self.parts(of: text).map { (line: index + 1, text: $0) }
        }
        let texts = lines.map(\.text)
        let hasFeedback = texts.contains { $0.hasPrefix("*") && Self.markedOption($0, next: 0) != nil }
        let hasBullets = texts.contains { $0.hasPrefix("* ") }
        var (draft, section, keyEnd) = (Draft(), [Draft](), 0)
        func finish() {
            // A star before every option is a bullet.
            if draft.marked.count == draft.options.count, hasBullets { draft.marked = [] }
            if !draft.prompt.isEmpty { section.append(draft) }
            draft = Draft()
        }
        for (index, line) in lines.enumerated() where index >= keyEnd {
            let (named, option) = (Self.named(line.text), Self.markedOption(line.text, next: draft.options.count))
            let isKeyless = draft.key == nil && !(draft.options.isEmpty && section.isEmpty)
            if isKeyless, option == nil, let key = TypedKey(texts, at: index) {
                finish()
                drafts += Self.answering(Self.numbering(section), by: key)
                (section, keyEnd) = ([], key.end)
            } else if line.text.hasPrefix("... "), !draft.prompt.isEmpty, hasFeedback {
                // As text2qti has it, feedback follows what it is about, and must not be shown with it.
                if draft.options.isEmpty { draft.explanation = String(line.text.dropFirst(4)) }
            } else if hasFeedback, draft.options.isEmpty, !draft.explanation.isEmpty,
                ["+ ", "- "].contains(where: line.text.hasPrefix)
            {
                continue
            } else if let named, ["explanation", "feedback", "reason", "rationale"].contains(named.name),
                !draft.options.isEmpty
            {
                draft.explanation = named.value
            } else if let key = Self.key(line.text), draft.key == nil, !draft.prompt.isEmpty {
                draft.key = key
            } else if let option, draft.key == nil, !draft.prompt.isEmpty, !draft.options.isEmpty || option.place == 0 {
                draft.skipsLetter = draft.skipsLetter || option.place != draft.options.count
                if option.isMarked { draft.marked.append(draft.options.count) }
                draft.options.append(option.text)
            } else if draft.key == nil, !draft.options.isEmpty, index + 1 < lines.count,
                Self.markedOption(texts[index + 1], next: 0)?.place == draft.options.count
                    || Self.key(texts[index + 1]) != nil && Self.numbered(line.text) == nil
                        && TypedKey(texts, at: index + 1) == nil
            {
                draft.options[draft.options.count - 1] += "\n" + line.text
            } else {
                if !draft.options.isEmpty || draft.key != nil { finish() }
                draft.prompt.append(line)
            }
        }
        finish()
        drafts += Self.numbering(section)
        let asked = drafts.filter { $0.options.count > 1 }
        let keyless = asked.filter { $0.key == nil && $0.listed == nil }
        // Beside a key, only a sign that is never an option's own is looked for.
        let marks = keyless.count * 2 > asked.count ? RightMark.allCases : [.tickOrWord]
        mark = marks.first { mark in asked.count { !$0.places(of: mark).isEmpty } * 2 > asked.count } ?? .outside
    }

    var isLikely: Bool {
        let whole = drafts.count {
            $0.options.count > 1 && ($0.key != nil || $0.listed != nil || !$0.places(of: mark).isEmpty)
        }
        // Only the start of a long list is looked at, and its key may be at the end.
        let isLong = drafts.count { $0.options.count > 2 && $0.number != nil } > max(50, drafts.count * 3 / 4)
        return whole > 0 && whole * 4 >= drafts.count || isLong
    }

    /// Where most questions have a number, takes it off, and parts each from whatever stands before it.
    private static func numbering(_ drafts: [Draft]) -> [Draft] {
        let asked = drafts.filter { !$0.options.isEmpty }
        guard asked.count(where: { $0.prompt.contains { numbered($0.text) != nil } }) * 5 > asked.count * 4 else {
            return drafts
        }
        var (result, last) = ([Draft](), 0)
        for draft in drafts {
            let lines = draft.prompt
            let found = lines.indices.compactMap { place in
                numbered(lines[place].text).map { (place: place, start: $0) }
            }
            guard let first = found.first else {
                result.append(draft)
                continue
            }
            // A question with no options runs into the next. A list inside a question starts its numbers again.
            var starts = found.enumerated().prefix { $1.start.number == last + 1 + $0 }.map(\.element)
            if starts.isEmpty || first.place > 0 && lines[first.place - 1].text.hasSuffix("?") { starts = [first] }
            for (start, end) in zip(starts, starts.dropFirst().map(\.place) + [lines.count]) {
                var part = end == lines.count ? draft : Draft()
                part.prompt = Array(lines[start.place..<end])
                (part.number, part.prompt[0].text) = start.start
                if start.place == first.place {
                    part.preamble = lines[..<first.place].map(\.text).joined(separator: " ")
                }
                result.append(part)
                last = start.start.number
            }
        }
        return result
    }

    /// A number that stands twice could mean either question, so it answers neither, unless the key repeats it in step.
    private static func answering(_ drafts: [Draft], by key: TypedKey) -> [Draft] {
        var drafts = drafts
        let asked = drafts.indices.filter { drafts[$0].number != nil || !drafts[$0].options.isEmpty }
        if asked.map({ drafts[$0].number }) == key.entries.map(\.number) {
            for (place, entry) in zip(asked, key.entries) { drafts[place].listed = entry.answer }
            return drafts
        }
        let isUnnumbered =
            drafts.allSatisfy { $0.number == nil } && key.entries.map(\.number) == asked.indices.map { $0 + 1 }
        let answers = Dictionary(grouping: key.entries, by: \.number)
        let places = Dictionary(grouping: asked.indices) { isUnnumbered ? $0 + 1 : drafts[asked[$0]].number ?? -1 }
        for (number, own) in places where own.count == 1 && answers[number]?.count == 1 {
            drafts[asked[own[0]]].listed = answers[number]?[0].answer
        }
        return drafts
    }

    func read(into intake: Intake) throws {
        var drafts = drafts
        // A title is set apart from the first question, or shows itself because no other question takes two lines.
        if let first = drafts.first?.prompt, first.count > 1, drafts[0].number == nil {
            let others = drafts.dropFirst().filter { !$0.options.isEmpty }
            let isOdd = !others.isEmpty && others.allSatisfy { $0.prompt.count == 1 }
            let gap = first.indices.dropFirst().last { first[$0].line > first[$0 - 1].line + 1 }
            let looksLikeTitle = first.dropLast().allSatisfy { ![".", "?", ":", ","].contains($0.text.last) }
            let count = gap ?? (isOdd && looksLikeTitle ? first.count - 1 : 0)
            for line in first.prefix(min(count, 10)) {
                intake.warn("Line \(line.line) was taken as a title: “\(line.text.excerpt)”")
            }
            drafts[0].prompt.removeFirst(count)
        }
        for draft in drafts {
            let prompt = draft.prompt.map(\.text).joined(separator: "\n").trimmed
            try intake.take(at: "Line \(draft.prompt[0].line)", start: prompt) {
                if !draft.preamble.isEmpty {
                    intake.note("What stands before its number was left out: “\(draft.preamble.excerpt)”")
                }
                return Question(
                    prompt: Self.markup(prompt), answer: try answer(of: draft, intake: intake),
                    explanation: Self.markup(draft.explanation))
            }
        }
    }

    private static func markup(_ text: String) -> String { Wording.literal(Wording.bracketingMaths(text)) }

    private func answer(of draft: Draft, intake: Intake) throws -> Answer {
        guard !draft.options.isEmpty else {
            throw Invalid.unusable("It has no options. Letter them “A)”, “B)” and so on.")
        }
        guard !draft.skipsLetter else { throw Invalid.unusable("Its options are not lettered in order from A.") }
        let signed = draft.places(of: mark)
        let options = draft.options.enumerated().map { signed.contains($0) ? mark.removed(from: $1) ?? $1 : $1 }
        let keyed = try [draft.key, draft.listed].compactMap { $0 }.map { try Self.places(of: $0, among: options) }
        let readings = (keyed + [signed, draft.marked]).filter { !$0.isEmpty }
        guard let right = readings.first else {
            throw Invalid.unusable(
                "It has no answer. Put * before the right option, or a line such as “ANSWER: B” after it.")
        }
        guard readings.allSatisfy({ Set($0) == Set(right) }) else {
            throw Invalid.unusable("Its answer is given twice, and the two differ.")
        }
        if keyed.isEmpty, mark != .outside { intake.mention("The option with a sign or in bold was taken as right.") }
        return .choice(options.map { .text(Self.markup($0)) }, right: right)
    }

    private static func places(of written: String, among options: [String]) throws -> [Int] {
        let key = options.contains(written) ? written : written.swapping("**", for: "").trimmed
        let answer = AnswerKey(key, among: options)
        if let places = answer[.letter] ?? answer[.text] { return places }
        // The letter may be followed by a reason, but not by another option's text or letter.
        let spaced = [" - ", " – ", " — ", " ("].reduce(key) { $0.swapping($1, for: ") ") }
        guard let (place, rest) = option(spaced), options.indices.contains(place),
            case let other = AnswerKey(rest.hasSuffix(")") ? String(rest.dropLast()) : rest, among: options),
            (other[.text] ?? other[.letter] ?? [place]) == [place],
            !options.indices.contains(where: { $0 != place && rest.holds(" " + WorkbookWriter.letters(of: $0) + ")") })
        else { throw Invalid.unusable(answer.mismatch) }
        return [place]
    }
}
