import SwotHTTP
import SwotRules
import SwotStore
import Synchronization

/// Tells an account's open devices to sync now. A stream carries no data itself, so a missed message loses nothing.
package final class Live: Sendable {
    /// Shorter than the minute after which proxies usually drop a quiet connection.
    package static let beatInterval = Duration.seconds(25)
    package static let closing = "close"
    private static let mostPerAccount = 20

    private struct Listener {
        let stream: EventStream
        let tokenHash: String
    }

    private let listeners = Mutex<[ID<Account>: [Listener]]>([:])

    private let relay: Relay?

    /// The relay carries each message to the devices of the other servers.
    package init(relay: Relay?) { self.relay = relay }

    package func open(for learner: Learner) -> EventStream {
        let stream = EventStream()
        let identity = ObjectIdentifier(stream)
        stream.onEnd { self.remove(of: learner.id) { ObjectIdentifier($0.stream) == identity } }
        let oldest = listeners.withLock { listeners -> Listener? in
            listeners[learner.id, default: []].append(Listener(stream: stream, tokenHash: learner.tokenHash))
            return listeners[learner.id, default: []].count > Self.mostPerAccount
                ? listeners[learner.id]?.removeFirst() : nil
        }
        oldest?.stream.close()
        // Whatever changed while the device was not listening is fetched now.
        stream.send(event: "sync", data: "")
        return stream
    }

    package func announce(_ cursor: Cursor, to account: ID<Account>) { send("sync", data: cursor.text, to: account) }

    /// Says that something of this kind has changed and is worth fetching.
    package func tell(_ account: ID<Account>, about topic: Topic) { send("news", data: topic.rawValue, to: account) }

    /// Ends the streams of one sign-in.
    package func close(for learner: Learner) { send(Self.closing, data: learner.tokenHash, to: learner.id) }

    private func send(_ event: String, data: String, to account: ID<Account>) {
        relay?.send([event, account.description, data])
        deliver(event, data: data, to: account)
    }

    /// Reaches only the devices that are connected to this server.
    package func deliver(_ event: String, data: String, to account: ID<Account>) {
        if event == Self.closing {
            for listener in remove(of: account, where: { $0.tokenHash == data }) { listener.stream.close() }
        } else {
            for listener in listeners.withLock({ $0[account] ?? [] }) { listener.stream.send(event: event, data: data) }
        }
    }

    /// For when messages may have been missed. A device that connects again fetches everything that it shows.
    package func closeAll() {
        for listener in listeners.withLock({ exchange(&$0, with: [:]) }).values.joined() { listener.stream.close() }
    }

    package var streamCount: Int { listeners.withLock { $0.values.reduce(0) { $0 + $1.count } } }

    /// Goes a few at a time, since answers would wait behind ten thousand at once.
    package func beat() async {
        for (number, listener) in listeners.withLock({ Array($0.values.joined()) }).enumerated() {
            listener.stream.beat()
            if number % 50 == 49 { try? await Task.sleep(for: .milliseconds(10)) }
        }
    }

    @discardableResult
    private func remove(of account: ID<Account>, where isGone: (Listener) -> Bool) -> [Listener] {
        listeners.withLock { listeners in
            let all = listeners[account] ?? []
            let kept = all.filter { !isGone($0) }
            listeners[account] = kept.isEmpty ? nil : kept
            return all.filter(isGone)
        }
    }
}

/// An account's changes have been committed, up to this cursor.
package struct Synced: Sendable {
    package let account: ID<Account>
    package let cursor: Cursor
}
