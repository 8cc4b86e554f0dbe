/// Reads a search as Anki's manual describes it: terms, `-`, `and`, `or`, brackets and quotation marks.
struct SearchReader {
    private enum Token: Equatable {
        case open, close, not, and, or
        /// Without its quotation marks, and with its backslashes.
        case term(String)
    }

    static let limit = TextLimit("The search", longest: 1000, isOptional: true)
    private static let deepest = 20

    private var tokens: ArraySlice<Token>
    private let fieldNames: [String]
    private var depth = 0

    init(_ typed: String, fieldNames: [String]) throws(Invalid) {
        tokens = try Self.tokens(in: Self.limit.check(typed))[...]
        self.fieldNames = fieldNames
    }

    var hasChoice: Bool { tokens.contains(.or) }

    mutating func whole() throws(Invalid) -> CardSearch {
        guard !tokens.isEmpty else { return .all([]) }
        let search = try choices()
        guard tokens.isEmpty else { throw Self.unopened }
        return search
    }

    private static var unopened: Invalid {
        Invalid(.badSearch, "A bracket is closed that was never opened. Remove it, or put it in quotation marks.")
    }

    private mutating func takes(_ token: Token) -> Bool {
        guard tokens.first == token else { return false }
        tokens.removeFirst()
        return true
    }

    private mutating func choices() throws(Invalid) -> CardSearch {
        var all = [try row()]
        while takes(.or) { all.append(try row()) }
        return all.count == 1 ? all[0] : .any(all)
    }

    private mutating func row() throws(Invalid) -> CardSearch {
        var all = [try item()]
        while let next = tokens.first, next != .or, next != .close {
            _ = takes(.and)
            all.append(try item())
        }
        return all.count == 1 ? all[0] : .all(all)
    }

    private mutating func item() throws(Invalid) -> CardSearch {
        depth += 1
        defer { depth -= 1 }
        guard depth <= Self.deepest else { throw Invalid(.badSearch, "There are too many brackets. Remove some.") }
        switch tokens.popFirst() {
        case .term(let text): return try CardSearch(term: text, fieldNames: fieldNames)
        case .not: return .not(try item())
        case .open:
            if takes(.close) { throw Invalid(.badSearch, "There is nothing between two brackets. Remove them.") }
            let inside = tokens.isEmpty ? nil : try choices()
            guard let inside, takes(.close) else {
                throw Invalid(.badSearch, "A bracket is opened and never closed. Close it, or remove it.")
            }
            return inside
        case .close where depth == 1: throw Self.unopened
        case .and, .or, .close, nil:
            throw Invalid(
                .badSearch, "“and” and “or” go between two things. To find the word, put it in quotation marks.")
        }
    }

    private static func tokens(in typed: String) throws(Invalid) -> [Token] {
        var (tokens, rest) = ([Token](), Array(typed.unicodeScalars)[...])
        while let first = rest.first {
            if first.isBlank || first == "(" || first == ")" {
                rest.removeFirst()
                if !first.isBlank { tokens.append(first == "(" ? .open : .close) }
            } else if first == "-", tokens.last != .not, rest.dropFirst().first?.isBlank == false {
                rest.removeFirst()
                tokens.append(.not)
            } else {
                tokens.append(try term(from: &rest))
            }
        }
        return tokens
    }

    private static func term(from rest: inout ArraySlice<Unicode.Scalar>) throws(Invalid) -> Token {
        let bare = text(from: &rest) { $0.isBlank || $0 == "(" || $0 == ")" || isQuote($0) }
        guard let next = rest.first, isQuote(next), bare.isEmpty || bare.utf8.last == UInt8(ascii: ":") else {
            return bare.smallLetters == "and" ? .and : bare.smallLetters == "or" ? .or : .term(bare)
        }
        rest.removeFirst()
        let quoted = text(from: &rest) { next == "\"" ? $0 == "\"" : isQuote($0) }
        guard rest.popFirst() != nil else {
            throw Invalid(.badSearch, "A quotation mark is opened and never closed. Close it, or remove it.")
        }
        return .term(bare + quoted)
    }

    /// A phone's keyboard curls the marks that are typed.
    private static func isQuote(_ scalar: Unicode.Scalar) -> Bool { scalar == "\"" || scalar == "“" || scalar == "”" }

    private static func text(
        from rest: inout ArraySlice<Unicode.Scalar>, until isEnd: (Unicode.Scalar) -> Bool
    ) -> String {
        var (text, isEscaped) = ("", false)
        while let scalar = rest.first, isEscaped || !isEnd(scalar) {
            text.unicodeScalars.append(rest.removeFirst())
            isEscaped = !isEscaped && scalar == "\\"
        }
        return text
    }
}
