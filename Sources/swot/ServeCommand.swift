@preconcurrency import Dispatch
import FoundationEssentials
import Glibc
import SwotRules
import SwotServer
import SwotStore

struct ServeCommand {
    private let arguments: Arguments
    private let host: String
    private let port: Int

    init(_ words: [String]) throws {
        arguments = try Arguments(words, options: ["--data", "--listen", "--database"], flags: ["--no-rate-limits"])
        let address = arguments["--listen"] ?? "127.0.0.1:8080"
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
        let server = try await Server(database: try database(), hasRateLimits: !arguments.has("--no-rate-limits"))
        let port = try server.start(host: host, port: port)
        let address = "http://\(host.contains(":") ? "[\(host)]" : host):\(port)"
        say("Swot is running at \(address)")
        if let secret = try await server.operatorInvitation() {
            say("To make the operator's account, open this link. It works once: \(address)/operator/start#\(secret)")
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
        if let url = arguments["--database"] {
            guard url.hasPrefix("postgres://") || url.hasPrefix("postgresql://") else {
                throw UsageError("--database takes a URL such as postgresql://swot@localhost/swot.")
            }
            return .postgres(url: url)
        }
        let folder = arguments["--data"] ?? "data"
        guard (try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)) != nil
        else {
            throw Invalid("badFolder", "Cannot make the folder “\(folder)”. Choose another with --data.")
        }
        return .sqlite(path: folder + "/swot.sqlite")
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
