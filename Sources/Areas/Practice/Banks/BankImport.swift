import SwotCore
import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

/// A file of questions that has been read, and what it would do to a bank.
struct BankImport: Sendable {
    enum Change: String, CaseIterable, JSONWritable {
        case new, changed, same
    }

    struct Plan {
        var steps: [(change: Change, id: ID<BankQuestion>?, question: Question)] = []
        /// The bank's questions that are not in the file.
        var others: [ID<BankQuestion>] = []

        func count(_ change: Change) -> Int { steps.count { $0.change == change } }
    }

    let file: QuestionFile
    let pictures: [String: MediaFile]

    init(_ call: Call<Upload>, by learner: Learner) async throws {
        try call.limits.take([(.questionFiles, "\(learner.id)")])
        let said = ["format", "encoding", "separator"].map { ($0, call.request.query($0).json) }
        let tables = try JSON(parsing: call.request.query("tables") ?? "[]")
        let choices = try QuestionChoices(json: .object(said + [("tables", tables)]))
        (file, pictures) = try await Lane.imports.run {
            var file = try QuestionFile.read(call.body.bytes, choices: choices)
            if call.request.query("shuffle") == "true" { file.shuffleOptions() }
            return (file, file.pictures.mapValues { MediaFile(type: $0.type, bytes: $0.bytes) })
        }
    }

    /// What a bank has already, and the ids of those of the file's pictures that are stored.
    func held(in bank: ID<Bank>?, by account: ID<Account>, _ db: Transaction) throws -> (
        version: Int, questions: [BankQuestion], pictures: [String: String]
    ) {
        let ids = try pictures.compactMapValues { try db.pictureID(hash: $0.hash, of: account)?.description }
        guard let bank else { return (0, [], ids) }
        return (try db.bank(bank, ownedBy: account).version, try db.writtenQuestions(in: bank), ids)
    }

    /// `ids` holds the pictures that are stored already.
    func plan(for known: [BankQuestion], ids: [String: String]) throws -> Plan {
        let incoming = try file.entries.map { entry in
            (
                label: entry.label,
                question: ids.isEmpty ? entry.question : try entry.question.renamingPictures { ids[$0] ?? $0 }
            )
        }
        let paired = Reimport(incoming, into: known.map { ("\($0.id)", $0.label, $0.question) })
        var plan = Plan()
        for (match, question) in zip(paired.matches, paired.questions) {
            let before = match.map { known[$0] }
            plan.steps.append(
                (before == nil ? .new : before?.question == question ? .same : .changed, before?.id, question))
        }
        let matched = Set(paired.matches)
        plan.others = known.indices.filter { !matched.contains($0) }.map { known[$0].id }
        return plan
    }
}

extension RateLimits.Rule {
    static let questionFiles = Self(burst: 120, interval: 2, cause: "You have sent or fetched many files just now.")
}

/// What importing a file would do. It stores nothing.
struct BankPreview: Reply {
    /// A page also ends once its pictures pass `pictureBytes`.
    private static let page = (questions: 100, pictureBytes: 6 << 20)

    private static let column = Schema.object(
        "QuestionColumn",
        ["letter": .string, "heading": .string, "example": .string, "role": .names(of: ColumnRole.self)])
    private static let entry = Schema.object(
        "PreviewedQuestion",
        [
            "place": Sentence.schema, "change": .names(of: BankImport.Change.self), "notes": .list(Sentence.schema),
            "view": .anything,
        ])
    static let schema = Schema.object(
        "BankPreview",
        [
            "format": .string, "count": .integer, "new": .integer, "changed": .integer, "same": .integer,
            "others": .integer,
            "noted": .integer, "pictures": .integer, "warnings": .list(Sentence.schema),
            "faults": .list(
                .object("QuestionFault", ["place": Sentence.schema, "start": .string, "cause": Sentence.schema])),
            "tables": .list(
                .object(
                    "QuestionTable",
                    [
                        "name": .string, "headingRow": .integer, "columns": .list(column), "leftOut": .boolean,
                        "top": .list(.object("TopRow", ["row": .integer, "text": .string])),
                        "countsFrom": .optional(.integer),
                    ])),
            "separator": .optional(.string), "doubts": .list(.anything),
            "questions": .list(entry), "next": .optional(.integer),
        ])

    private let json: JSON

    /// `only` is a change, or "noted" for the questions with notes.
    init(_ file: QuestionFile, plan: BankImport.Plan, from start: Int, only: String) throws {
        let wanted = plan.steps.indices.filter {
            only.isEmpty || plan.steps[$0].change.rawValue == only || only == "noted" && !file.entries[$0].notes.isEmpty
        }
        var (questions, bytes) = ([JSON](), 0)
        for place in wanted.dropFirst(start).prefix(Self.page.questions) where bytes < Self.page.pictureBytes {
            let (entry, step) = (file.entries[place], plan.steps[place])
            let shown = try step.question.renamingPictures { name in
                guard let picture = file.pictures[name] else { return name }
                bytes += picture.bytes.count
                return picture.dataAddress
            }
            questions.append([
                "place": entry.place.json, "change": step.change.json, "notes": entry.notes.json, "view": shown.preview,
            ])
        }
        let faults = file.faults.map { fault -> JSON in
            ["place": fault.place.json, "start": fault.start.json, "cause": fault.cause.json]
        }
        let end = min(start, wanted.count) + questions.count
        json = [
            "format": file.format.json, "count": plan.steps.count.json, "new": plan.count(.new).json,
            "changed": plan.count(.changed).json, "same": plan.count(.same).json, "others": plan.others.count.json,
            "noted": file.entries.count { !$0.notes.isEmpty }.json, "pictures": file.pictures.count.json,
            "warnings": file.warnings.json, "faults": .array(faults), "tables": file.tables.json,
            "separator": file.separator.json, "doubts": file.doubts.json,
            "questions": .array(questions), "next": end < wanted.count ? end.json : .null,
        ]
    }

    func response() -> Response { Response(json: json.bytes) }
}
