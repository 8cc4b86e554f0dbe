/// The markup in a question's texts: `**bold**`, a fraction such as `{3/4}`, and line breaks.
///
/// Everything else, such as ×, ÷, − and ², is plain Unicode. An invisible word joiner after the first character of a mark
/// makes the mark ordinary text.
public struct RichText: Equatable, Sendable {
    /// A run of text that is shown in one way.
    public enum Span: Equatable, Sendable, AutoWritable {
        case plain(String)
        case bold(String)  // json: bold(bold)
        case fraction(top: String, bottom: String)
    }

    package static let joiner = "\u{2060}"

    /// The runs, in order.
    public private(set) var spans: [Span] = []

    /// Reads the markup. Marks that do not pair up stay as text.
    public init(_ markup: String) {
        guard markup.utf8.contains(where: { $0 == UInt8(ascii: "*") || $0 == UInt8(ascii: "{") }) else {
            append(run: markup, bold: false)
            return
        }
        let parts = markup.pieces(between: "**")
        for (index, part) in parts.enumerated() {
            let isOpened = index % 2 == 1
            let isClosed = index < parts.count - 1
            append(isOpened && !isClosed ? "**" + part : part, bold: isOpened && isClosed)
        }
    }

    private mutating func append(_ text: String, bold: Bool) {
        var run = ""
        for (index, piece) in text.pieces(between: "{").enumerated() {
            let closed = piece.pieces(between: "}")
            let halves = closed[0].pieces(between: "/")
            guard index > 0, closed.count > 1, halves.count == 2, !piece.utf8.starts(with: Self.joiner.utf8) else {
                run += index == 0 ? piece : "{" + piece
                continue
            }
            append(run: run, bold: bold)
            spans.append(.fraction(top: halves[0], bottom: halves[1]))
            run = closed.dropFirst().joined(separator: "}")
        }
        append(run: run, bold: bold)
    }

    private mutating func append(run: String, bold: Bool) {
        let text = run.utf8.contains(0xE2) ? run.swapping(Self.joiner, for: "") : run
        if !text.isEmpty { spans.append(bold ? .bold(text) : .plain(text)) }
    }

    /// The text without markup. A mixed number is written `2 {1/2}`, so it reads "2 1/2".
    public var plain: String {
        spans.map { span in
            switch span {
            case .plain(let text), .bold(let text): text
            case .fraction(let top, let bottom): top + "/" + bottom
            }
        }.joined()
    }
}
