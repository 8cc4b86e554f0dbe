import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

private struct OwnGroup: Codable {
    let group: GroupView
    let alerts: GroupAlerts
}

extension API {
    static var groupAlerts: [Endpoint] {
        [
            Endpoint("GET", "groups", "List your groups, and those that you have asked or been invited to join") {
                call, learner in
                try await call.read(as: learner) { db, me in
                    let views = try db.groups(knownTo: me).compactMap { try db.view(of: $0, for: me) }.filter {
                        $0.kind == .group
                    }
                    return Page(
                        all: try views.sorted { ($0.name.searchKey, $0.id) < ($1.name.searchKey, $1.id) }
                            .map { OwnGroup(group: $0, alerts: try db.alerts(in: $0.id, for: me)) })
                }
            },

            Endpoint("GET", "groups/:id/alerts", "Count what awaits you in a group") { call, learner in
                try await call.read(as: learner) { db, me in
                    try db.alerts(in: db.membership(of: me, in: call.request.id(Group.self)).group.id, for: me)
                }
            },
        ]
    }
}
