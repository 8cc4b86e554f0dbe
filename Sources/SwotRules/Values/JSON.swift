/// The one encoding that the rules share with the server and the browser.
///
/// Embedded Swift has no `Codable`, so rule values convert to and from this tree themselves.
public enum JSON: Sendable {
    case null
    case bool(Bool)
    case int(Int64)
    /// A number with a fraction or an exponent, or too big for `int`, kept as it was written.
    case decimal(String)
    case string(String)
    case array([JSON])
    /// Members keep their order, so the same value always gives the same bytes.
    case object([(key: String, value: JSON)])
    /// JSON that is already encoded, which is written out as it stands.
    case encoded(String)

    /// The member of an object with this name, or `null`.
    public subscript(key: String) -> JSON {
        guard case .object(let members) = self else { return .null }
        for member in members where member.key == key { return member.value }
        return .null
    }

    /// Whether the value is `null`, which is also what a missing member reads as.
    public var isNull: Bool {
        if case .null = self { true } else { false }
    }

    /// An object of the given members, leaving out those that are `null`.
    public static func fields(_ members: KeyValuePairs<String, JSON>) -> JSON {
        .object(members.filter { !$0.value.isNull })
    }

    /// This object with more members after its own.
    public func adding(_ more: JSON) -> JSON {
        guard case .object(let own) = self, case .object(let added) = more else { return self }
        return .object(own + added)
    }
}

extension JSON: ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    /// A string.
    public init(stringLiteral value: String) { self = .string(value) }
    /// An array.
    public init(arrayLiteral elements: JSON...) { self = .array(elements) }
    /// An object, in the order written.
    public init(dictionaryLiteral elements: (String, JSON)...) {
        self = .object(elements.map { (key: $0.0, value: $0.1) })
    }
}
