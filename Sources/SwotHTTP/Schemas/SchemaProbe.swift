import SwotRules
import Synchronization

/// Finds the schema of a `Decodable` type by letting it decode, and noting what it asks for.
final class SchemaProbe: Decoder {
    private struct Unsupported: Error {}
    private static let known = Mutex<[ObjectIdentifier: Schema]>([:])

    let codingPath: [any CodingKey] = []
    let userInfo: [CodingUserInfoKey: Any] = [:]
    fileprivate var members: [(name: String, schema: Schema)] = []

    static func schema<Value: Decodable>(of type: Value.Type) -> Schema {
        if let schema = known.withLock({ $0[ObjectIdentifier(type)] }) { return schema }
        let schema = (try? sample(type).schema) ?? .undescribed(String(describing: type))
        known.withLock { $0[ObjectIdentifier(type)] = schema }
        return schema
    }

    fileprivate static func sample<Value: Decodable>(_ type: Value.Type) throws -> (value: Value, schema: Schema) {
        if let (value, schema) = try plainSample(type), let value = value as? Value { return (value, schema) }
        let probe = SchemaProbe()
        let value = try Value(from: probe)
        // `Page<StackSummary>` is named `PageOfStackSummary`.
        let name = String(describing: type).swapping("<", for: "Of").filter { $0.isLetter }
        return (value, .object(name, members: probe.members))
    }

    private static func plainSample(_ type: any Decodable.Type) throws -> (Any, Schema)? {
        switch type {
        case is String.Type: return ("", .string)
        case is Int.Type: return (0, .integer)
        case is Int64.Type: return (Int64(0), .integer)
        case is Bool.Type: return (false, .boolean)
        case is Sentence.Type: return (Sentence(key: ""), Sentence.schema)
        case let textual as any TextualValue.Type:
            return (try textual.init(json: .string(textual.example)), textual.textSchema)
        case let list as any ProbedList.Type: return (list.init(), .list(try list.itemSchema()))
        case let choice as any (CaseIterable & JSONWritable).Type: return try firstCase(of: choice)
        default: return nil
        }
    }

    private static func firstCase<Choice: CaseIterable & JSONWritable>(of type: Choice.Type) throws -> (Any, Schema)? {
        guard let first = type.allCases.first else { return nil }
        return (first, .oneOf(try type.allCases.map { try String(json: $0.json) }))
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(Members(probe: self))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw Unsupported() }
    func singleValueContainer() throws -> any SingleValueDecodingContainer { throw Unsupported() }

    private final class Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let probe: SchemaProbe
        let codingPath: [any CodingKey] = []
        let allKeys: [Key] = []
        /// Only an optional member asks whether it is `nil` before it is decoded.
        private var optionalName: String?

        init(probe: SchemaProbe) { self.probe = probe }

        func contains(_ key: Key) -> Bool { true }

        func decodeNil(forKey key: Key) -> Bool {
            optionalName = key.stringValue
            return false
        }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            let (value, schema) = try SchemaProbe.sample(type)
            probe.members.append((key.stringValue, optionalName == key.stringValue ? .optional(schema) : schema))
            return value
        }

        func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
            -> KeyedDecodingContainer<Nested>
        { throw Unsupported() }
        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer { throw Unsupported() }
        func superDecoder() -> any Decoder { probe }
        func superDecoder(forKey key: Key) -> any Decoder { probe }
    }
}

private protocol ProbedList {
    init()
    static func itemSchema() throws -> Schema
}

extension Array: ProbedList where Element: Decodable {
    fileprivate static func itemSchema() throws -> Schema { try SchemaProbe.sample(Element.self).schema }
}
