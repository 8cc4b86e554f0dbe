import CMicroHTTP
import Glibc
import Synchronization

/// A stream of server-sent events.
///
/// libmicrohttpd walks all of its suspended connections each time one resumes, so waiting streams would slow every
/// request. It therefore sends only the headers, and the stream then takes the socket over.
///
/// A client that has gone is noticed only when something is sent. Whoever holds the stream must call `beat()` now and then.
public final class EventStream: Sendable {
    private struct State {
        var socket: Int32?
        /// What was sent before the headers had gone.
        var early: [UInt8] = []
        var isClosed = false
        var endings: [@Sendable () -> Void] = []
    }

    /// A client this far behind is cut off. It will reconnect and catch up.
    private static let mostPending: Int32 = 64 << 10
    private let state = Mutex(State())

    public init() {}

    public func send(event: String, data: String) {
        let lines = data.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let bytes = Array(("event: \(event)\n" + lines.map { "data: \($0)\n" }.joined() + "\n").utf8)
        if !state.withLock({ Self.write(bytes, to: &$0) }) { close() }
    }

    public func beat() { send(event: "beat", data: "") }

    public func close() {
        let endings = state.withLock { state in
            if let socket = state.socket.take() {
                // The library closes its own copy only when it next has something to do.
                shutdown(socket, Int32(SHUT_RDWR))
                Glibc.close(socket)
            }
            state.isClosed = true
            return exchange(&state.endings, with: [])
        }
        for ending in endings { ending() }
    }

    /// Runs once the stream has ended, whichever side ended it.
    public func onEnd(_ action: @escaping @Sendable () -> Void) {
        let hasEnded = state.withLock { state in
            if !state.isClosed { state.endings.append(action) }
            return state.isClosed
        }
        if hasEnded { action() }
    }

    /// Never waits. Says whether the stream can go on.
    private static func write(_ bytes: [UInt8], to state: inout State) -> Bool {
        guard !state.isClosed else { return false }
        guard let socket = state.socket else {
            state.early += bytes
            return state.early.count <= mostPending
        }
        return Glibc.send(socket, bytes, bytes.count, Int32(MSG_DONTWAIT | MSG_NOSIGNAL)) == bytes.count
    }

    /// Holds a stream while the library still has its connection.
    private final class Handover {
        let stream: EventStream
        let socket: Int32
        var isDone = false

        init(_ stream: EventStream, socket: Int32) { (self.stream, self.socket) = (stream, socket) }

        deinit { if !isDone { stream.close() } }
    }

    /// The body is not chunked, so the library's part can end unseen. In turbo mode it shuts no socket down.
    func nativeResponse(on connection: OpaquePointer) -> OpaquePointer? {
        let read: MHD_ContentReaderCallback = { pointer, _, _, _ in
            guard let pointer else { return -1 }
            let handover = Unmanaged<Handover>.fromOpaque(pointer).takeUnretainedValue()
            handover.isDone = handover.stream.take(handover.socket)
            return -1
        }
        let free: MHD_ContentReaderFreeCallback = {
            if let pointer = $0 { Unmanaged<Handover>.fromOpaque(pointer).release() }
        }
        let handover = Unmanaged.passRetained(Handover(self, socket: swot_socket(connection)))
        guard let response = MHD_create_response_from_callback(.max, 1, read, handover.toOpaque(), free) else {
            handover.release()
            return nil
        }
        swot_send_unchunked(response)
        return response
    }

    private func take(_ socket: Int32) -> Bool {
        var (yes, room) = (Int32(1), Self.mostPending)
        let size = socklen_t(MemoryLayout<Int32>.size)
        setsockopt(socket, Int32(IPPROTO_TCP), TCP_NODELAY, &yes, size)
        setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &room, size)
        return state.withLock { state in
            guard !state.isClosed, case let own = fcntl(socket, F_DUPFD_CLOEXEC, 0), own >= 0 else { return false }
            state.socket = own
            return Self.write(exchange(&state.early, with: []), to: &state)
        }
    }
}
