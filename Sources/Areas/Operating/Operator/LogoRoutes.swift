import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension API {
    static var logo: [Endpoint] {
        [
            Endpoint.open("GET", "site/logo", "Get the operator's logo") { call in
                let side = call.request.query("side").flatMap { Int32($0) } ?? Logo.sides[0]
                guard let png = try await call.store.read({ try $0.logo(side: side) }) else { throw Problem.notFound }
                let lasts = call.request.query("v") == nil ? "no-cache" : "public, max-age=31536000, immutable"
                return FileReply(type: "image/png", bytes: png, cacheControl: lasts)
            }.asking("side", "192, the default, or 512.").asking(
                "v", "Anything. It gives each new logo a new address."),

            Endpoint("PUT", "site/logo", "Set the logo from a JPEG, PNG or WebP (operator)", takes: Upload.self) {
                call, learner in
                try await call.store.read { try $0.require(.operator, of: learner) }
                try call.limits.take([(.pictures, learner.id.description)])
                return try await call.setLogo(Logo(from: call.body.bytes), as: learner)
            }.taking(upTo: Portrait.mostBytes),

            Endpoint("DELETE", "site/logo", "Remove the logo (operator)") { call, learner in
                try await call.setLogo(nil, as: learner)
            },

            .open("GET", "site/manifest", "Get the installed app's manifest, with the operator's name and logo") {
                call in
                let manifest = try await call.store.read { try $0.manifest() }
                return FileReply(type: "application/manifest+json", bytes: manifest.bytes)
            },
        ]
    }
}

extension Call {
    fileprivate func setLogo(_ logo: Logo?, as learner: Learner) async throws -> Site {
        try await services.store.write { db in
            try db.require(.operator, of: learner)
            try db.setLogo(logo)
            return try db.site()
        }
    }
}
