import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// What is left out stays as it is.
private struct SiteChange: Decodable, RequestBody {
    let name: String?
    let fullAccountAge: Int?
    let isInviteOnly: Bool?
    let minimumAge: Int?
    let quotaMegabytes: Int?
}

private struct Invitation: Decodable, RequestBody {
    let secret: String
}

extension API {
    static var operating: [Endpoint] { [site, logo, accountList, serverStatus, connections, metrics].flatMap { $0 } }

    static var site: [Endpoint] {
        [
            .open("GET", "site", "Read who runs this server") { call in
                try await call.store.read { try $0.site() }
            },

            Endpoint("PUT", "site", "Change the server's settings (operator)", takes: SiteChange.self) {
                call, learner in
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    if let name = call.body.name {
                        try db.set(.siteName, to: TextLimit("The name", longest: 80, isOptional: true).check(name))
                    }
                    if let age = call.body.fullAccountAge {
                        guard (12...18).contains(age) else {
                            throw Invalid(.outOfRange, "The age must be from 12 to 18.")
                        }
                        try db.set(.fullAccountAge, to: String(age))
                    }
                    if let isInviteOnly = call.body.isInviteOnly {
                        try db.set(.inviteOnly, to: isInviteOnly ? "yes" : nil)
                        try db.set(.signUpChosen, to: "yes")
                    }
                    if let age = call.body.minimumAge {
                        guard (0...18).contains(age) else {
                            throw Invalid(.outOfRange, "The minimum age must be from 0 to 18.")
                        }
                        try db.set(.minimumAge, to: String(age))
                    }
                    if let quota = call.body.quotaMegabytes { try db.set(.quota, to: String(Quota.check(quota))) }
                    return try db.site()
                }
            },

            Endpoint(
                "POST", "operator", "Become the operator, with the secret that the first start printed",
                takes: Invitation.self
            ) { call, learner in
                try await call.store.write { try $0.makeOperator(learner, invitation: call.body.secret) }
                return Nothing()
            },
        ]
    }
}
