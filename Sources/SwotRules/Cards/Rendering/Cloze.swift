/// A field with gaps such as `{{c1::Paris::a city}}`, which may be nested, or shared as in `{{c1,2::…}}`.
package struct Cloze {
    /// One gap, with those inside it already drawn.
    struct Gap {
        let numbers: [Int]
        var text: Markup = []
        var hint: Markup?
        /// As it is written.
        var source: Markup = []
        /// A formula must be one run of text, so no tag may mark a gap there.
        var isInMaths = false
        var isNested = false

        func blank(_ dots: String) -> Markup { Markup("[".utf8) + (hint ?? Markup(dots.utf8)) + Markup("]".utf8) }
    }

    private enum Piece {
        case html(Markup)
        case open(numbers: [Int], at: Int)
        case close(hint: Markup?, end: Int)
    }

    /// Bounds a gap. It is no tag of HTML's, so none that is inside the gap can close it.
    static let gapTag = "swot-gap"
    /// Gaps that lie deeper than this are only text.
    private static let deepest = 10

    private let field: Markup
    private var pieces: [Piece] = []

    package init(_ field: Markup) {
        self.field = field
        var open: [(piece: Int, mark: Markup)] = []
        var (start, index) = (field.startIndex, field.startIndex)
        while case let brace = field.endOfRun(from: index, while: { $0 != 123 && $0 != 125 }), brace < field.endIndex {
            index = brace
            if open.count < Self.deepest, let (numbers, end) = Self.numbers(in: field, from: index) {
                pieces += [.html(field[start..<index]), .open(numbers: numbers, at: index)]
                open.append((pieces.count - 1, field[index..<end]))
                (start, index) = (end, end)
            } else if field.has("}}", at: index), open.popLast() != nil {
                let divide = field[..<index].find("::", from: start)
                let hint = divide.map { field[$0 + 2..<index] }
                pieces += [.html(field[start..<(divide ?? index)]), .close(hint: hint, end: index + 2)]
                (start, index) = (index + 2, index + 2)
            } else {
                index += 1
            }
        }
        pieces.append(.html(field[start...]))
        // A gap that is never closed is only text.
        for (piece, mark) in open { pieces[piece] = .html(mark) }
    }

    private static func numbers(in field: Markup, from start: Int) -> ([Int], end: Int)? {
        guard field.has("{{c", at: start) else { return nil }
        let list = field[(start + 3)...].prefix { $0 >= 48 && $0 <= 57 || $0 == UInt8(ascii: ",") }
        let numbers = list.text.pieces(between: ",").compactMap { UInt16($0) }.map { Int($0) }
        return !numbers.isEmpty && field.has("::", at: list.endIndex) ? (numbers, list.endIndex + 2) : nil
    }

    /// Writes a gap, so that nothing in its text can be taken for a hint or for its end.
    static func gap(_ number: String, hiding text: String) -> String {
        let safe = text.swapping("::", for: ":<b></b>:").swapping("}}", for: "} }").swapping("}}", for: "} }")
        return "{{c" + number + "::" + safe + (safe.utf8.last == 125 ? " }}" : "}}")
    }

    /// The numbers of its gaps, with repeats.
    package var numbers: [Int] {
        var all: [Int] = []
        for case .open(let numbers, _) in pieces { all += numbers }
        return all
    }

    var filledIn: Markup { html { $0.text } }

    /// What is in the gaps of one number.
    func answers(_ number: Int) -> [Markup] {
        var answers: [Markup] = []
        _ = html { gap in
            if gap.numbers.contains(number) { answers.append(gap.text) }
            return gap.text
        }
        return answers
    }

    /// The field as a card shows it, with one number's gaps between these tags. It is empty if there are none.
    func side(_ number: Int, isBack: Bool, between start: String, and end: String) -> Markup {
        guard numbers.contains(number) else { return [] }
        return html { gap in
            guard gap.numbers.contains(number) else { return gap.text }
            let shown = isBack ? gap.text : gap.blank("…")
            return gap.isInMaths ? shown : Markup(start.utf8) + shown + Markup(end.utf8)
        }
    }

    /// The same with the classes that Anki gives, on which a type's CSS and scripts rely.
    func styledSide(_ number: Int, isBack: Bool) -> Markup {
        guard numbers.contains(number) else { return [] }
        return html { gap in
            let isAsked = gap.numbers.contains(number)
            let shown = isAsked && !isBack ? gap.blank("...") : gap.text
            guard !gap.isInMaths else { return shown }
            var tag = isAsked ? "<span class=\"cloze\"" : "<span class=\"cloze-inactive\""
            if isAsked, !isBack, !gap.isNested { tag += " data-cloze=\"" + gap.text.text.escaped + "\"" }
            tag += " data-ordinal=\"" + gap.numbers.map { String($0) }.joined(separator: ",") + "\">"
            return Markup(tag.utf8) + shown + Markup("</span>".utf8)
        }
    }

    /// A gap with a hint, with several numbers or with others inside it stays as it is typed.
    var forEditor: String {
        html { gap in
            let holdsOthers = gap.source.find("{{c", from: gap.source.startIndex + 1) != nil
            guard gap.hint == nil, gap.numbers.count == 1, !holdsOthers else { return gap.source }
            let tag = "<span class=\"gap\" data-card=\"" + String(gap.numbers[0]) + "\">"
            return Markup(tag.utf8) + gap.text + Markup("</span>".utf8)
        }.text
    }

    /// Draws the innermost gaps first.
    private func html(drawing draw: (Gap) -> Markup) -> Markup {
        var (html, open): (Markup, [(gap: Gap, start: Int)]) = ([], [])
        var isInMaths = false
        func write(_ text: Markup) { if open.isEmpty { html += text } else { open[open.count - 1].gap.text += text } }
        for piece in pieces {
            switch piece {
            case .html(let text):
                write(text)
                isInMaths = text.endsInMaths ?? isInMaths
            case .open(let numbers, let start):
                open.append((Gap(numbers: numbers, isInMaths: isInMaths, isNested: !open.isEmpty), start))
            case .close(let hint, let end):
                guard var last = open.popLast() else { break }
                (last.gap.hint, last.gap.source) = (hint, field[last.start..<end])
                write(draw(last.gap))
            }
        }
        return html
    }
}

extension Markup {
    /// Whether its last mark of a formula opens one, or `nil` if it has no such mark.
    fileprivate var endsInMaths: Bool? {
        var (index, isOpen): (Int, Bool?) = (startIndex, nil)
        while let slash = find("\\", from: index), slash + 1 < endIndex {
            if "([".utf8.contains(self[slash + 1]) { isOpen = true }
            if ")]".utf8.contains(self[slash + 1]) { isOpen = false }
            index = slash + 2
        }
        return isOpen
    }
}
