import CMicroHTTP
import Synchronization

/// A stream of server-sent events.
///
/// A waiting stream's connection is suspended, so a client that has gone is noticed only when something is sent.
/// Whoever holds the stream must call `beat()` now and then.
public final class EventStream: Sendable {
    private struct State {
        var pending: [UInt8] = []
        var connection: UInt = 0
        var isSuspended = false
        var isClosed = false
        var endings: [@Sendable () -> Void] = []
    }

    /// A client this far behind is cut off. It will reconnect and catch up.
    private static let mostPending = 64 << 10
    private let state = Mutex(State())

    public init() {}

    public func send(event: String, data: String) {
        let lines = data.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        write("event: \(event)\n" + lines.map { "data: \($0)\n" }.joined() + "\n")
    }

    public func beat() { send(event: "beat", data: "") }

    public func close() {
        state.withLock {
            $0.isClosed = true
            Self.wake(&$0)
        }
    }

    /// Runs once the connection has gone, whichever side ended it.
    public func onEnd(_ action: @escaping @Sendable () -> Void) { state.withLock { $0.endings.append(action) } }

    private func write(_ text: String) {
        state.withLock {
            guard !$0.isClosed else { return }
            $0.pending += text.utf8
            $0.isClosed = $0.pending.count > Self.mostPending
            Self.wake(&$0)
        }
    }

    private static func wake(_ state: inout State) {
        guard state.isSuspended else { return }
        state.isSuspended = false
        MHD_resume_connection(OpaquePointer(bitPattern: state.connection))
    }

    func nativeResponse(on connection: OpaquePointer) -> OpaquePointer? {
        let address = UInt(bitPattern: connection)
        state.withLock { $0.connection = address }
        let read: MHD_ContentReaderCallback = { stream, _, buffer, room in
            guard let stream else { return -1 }
            let space = UnsafeMutableRawBufferPointer(start: buffer, count: room)
            return Unmanaged<EventStream>.fromOpaque(stream).takeUnretainedValue().read(into: space)
        }
        let free: MHD_ContentReaderFreeCallback = { stream in
            if let stream { Unmanaged<EventStream>.fromOpaque(stream).takeRetainedValue().end() }
        }
        return MHD_create_response_from_callback(.max, 512, read, Unmanaged.passRetained(self).toOpaque(), free)
    }

    /// Gives the number of bytes, 0 to wait, or -1 at the end.
    private func read(into space: UnsafeMutableRawBufferPointer) -> Int {
        let room = space.count
        let bytes: [UInt8]? = state.withLock { state in
            let bytes = Array(state.pending.prefix(room))
            state.pending.removeFirst(bytes.count)
            guard bytes.isEmpty else { return bytes }
            guard !state.isClosed else { return nil }
            state.isSuspended = true
            MHD_suspend_connection(OpaquePointer(bitPattern: state.connection))
            return []
        }
        space.copyBytes(from: bytes ?? [])
        return bytes?.count ?? -1
    }

    private func end() {
        let endings = state.withLock { state in
            (state.isClosed, state.isSuspended) = (true, false)
            return exchange(&state.endings, with: [])
        }
        for ending in endings { ending() }
    }
}
