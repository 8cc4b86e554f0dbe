extension TypedText {
    private enum Label {
        case front, back, tags
    }

    /// Reads `Q:` and `A:` lines, or the same in words. A side runs on until the next label.
    func readLabelled(into draft: inout Draft) {
        var parts: [Label: [String]] = [:]
        var (current, taken, labelled): (Label?, [TextLine], Int) = (nil, [], 0)
        func finish() {
            func side(_ label: Label) -> String { (parts[label] ?? []).joined(separator: "\n") }
            if current != nil { draft.add(side(.front), side(.back), tags: Tags.split(side(.tags)), from: taken) }
            (parts, current, taken) = ([:], nil, [])
        }
        for line in lines {
            guard let (label, words, isPlain) = Self.label(of: line), isPlain || label == .front || current == .front
            else {
                if line.isRule && current != .front || line.heading != nil || line.isBlank && current == .tags {
                    finish()
                }
                guard let current, !line.isRule else { continue }
                parts[current, default: []].append(line.text)
                taken.append(line)
                continue
            }
            if label == .front, current == .back, let title = Self.title(ending: taken) {
                parts[.back]?.removeLast(taken.count - title)
                taken.removeLast(taken.count - title)
            }
            if label == .front { finish() }
            guard label == .front || current != nil else { continue }
            let halves = label == .front ? Self.halves(of: words) : [words]
            parts[label, default: []].append(halves[0])
            if halves.count > 1 { parts[.back] = [halves[1]] }
            (current, labelled) = (halves.count > 1 ? .back : label, labelled + 1)
            taken.append(line)
        }
        finish()
        // One "word:" and one "meaning:" may be two rows of a long list of words.
        let (count, isSparse) = (draft.reading.cards.count, labelled * 12 < draft.used.count)
        draft.trust = count > 1 && !isSparse || draft.used.count < 6 ? 1100 : count > 2 ? 800 : 450
        draft.floor = count > 2 ? 500 : 0
        if draft.reading.faults.count > count { (draft.trust, draft.floor) = (300, 0) }
    }

    /// The place of a few words that stand alone after an answer, such as "Chapter 2". They head the next cards.
    private static func title(ending card: [TextLine]) -> Int? {
        guard let last = card.lastIndex(where: { !$0.isBlank }), last > 1, card[last - 1].isBlank,
            let before = card[..<last].last(where: { !$0.isBlank }), label(of: before)?.1.isEmpty != true,
            label(of: card[last]) == nil, !card[last].isCode
        else { return nil }
        let words = card[last].text.trimmed
        let isTitle = words.unicodeScalars.allSatisfy {
            $0.properties.isAlphabetic || $0.isASCIIDigit || " :&-".unicodeScalars.contains($0)
        }
        return isTitle && words.pieces(between: " ").count <= 4
            && words.unicodeScalars.first.map { $0.lower != $0 } == true ? last : nil
    }

    /// Both sides may be on one line.
    private static func halves(of words: String) -> [String] {
        for mark in [" A: ", "\tA: ", " Answer: ", " **A:** "] {
            let parts = words.pieces(between: mark)
            if parts.count == 2 { return parts }
        }
        return [words]
    }

    /// `isPlain` is false for `A.` and `A)`, which may as well start a list.
    private static func label(of line: TextLine) -> (Label, String, isPlain: Bool)? {
        guard !line.isCode else { return nil }
        let text = (line.heading?.words ?? line.item ?? line.text.trimmed)
        let start = text.unicodeScalars.prefix(24).prefix { !":：.)".unicodeScalars.contains($0) }
        guard let mark = text.unicodeScalars.dropFirst(start.count).first, ":：.)".unicodeScalars.contains(mark) else {
            return nil
        }
        let name = String(String.UnicodeScalarView(start.filter { !$0.isASCIIDigit && $0 != "*" && $0 != "_" })).folded
        let isPlain = mark == ":" || mark == "："
        let kind = name == "ans" || name == "r" || name == "答" ? .back : name == "问" ? .front : Heading(name)
        guard let label: Label = kind == .front ? .front : kind == .back ? .back : kind == .tags ? .tags : nil,
            isPlain || name == "q" || name == "a" || name == "ans", !name.holds(" ")
        else { return nil }
        var words = String(text.unicodeScalars.dropFirst(start.count + 1))
        // The bold of `**Q:** words` or `**Q: words**` belongs to the label.
        if String(start).pieces(between: "**").count == 2 {
            words =
                words.opens(with: "**")
                ? words.without(first: 2) : words.without(last: words.closes(with: "**") ? 2 : 0)
        }
        return (label, words.trimmed, isPlain)
    }
}
