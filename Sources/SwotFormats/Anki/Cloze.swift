/// A field with deletions such as `{{c1::Paris::a city}}`, which may be nested, or shared as in `{{c1,2::…}}`.
struct Cloze {
    private enum Piece {
        case html(Markup)
        case open(numbers: [Int])
        case close(hint: Markup?)
    }

    /// Bounds a deletion. It is no tag of HTML's, so none that is inside the deletion can close it.
    static let gapTag = "swot-gap"

    private var pieces: [Piece] = []

    init(_ field: Markup) {
        var open: [(piece: Int, mark: Markup)] = []
        var (start, index) = (field.startIndex, field.startIndex)
        while index < field.endIndex {
            if field.has("{{c", at: index), let (numbers, end) = Self.numbers(in: field, from: index + 3) {
                pieces += [.html(field[start..<index]), .open(numbers: numbers)]
                open.append((pieces.count - 1, field[index..<end]))
                (start, index) = (end, end)
            } else if field.has("}}", at: index), open.popLast() != nil {
                let divide = field[..<index].find("::", from: start)
                pieces += [.html(field[start..<(divide ?? index)]), .close(hint: divide.map { field[$0 + 2..<index] })]
                (start, index) = (index + 2, index + 2)
            } else {
                index += 1
            }
        }
        pieces.append(.html(field[start...]))
        // A deletion that is never closed is only text.
        for (piece, mark) in open { pieces[piece] = .html(mark) }
    }

    private static func numbers(in field: Markup, from start: Int) -> ([Int], end: Int)? {
        let list = field[start...].prefix { $0 >= 48 && $0 <= 57 || $0 == UInt8(ascii: ",") }
        let numbers = list.split(separator: UInt8(ascii: ",")).compactMap { UInt16($0.text) }.map(Int.init)
        return !numbers.isEmpty && field.has("::", at: list.endIndex) ? (numbers, list.endIndex + 2) : nil
    }

    var numbers: Set<Int> {
        var all: Set<Int> = []
        for case .open(let numbers) in pieces { all.formUnion(numbers) }
        return all
    }

    /// The field with one number's deletions blanked out, and what was in each blank.
    func hiding(_ number: Int) -> (html: Markup, answers: [Markup]) {
        var answers: [Markup] = []
        let html = html(replacing: number) { answer, hint in
            answers.append(answer)
            return Markup("[".utf8) + (hint ?? Markup("...".utf8)) + Markup("]".utf8)
        }
        return (html, answers)
    }

    /// The field as a card shows it, with one number's deletions marked as gaps. It is empty if there are none.
    func side(_ number: Int, isBack: Bool) -> Markup {
        var hasGap = false
        let html = html(replacing: number) { answer, hint in
            hasGap = true
            let blank = Markup("[".utf8) + (hint ?? Markup("…".utf8)) + Markup("]".utf8)
            return Markup("<\(Self.gapTag)>".utf8) + (isBack ? answer : blank) + Markup("</\(Self.gapTag)>".utf8)
        }
        return hasGap ? html : []
    }

    private func html(replacing number: Int, with gap: (_ answer: Markup, _ hint: Markup?) -> Markup) -> Markup {
        var (html, answer): (Markup, Markup) = ([], [])
        var hiddenDepth = 0
        for piece in pieces {
            switch piece {
            case .html(let text): if hiddenDepth == 0 { html += text } else { answer += text }
            case .open(let numbers): if hiddenDepth > 0 || numbers.contains(number) { hiddenDepth += 1 }
            case .close(let hint):
                if hiddenDepth == 1 { html += gap(exchange(&answer, with: []), hint) }
                hiddenDepth = max(0, hiddenDepth - 1)
            }
        }
        return html
    }
}
