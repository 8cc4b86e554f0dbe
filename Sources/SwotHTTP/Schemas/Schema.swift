import SwotRules

/// The form of a JSON value, for the OpenAPI document, the web app's types and the checking of requests.
public indirect enum Schema: Sendable {
    case string, integer, boolean, uuid, time
    /// A file, which is no JSON at all.
    case bytes
    case oneOf([String])
    case list(Schema)
    /// A member that may be missing or `null`.
    case optional(Schema)
    case object(String, members: [(name: String, schema: Schema)])
    case anything
    case nothing
    /// A type whose form could not be worked out. No route may have one.
    case undescribed(String)

    public static func object(_ name: String, _ members: KeyValuePairs<String, Schema>) -> Schema {
        .object(name, members: members.map { ($0.key, $0.value) })
    }

    public static func names<Choice: CaseIterable & RawRepresentable<String>>(of type: Choice.Type) -> Schema {
        .oneOf(type.allCases.map(\.rawValue))
    }

    var isOptional: Bool {
        if case .optional = self { true } else { false }
    }

    /// Says which part of a value does not fit, and how.
    public func check(_ json: JSON, named name: String) throws(Invalid) {
        do throws(Invalid) {
            switch (self, json) {
            case (.optional, .null), (.anything, _), (.nothing, _), (.bytes, _), (.undescribed, _): break
            case (.optional(let schema), _): try schema.check(json, named: name)
            case (_, .null): throw Invalid(.missingField, "\(name) is missing.")
            case (.string, _): _ = try String(json: json)
            case (.integer, _): _ = try Int64(json: json)
            case (.boolean, _): _ = try Bool(json: json)
            case (.uuid, _): _ = try ID<Never>(json: json)
            case (.time, _): _ = try Instant(json: json)
            case (.oneOf(let names), .string(let text)) where names.contains(text): break
            case (.oneOf(let names), _): throw Invalid.expected("one of " + names.joined(separator: ", "))
            case (.list(let schema), .array(let items)):
                for (index, item) in items.enumerated() { try schema.check(item, named: "\(name), item \(index + 1),") }
            case (.list, _): throw Invalid.expected("a list")
            case (.object(_, let members), .object):
                let prefix = name.hasSuffix(",") ? name + " " : ""
                for member in members { try member.schema.check(json[member.name], named: "\(prefix)“\(member.name)”") }
            case (.object, _): throw Invalid.expected("an object")
            }
        } catch {
            throw error.cause == .wrongType ? Invalid(.badField, "\(name) \(error.words)") : error
        }
    }
}

/// A type that knows its schema. A `Decodable` one works it out.
public protocol Described {
    static var schema: Schema { get }
}

extension Described where Self: Decodable {
    public static var schema: Schema { SchemaProbe.schema(of: Self.self) }
}
