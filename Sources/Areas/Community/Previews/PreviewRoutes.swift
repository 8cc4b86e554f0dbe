import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// The code in an invitation's link.
package struct LinkedCode: Decodable, RequestBody {
    let code: String
}

extension RateLimits.Rule {
    fileprivate static let previews = Self(burst: 300, interval: 1, cause: "Many links were opened from here just now.")
    /// Apart from the limit on those who are signed in, so that a visitor's guesses stop nobody from joining.
    fileprivate static let visitorsCodes = Self(burst: 40, interval: 60, cause: "There have been too many wrong codes.")
}

extension API {
    static var previews: [Endpoint] {
        [
            .open("GET", "previews/meetups/:id", "Read what a visitor may know of a public event") { call in
                let id = try call.request.id(Meetup.self)
                try call.limits.take([(.previews, call.request.clientAddress)])
                return try await call.store.read { try $0.preview(ofMeetup: id, at: call.now) }
            },

            .open("GET", "previews/groups/:id", "Read what a visitor may know of a public group") { call in
                let id = try call.request.id(Group.self)
                try call.limits.take([(.previews, call.request.clientAddress)])
                return try await call.store.read { try $0.preview(ofGroup: id, at: call.now) }
            },

            .open("POST", "previews/friend-code", "See which adult's friend code this is", takes: LinkedCode.self) {
                call in
                try await call.previewing { try $0.preview(ofFriendCode: $1, at: call.now) }
            },
        ]
    }
}

extension Call<LinkedCode> {
    /// Looks a visitor's code up. Only those that show nothing count against the limit.
    package func previewing<Preview: Sendable>(_ find: @escaping @Sendable (Transaction, String) throws -> Preview)
        async throws -> Preview
    {
        let tries: [(RateLimits.Rule, String)] = [(.visitorsCodes, request.clientAddress)]
        try services.limits.take(tries)
        let found = try await services.store.read { try find($0, body.code) }
        services.limits.refund(tries)
        return found
    }
}
