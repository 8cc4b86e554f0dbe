import SwotRules

/// A rule value that travels as a string, and so can be a member of a `Codable` body or reply.
public protocol TextualValue: Codable, CustomStringConvertible, JSONReadable {
    static var textSchema: Schema { get }
    /// Any valid text, from which the schema probe makes a value.
    static var example: String { get }
}

extension TextualValue {
    public init(from decoder: any Decoder) throws {
        try self.init(json: .string(String(from: decoder)))
    }

    public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension ID: TextualValue {
    public static var textSchema: Schema { .uuid }
    public static var example: String { "00000000-0000-4000-8000-000000000000" }
}

extension Instant: TextualValue {
    public static var textSchema: Schema { .time }
    public static var example: String { "2000-01-01T00:00:00Z" }
}
