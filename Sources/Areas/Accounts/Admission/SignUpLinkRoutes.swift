import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct MadeSignUpLink: Codable, Reply {
    /// It is shown only now.
    let path: String
}

extension API {
    static var signUpLinks: [Endpoint] {
        [
            Endpoint("GET", "operator/sign-up-links", "List the invitations that still work (operator)") {
                call, learner in
                let links = try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.signUpLinks(at: call.now)
                }
                return Page(all: links)
            },

            Endpoint("POST", "operator/sign-up-links", "Make an invitation (operator)", takes: NewSignUpLink.self) {
                call, learner in
                let (form, secret) = (call.body, Secret.new())
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    let label = try TextLimit("Who it is for", longest: 80).check(form.label)
                    guard (1...100_000).contains(form.places), (1...365).contains(form.days) else {
                        throw Invalid(.outOfRange, "An invitation has 1 to 100,000 places, and lasts 1 to 365 days.")
                    }
                    try db.addSignUpLink(form, label: label, secret: secret, at: call.now)
                }
                return MadeSignUpLink(path: "/sign-up#" + secret)
            }.creating,

            Endpoint("DELETE", "operator/sign-up-links/:id", "End an invitation (operator)") { call, learner in
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    let id = try call.request.id(SignUpLink.self)
                    guard try db.endSignUpLink(id) else { throw Problem.notFound }
                }
                return Nothing()
            },
        ]
    }
}
