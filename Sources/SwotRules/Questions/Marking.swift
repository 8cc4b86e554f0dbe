extension Answer {
    /// A right answer.
    public var right: Given {
        switch self {
        case .single(_, let correct): .chosen([[correct]])
        case .trueOrFalse(let isTrue): .chosen([[isTrue ? 0 : 1]])
        case .several(_, let correct): .chosen([correct.sorted()])
        case .oneFromEach(_, let correct), .matching(_, _, let correct): .chosen(correct.map { [$0] })
        case .word(let accepted): .typed(accepted.first ?? "")
        case .number(let value, _): .typed(value)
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
            Self.plainNumber(text, unit: unit).map { $0 == Self.plainNumber(value, unit: "") } ?? false
        case (_, .chosen(let chosen)): right == .chosen(chosen.map { $0.sorted() })
        default: false
        }
    }

    private static func plainWord(_ text: String) -> String { text.folded.swapping("’", for: "'") }

    /// One spelling for each number, so that `£1,250.50` and `1250.5` are the same. A comma must mark thousands.
    private static func plainNumber(_ typed: String, unit: String) -> String? {
        var text = typed.folded.swapping(unit.folded, for: "").swapping(" ", for: "").swapping("−", for: "-")
        let isNegative = text.utf8.first == UInt8(ascii: "-")
        if isNegative || text.utf8.first == UInt8(ascii: "+") { text.removeFirst() }
        let halves = text.pieces(between: ".")
        let thousands = halves[0].pieces(between: ",")
        var whole = Array(thousands.joined().utf8)[...]
        var fraction = Array(halves.dropFirst().joined().utf8)[...]
        guard halves.count <= 2, thousands.dropFirst().allSatisfy({ $0.utf8.count == 3 }),
            whole.count + fraction.count > 0,
            (whole + fraction).allSatisfy({ (48...57).contains($0) })
        else { return nil }
        while whole.first == 48 { whole.removeFirst() }
        while fraction.last == 48 { fraction.removeLast() }
        let sign = isNegative && whole.count + fraction.count > 0 ? "-" : ""
        return sign + String(decoding: whole + [46] + fraction, as: UTF8.self)
    }
}
