import SwotRules

public struct Response: Sendable {
    public enum Body: Sendable {
        case bytes([UInt8])
        case lasting(LastingBytes)
        case stream(EventStream)
    }

    public var status: Int
    public var headers: [(name: String, value: String)]
    public var body: Body
    /// Sent in place of the body.
    public var file: OpenFile?

    public init(status: Int = 200, headers: [(name: String, value: String)] = [], body: Body = .bytes([])) {
        self.status = status
        self.headers = headers
        self.body = body
    }

    /// API replies are private, so nothing may cache them.
    public init(json bytes: [UInt8], status: Int = 200, type: String = "application/json") {
        self.init(
            status: status, headers: [("Content-Type", type), ("Cache-Control", "no-store")], body: .bytes(bytes))
    }

    public init(_ stream: EventStream) {
        let headers = [
            ("Content-Type", "text/event-stream"), ("Cache-Control", "no-store"), ("X-Accel-Buffering", "no"),
        ]
        self.init(headers: headers, body: .stream(stream))
    }
}

/// Bytes that live as long as the program, and so are sent without a copy.
public struct LastingBytes: @unchecked Sendable {
    public let buffer: UnsafeRawBufferPointer

    public init(_ buffer: UnsafeRawBufferPointer) { self.buffer = buffer }
}
