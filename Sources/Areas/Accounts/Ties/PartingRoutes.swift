import SwotCore
import SwotRules
import SwotStore

extension API {
    static var partings: [Endpoint] {
        [
            Endpoint("GET", "partings", "List, without names, who has lately gone from your lists") { call, learner in
                let page = try PageRequest(call.request)
                let found = try await call.store.read {
                    try $0.partings(of: learner.id, page: page)
                }
                return Page(found.map { ($0, .init(number: $0.at.milliseconds, id: "\($0.id)")) }, for: page)
            }.paged
        ]
    }
}
