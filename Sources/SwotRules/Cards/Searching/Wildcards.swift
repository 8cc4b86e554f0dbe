/// Text in which `*` stands for any characters and `_` for one. A backslash makes a sign stand for itself.
struct Wildcards {
    private static let (one, any): (UInt16, UInt16) = (256, 257)

    /// Bytes of UTF-8, and the two wildcards.
    private var parts: [UInt16] = []

    /// `folding` is what has been done to the text that this will be compared with.
    init(_ typed: String, folding: (String) -> String) {
        var (literal, isEscaped) = ("", false)
        func endLiteral() {
            // The letters round it keep a space at either end from being trimmed.
            parts += folding("x" + literal + "x").utf8.dropFirst().dropLast().map { UInt16($0) }
            literal = ""
        }
        for scalar in typed.unicodeScalars {
            if isEscaped {
                if !"\\\"*_:()-".unicodeScalars.contains(scalar) { literal += "\\" }
                literal.unicodeScalars.append(scalar)
            } else if scalar == "*" || scalar == "_" {
                endLiteral()
                parts.append(scalar == "*" ? Self.any : Self.one)
            } else if scalar != "\\" {
                literal.unicodeScalars.append(scalar)
            }
            isEscaped = !isEscaped && scalar == "\\"
        }
        if isEscaped { literal += "\\" }
        endLiteral()
    }

    /// For a whole name or field, in capitals or not.
    init(_ typed: String) { self.init(typed) { $0.smallLetters } }

    /// For any part of a card's key.
    init(within typed: String) {
        self.init(typed) { $0.searchKey }
        parts = [Self.any] + parts + [Self.any]
    }

    /// What to type to find just this text.
    static func typed(for text: String) -> String {
        ["\\", "\"", "*", "_"].reduce(text) { $0.swapping($1, for: "\\" + $1) }
    }

    /// The same as a regular expression.
    var patternSource: String {
        var (source, literal) = ("", [UInt8]())
        for part in parts {
            guard part >= Self.one else {
                literal.append(UInt8(part))
                continue
            }
            source += Pattern.source(for: String(decoding: literal, as: UTF8.self)) + (part == Self.any ? ".*" : ".")
            literal = []
        }
        return source + Pattern.source(for: String(decoding: literal, as: UTF8.self))
    }

    func fits(_ text: String) -> Bool { fits(text, orItsStart: false) }

    /// Whether it fits a name such as `A::B::C`, or one that this lies under.
    func fitsBranch(_ name: String) -> Bool { fits(name, orItsStart: true) }

    func fits(key: [UInt8]) -> Bool { key.withUnsafeBufferPointer { fits($0, orItsStart: false) } }

    private func fits(_ text: String, orItsStart: Bool) -> Bool {
        var text = text
        if !text.withUTF8({ $0.allSatisfy { $0 < 128 } }) { text = text.smallLetters }
        return text.withUTF8 { fits($0, orItsStart: orItsStart) }
    }

    private func fits(_ text: UnsafeBufferPointer<UInt8>, orItsStart: Bool) -> Bool {
        parts.withUnsafeBufferPointer { parts in
            func byte(_ place: Int) -> UInt16 { UInt16(text[place] &- 65 < 26 ? text[place] | 32 : text[place]) }
            var (part, place) = (0, 0)
            // Only the latest star need ever take more.
            var (afterStar, starEnd) = (-1, 0)
            while true {
                if part == parts.count {
                    if place == text.count || afterStar == part { return true }
                    if orItsStart, place &+ 1 < text.count, text[place] == 58, text[place &+ 1] == 58 { return true }
                } else if parts[part] == Self.any {
                    part &+= 1
                    (afterStar, starEnd) = (part, place)
                    continue
                } else if place < text.count, parts[part] == Self.one || parts[part] == byte(place) {
                    place &+= 1
                    while parts[part] == Self.one, place < text.count, text[place] & 0xC0 == 0x80 { place &+= 1 }
                    part &+= 1
                    continue
                }
                guard afterStar >= 0, starEnd < text.count else { return false }
                let wanted = parts[afterStar]
                repeat {
                    starEnd &+= 1
                } while starEnd < text.count
                    && (wanted == Self.one
                        ? text[starEnd] & 0xC0 == 0x80 : byte(starEnd) != wanted && wanted != Self.any)
                (part, place) = (afterStar, starEnd)
            }
        }
    }
}

extension String {
    /// The text in lower case, a letter for a letter.
    var smallLetters: String {
        var small = ""
        for scalar in unicodeScalars { small.unicodeScalars.append(scalar.small) }
        return small
    }
}
