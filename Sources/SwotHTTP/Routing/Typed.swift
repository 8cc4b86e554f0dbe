import FoundationEssentials
import SwotRules

/// What a route takes. A `Decodable` type needs nothing more.
public protocol RequestBody: Described, Sendable {
    static var contentType: String { get }
    init(body: [UInt8]) throws
}

extension RequestBody {
    public static var contentType: String { "application/json" }
}

/// A file that is sent as the whole body.
public struct Upload: RequestBody {
    public static let schema = Schema.bytes
    public static let contentType = "application/octet-stream"

    public let bytes: [UInt8]

    public init(body: [UInt8]) { bytes = body }
}

/// What a route gives. A `Codable` type needs nothing more.
public protocol Reply: Described, Sendable {
    static var mediaType: String { get }
    func response() throws -> Response
}

extension Reply {
    public static var mediaType: String { "application/json" }
}

/// No body, or no reply beyond 204.
public struct Nothing: RequestBody, Reply {
    public static let schema = Schema.nothing

    public init() {}
    public init(body: [UInt8]) {}
    public func response() -> Response { Response(status: 204) }
}

extension Reply where Self: Encodable {
    public func response() throws -> Response {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.withoutEscapingSlashes]
        return Response(json: Array(try encoder.encode(self)))
    }
}

extension RequestBody where Self: Decodable {
    public init(body: [UInt8]) throws {
        // Checking against the schema first gives errors that name the field, and keeps the limit on nesting.
        let json = try JSON(received: body)
        try Self.schema.check(json, named: "The body")
        self = try ParsedBody(json).decode(Self.self)
    }
}
