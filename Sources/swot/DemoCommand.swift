import FoundationEssentials
import Glibc
import SwotCore
import SwotRules
import SwotServer
import SwotStore

/// Serves made-up people from a temporary folder. It reads no settings, so it cannot reach real data or send anything.
struct DemoCommand {
    private let listen: ListenAddress

    init(_ words: [String]) throws { listen = try ListenAddress(Arguments(words, options: ["--listen"])["--listen"]) }

    func run() async throws {
        umask(0o077)
        let signals = ServeCommand.stopSignals()
        let folder = try Self.temporaryFolder()
        defer { try? FileManager.default.removeItem(atPath: folder) }
        let upkeep = try Upkeep([:], dataFolder: folder)
        let filling = Task { try await Demo.server(on: .sqlite(path: folder + "/swot.sqlite"), upkeep: upkeep) }
        let stopping = Task {
            for await _ in signals { break }
            filling.cancel()
        }
        let server: Server
        do { server = try await filling.value } catch is CancellationError { return }
        let port = try server.start(host: listen.host, port: listen.port)
        print("Swot's demo is running at \(Welcome.address(host: listen.host, port: port))\n\n\(Self.logins)\n")
        if let address = Welcome.addressForPhones(host: listen.host, port: port) {
            print(try Welcome.lines(for: address))
        }
        print("Everyone in it is made up. Ctrl+C stops it, and deletes \(folder)")
        fflush(nil)
        await stopping.value
        await server.stop()
    }

    private static var logins: String {
        let rows =
            [["Username", "Password", "Who"]]
            + Demo.logins.map { [$0.username, Demo.password, "\($0.name) \($0.about)"] }
        return rows.map { row in
            "  " + row.dropLast().map { $0 + String(repeating: " ", count: max(1, 12 - $0.count)) }.joined() + row[2]
        }.joined(separator: "\n")
    }

    private static func temporaryFolder() throws -> String {
        let parent = FileManager.default.temporaryDirectory.path
        var template = Array("\(parent)/swot-demo-XXXXXX".utf8CString)
        guard mkdtemp(&template) != nil else {
            throw Invalid(.badFolder, "Cannot make a folder in “\(parent)”. Choose another with TMPDIR.")
        }
        return String(decoding: template.dropLast().map { UInt8(bitPattern: $0) }, as: UTF8.self)
    }
}
