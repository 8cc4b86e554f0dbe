/// Turns a regular expression into steps. As in Anki, it cannot look ahead or behind, or refer back to a group.
struct PatternReader {
    private typealias Steps = [Pattern.Step]

    private static let mostSteps = 1000
    private static let deepest = 20

    private(set) var groups = 0
    private var rest: ArraySlice<Unicode.Scalar>
    private var ignoresCase: Bool
    private var dotTakesLines = false
    private var depth = 0

    init(_ source: String, ignoresCase: Bool) {
        (rest, self.ignoresCase) = (Array(source.unicodeScalars)[...], ignoresCase)
    }

    mutating func whole() throws(Invalid) -> [Pattern.Step] {
        let steps = try choices()
        guard rest.isEmpty else { throw Self.unpaired }
        return steps
    }

    private static var unpaired: Invalid {
        Invalid(.badSearch, "A bracket in the pattern has no partner. Add one, or put a backslash before it.")
    }

    private static var tooLong: Invalid { Invalid(.badSearch, "The pattern is too long. Make it simpler.") }

    private static var unknown: Invalid {
        Invalid(.badSearch, "Swot cannot read part of the pattern. Put a backslash before a sign to find the sign.")
    }

    private mutating func takes(_ text: String) -> Bool {
        guard rest.starts(with: text.unicodeScalars) else { return false }
        rest.removeFirst(text.unicodeScalars.count)
        return true
    }

    private mutating func choices() throws(Invalid) -> Steps {
        var steps = try row()
        while takes("|") {
            let other = try row()
            steps = [.either(1, steps.count + 2)] + steps + [.jump(other.count + 1)] + other
            guard steps.count <= Self.mostSteps else { throw Self.tooLong }
        }
        return steps
    }

    private mutating func row() throws(Invalid) -> Steps {
        var steps = Steps()
        while let next = rest.first, next != "|", next != ")" {
            rest.removeFirst()
            let item = try item(startingWith: next)
            steps += try repeated(item)
            guard steps.count <= Self.mostSteps else { throw Self.tooLong }
        }
        return steps
    }

    private mutating func item(startingWith first: Unicode.Scalar) throws(Invalid) -> Steps {
        var letters = Letters(ignoresCase: ignoresCase)
        switch first {
        case "(": return try group()
        case "^": return [.start]
        case "$": return [.end]
        case "*", "+", "?": throw Self.unknown
        case ".": letters = Letters(ranges: dotTakesLines ? [] : [10...10], isNegated: true)
        case "[": try readList(into: &letters)
        case "\\":
            if takes("b") { return [.wordEdge(isWanted: true)] }
            if takes("B") { return [.wordEdge(isWanted: false)] }
            if let scalar = try escape(into: &letters) { letters.add(scalar, through: scalar) }
        default: letters.add(first, through: first)
        }
        return [.letter(letters)]
    }

    private mutating func group() throws(Invalid) -> Steps {
        let before = (ignoresCase, dotTakesLines)
        var number: Int?
        if takes("?") {
            readFlags()
            if takes(")") { return [] }
            guard takes(":") else { throw Self.unknown }
        } else {
            groups += 1
            number = groups
        }
        depth += 1
        guard depth <= Self.deepest else { throw Self.tooLong }
        let steps = try choices()
        guard takes(")") else { throw Self.unpaired }
        depth -= 1
        (ignoresCase, dotTakesLines) = before
        guard let number else { return steps }
        return [.mark(2 * number)] + steps + [.mark(2 * number + 1)]
    }

    private mutating func readFlags() {
        var isOn = true
        while let flag = rest.first, flag == "-" || flag == "i" || flag == "s" {
            rest.removeFirst()
            if flag == "-" { isOn = false }
            if flag == "i" { ignoresCase = isOn }
            if flag == "s" { dotTakesLines = isOn }
        }
    }

    private mutating func readList(into letters: inout Letters) throws(Invalid) {
        letters.isNegated = takes("^")
        repeat {
            guard let first = try member(of: &letters) else { continue }
            var last = first
            if !rest.starts(with: "-]".unicodeScalars), takes("-") {
                guard let end = try member(of: &letters), end.value >= first.value else { throw Self.unknown }
                last = end
            }
            letters.add(first, through: last)
        } while !takes("]")
    }

    private mutating func member(of letters: inout Letters) throws(Invalid) -> Unicode.Scalar? {
        guard let scalar = rest.popFirst() else { throw Self.unpaired }
        return scalar == "\\" ? try escape(into: &letters) : scalar
    }

    /// The character that follows a backslash, or `nil` when that named a whole kind, which is then added.
    private mutating func escape(into letters: inout Letters) throws(Invalid) -> Unicode.Scalar? {
        guard let name = rest.popFirst() else { throw Self.unknown }
        let kind: Letters.Kind
        switch name {
        case "n": return "\n"
        case "t": return "\t"
        case "d", "D": kind = .digit
        case "w", "W": kind = .word
        case "s", "S": kind = .space
        case "p", "P":
            guard takes("{L}") || takes("L") else { throw Self.unknown }
            kind = .letter
        default:
            guard !name.isASCIILetter, !name.isASCIIDigit else { throw Self.unknown }
            return name
        }
        letters.kinds.append((kind, name == name.lower))
        return nil
    }

    private mutating func repeated(_ item: Steps) throws(Invalid) -> Steps {
        guard let (least, most) = try counts() else { return item }
        guard (item.count + 2) * (most ?? least + 1) <= Self.mostSteps else { throw Self.tooLong }
        let isLazy = takes("?")
        func optionally(skipping length: Int) -> Pattern.Step { isLazy ? .either(length, 1) : .either(1, length) }
        var steps = Steps()
        for _ in 0..<least { steps += item }
        guard let most else { return steps + [optionally(skipping: item.count + 2)] + item + [.jump(-item.count - 1)] }
        for left in (0..<most - least).reversed() {
            steps += [optionally(skipping: (left + 1) * (item.count + 1))] + item
        }
        return steps
    }

    private mutating func counts() throws(Invalid) -> (least: Int, most: Int?)? {
        if takes("*") { return (0, nil) }
        if takes("+") { return (1, nil) }
        if takes("?") { return (0, 1) }
        guard rest.dropFirst().first?.isASCIIDigit == true, takes("{") else { return nil }
        let least = number() ?? 0
        let most = takes(",") ? number() : least
        guard takes("}"), least <= most ?? least else { throw Self.unknown }
        return (least, most)
    }

    private mutating func number() -> Int? {
        var number: Int?
        while let digit = rest.first, digit.isASCIIDigit {
            rest.removeFirst()
            number = min((number ?? 0) * 10 + Int(digit.value - 48), Self.mostSteps)
        }
        return number
    }
}
