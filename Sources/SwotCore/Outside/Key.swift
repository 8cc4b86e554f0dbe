import COpenSSL

/// A P-256 key in OpenSSL's keeping. cjose cannot give the bare shared secret that Web Push needs.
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

    package var privateBytes: [UInt8] { written { i2d_PrivateKey(handle, $0) } }
    package var point: [UInt8] { written { i2d_PUBKEY(handle, $0) }.suffix(65) }

    var privateNumber: [UInt8] {
        [UInt8](unsafeUninitializedCapacity: 32) { $1 = max(0, Int(swot_private_number(handle, $0.baseAddress))) }
    }

    package func sharedSecret(with other: Key) throws -> [UInt8] {
        let context = EVP_PKEY_CTX_new(handle, nil)
        defer { EVP_PKEY_CTX_free(context) }
        var (secret, count) = ([UInt8](repeating: 0, count: 32), 32)
        guard EVP_PKEY_derive_init(context) == 1, EVP_PKEY_derive_set_peer(context, other.handle) == 1,
            EVP_PKEY_derive(context, &secret, &count) == 1
        else { throw Failure() }
        return secret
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
