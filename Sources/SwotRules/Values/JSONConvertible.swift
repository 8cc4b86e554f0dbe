/// A value that can be written as JSON.
public protocol JSONWritable {
    /// The value as JSON.
    var json: JSON { get }
}

/// A value that can be read from JSON.
public protocol JSONReadable {
    /// Reads the value, or says what is wrong with it.
    init(json: JSON) throws(Invalid)
}

/// A value that makes the trip to JSON and back.
public typealias JSONConvertible = JSONReadable & JSONWritable

extension Invalid {
    /// A value of the wrong kind. `JSON.read` puts the member's name in front.
    @inline(never) public static func expected(_ kind: String) -> Invalid { Invalid(.wrongType, "must be \(kind).") }

    @inline(never) static func expected(oneOf names: [String]) -> Invalid {
        expected("one of " + names.joined(separator: ", "))
    }

    @inline(never) static func missing(_ key: String) -> Invalid { Invalid(.missingField, "“\(key)” is missing.") }
}

extension JSON {
    /// Reads the member with this name. An optional type allows it to be missing.
    @inline(never)
    public func read<Value: JSONReadable>(_ key: String, as type: Value.Type = Value.self) throws(Invalid) -> Value {
        let member = try member(key)
        do {
            return try Value(json: member)
        } catch {
            throw member.refusal(error, as: key)
        }
    }

    // These two are apart from `read`, which is compiled once for each type that is read.

    @inline(never) private func member(_ key: String) throws(Invalid) -> JSON {
        guard case .object = self else { throw Invalid(.notAnObject, "An object with “\(key)” was expected.") }
        return self[key]
    }

    @inline(never) private func refusal(_ error: Invalid, as key: String) -> Invalid {
        if isNull { return .missing(key) }
        return error.cause == .wrongType ? Invalid(.badField, "“\(key)” \(error.words)") : error
    }

    /// Reads the member with this name, or gives the fallback when it is missing.
    public func read<Value: JSONReadable>(_ key: String, or fallback: Value) throws(Invalid) -> Value {
        try read(key, as: Value?.self) ?? fallback
    }

    /// Reads a whole number that must lie in a range.
    public func read(_ key: String, in range: ClosedRange<Int>, or fallback: Int? = nil) throws(Invalid) -> Int {
        if let fallback, self[key].isNull { return fallback }
        return try read(key, as: Int.self).within(range, as: key)
    }
}

extension Int {
    /// The number, or a refusal that names the member which it came from.
    @inline(never) func within(_ range: ClosedRange<Int>, as key: String) throws(Invalid) -> Int {
        guard range.contains(self) else {
            throw Invalid(.outOfRange, "“\(key)” must be from \(range.lowerBound) to \(range.upperBound).")
        }
        return self
    }
}

extension JSON: JSONConvertible {
    /// The value itself.
    public init(json: JSON) { self = json }
    /// The value itself.
    public var json: JSON { self }
}

extension String: JSONConvertible {
    /// Reads a string. U+0000 is refused, since PostgreSQL cannot store it.
    public init(json: JSON) throws(Invalid) {
        guard case .string(var value) = json else { throw .expected("text") }
        guard !value.withUTF8({ $0.contains(0) }) else { throw .expected("text without a null character") }
        self = value
    }
    /// The string as JSON.
    public var json: JSON { .string(self) }
}

extension Bool: JSONConvertible {
    /// Reads `true` or `false`.
    public init(json: JSON) throws(Invalid) {
        guard case .bool(let value) = json else { throw .expected("true or false") }
        self = value
    }
    /// The value as JSON.
    public var json: JSON { .bool(self) }
}

extension Int64: JSONConvertible {
    /// Reads a whole number that JavaScript can hold exactly.
    public init(json: JSON) throws(Invalid) {
        guard case .int(let value) = json, value.magnitude < 1 << 53 else { throw .expected("a whole number") }
        self = value
    }
    /// The number as JSON.
    public var json: JSON { .int(self) }
}

extension Int: JSONConvertible {
    /// Reads a whole number of 32 bits, which is all that `Int` holds in WebAssembly.
    public init(json: JSON) throws(Invalid) {
        guard let value = Int32(exactly: try Int64(json: json)) else { throw .expected("a smaller number") }
        self = Int(value)
    }
    /// The number as JSON.
    public var json: JSON { .int(Int64(self)) }
}

extension UInt32: JSONWritable {
    /// The number as JSON.
    public var json: JSON { .int(Int64(self)) }
}

extension Optional: JSONReadable where Wrapped: JSONReadable {
    /// Reads `null` as `nil`.
    public init(json: JSON) throws(Invalid) {
        self = json.isNull ? nil : .some(try Wrapped(json: json))
    }
}

extension Optional: JSONWritable where Wrapped: JSONWritable {
    /// The value as JSON, or `null`.
    public var json: JSON { map { $0.json } ?? .null }
}

extension Array: JSONReadable where Element: JSONReadable {
    /// Reads each item of an array.
    public init(json: JSON) throws(Invalid) {
        guard case .array(let items) = json else { throw .expected("a list") }
        self = []
        reserveCapacity(items.count)
        for item in items { append(try Element(json: item)) }
    }
}

extension Array: JSONWritable where Element: JSONWritable {
    /// The items as a JSON array.
    public var json: JSON { .array(map { $0.json }) }
}

extension JSONReadable where Self: RawRepresentable & CaseIterable, RawValue == String {
    /// Reads a case by its name.
    public init(json: JSON) throws(Invalid) {
        guard case .string(let name) = json, let value = Self(rawValue: name) else {
            throw .expected(oneOf: Self.allCases.map { $0.rawValue })
        }
        self = value
    }
}

extension JSONWritable where Self: RawRepresentable, RawValue == String {
    /// The case's name.
    public var json: JSON { .string(rawValue) }
}
