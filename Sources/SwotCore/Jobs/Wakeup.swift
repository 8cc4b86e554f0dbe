/// Wakes a worker. Signals that come while it is busy count as one.
struct Wakeup: Sendable {
    let signals: AsyncStream<Void>
    private let sender: AsyncStream<Void>.Continuation

    init() { (signals, sender) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1)) }

    func signal() { sender.yield() }
}
