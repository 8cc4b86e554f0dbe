import COpenSSL

/// A P-256 or RSA key in OpenSSL's keeping. Signatures are over SHA-256, in the form that JSON Web Tokens use.
package final class Key {
    package struct Failure: Error { package init() {} }

    /// The DER that comes before a P-256 point in a SubjectPublicKeyInfo (RFC 5480).
    private static let pointPrefix: [UInt8] = [
        0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02, 0x01, 0x06, 0x08, 0x2A, 0x86, 0x48,
        0xCE, 0x3D, 0x03, 0x01, 0x07, 0x03, 0x42, 0x00,
    ]

    private let handle: OpaquePointer

    private init(_ handle: OpaquePointer?) throws {
        ERR_clear_error()
        guard let handle else { throw Failure() }
        self.handle = handle
    }

    deinit { EVP_PKEY_free(handle) }

    package static func new() throws -> Key { try Key(swot_new_p256_key()) }

    package convenience init(privateBytes: [UInt8]) throws {
        try self.init(Self.read(privateBytes) { d2i_AutoPrivateKey(nil, $0, $1) })
    }

    /// A public key from an uncompressed point. OpenSSL refuses one that is not on the curve.
    package convenience init(point: [UInt8]) throws {
        guard point.count == 65, point[0] == 4 else { throw Failure() }
        try self.init(Self.read(Self.pointPrefix + point) { d2i_PUBKEY(nil, $0, $1) })
    }

    package convenience init(modulus: [UInt8], exponent: [UInt8]) throws {
        guard (256...1025).contains(modulus.count), exponent.count <= 8 else { throw Failure() }
        try self.init(Self.read(Self.pair(modulus, exponent)) { d2i_PublicKey(EVP_PKEY_RSA, nil, $0, $1) })
    }

    package var privateBytes: [UInt8] { written { i2d_PrivateKey(handle, $0) } }
    package var point: [UInt8] { written { i2d_PUBKEY(handle, $0) }.suffix(65) }

    package func sharedSecret(with other: Key) throws -> [UInt8] {
        let context = EVP_PKEY_CTX_new(handle, nil)
        defer { EVP_PKEY_CTX_free(context) }
        var (secret, count) = ([UInt8](repeating: 0, count: 32), 32)
        guard EVP_PKEY_derive_init(context) == 1, EVP_PKEY_derive_set_peer(context, other.handle) == 1,
            EVP_PKEY_derive(context, &secret, &count) == 1
        else { throw Failure() }
        return secret
    }

    /// ES256: two numbers of 32 bytes each.
    package func sign(_ message: [UInt8]) throws -> [UInt8] {
        let context = EVP_MD_CTX_new()
        defer { EVP_MD_CTX_free(context) }
        var (der, count) = ([UInt8](repeating: 0, count: 72), 72)
        guard EVP_DigestSignInit(context, nil, EVP_sha256(), nil, handle) == 1,
            EVP_DigestSign(context, &der, &count, message, message.count) == 1
        else { throw Failure() }
        let split = 4 + Int(der[3])
        return [der[4..<split], der[split + 2..<count]].flatMap { ([UInt8](repeating: 0, count: 32) + $0).suffix(32) }
    }

    /// ES256 or RS256, as the key is.
    package func verifies(_ signature: [UInt8], of message: [UInt8]) -> Bool {
        let isRSA = EVP_PKEY_get_base_id(handle) == EVP_PKEY_RSA
        guard isRSA || signature.count == 64 else { return false }
        let der = isRSA ? signature : Self.pair(Array(signature[..<32]), Array(signature[32...]))
        let context = EVP_MD_CTX_new()
        defer {
            EVP_MD_CTX_free(context)
            ERR_clear_error()
        }
        return EVP_DigestVerifyInit(context, nil, EVP_sha256(), nil, handle) == 1
            && EVP_DigestVerify(context, der, der.count, message, message.count) == 1
    }

    /// A DER sequence of two unsigned numbers.
    private static func pair(_ first: [UInt8], _ second: [UInt8]) -> [UInt8] {
        func tagged(_ tag: UInt8, _ bytes: [UInt8]) -> [UInt8] {
            let (high, low) = (UInt8(bytes.count >> 8), UInt8(bytes.count & 255))
            return [tag] + (high > 0 ? [0x82, high, low] : low > 127 ? [0x81, low] : [low]) + bytes
        }
        let numbers = [first, second].map { Array($0.drop { $0 == 0 }) }
        return tagged(0x30, numbers.flatMap { tagged(2, ($0.first ?? 128) > 127 ? [0] + $0 : $0) })
    }

    private static func read(
        _ der: [UInt8], with parse: (UnsafeMutablePointer<UnsafePointer<UInt8>?>, Int) -> OpaquePointer?
    ) -> OpaquePointer? {
        der.withUnsafeBufferPointer { buffer in
            var start = buffer.baseAddress
            return parse(&start, buffer.count)
        }
    }

    private func written(by write: (UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>) -> Int32) -> [UInt8] {
        var start: UnsafeMutablePointer<UInt8>?
        let count = write(&start)
        defer { CRYPTO_free(start, nil, 0) }
        return Array(UnsafeBufferPointer(start: start, count: max(0, Int(count))))
    }
}
