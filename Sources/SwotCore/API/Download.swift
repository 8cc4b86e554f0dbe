import SwotFormats
import SwotHTTP
import SwotRules

extension FileReply {
    /// A download that is first written to disk. Running out of room there is the server's fault, not the caller's.
    package init(type: String, savedAs name: String, write: () async throws -> ScratchFile) async throws {
        do {
            let file = try await write()
            defer { withExtendedLifetime(file) {} }
            try self.init(type: type, path: file.path, savedAs: name)
        } catch let failure as Invalid where failure.cause == .noRoom {
            log("An export failed: \(failure.message)")
            throw Problem(503, .noRoom, "The server has no room to make this file. Tell whoever runs it.")
        }
    }
}
