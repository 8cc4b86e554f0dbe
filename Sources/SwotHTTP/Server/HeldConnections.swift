import Synchronization

/// Keeps count of the requests, handlers and streams that hold a connection, so that the server can stop cleanly.
final class HeldConnections: Sendable {
    private struct State {
        /// Those that began before the server was told to stop, until their replies have been sent.
        var requests = 0
        var handlers = 0
        var streams: [ObjectIdentifier: EventStream] = [:]
        var isClosing = false
        var isClosed = false
    }

    private let state = Mutex(State())

    /// Says no once the server is stopping.
    func beginRequest() -> Bool {
        state.withLock { state in
            if !state.isClosing { state.requests += 1 }
            return !state.isClosing
        }
    }

    func endRequest() { state.withLock { $0.requests -= 1 } }

    /// Says no once the server has given up waiting for requests.
    func beginHandler() -> Bool {
        state.withLock { state in
            if !state.isClosed { state.handlers += 1 }
            return !state.isClosed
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

    /// Ends every stream, and says whether the server can stop. Once it is out of patience, only handlers hold it up.
    func close(isPatient: Bool) -> Bool {
        let (streams, isDone) = state.withLock { state in
            state.isClosing = true
            state.isClosed = state.isClosed || !isPatient || state.requests == 0
            return (state.streams.values, state.isClosed && state.handlers == 0)
        }
        for stream in streams { stream.close() }
        return isDone
    }
}
