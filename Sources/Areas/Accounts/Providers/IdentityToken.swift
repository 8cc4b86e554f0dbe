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
        guard let claims = WebToken.claims(of: token, signedByOneOf: keys) else {
            throw Wire.Failure(description: "The ID token has no good RS256 or ES256 signature.")
        }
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
}
