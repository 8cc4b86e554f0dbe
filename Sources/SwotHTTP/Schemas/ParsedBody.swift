import SwotRules

/// Makes a `Decodable` value from JSON that has been parsed, and checked against the value's schema.
struct ParsedBody: Decoder, SingleValueDecodingContainer {
    private static let misfit = Invalid(.badField, "The body does not have the form that this address takes.")

    private let json: JSON

    init(_ json: JSON) { self.json = json }

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func decodeNil() -> Bool { json.isNull }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        let value: Any =
            switch type {
            case is String.Type: try String(json: json)
            case is Bool.Type: try Bool(json: json)
            case is Int64.Type: try Int64(json: json)
            case is Int.Type: Int(try Int64(json: json))
            case let list as any ParsedList.Type: try list.init(items: [JSON](json: json))
            default: try Value(from: self)
            }
        guard let value = value as? Value else { throw Self.misfit }
        return value
    }

    func singleValueContainer() -> any SingleValueDecodingContainer { self }
    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw Self.misfit }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(Members(json: json))
    }

    private struct Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let json: JSON
        let codingPath: [any CodingKey] = []
        let allKeys: [Key] = []

        func contains(_ key: Key) -> Bool { !decodeNil(forKey: key) }
        func decodeNil(forKey key: Key) -> Bool { json[key.stringValue].isNull }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            try ParsedBody(json[key.stringValue]).decode(type)
        }

        func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
            -> KeyedDecodingContainer<Nested>
        { throw misfit }
        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer { throw misfit }
        func superDecoder() throws -> any Decoder { throw misfit }
        func superDecoder(forKey key: Key) throws -> any Decoder { throw misfit }
    }
}

private protocol ParsedList {
    init(items: [JSON]) throws
}

extension Array: ParsedList where Element: Decodable {
    fileprivate init(items: [JSON]) throws { self = try items.map { try ParsedBody($0).decode(Element.self) } }
}
