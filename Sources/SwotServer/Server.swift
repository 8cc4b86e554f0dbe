import SwotHTTP
import SwotRules
import SwotStore
import Synchronization

/// Swot's server: the API and the web app over one database.
public final class Server: Sendable {
    public static let version = "0.1.0"

    let services: Services
    let http: HTTPServer
    private let heartbeat: Task<Void, Never>
    private let courier = Mutex<Task<Void, Never>?>(nil)
    private let bell: AsyncStream<Void>

    /// Opens the database and brings it up to date.
    public init(
        database: Database, hasRateLimits: Bool = true, clock: Clock = .system,
        configuration: Configuration = Configuration()
    ) async throws {
        let live = Live()
        let (bell, ringer) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let store = try await Store(database, migrations: migrations) { note in
            if let news = note as? News { live.tell(news.account, about: news.topic) }
            if note is DeliveryQueued { ringer.yield() }
        }
        try await store.write { db in
            try db.overwriteWhatIsDeleted()
            if configuration.pushHosts != nil { try db.makePushKey() }
        }
        let services = Services(
            store: store, clock: clock, limits: RateLimits(isOn: hasRateLimits, clock: clock), live: live,
            database: database, configuration: configuration, providers: ProviderExchange(configuration))
        self.bell = bell
        self.services = services
        try await services.addShippedCourses()
        let web = WebApp()
        let router = Router(API.all.map { $0.bound(to: services) }, fallback: web.respond(to:), explain: Self.explain)
        http = HTTPServer(router: router)
        ringer.yield()
        heartbeat = Task {
            while (try? await Task.sleep(for: Live.beatInterval)) != nil {
                services.live.beat()
                ringer.yield()
            }
        }
    }

    /// Starts listening and delivering, and gives the port.
    public func start(host: String, port: Int) throws -> Int {
        let port = try http.start(host: host, port: port)
        courier.withLock { [services, bell] in $0 = Task { await Courier(services: services).work(whenever: bell) } }
        return port
    }

    public func stop() async {
        heartbeat.cancel()
        let courier = courier.withLock { $0 }
        courier?.cancel()
        await http.stop()
        await courier?.value
    }

    /// The secret of a fresh single-use link that makes the operator's account, unless there is an operator already.
    public func operatorInvitation() async throws -> String? {
        try await services.store.write { try $0.inviteOperator() }
    }

    /// The routes as TypeScript declarations.
    public static var typeScript: String { TypeScript.declarations(of: API.all.map(\.route)) }

    /// The cause goes to the operator's log. The learner is told only what to do.
    private static func explain(_ error: any Error, _ request: Request) -> Problem {
        log("\(request.method) \(request.path.debugDescription) failed: \(error)")
        guard error is StoreError else { return Problem(500, "serverFault", "Something went wrong on the server.") }
        return Problem(503, "storeUnavailable", "The server cannot use its database just now. Try again soon.")
    }
}

/// What routes work with.
struct Services: Sendable {
    let store: Store
    let clock: Clock
    let limits: RateLimits
    let live: Live
    let database: Database
    let configuration: Configuration
    let providers: ProviderExchange
    let zones = Zones()
    let passwords = Passwords()
    let signIns = RecentSignIns()
}
