import CSodium
import Dispatch
import SwotCore
import SwotHTTP

/// Argon2id, on queues of its own so that hashing holds up no other request and takes bounded memory.
package final class Passwords: Service {
    // OWASP's recommended cost: two passes over 19 MiB.
    private static let passes: UInt64 = 2
    private static let memory = 19 << 20

    private let queues = [DispatchQueue(label: "swot.passwords"), DispatchQueue(label: "swot.passwords")]
    private let isReady = sodium_init() >= 0

    package init(for services: Services) {}

    func hash(_ password: String) async throws -> String {
        let hash = await offThread { () -> String? in
            var text = [CChar](repeating: 0, count: crypto_pwhash_strbytes())
            let length = UInt64(password.utf8.count)
            let algorithm = crypto_pwhash_alg_argon2id13()
            guard crypto_pwhash_str_alg(&text, password, length, Self.passes, Self.memory, algorithm) == 0 else {
                return nil
            }
            return String(decoding: text.prefix { $0 != 0 }.map { UInt8(bitPattern: $0) }, as: UTF8.self)
        }
        guard isReady, let hash else { throw Problem(503, .busy, "The server is short of memory. Try again soon.") }
        return hash
    }

    /// With no hash to match, the same work is done, so the time taken does not tell which usernames exist.
    func matches(_ password: String, hash: String?) async throws -> Bool {
        guard let hash else {
            _ = try await self.hash(password)
            return false
        }
        return await offThread { crypto_pwhash_str_verify(hash, password, UInt64(password.utf8.count)) == 0 }
    }

    private func offThread<Value: Sendable>(_ work: @escaping @Sendable () -> Value) async -> Value {
        await withCheckedContinuation { continuation in
            queues[Int.random(in: queues.indices)].async { continuation.resume(returning: work()) }
        }
    }
}

extension Services {
    package var passwords: Passwords { service() }
}
