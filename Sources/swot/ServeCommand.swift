@preconcurrency import Dispatch
import FoundationEssentials
import Glibc
import SwotRules
import SwotServer
import SwotStore

struct ServeCommand {
    private static let options: Set = [
        "--data", "--listen", "--database", "--public-url", "--smtp-url", "--smtp-username", "--mail-from",
        "--push-hosts", "--oidc-issuer", "--oidc-client-id", "--oidc-name",
    ]

    private let arguments: Arguments
    private let setup: Setup
    private let host: String
    private let port: Int

    init(_ words: [String]) throws {
        arguments = try Arguments(words, options: Self.options, flags: ["--no-rate-limits"])
        setup = try Setup(arguments, options: Self.options)
        let address = setup.variables["SWOT_LISTEN"] ?? "127.0.0.1:8080"
        guard let colon = address.lastIndex(of: ":"), let port = UInt16(address[colon...].dropFirst()) else {
            throw UsageError("--listen takes HOST:PORT, such as 127.0.0.1:8080.")
        }
        let host = address[..<colon].filter { $0 != "[" && $0 != "]" }
        (self.host, self.port) = (host.isEmpty ? "0.0.0.0" : host, Int(port))
    }

    func run() async throws {
        // The data is about children, so only the user who runs Swot may read it.
        umask(0o077)
        let signals = Self.stopSignals()
        let configuration = try Configuration(setup.variables)
        let server = try await Server(
            database: try database(), hasRateLimits: !arguments.has("--no-rate-limits"), configuration: configuration)
        let port = try server.start(host: host, port: port)
        let address = "http://\(host.contains(":") ? "[\(host)]" : host):\(port)"
        let site = configuration.publicURL ?? address
        try await server.remember(address: site)
        say("Swot is running at \(address)")
        if let secret = try await server.operatorInvitation() {
            say("To make the operator's account, open this link. It works once: \(site)/operator/start#\(secret)")
        }
        for await _ in signals { break }
        await server.stop()
    }

    /// Unbuffered, since a program that starts Swot may be waiting for the line.
    private func say(_ line: String) {
        print(line)
        fflush(nil)
    }

    private func database() throws -> Database {
        let (database, folder) = (try setup.database(), setup.folder)
        guard case .sqlite = database else { return database }
        guard (try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)) != nil
        else {
            throw Invalid("badFolder", "Cannot make the folder “\(folder)”. Choose another with --data.")
        }
        return database
    }

    private static func stopSignals() -> AsyncStream<Void> {
        AsyncStream { continuation in
            let sources = [SIGINT, SIGTERM].map { number in
                signal(number, SIG_IGN)
                let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
                source.setEventHandler { continuation.yield() }
                source.resume()
                return source
            }
            continuation.onTermination = { _ in for source in sources { source.cancel() } }
        }
    }
}
