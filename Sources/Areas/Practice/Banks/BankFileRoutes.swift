import AccountsArea
import SwotCore
import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

extension Request {
    /// The bank that a file is to update, if it is not to start one.
    fileprivate func bankToUpdate() throws -> ID<Bank>? {
        guard let text = query("bank"), !text.isEmpty else { return nil }
        guard let id = ID<Bank>(text) else { throw Problem.notFound }
        return id
    }
}

extension Endpoint {
    fileprivate var takingQuestions: Endpoint {
        taking(upTo: QuestionFile.mostBytes).asking("bank", "The bank to update.")
            .asking("shuffle", "`true` shuffles the options of every question in the file.")
            .asking("format", "`table`, `aiken`, `gift`, `moodle` or `qti`, to overrule what was detected.")
            .asking("encoding", "As iconv names it.").asking("separator", "What stands between a table's cells.")
            .asking(
                "tables",
                "A JSON list with any of `roles`, `headingRow`, `answers`, `countsFrom` and `leftOut` for each table."
            )
    }
}

extension API {
    static var bankFiles: [Endpoint] {
        [
            Endpoint("POST", "banks/preview", "See what importing a file of questions would do", takes: Upload.self) {
                call, learner in
                let (bank, source) = (try call.request.bankToUpdate(), try await BankImport(call, by: learner))
                let held = try await call.store.readAtLength { try source.held(in: bank, by: learner.id, $0) }
                let start = max(0, call.request.query("from").flatMap { Int($0) } ?? 0)
                return try await Lane.imports.run {
                    try BankPreview(
                        source.file, plan: source.plan(for: held.questions, ids: bank == nil ? [:] : held.pictures),
                        from: start,
                        only: call.request.query("only") ?? "")
                }
            }.takingQuestions.asking("from", "The `next` of the page before.").asking(
                "only", "`new`, `changed`, `same` or `noted`."),

            Endpoint("POST", "banks/import", "Import a file of questions", takes: Upload.self) {
                call, learner in
                let (bank, source) = (try call.request.bankToUpdate(), try await BankImport(call, by: learner))
                let file = source.file
                if let fault = file.faults.first, call.request.query("skipFaults") != "true" {
                    throw Invalid(.badQuestion, fault.words)
                }
                guard !file.entries.isEmpty else {
                    throw Invalid(
                        .noRows,
                        "There is no question here that can be used. \(file.faults.first?.words ?? file.warnings.last ?? "")"
                    )
                }
                let wish = BankSaver.Wish(
                    bank: bank, title: call.request.query("title") ?? "",
                    removesOthers: call.request.query("removeOthers") == "true")
                return try await BankSaver(source, wish, for: learner.id, in: call.store, at: call.now).save()
            }.creating.takingQuestions.asking("title", "The title of a new bank.")
                .asking(
                    "skipFaults", "`true` leaves out what cannot be used. Otherwise the first fault refuses the file."
                )
                .asking("removeOthers", "`true` deletes the bank's questions that are not in the file."),

            Endpoint("GET", "banks/:id/export", "Download a bank") { call, learner in
                let id = try call.request.id(Bank.self)
                let format = try JSON.fields(["format": call.request.query("format").json]).read(
                    "format", or: BankExport.Format.xlsx)
                try call.limits.take([(.questionFiles, "\(learner.id)")])
                let (questions, pictures) = try await call.store.read { db in
                    _ = try db.bank(id, ownedBy: learner.id)
                    var pictures: [String: BankPicture] = [:]
                    for name in try db.pictures(in: id) {
                        guard let bytes = try db.questionPicture(name)?.bytes else { continue }
                        var picture = try BankPicture(bytes)
                        picture.size = PictureHeader(bytes).map { ($0.width, $0.height) }
                        pictures[name] = picture
                    }
                    return (try db.writtenQuestions(in: id), pictures)
                }
                let bytes = try await Lane.exports.run {
                    try BankExport(questions.map { ("\($0.id)", $0.question) }, pictures: pictures).bytes(as: format)
                }
                var reply = FileReply(type: format.mediaType, bytes: bytes)
                reply.headers.append(("Content-Disposition", "attachment; filename=\"questions.\(format.ending)\""))
                return reply
            }.asking("format", "`xlsx` (the default), `gift` or `moodle`."),
        ]
    }
}
