import SwotRules

/// An OpenID Connect provider that the operator has set up.
package struct Provider: Sendable {
    private static let google = "https://accounts.google.com"

    /// Its name in paths.
    package let id: String
    /// Its name on buttons.
    package let name: String
    package let issuer: String
    package let clientID: String
    package let clientSecret: String?

    /// There is one for `SWOT_OIDC_CLIENT_ID`, and one for each `SWOT_OIDC_NAME_CLIENT_ID`.
    static func all(in variables: [String: String]) throws -> [Provider] {
        let starts = variables.keys.filter { $0.hasPrefix("SWOT_OIDC_") }.compactMap { key in
            ["_CLIENT_ID", "_ISSUER"].first(where: key.hasSuffix).map { String(key.dropLast($0.count)) }
        }
        return try Set(starts).sorted().map { start in
            let id = start == "SWOT_OIDC" ? "oidc" : start.dropFirst("SWOT_OIDC_".count).lowercased()
            guard let issuer = variables[start + "_ISSUER"] ?? (id == "google" ? google : nil),
                let address = WebAddress(issuer), address.isPrivate, let clientID = variables[start + "_CLIENT_ID"]
            else { throw Invalid.setting("A sign-in provider needs \(start)_CLIENT_ID and an https \(start)_ISSUER.") }
            return Provider(
                id: id, name: variables[start + "_NAME"] ?? (issuer == google ? "Google" : address.host),
                issuer: issuer, clientID: clientID, clientSecret: variables[start + "_CLIENT_SECRET"])
        }
    }

    /// Each provider has its own, so that a code from one is never taken to another.
    package var returnPath: String { "/sign-in/with/" + id }

    /// Google's tokens may leave out the scheme.
    package func isNamed(by claim: String) -> Bool {
        claim == issuer || issuer == Self.google && "https://" + claim == issuer
    }
}
