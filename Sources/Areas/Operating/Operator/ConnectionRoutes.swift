import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// What the page can set. An empty value removes a setting. A secret is never sent back, and is kept if left out.
private struct ConnectionForm: Codable, RequestBody {
    let publicURL: String
    let smtpURL: String
    let smtpUsername: String
    var smtpPassword: String?
    let mailFrom: String
    let providerName: String
    let issuer: String
    let clientID: String
    var clientSecret: String?

    var variables: [String: String?] {
        let provider = Connections.provider
        let (hasMail, hasProvider) = (!smtpURL.trimmed.isEmpty, !(issuer + clientID).trimmed.isEmpty)
        return [
            "SWOT_PUBLIC_URL": publicURL, "SWOT_SMTP_URL": smtpURL, "SWOT_SMTP_USERNAME": smtpUsername,
            "SWOT_SMTP_PASSWORD": hasMail ? smtpPassword : "", "SWOT_MAIL_FROM": mailFrom,
            provider + "_NAME": providerName,
            provider + "_ISSUER": issuer, provider + "_CLIENT_ID": clientID,
            provider + "_CLIENT_SECRET": hasProvider ? clientSecret : "",
        ]
    }
}

private struct ShownConnections: Codable, Reply {
    struct ShownProvider: Codable {
        let id: String
        let name: String
        let issuer: String
    }

    let saved: ConnectionForm
    /// These two were set when the server was started, so the page cannot change them.
    let givenPublicURL: String?
    let givenMailServer: String?
    let sendsMail: Bool
    /// Every provider that is in force.
    let providers: [ShownProvider]

    init(_ variables: [String: String], _ connections: Connections) {
        func value(_ name: String) -> String { variables[name] ?? "" }
        let provider = Connections.provider
        saved = ConnectionForm(
            publicURL: value("SWOT_PUBLIC_URL"), smtpURL: value("SWOT_SMTP_URL"),
            smtpUsername: value("SWOT_SMTP_USERNAME"),
            mailFrom: value("SWOT_MAIL_FROM"), providerName: value(provider + "_NAME"),
            issuer: value(provider + "_ISSUER"),
            clientID: value(provider + "_CLIENT_ID"))
        (givenPublicURL, givenMailServer) = (connections.given.publicURL, connections.given.mail?.host)
        sendsMail = connections.current.mail != nil
        providers = connections.current.providers.map { .init(id: $0.id, name: $0.name, issuer: $0.issuer) }
    }
}

private struct TrialLetter: Decodable, RequestBody {
    let to: String
}

extension API {
    static var connections: [Endpoint] {
        [
            Endpoint("GET", "operator/connections", "Read the settings for mail and sign-in (operator)") {
                call, learner in
                try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return ShownConnections(try db.savedConnections(), call.connections)
                }
            },

            Endpoint("PUT", "operator/connections", "Change them (operator)", takes: ConnectionForm.self) {
                call, learner in
                let saved = try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    for case (let name, let value?) in call.body.variables {
                        let text = try TextLimit("A setting", longest: 1000, isOptional: true).check(value)
                        try db.set(Setting(name: name), to: text.isEmpty ? nil : text)
                    }
                    let saved = try db.savedConnections()
                    do { _ = try call.connections.combined(with: saved) } catch let cause as Invalid {
                        throw cause.inPageWords
                    }
                    return saved
                }
                try await call.connections.reload(from: call.store)
                return ShownConnections(saved, call.connections)
            },

            Endpoint("POST", "operator/mail-test", "Send a test email now (operator)", takes: TrialLetter.self) {
                call, learner in
                try await call.store.read { try $0.require(.operator, of: learner) }
                guard let server = call.configuration.mail else {
                    throw Problem(409, .noMail, "Mail is not set up yet.")
                }
                guard let recipient = try SignUpRules.email(call.body.to) else {
                    throw Invalid(.badEmail, "Give an address to send it to.")
                }
                let letter = Letter(
                    id: ID<Letter>.new().description, recipient: recipient, subject: "A test from Swot",
                    text: "Mail from \(call.configuration.link(to: ScreenLink(.today))) works.\n", date: call.now)
                try await trying(server.host) { try await call.configuration.wire.mail(letter, server) }
                try await call.store.write { try $0.set(.mailFailure, to: nil) }
                return Nothing()
            },

            Endpoint("POST", "operator/providers/:provider/test", "Check a sign-in provider (operator)") {
                call, learner in
                try await call.store.read { try $0.require(.operator, of: learner) }
                let id = try call.request.parameter(0)
                guard let provider = call.configuration.providers.first(where: { $0.id == id }) else {
                    throw Problem.notFound
                }
                try await trying(provider.name) { try await call.providers.test(provider, at: call.now) }
                return Nothing()
            },
        ]
    }

    private static func trying(_ name: String, _ work: () async throws -> Void) async throws {
        do {
            try await work()
        } catch {
            throw Problem(409, .testFailed, "\(name) did not work: \(Sentence(causeOf: error))")
        }
    }
}

extension Invalid {
    /// The same cause, with the names of the page's fields in place of those of flags and variables.
    fileprivate var inPageWords: Invalid {
        let names = [
            ("SWOT_SMTP_USERNAME and SWOT_SMTP_PASSWORD", "the username and password below it"),
            ("--mail-from", "a sender"), ("--public-url", "the public address"), ("SMTP URL", "mail server"),
            ("public URL", "public address"), (Connections.provider + "_CLIENT_ID", "a client ID"),
            (Connections.provider + "_ISSUER", "issuer"),
        ]
        return Invalid(cause, "\(names.reduce(message) { $0.swapping($1.0, for: $1.1) })")
    }
}
