extension Answer {
    /// A right answer.
    public var right: Given {
        switch self {
        case .single(_, let correct): .chosen([[correct]])
        case .trueOrFalse(let isTrue): .chosen([[isTrue ? 0 : 1]])
        case .several(_, let correct): .chosen([correct.sorted()])
        case .oneFromEach(_, let correct), .matching(_, _, let correct): .chosen(correct.map { [$0] })
        case .word(let accepted): .typed(accepted.first ?? "")
        case .number(let value, _): .typed(Self.split(number: value).exact)
        }
    }

    /// The groups that options are chosen from. A typed answer has none.
    public var groups: [[Option]] {
        switch self {
        case .single(let options, _), .several(let options, _): [options]
        case .trueOrFalse: [[.text("True"), .text("False")]]
        case .oneFromEach(let groups, _): groups
        case .matching(let items, let options, _): items.map { _ in options }
        case .word, .number: []
        }
    }

    /// The options that are right, or the right thing to type.
    public var rightOptions: [Option] {
        switch right {
        case .typed(let text): [.text(text)]
        case .chosen(let chosen):
            zip(groups, chosen).flatMap { group, places in
                places.filter { group.indices.contains($0) }.map { group[$0] }
            }
        }
    }

    /// Whether an answer is wholly right. There are no part marks, as in the real test.
    public func accepts(_ given: Given) -> Bool {
        switch (self, given) {
        case (.word(let accepted), .typed(let text)):
            accepted.contains { Self.plainWord($0) == Self.plainWord(text) }
        case (.number(let value, let unit), .typed(let text)):
            Self.accepts(text, as: value, unit: unit)
        case (_, .chosen(let chosen)): right == .chosen(chosen.map { $0.sorted() })
        default: false
        }
    }

    /// A phone's keyboard curls quotation marks, and adds a full stop after two spaces.
    private static func plainWord(_ text: String) -> String {
        var word = text.folded.swapping("’", for: "'").swapping("‘", for: "'")
        if word.utf8.count > 1, word.utf8.last == UInt8(ascii: ".") { word.removeLast() }
        return word.swapping("“", for: "\"").swapping("”", for: "\"")
    }

    /// A number's `value` as the number itself and how far out an answer may be, which is empty if it must be exact.
    package static func split(number value: String) -> (exact: String, tolerance: String) {
        let parts = value.pieces(between: "±")
        return (parts[0], parts.count > 1 ? parts[1] : "")
    }

    private static func accepts(_ typed: String, as value: String, unit: String) -> Bool {
        let (exact, tolerance) = split(number: value)
        guard let given = DecimalNumber(typed) ?? DecimalNumber(typed.folded.swapping(unit.folded, for: "")),
            let wanted = DecimalNumber(exact)
        else { return false }
        return DecimalNumber(tolerance).map { given.isWithin($0, of: wanted) } ?? (given == wanted)
    }
}
