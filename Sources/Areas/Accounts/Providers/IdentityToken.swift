import SwotCore
import SwotRules

/// Who a provider says has signed in, from an ID token that passed the checks of OpenID Connect Core, 3.1.3.7.
struct Identity: Sendable {
    /// Seconds by which the provider's clock may be behind.
    private static let leeway: Int64 = 60

    let subject: String
    let name: String
    /// An address that the provider has not verified is ignored.
    let verifiedEmail: String?
    /// When they last proved who they are, in seconds since 1970, if the provider says.
    private let authTime: Int64?

    init(token: String, from provider: Provider, keys: [JSON], nonce: String, at now: Instant) throws {
        func require(_ holds: Bool, _ fault: String) throws {
            if !holds { throw Wire.Failure(description: "The ID token \(fault).") }
        }
        let texts = token.pieces(between: ".")
        let parts = texts.compactMap { [UInt8](base64URL: $0) }
        try require(texts.count == 3 && parts.count == 3, "is malformed")
        let (header, claims) = (try JSON(parsing: parts[0]), try JSON(parsing: parts[1]))
        let (algorithm, signed) = (try header.read("alg", or: ""), Array((texts[0] + "." + texts[1]).utf8))
        try require(
            keys.contains { Self.key($0, for: algorithm)?.verifies(parts[2], of: signed) == true },
            "has no good RS256 or ES256 signature")
        try require(provider.isNamed(by: claims.read("iss")), "names another issuer")
        let audience: [String] = try (try? claims.read("aud")) ?? [claims.read("aud")]
        let party = try claims.read("azp", or: audience.count == 1 ? audience[0] : "")
        try require(audience.contains(provider.clientID) && party == provider.clientID, "is for another client")
        try require(claims.read("exp", as: Int64.self) > now.milliseconds / 1000 - Self.leeway, "has expired")
        try require(claims.read("nonce", or: "") == nonce, "belongs to another sign-in")
        subject = try claims.read("sub")
        try require((1...255).contains(subject.utf8.count), "has no subject")
        authTime = try? claims.read("auth_time", as: Int64.self)
        name = (try? SignUpRules.name.check(claims.read("name"))) ?? ""
        let isVerified = ["true", "\"true\""].contains(claims["email_verified"].text)
        verifiedEmail = isVerified ? try? SignUpRules.email(claims.read("email", as: String.self))?.lowercased() : nil
    }

    func wasAsked(since start: Instant) -> Bool { authTime ?? 0 >= start.milliseconds / 1000 - Self.leeway }

    private static func key(_ json: JSON, for algorithm: String) -> Key? {
        func text(_ name: String) -> String? { try? json.read(name, as: String.self) }
        func bytes(_ name: String) -> [UInt8] { text(name).flatMap { [UInt8](base64URL: $0) } ?? [] }
        guard text("use") ?? "sig" == "sig" else { return nil }
        switch (algorithm, text("kty")) {
        case ("RS256", "RSA"): return try? Key(modulus: bytes("n"), exponent: bytes("e"))
        case ("ES256", "EC"): return try? Key(point: [4] + bytes("x") + bytes("y"))
        default: return nil
        }
    }
}
