import CMicroHTTP
import Glibc
import Synchronization

/// One request and its response.
///
/// Only the network thread touches it, except that a handler's task sets `response` while the connection is suspended.
final class Exchange: @unchecked Sendable {
    /// A body is held before anyone knows who sent it, so all of them together have a limit too.
    private static let mostHeld = 128 << 20

    private static let busy = Problem(503, .busy, "The server is very busy. Try again in a moment.").response

    private let server: HTTPServer
    private let connection: OpaquePointer
    private var request: Request
    private let handler: Route.Handler
    private let bodyLimit: Int
    /// Whether it began before the server was told to stop.
    private let isInHand: Bool
    private var received = 0
    private var isCrowdedOut = false
    private var replyBytes = 0
    private var response: Response?

    /// libmicrohttpd calls this for the headers, for each piece of the body, at its end, and again after a resume.
    static let callback: MHD_AccessHandlerCallback = { server, connection, path, method, _, piece, pieceSize, state in
        guard let server, let connection, let path, let method, let pieceSize, let state else { return .NO }
        guard let known = state.pointee else {
            let request = Request(connection, method: String(cString: method), path: String(cString: path))
            let exchange = Exchange(Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue(), connection, request)
            state.pointee = Unmanaged.passRetained(exchange).toOpaque()
            return exchange.begin()
        }
        let exchange = Unmanaged<Exchange>.fromOpaque(known).takeUnretainedValue()
        guard pieceSize.pointee > 0 else { return exchange.finish() }
        defer { pieceSize.pointee = 0 }
        return exchange.take(UnsafeRawBufferPointer(start: piece, count: pieceSize.pointee))
    }

    private init(_ server: HTTPServer, _ connection: OpaquePointer, _ request: Request) {
        self.server = server
        self.connection = connection
        self.request = request
        isInHand = server.held.beginRequest()
        self.request.forwardedFor = server.proxies.client(of: request)
        (handler, bodyLimit) = server.router.match(&self.request)
    }

    deinit {
        server.heldBytes.subtract(request.body.count + replyBytes, ordering: .relaxed)
        if isInHand { server.held.endRequest() }
    }

    /// A refused body up to this size is read and dropped, since a client that is still sending would miss the reply.
    private var mostDrained: Int { 32 << 20 + 10 * bodyLimit }

    private func begin() -> MHD_Result {
        server.deadlines.wait(Deadlines.grace, on: connection)
        guard let declared = request.header("content-length").flatMap({ UInt64($0) }), declared > bodyLimit,
            declared > mostDrained || request.header("expect") != nil
        else { return .YES }
        return send(Problem.tooBig(limit: bodyLimit).response)
    }

    private func take(_ piece: UnsafeRawBufferPointer) -> MHD_Result {
        received += piece.count
        server.deadlines.received(bodyBytes: received, on: connection)
        if received <= bodyLimit, !isCrowdedOut {
            request.body.append(contentsOf: piece)
            let held = server.heldBytes.add(piece.count, ordering: .relaxed).newValue
            isCrowdedOut = held > Self.mostHeld && received > 64 << 10
        }
        if received > bodyLimit || isCrowdedOut {
            server.heldBytes.subtract(request.body.count, ordering: .relaxed)
            request.body = []
        }
        return received <= mostDrained ? .YES : .NO
    }

    private func finish() -> MHD_Result {
        if let response { return send(response) }
        server.deadlines.wait(nil, on: connection)
        guard received <= bodyLimit else { return send(Problem.tooBig(limit: bodyLimit).response) }
        guard !isCrowdedOut else { return send(Self.busy) }
        switch handler {
        case .immediate(let handle):
            return send(handle(request).compressed(for: request))
        case .waiting(let handle):
            guard isInHand, server.held.beginHandler() else {
                return send(Problem(503, .stopping, "The server is restarting. Try again in a moment.").response)
            }
            MHD_suspend_connection(connection)
            Task {
                response = await server.router.respond(to: request, with: handle)
                MHD_resume_connection(connection)
                server.held.endHandler()
            }
            return .YES
        }
    }

    private func send(_ response: Response) -> MHD_Result {
        // Streams leave room for requests.
        if case .stream(let stream) = response.body, server.held.streamCount >= server.sockets / 4 * 3 {
            stream.close()
            return send(Self.busy)
        }
        // A reply is held until its client has read it, however slowly.
        if case .bytes(let bytes) = response.body, bytes.count > 64 << 10 {
            self.response = nil
            guard server.heldBytes.load(ordering: .relaxed) <= Self.mostHeld else { return send(Self.busy) }
            replyBytes = bytes.count
            server.heldBytes.add(replyBytes, ordering: .relaxed)
        }
        guard let native = nativeResponse(for: response) else { return .NO }
        defer { MHD_destroy_response(native) }
        // libmicrohttpd refuses a header with a line break in it, so text cannot add headers of its own.
        for header in response.headers { MHD_add_response_header(native, header.name, header.value) }
        MHD_add_response_header(native, "X-Content-Type-Options", "nosniff")
        return MHD_queue_response(connection, UInt32(response.status), native)
    }

    private func nativeResponse(for response: Response) -> OpaquePointer? {
        if let file = response.file {
            // The library closes its copy of the descriptor when the file has been sent.
            guard case let copy = fcntl(file.descriptor, F_DUPFD_CLOEXEC, 0), copy >= 0 else { return nil }
            return MHD_create_response_from_fd64(UInt64(file.size), copy)
        }
        switch response.body {
        case .bytes(let bytes):
            return bytes.withUnsafeBytes {
                MHD_create_response_from_buffer(
                    $0.count, UnsafeMutableRawPointer(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
            }
        case .lasting(let bytes):
            let start = UnsafeMutableRawPointer(mutating: bytes.buffer.baseAddress)
            return MHD_create_response_from_buffer(bytes.buffer.count, start, .RESPMEM_PERSISTENT)
        case .stream(let stream):
            server.held.add(stream)
            return stream.nativeResponse(on: connection)
        }
    }
}

extension Request {
    fileprivate init(_ connection: OpaquePointer, method: String, path: String) {
        self.init(
            method: method, path: path, peer: Self.peer(of: connection),
            headers: Self.values(.HEADER_KIND, of: connection),
            queryItems: Self.values(.GET_ARGUMENT_KIND, of: connection))
    }

    private static func values(_ kind: MHD_ValueKind, of connection: OpaquePointer) -> [(name: String, value: String)] {
        var values: [(name: String, value: String)] = []
        let collect: MHD_KeyValueIterator = { values, kind, name, value in
            guard let values, let name else { return .YES }
            let text = String(cString: name)
            values.assumingMemoryBound(to: [(name: String, value: String)].self).pointee.append(
                (kind == .HEADER_KIND ? text.asciiLowercased : text, value.map { String(cString: $0) } ?? ""))
            return .YES
        }
        withUnsafeMutablePointer(to: &values) { _ = MHD_get_connection_values(connection, kind, collect, $0) }
        return values
    }

    private static func peer(of connection: OpaquePointer) -> String {
        guard let address = swot_client_address(connection) else { return "" }
        if address.pointee.sa_family == sa_family_t(AF_INET) {
            let bits = UInt32(bigEndian: UnsafeRawPointer(address).load(as: sockaddr_in.self).sin_addr.s_addr)
            return bits == 0x7F00_0001
                ? "127.0.0.1" : "\(bits >> 24).\(bits >> 16 & 255).\(bits >> 8 & 255).\(bits & 255)"
        }
        var raw = UnsafeRawPointer(address).load(as: sockaddr_in6.self).sin6_addr
        var text = [CChar](repeating: 0, count: Int(INET6_ADDRSTRLEN))
        inet_ntop(AF_INET6, &raw, &text, socklen_t(text.count))
        return String(decoding: text.prefix { $0 != 0 }.map { UInt8(bitPattern: $0) }, as: UTF8.self)
    }
}

extension String {
    fileprivate var asciiLowercased: String {
        String(unsafeUninitializedCapacity: utf8.count) { text in
            for (index, byte) in utf8.enumerated() { text[index] = (65...90).contains(byte) ? byte + 32 : byte }
            return utf8.count
        }
    }
}
