import Dispatch
import Synchronization

/// Carries items from one thread to another in order, so that making them and taking them use a core each.
final class Conveyor<Item: Sendable> {
    private final class Outcome: Sendable {
        let failure = Mutex<(any Error)?>(nil)
    }

    private let queue = DispatchQueue(label: "swot.conveyor")
    private let outcome = Outcome()
    private let take: @Sendable (Item) throws -> Void
    private var load: [Item] = []

    init(take: @escaping @Sendable (Item) throws -> Void) { self.take = take }

    /// One load is taken while the next is gathered, so no more than two are ever in memory.
    func put(_ item: Item) throws {
        load.append(item)
        guard load.count == 250 else { return }
        try wait()
        send()
    }

    /// Returns when every item has been taken.
    func finish() throws {
        send()
        try wait()
    }

    private func send() {
        let items = exchange(&load, with: [])
        queue.async { [outcome, take] in
            do {
                try items.forEach(take)
            } catch {
                outcome.failure.withLock { $0 = $0 ?? error }
            }
        }
    }

    private func wait() throws {
        queue.sync {}
        if let failure = outcome.failure.withLock({ $0 }) { throw failure }
    }
}
