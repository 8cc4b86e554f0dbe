import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Setting {
    package static let inviteOnly = Setting(name: "invite_only")
    package static let minimumAge = Setting(name: "minimum_age")
}

struct SignUpLink: Codable {
    let id: ID<SignUpLink>
    let label: String
    let places: Int
    let used: Int
    let expiresAt: Instant
}

struct NewSignUpLink: Decodable, RequestBody {
    /// Who it is for, as a reminder for the operator.
    let label: String
    let places: Int
    let days: Int
}

extension Transaction {
    package func isInviteOnly() throws -> Bool { try setting(.inviteOnly) != nil }

    package func minimumAge() throws -> Int { try setting(.minimumAge).flatMap { Int($0) } ?? 0 }

    /// Lets someone sign themselves up, using a place on their link, or says why not.
    ///
    /// The accounts that a parent or a tutor makes do not come this way.
    func admit(born: Day, invitation: String?, at now: Instant) throws {
        let least = try minimumAge()
        guard AgeGroup(born: born, today: now.utcDay, fullAccountAge: least) != .child else {
            throw Problem(
                403, .tooYoung,
                "You must be \(least) to sign up here. Ask a parent or your tutor to make your account.")
        }
        guard try isInviteOnly() else { return }
        guard let hash = invitation.flatMap({ $0.isEmpty ? nil : Secret.hash($0) }) else {
            throw Problem(403, .inviteOnly, "You need an invitation to sign up here. Ask whoever runs this Swot.")
        }
        let place: SQL =
            "UPDATE sign_up_links SET used = used + 1 WHERE secret_hash = \(hash) AND used < places AND expires_at > \(now)"
        guard try changes(place) || setting(.operatorInvitation) == hash else {
            throw Problem(403, .usedInvitation, "This invitation is used up, or too old. Ask for a new one.")
        }
    }

    package func hasSignUpLink(at now: Instant) throws -> Bool { try !signUpLinks(at: now).isEmpty }

    func signUpLinks(at now: Instant) throws -> [SignUpLink] {
        try all(
            """
            SELECT id, label, places, used, expires_at FROM sign_up_links
            WHERE expires_at > \(now) AND used < places ORDER BY expires_at, id
            """
        ) {
            SignUpLink(
                id: try $0.next(), label: try $0.next(), places: try $0.next(), used: try $0.next(),
                expiresAt: try $0.next())
        }
    }

    func addSignUpLink(_ form: NewSignUpLink, label: String, secret: String, at now: Instant) throws {
        try run("DELETE FROM sign_up_links WHERE expires_at <= \(now) OR used >= places")
        try run(
            """
            INSERT INTO sign_up_links (id, secret_hash, label, places, expires_at)
            VALUES (\(ID<SignUpLink>.new()), \(Secret.hash(secret)), \(label), \(form.places),
                \(now.adding(seconds: form.days * 86_400)))
            """)
    }

    func endSignUpLink(_ id: ID<SignUpLink>) throws -> Bool {
        try changes("DELETE FROM sign_up_links WHERE id = \(id)")
    }
}
