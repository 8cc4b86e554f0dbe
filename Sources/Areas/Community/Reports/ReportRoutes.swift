import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct Ruling: Decodable, RequestBody {
    let outcome: SafetyReport.Outcome
}

extension RateLimits.Rule {
    fileprivate static let reports = Self(burst: 20, interval: 180, cause: "You have sent many reports just now.")
}

extension API {
    static var safetyReports: [Endpoint] {
        [
            Endpoint("POST", "reports", "Report a message, person, group, event or stack", takes: NewReport.self) {
                call, learner in
                try call.limits.take([(.reports, learner.id.description)])
                return try await call.change(as: learner) { try $0.file(call.body, by: $1) }
            },

            Endpoint("GET", "reports", "List the reports that await the operator, oldest first") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.reportPage(where: "outcome IS NULL", isForOperator: true, page: page)
                }
            }.paged,

            Endpoint(
                "POST", "reports/:id", "Remove what was reported, suspend its author, or dismiss", takes: Ruling.self
            ) {
                call, learner in
                let ended = try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    let report = try db.report(call.request.id(SafetyReport.self), where: "outcome IS NULL")
                    return try db.rule(call.body.outcome, on: report, by: learner.id, at: call.now)
                }
                call.services.disconnect(ended)
                return Nothing()
            },

            Endpoint("GET", "groups/:id/reports", "List the reports that await a group's leaders") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    try db.membership(of: me, in: id).requireLeading()
                    return try db.reportPage(where: db.awaiting(me, in: id), isForOperator: false, page: page)
                }
            }.paged,

            Endpoint("POST", "groups/:id/reports/:report", "Remove what was reported, or dismiss", takes: Ruling.self) {
                call, learner in
                try await call.change(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    try db.membership(of: me, in: id).requireLeading()
                    let report = try db.report(
                        call.request.id(SafetyReport.self, at: 1), where: db.awaiting(me, in: id))
                    try db.rule(call.body.outcome, on: report, in: id, by: me)
                }
            },

            Endpoint("GET", "reports/:id/picture", "Get the picture that was reported") { call, learner in
                try await call.read(as: learner) { db, me in
                    let id = try call.request.id(SafetyReport.self)
                    let jpeg = try db.picture(of: id, for: me)
                    return try FileReply(privateJPEG: jpeg, cacheControl: "no-store")
                }
            },
        ]
    }
}
