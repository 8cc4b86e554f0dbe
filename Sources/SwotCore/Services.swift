import SwotStore
import Synchronization

/// Something that a feature keeps in memory, once for each server.
package protocol Service: AnyObject, Sendable {
    init(for services: Services)
}

/// What routes and jobs work with.
package struct Services: Sendable {
    private final class Made: Sendable {
        let all = Mutex<[ObjectIdentifier: any Service]>([:])
    }

    package let store: Store
    package let clock: Clock
    package let limits: RateLimits
    package let live: Live
    package let database: Database
    package let upkeep: Upkeep
    package let connections: Connections
    package let traffic = Traffic()
    package let zones = Zones()
    let choreKinds: [Chore.Kind]
    private let made = Made()

    package init(
        store: Store, clock: Clock, limits: RateLimits, live: Live, database: Database, upkeep: Upkeep,
        connections: Connections, choreKinds: [Chore.Kind]
    ) {
        self.store = store
        self.clock = clock
        self.limits = limits
        self.live = live
        self.database = database
        self.upkeep = upkeep
        self.connections = connections
        self.choreKinds = choreKinds
    }

    package var configuration: Configuration { connections.current }

    /// It is made when it is first asked for.
    package func service<Kind: Service>(_ kind: Kind.Type = Kind.self) -> Kind {
        made.all.withLock { made in
            if let known = made[ObjectIdentifier(kind)] as? Kind { return known }
            let new = Kind(for: self)
            made[ObjectIdentifier(kind)] = new
            return new
        }
    }
}
