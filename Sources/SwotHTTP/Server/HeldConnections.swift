import Synchronization

/// Keeps count of the handlers and streams that hold a connection, so that the server can stop cleanly.
final class HeldConnections: Sendable {
    private struct State {
        var handlers = 0
        var streams: [ObjectIdentifier: EventStream] = [:]
        var isClosing = false
    }

    private let state = Mutex(State())

    /// Says no once the server is stopping.
    func beginHandler() -> Bool {
        state.withLock { state in
            if !state.isClosing { state.handlers += 1 }
            return !state.isClosing
        }
    }

    func endHandler() { state.withLock { $0.handlers -= 1 } }

    var streamCount: Int { state.withLock { $0.streams.count } }

    func add(_ stream: EventStream) {
        let isClosing = state.withLock { state in
            state.streams[ObjectIdentifier(stream)] = stream
            return state.isClosing
        }
        stream.onEnd { [weak stream] in
            if let stream { self.state.withLock { $0.streams[ObjectIdentifier(stream)] = nil } }
        }
        if isClosing { stream.close() }
    }

    /// Ends every stream, and says whether every handler has finished.
    func close() -> Bool {
        let (streams, handlers) = state.withLock { state in
            state.isClosing = true
            return (state.streams.values, state.handlers)
        }
        for stream in streams { stream.close() }
        return handlers == 0
    }
}
