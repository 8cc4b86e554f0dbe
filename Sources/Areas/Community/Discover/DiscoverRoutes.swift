import AccountsArea
import SwotCore
import SwotStore

extension API {
    private static let cityMeaning = "The city, in any case and with or without accents. The default is your own."

    static var discovery: [Endpoint] {
        [
            Endpoint("GET", "discover", "List a city's coming public events, those for your interests first") {
                call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    try db.discoverMeetups(in: db.city(asked: call.request, by: me), for: me, page: page)
                }
            }.paged.asking("city", cityMeaning + " An empty one gives the events that have no city."),

            Endpoint("GET", "discover/groups", "List a city's public groups, the biggest first") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    let key = Keywords.key(of: try db.city(asked: call.request, by: me))
                    return try db.groupPage(where: "city_key = \(key) AND is_public = 1", for: me, page: page)
                }
            }.paged.asking("city", cityMeaning),

            Endpoint("GET", "discover/cities", "List the cities with the most public events coming") { call, learner in
                try await call.read(as: learner) { Page(all: try $0.busyCities(for: $1)) }
            },
        ]
    }
}
