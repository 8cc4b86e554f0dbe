/// A text with numbered gaps. Each number makes a card, which hides the gaps of that number.
struct Gaps {
    private static let (opening, closing, blank) = ("<span class=\"gap\">", "</span>", "[…]")

    /// The text in order: stretches outside any gap, which have no number, and the gaps themselves.
    private var runs: [(number: Int?, markup: String)] = [(nil, "")]

    /// A gap within a gap is part of the outer one. A gap with no number came with the card, and is left as it is.
    init(_ markup: String) {
        var areNumbered: [Bool] = []
        for piece in MarkupPiece.all(in: markup) {
            if piece.name == "span" {
                let number = UInt16(piece.attribute("data-card")).map { Int($0) }
                if number != nil, !areNumbered.contains(true) { runs.append((number, "")) }
                areNumbered.append(number != nil)
                if number != nil { continue }
            } else if piece.name == "/span", areNumbered.popLast() == true {
                if !areNumbered.contains(true) { runs.append((nil, "")) }
                continue
            }
            runs[runs.count - 1].markup += piece.source
        }
        for index in runs.indices where !MarkupPiece.all(in: runs[index].markup).contains(where: { $0.isContent }) {
            runs[index].number = nil
        }
    }

    /// The cards' numbers in the order of the text.
    func numbers() throws(Invalid) -> [Int] {
        var (numbers, before) = ([Int](), "")
        for run in runs {
            defer { before += run.markup }
            guard let number = run.number else { continue }
            guard !Self.endsInMaths(before), !Self.endsInMaths(run.markup) else {
                throw Invalid(.gapInMaths, "A gap cannot hide part of a formula. Hide all of it, or split it in two.")
            }
            if !numbers.contains(number) { numbers.append(number) }
        }
        guard !numbers.isEmpty else {
            throw Invalid(.noGaps, "There is no gap yet. Select the words to hide, then press “Make a gap”.")
        }
        guard numbers.count <= 50 else { throw Invalid(.tooManyGaps, "There are more than 50 gaps. Split the text.") }
        return numbers
    }

    var filledIn: String { runs.map { $0.markup }.joined() }

    func hiding(_ number: Int) -> String {
        runs.map { $0.number == number ? Self.opening + Self.blank + Self.closing : $0.markup }.joined()
    }

    func showing(_ number: Int) -> String {
        runs.map { $0.number == number ? Self.opening + $0.markup + Self.closing : $0.markup }.joined()
    }

    private static func endsInMaths(_ markup: String) -> Bool {
        [("\\(", "\\)"), ("\\[", "\\]")].contains { start, end in
            markup.pieces(between: start).dropFirst().last?.holds(end) == false
        }
    }
}

extension Gaps {
    /// A guess at the note that these cards were made from, with gaps numbered from 1 in the cards' order.
    static func note(behind cards: [CardText]) -> CardNote? {
        guard let first = cards.first, cards.allSatisfy({ $0.hasGap }) else { return nil }
        let (front, back) = (located(in: first.front), located(in: first.back))
        let length = (front.gaps.map { -$0.count } + back.gaps.map { $0.count }).reduce(front.text.count, +)
        guard length <= back.text.count else { return nil }
        let gaps = cards.enumerated().flatMap { place, card in located(in: card.back).gaps.map { ($0, place + 1) } }
        var (text, done) = ([UInt8](), 0)
        for (range, number) in gaps.sorted(by: { $0.0.lowerBound < $1.0.lowerBound }) {
            guard range.lowerBound >= done, range.upperBound <= length else { return nil }
            text += back.text[done..<range.lowerBound]
            text += ("<span class=\"gap\" data-card=\"" + String(number) + "\">").utf8
            text += back.text[range]
            text += closing.utf8
            done = range.upperBound
        }
        text += back.text[done..<length]
        return CardNote(
            kind: .gaps, front: String(decoding: text, as: UTF8.self),
            back: String(decoding: back.text[length...].dropFirst("<br>".utf8.count), as: UTF8.self), tags: first.tags)
    }

    /// What a card's gaps hold.
    static func answers(in back: String) -> [String] {
        let (text, gaps) = located(in: back)
        return gaps.map { String(decoding: text[$0], as: UTF8.self) }
    }

    /// A card's side without the tags of its gaps, and where those gaps lie.
    private static func located(in side: String) -> (text: [UInt8], gaps: [Range<Int>]) {
        var (text, gaps, starts) = ([UInt8](), [Range<Int>](), [Int]())
        for piece in MarkupPiece.all(in: side) {
            switch piece.name {
            case "span": starts.append(text.count)
            case "/span": if let start = starts.popLast(), starts.isEmpty { gaps.append(start..<text.count) }
            default: text += piece.source.utf8
            }
        }
        return (text, gaps)
    }
}
