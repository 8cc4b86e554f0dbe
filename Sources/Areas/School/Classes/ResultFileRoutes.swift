import AccountsArea
import CommunityArea
import SwotCore
import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

extension API {
    static var resultFiles: [Endpoint] {
        let meaning = "`xlsx`, or `csv` for the first sheet alone."
        return [
            Endpoint("GET", "classes/:id/results/export", "Download a class's marks (tutor)") { call, learner in
                let id = try call.request.id(Group.self)
                try await call.services.catchUp(on: .tutor(learner))
                let (name, sheets) = try await call.store.read { db in
                    let classroom = try db.classroom(id, taughtBy: learner)
                    return (classroom.name, try ClassResults(db, of: classroom, at: call.now).sheets)
                }
                return try call.file(named: name, of: sheets)
            }.asking("format", meaning),

            Endpoint("GET", "assignments/:id/export", "Download each pupil's answers (tutor)") { call, learner in
                let id = try call.request.id(Assignment.self)
                try await call.services.catchUp(on: .tutor(learner))
                let (name, sheets) = try await call.store.read { db in
                    let assignment = try db.assignment(id, setBy: learner)
                    return (assignment.title, try db.sheets(of: assignment))
                }
                return try call.file(named: name, of: sheets)
            }.asking("format", meaning),
        ]
    }
}

extension Call {
    fileprivate func file(named name: String, of sheets: [Sheet]) throws -> FileReply {
        let format = request.query("format") ?? "xlsx"
        var reply =
            switch format {
            case "xlsx":
                FileReply(
                    type: WorkbookWriter.mediaType,
                    bytes: try WorkbookWriter.bytes(sheets.map { .init(name: $0.name, rows: $0.rows) }))
            case "csv":
                FileReply(type: "text/csv; charset=utf-8", bytes: CSV.bytes(sheets[0].rows.map { $0.map(\.words) }))
            default: throw Invalid(.badFormat, "“format” must be xlsx or csv.")
            }
        let file = WebAddress.escaped("\(name) marks.\(format)")
        reply.headers.append(
            ("Content-Disposition", "attachment; filename=\"marks.\(format)\"; filename*=UTF-8''\(file)"))
        return reply
    }
}
