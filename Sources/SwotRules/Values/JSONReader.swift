extension JSON {
    /// Arrays and objects may nest this deep. Deeper input would only serve to exhaust the stack.
    static let deepestNesting = 32

    /// Reads one JSON value from UTF-8.
    public init(parsing bytes: [UInt8]) throws(Invalid) { try self.init(parsing: bytes, room: .max) }

    /// The same for what a stranger may have sent. A value takes many times more memory than it does bytes.
    public init(received bytes: [UInt8]) throws(Invalid) { try self.init(parsing: bytes, room: 2_000_000) }

    private init(parsing bytes: [UInt8], room: Int) throws(Invalid) {
        var reader = JSONReader(bytes: bytes, room: room)
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { reader.position = 3 }
        self = try reader.value(depth: 0)
        guard reader.peek() == nil else { throw reader.fault("there is more after the value") }
    }

    /// Reads one JSON value from text.
    public init(parsing text: String) throws(Invalid) {
        try self.init(parsing: Array(text.utf8))
    }
}

private struct JSONReader {
    let bytes: [UInt8]
    /// How many more values it may hold.
    var room: Int
    var position = 0

    func fault(_ cause: String) -> Invalid {
        Invalid(.badJSON, "This is not valid JSON: \(cause), at byte \(position).")
    }

    /// The next byte that is not white space.
    mutating func peek() -> UInt8? {
        while position < bytes.count {
            let byte = bytes[position]
            guard byte == 32 || byte == 10 || byte == 13 || byte == 9 else { return byte }
            position += 1
        }
        return nil
    }

    mutating func take(_ mark: Unicode.Scalar) -> Bool {
        guard peek() == UInt8(ascii: mark) else { return false }
        position += 1
        return true
    }

    mutating func value(depth: Int) throws(Invalid) -> JSON {
        guard depth <= JSON.deepestNesting else { throw fault("it nests more than \(JSON.deepestNesting) deep") }
        room -= 1
        guard room >= 0 else { throw Invalid(.tooManyValues, "This holds too many values. Send it in parts.") }
        if take("\"") { return .string(try restOfString()) }
        if take("{") { return try restOfObject(depth: depth) }
        if take("[") { return try restOfArray(depth: depth) }
        switch peek() {
        case nil: throw fault("it ends too soon")
        case UInt8(ascii: "t"): return try word("true", .bool(true))
        case UInt8(ascii: "f"): return try word("false", .bool(false))
        case UInt8(ascii: "n"): return try word("null", .null)
        default: return try number()
        }
    }

    mutating func word(_ spelling: String, _ value: JSON) throws(Invalid) -> JSON {
        guard bytes[position...].starts(with: spelling.utf8) else { throw fault("a value was expected") }
        position += spelling.utf8.count
        return value
    }

    mutating func restOfObject(depth: Int) throws(Invalid) -> JSON {
        var members: [(key: String, value: JSON)] = []
        if take("}") { return .object(members) }
        members.reserveCapacity(8)
        room -= 8
        repeat {
            guard take("\"") else { throw fault("a name in quotation marks was expected") }
            let key = try restOfString()
            guard take(":") else { throw fault("a colon was expected") }
            members.append((key, try value(depth: depth + 1)))
        } while take(",")
        guard take("}") else { throw fault("a comma or a closing brace was expected") }
        return .object(members)
    }

    mutating func restOfArray(depth: Int) throws(Invalid) -> JSON {
        var items: [JSON] = []
        if take("]") { return .array(items) }
        room -= 2
        repeat { items.append(try value(depth: depth + 1)) } while take(",")
        guard take("]") else { throw fault("a comma or a closing bracket was expected") }
        return .array(items)
    }

    mutating func skip(_ first: Unicode.Scalar, or second: Unicode.Scalar) -> Bool {
        guard position < bytes.count, bytes[position] == first.value || bytes[position] == second.value else {
            return false
        }
        position += 1
        return true
    }

    mutating func digits() throws(Invalid) {
        let start = position
        while position < bytes.count, bytes[position] >= 48, bytes[position] <= 57 { position += 1 }
        guard position > start else { throw fault("a value was expected") }
    }

    mutating func number() throws(Invalid) -> JSON {
        let start = position
        _ = skip("-", or: "-")
        if !skip("0", or: "0") { try digits() }
        if skip(".", or: ".") { try digits() }
        if skip("e", or: "E") {
            _ = skip("+", or: "-")
            try digits()
        }
        return wholeNumber(from: start).map { .int($0) }
            ?? .decimal(String(decoding: bytes[start..<position], as: UTF8.self))
    }

    /// It is `nil` for a number that has a fraction or an exponent, or is too big.
    func wholeNumber(from start: Int) -> Int64? {
        let isNegative = bytes[start] == UInt8(ascii: "-")
        var value: Int64 = 0
        for index in (isNegative ? start + 1 : start)..<position {
            let digit = Int64(bytes[index]) - 48
            guard (0...9).contains(digit), value.magnitude <= UInt64(Int64.max / 10) else { return nil }
            let next = (value &* 10).addingReportingOverflow(isNegative ? -digit : digit)
            guard !next.overflow else { return nil }
            value = next.partialValue
        }
        return value
    }

    mutating func restOfString() throws(Invalid) -> String {
        var unescaped: [UInt8] = []
        var plainFrom = position
        while position < bytes.count {
            let byte = bytes[position]
            if byte == UInt8(ascii: "\"") {
                let rest = bytes[plainFrom..<position]
                let whole = unescaped.isEmpty ? rest : (unescaped + rest)[...]
                guard let text = String(validating: whole, as: UTF8.self) else { throw fault("the text is not UTF-8") }
                position += 1
                return text
            }
            guard byte >= 0x20 else { throw fault("a string holds a raw control character") }
            position += 1
            if byte == UInt8(ascii: "\\") {
                unescaped += bytes[plainFrom..<position - 1]
                unescaped += String(try escape()).utf8
                plainFrom = position
            }
        }
        throw fault("a string is never closed")
    }

    mutating func escape() throws(Invalid) -> Unicode.Scalar {
        guard position < bytes.count else { throw fault("a string is never closed") }
        let letter = Unicode.Scalar(bytes[position])
        position += 1
        switch letter {
        case "\"", "\\", "/": return letter
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "b": return "\u{8}"
        case "f": return "\u{C}"
        case "u": return try codePoint()
        default: throw fault("a string holds an unknown escape")
        }
    }

    /// Half a surrogate pair, which a browser makes by cutting an emoji in two, reads as U+FFFD.
    mutating func codePoint() throws(Invalid) -> Unicode.Scalar {
        let first = try codeUnit()
        if (0xD800..<0xDC00).contains(first), bytes[position...].starts(with: "\\u".utf8) {
            let afterFirst = position
            position += 2
            let second = try codeUnit()
            if (0xDC00..<0xE000).contains(second) {
                return Unicode.Scalar(0x10000 + (first - 0xD800) << 10 + (second - 0xDC00)) ?? "\u{FFFD}"
            }
            position = afterFirst
        }
        return Unicode.Scalar(first) ?? "\u{FFFD}"
    }

    mutating func codeUnit() throws(Invalid) -> UInt32 {
        var unit: UInt32 = 0
        for _ in 0..<4 {
            guard position < bytes.count, let digit = Hex.value(of: bytes[position]) else {
                throw fault("\\u needs four hexadecimal digits")
            }
            unit = unit << 4 | UInt32(digit)
            position += 1
        }
        return unit
    }
}
