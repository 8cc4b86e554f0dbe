import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

// A paper's answers are an event. Its questions are many times the size, so they lie beside the log, packed, and a
// device fetches only those that it wants.
extension Transaction {
    /// The first to arrive is kept, since every device of the account has the same.
    func keep(_ packed: [UInt8], of count: Int, forPaper id: ID<Event>, of account: ID<Account>) throws {
        let body: String? = try value(
            "SELECT COALESCE(body, '{}') FROM events WHERE id = \(id) AND account_id || '' = \(account)")
        guard let body, let paper = try? MarkedPaper(json: JSON(parsing: body)) else { throw Problem.notFound }
        guard paper.count == count else {
            throw Invalid(.badField, "This paper has \(paper.count) questions, and not \(count).")
        }
        try run(
            """
            INSERT INTO paper_questions (account_id, paper_id, size, questions)
            VALUES (\(account), \(id), \(packed.count), \(packed)) ON CONFLICT DO NOTHING
            """)
        let used: Int? = try value(
            "SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM paper_questions WHERE account_id = \(account)")
        guard try used ?? 0 <= quota(of: account) else {
            throw Problem(413, .noRoomForMedia, "The server has no room for the questions of more papers.")
        }
    }

    func packedQuestions(ofPaper id: ID<Event>, of account: ID<Account>) throws -> [UInt8]? {
        try value("SELECT questions FROM paper_questions WHERE account_id = \(account) AND paper_id = \(id)")
    }

    /// `span` is a condition on `events`.
    package func forgetErasedPapers(of account: ID<Account>, where span: SQL) throws {
        try run(
            """
            DELETE FROM paper_questions
            WHERE account_id = \(account) AND paper_id IN (SELECT id FROM events WHERE \(span) AND body IS NULL)
            """)
    }
}
