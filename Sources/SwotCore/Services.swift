import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore
import Synchronization

/// Something that a feature keeps in memory, once for each server.
protocol Service: AnyObject, Sendable {
    init(for services: Services)
}

/// What routes and jobs work with.
struct Services: Sendable {
    private final class Made: Sendable {
        let all = Mutex<[ObjectIdentifier: any Service]>([:])
    }

    let store: Store
    let clock: Clock
    let limits: RateLimits
    let live: Live
    let database: Database
    let upkeep: Upkeep
    let connections: Connections
    let traffic = Traffic()
    let zones = Zones()
    let choreKinds: [Chore.Kind]
    private let made = Made()

    init(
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

    var configuration: Configuration { connections.current }

    /// It is made when it is first asked for.
    func service<Kind: Service>(_ kind: Kind.Type = Kind.self) -> Kind {
        made.all.withLock { made in
            if let known = made[ObjectIdentifier(kind)] as? Kind { return known }
            let new = Kind(for: self)
            made[ObjectIdentifier(kind)] = new
            return new
        }
    }
}
