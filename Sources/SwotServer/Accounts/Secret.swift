import CSodium
import SwotRules

/// Tokens that prove who is asking. Only their hashes are stored, so a copy of the database signs nobody in.
enum Secret {
    /// 256 random bits, in hexadecimal.
    static func new() -> String { hex((0..<32).map { _ in UInt8.random(in: .min ... .max) }) }

    static func hash(_ secret: String) -> String {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_hash_sha256(&digest, secret, UInt64(secret.utf8.count))
        return hex(digest)
    }

    private static func hex(_ bytes: [UInt8]) -> String {
        String(decoding: bytes.flatMap { [Hex.digit($0 >> 4), Hex.digit($0 & 15)] }, as: UTF8.self)
    }
}

extension ID {
    static func new() -> Self { Self { UInt64.random(in: .min ... .max) } }
}
