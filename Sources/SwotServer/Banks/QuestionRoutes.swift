import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

/// A question as its author writes it. docs/banks.md gives its form.
private struct QuestionDraft: RequestBody {
    static let schema = Schema.object("QuestionDraft", ["question": .anything])
    static let mostBytes = 256 << 10

    let question: Question

    init(body: [UInt8]) throws { question = try JSON(parsing: body).read("question", as: Question.self).checked() }
}

private struct WrittenQuestion: Reply {
    static let schema = Schema.object("WrittenQuestion", ["id": .uuid, "bank": .uuid, "question": .anything])

    let id: ID<BankQuestion>
    let bank: ID<Bank>
    let question: Question

    func response() -> Response {
        Response(json: (["id": id.json, "bank": bank.json, "question": question.json] as JSON).bytes)
    }
}

private struct QuestionPreview: Reply {
    static let schema = Schema.anything

    let question: Question

    func response() -> Response { Response(json: question.preview.bytes) }
}

extension Question {
    /// As a pupil might be shown it. Only a matching question is shuffled, so that the rest can be checked against their source.
    var preview: JSON {
        view(shuffledBy: answer.format == .matching ? Dice(seed: 2) : nil).adding(["topic": topic.json])
    }
}

extension Answer.Format: Codable {}

private struct QuestionOutline: Codable {
    let id: ID<BankQuestion>
    let prompt: String
    let answer: String
    let format: Answer.Format
    let topic: String
    let hasPictures: Bool

    init(_ id: ID<BankQuestion>, _ question: Question) {
        (self.id, format, topic, hasPictures) = (id, question.answer.format, question.topic, !question.pictures.isEmpty)
        prompt = String(RichText(question.prompt).plain.unicodeScalars.prefix(300))
        answer = String(question.answer.rightOptions.map(\.label).joined(separator: ", ").unicodeScalars.prefix(200))
    }
}

extension API {
    static var bankQuestions: [Endpoint] {
        [
            Endpoint("GET", "banks/:id/questions", "List a bank's questions, in order") { call, learner in
                let (id, page) = (try call.request.id(Bank.self), try PageRequest(call.request))
                let topic = try TextLimit("The topic", longest: 200, isOptional: true).check(
                    call.request.query("topic") ?? "")
                let sought = try TextLimit("The search", longest: 200, isOptional: true).check(
                    call.request.query("q") ?? "")
                let pattern = "%" + ["!", "%", "_"].reduce(sought.searchKey) { $0.swapping($1, for: "!" + $1) } + "%"
                let rows = try await call.store.read { db in
                    guard
                        let title: String = try db.value(
                            "SELECT title FROM banks WHERE id = \(id) AND account_id = \(learner.id)")
                    else { throw Problem.notFound }
                    return try db.all(
                        """
                        SELECT id, body, position FROM bank_questions
                        WHERE bank_id = \(id) AND position > \(page.after.number) AND words LIKE \(pattern) ESCAPE '!'
                            AND (\(topic) = '' OR topic = \(topic) OR topic = \(topic == title ? "" : topic))
                        ORDER BY position LIMIT \(page.rowsToFetch)
                        """
                    ) { (QuestionOutline(try $0.next(), try $0.nextJSON()), try $0.next(Int64.self)) }
                }
                return Page(rows.map { ($0, .init(number: $1)) }, for: page)
            }.paged.asking("q", "Words to find in the question, its options or its topic.").asking(
                "topic", "Only this topic."),

            Endpoint("POST", "banks/:id/questions", "Add a question to a bank", takes: QuestionDraft.self) {
                call, learner in
                let (bank, question) = (try call.request.id(Bank.self), call.body.question)
                let row = StoredQuestion(question)
                try await call.store.write { db in
                    try db.change(bank, ownedBy: learner.id, at: call.now)
                    try db.checkPictures(of: question, areOwnedBy: learner.id)
                    try db.append([row], to: bank, ownedBy: learner.id)
                }
                return WrittenQuestion(id: row.id, bank: bank, question: question)
            }.creating.taking(upTo: QuestionDraft.mostBytes),

            Endpoint("GET", "questions/:id", "Read one of your questions") { call, learner in
                let id = try call.request.id(BankQuestion.self)
                let (bank, question) = try await call.store.read { try $0.question(id, ownedBy: learner.id) }
                return WrittenQuestion(id: id, bank: bank, question: question)
            },

            Endpoint(
                "PUT", "questions/:id", "Change a question. Papers that are set already keep their copy",
                takes: QuestionDraft.self
            ) { call, learner in
                let (id, question) = (try call.request.id(BankQuestion.self), call.body.question)
                return try await call.store.write { db in
                    let bank = try db.question(id, ownedBy: learner.id).bank
                    try db.change(bank, ownedBy: learner.id, at: call.now)
                    try db.checkPictures(of: question, areOwnedBy: learner.id)
                    try db.replace(with: StoredQuestion(question, id: id))
                    return WrittenQuestion(id: id, bank: bank, question: question)
                }
            }.taking(upTo: QuestionDraft.mostBytes),

            Endpoint("DELETE", "questions/:id", "Delete a question") { call, learner in
                let id = try call.request.id(BankQuestion.self)
                try await call.store.write { db in
                    try db.change(db.question(id, ownedBy: learner.id).bank, ownedBy: learner.id, at: call.now)
                    try db.run("DELETE FROM bank_questions WHERE id = \(id)")
                }
                return Nothing()
            },

            Endpoint(
                "POST", "questions/preview", "Check a question, and see it as a pupil will", takes: QuestionDraft.self
            ) { call, _ in
                QuestionPreview(question: call.body.question)
            }.taking(upTo: QuestionDraft.mostBytes),
        ]
    }
}
