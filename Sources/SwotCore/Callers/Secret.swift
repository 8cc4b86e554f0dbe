import CSodium
import SwotRules

/// Tokens that prove who is asking. Only their hashes are stored, so a copy of the database signs nobody in.
package enum Secret {
    /// 256 random bits, in hexadecimal.
    package static func new() -> String { Hex.text(of: (0..<32).map { _ in UInt8.random(in: .min ... .max) }) }

    package static func hash(_ secret: String) -> String { hash(Array(secret.utf8)) }

    package static func hash(_ bytes: [UInt8]) -> String { Hex.text(of: digest(bytes)) }

    package static func digest(_ bytes: [UInt8]) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_hash_sha256(&digest, bytes, UInt64(bytes.count))
        return digest
    }
}

extension ID {
    package static func new() -> Self { Self { UInt64.random(in: .min ... .max) } }
}

extension ID {
    /// The same id as another kind of thing's.
    package func cast<Other>(to type: Other.Type) throws -> ID<Other> { try ID<Other>(json: json) }
}
