import SwotCore
import SwotHTTP
import SwotRules
import Synchronization

/// The secret of one visit to a provider. The browser keeps it in a cookie, and all else is derived from it, so a
/// visit can be finished only by the browser that began it.
struct Visit: Sendable {
    static let cookieName = "swot_visit"
    static let seconds = 30 * 60

    let secret: String

    var hash: String { Secret.hash(secret) }
    var state: String { Secret.hash("state " + secret) }
    var nonce: String { Secret.hash("nonce " + secret) }
    var verifier: String { Secret.hash("verifier " + secret) }
}

/// The calls to providers: the authorisation code flow, with PKCE (RFC 7636).
package final class ProviderExchange: Service {
    private let connections: Connections
    private let descriptions = Mutex<[String: (json: JSON, until: Instant)]>([:])

    package init(for services: Services) { connections = services.connections }

    private var configuration: Configuration { connections.current }

    /// Reads the provider's description and keys afresh, and offers it a made-up code to see if it knows this client.
    package func test(_ provider: Provider, at now: Instant) async throws {
        descriptions.withLock { $0[provider.issuer] = nil }
        let description = try await description(of: provider, at: now)
        _ = try await read(.init(address: Self.address("jwks_uri", in: description))).read("keys", as: [JSON].self)
        let trial = try tokenRequest(to: provider, description, code: "test", visit: Visit(secret: Secret.new()))
        let (status, body) = try await configuration.wire.fetch(trial)
        guard status != 401, (try? JSON(parsing: body).read("error")) != "invalid_client" else {
            throw Wire.Failure(description: "It does not accept this client ID and secret.")
        }
    }

    /// Where to send the browser. The provider may remember the last person there, so it is told not to assume.
    func address(of provider: Provider, for visit: Visit, isShared: Bool, at now: Instant) async throws -> String {
        try await explaining(provider) {
            let start = try await Self.address("authorization_endpoint", in: description(of: provider, at: now)).text
            let query = WebAddress.form([
                "response_type": "code", "scope": "openid email profile", "client_id": provider.clientID,
                "redirect_uri": configuration.link(to: provider.returnPath), "state": visit.state,
                "nonce": visit.nonce, "code_challenge": Secret.digest(Array(visit.verifier.utf8)).base64URL,
                "code_challenge_method": "S256",
            ])
            // `max_age` obliges it to give `auth_time`.
            let prompt = isShared ? "&prompt=login&max_age=0" : "&prompt=select_account"
            return start + (start.holds("?") ? "&" : "?") + query + prompt
        }
    }

    func identity(from provider: Provider, code: String, visit: Visit, at now: Instant) async throws -> Identity {
        try await explaining(provider) {
            let description = try await description(of: provider, at: now)
            let tokens = try await read(tokenRequest(to: provider, description, code: code, visit: visit))
            // Providers change their keys without warning, so they are read each time.
            let keys = try await read(.init(address: Self.address("jwks_uri", in: description)))
            return try Identity(
                token: tokens.read("id_token"), from: provider, keys: keys.read("keys"), nonce: visit.nonce, at: now)
        }
    }

    private func tokenRequest(to provider: Provider, _ description: JSON, code: String, visit: Visit) throws
        -> Wire.Request
    {
        var form = WebAddress.form([
            "grant_type": "authorization_code", "code": code, "code_verifier": visit.verifier,
            "redirect_uri": configuration.link(to: provider.returnPath),
        ])
        var headers = ["Content-Type: application/x-www-form-urlencoded"]
        let methods = try description.read("token_endpoint_auth_methods_supported", or: ["client_secret_basic"])
        if let secret = provider.clientSecret, methods.contains("client_secret_basic") {
            let pair = WebAddress.escaped(provider.clientID) + ":" + WebAddress.escaped(secret)
            headers.append("Authorization: Basic " + Array(pair.utf8).base64)
        } else {
            form += "&" + WebAddress.form(["client_id": provider.clientID])
            form += provider.clientSecret.map { "&" + WebAddress.form(["client_secret": $0]) } ?? ""
        }
        return .init(
            address: try Self.address("token_endpoint", in: description), headers: headers, body: Array(form.utf8))
    }

    private func description(of provider: Provider, at now: Instant) async throws -> JSON {
        if let known = descriptions.withLock({ $0[provider.issuer] }), known.until > now { return known.json }
        let root = provider.issuer.hasSuffix("/") ? provider.issuer : provider.issuer + "/"
        guard let address = WebAddress(root + ".well-known/openid-configuration") else { throw Problem.notFound }
        let json = try await read(.init(address: address))
        guard try json.read("issuer") == provider.issuer else {
            throw Wire.Failure(description: "It calls its issuer \(json["issuer"].text). Set exactly that.")
        }
        descriptions.withLock { $0[provider.issuer] = (json, now.adding(seconds: 3600)) }
        return json
    }

    private static func address(_ name: String, in description: JSON) throws -> WebAddress {
        guard let address = WebAddress(try description.read(name)), address.isPrivate else {
            throw Wire.Failure(description: "Its \(name) is no https address.")
        }
        return address
    }

    private func read(_ request: Wire.Request) async throws -> JSON {
        let (status, body) = try await configuration.wire.fetch(request)
        guard status == 200 else {
            let cause = (try? JSON(parsing: body)["error"].text.prefix(80)) ?? ""
            throw Wire.Failure(description: "\(request.address.text) answered \(status) \(cause)")
        }
        return try JSON(parsing: body)
    }

    /// The cause goes to the operator's log.
    private func explaining<Value>(_ provider: Provider, _ work: () async throws -> Value) async throws -> Value {
        do {
            return try await work()
        } catch {
            log("Signing in with \(provider.name) failed: \((error as? Invalid)?.message ?? String(describing: error))")
            throw Problem(409, .providerFailed, "Signing in with \(provider.name) did not work. Try again soon.")
        }
    }
}

extension Services {
    package var providers: ProviderExchange { service() }
}
