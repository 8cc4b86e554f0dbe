import ReleasedQuestions
import SwotHTTP
import SwotRules
import SwotStore

extension Migration {
    static let askedQuestions = Migration("questions as they were asked") { db in
        // `paper_id` is the event that handed it in. `questions` and `question` are JSON, packed with gzip.
        try db.run(
            """
            CREATE TABLE paper_questions (
                account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, paper_id TEXT NOT NULL,
                size BIGINT NOT NULL, questions BYTEA NOT NULL, PRIMARY KEY (account_id, paper_id))
            """)
        try db.run("ALTER TABLE flags ADD COLUMN question BYTEA")
        try writeOutPapers(in: db)
        try writeOutFlags(in: db)
    }

    private static func writeOutPapers(in db: Transaction) throws {
        let papers: [(account: String, seq: Int64, id: String)] = try db.all(
            #"SELECT account_id, seq, id FROM events WHERE area = 'practice' AND body LIKE '%"paperHandedIn"%'"#
        ) { (try $0.next(), try $0.next(), try $0.next()) }
        for (account, seq, id) in papers {
            let body: String? = try db.value("SELECT body FROM events WHERE account_id = \(account) AND seq = \(seq)")
            guard case .array(let answers) = try JSON(parsing: body ?? "{}")["answers"] else { continue }
            let questions = try answers.map { answer -> JSON in
                let ref = answer["question"]
                let text = Released.question(
                    type: try ref.read("type"), seed: UInt32(truncatingIfNeeded: try ref.read("seed", as: Int64.self)),
                    difficulty: try ref.read("difficulty"), key: try ref.read("key", as: String.self))
                return .encoded(text ?? "null")
            }
            let packed = try pack((["questions": .array(questions), "examples": []] as JSON).bytes)
            try db.run(
                """
                INSERT INTO paper_questions (account_id, paper_id, size, questions)
                VALUES (\(account), \(id), \(packed.count), \(packed))
                """)
        }
    }

    private static func writeOutFlags(in db: Transaction) throws {
        let flags: [(id: String, type: String, seed: Int64, difficulty: String)] = try db.all(
            "SELECT id, type, seed, difficulty FROM flags"
        ) { (try $0.next(), try $0.next(), try $0.next(), try $0.next()) }
        for flag in flags {
            let seed = UInt32(truncatingIfNeeded: flag.seed)
            guard let text = Released.question(type: flag.type, seed: seed, difficulty: flag.difficulty, key: nil)
            else { continue }
            try db.run("UPDATE flags SET question = \(try pack(Array(text.utf8))) WHERE id = \(flag.id)")
        }
    }

    private static func pack(_ bytes: [UInt8]) throws -> [UInt8] {
        guard let packed = Gzip.pack(bytes) else { throw StoreError("A question could not be packed.") }
        return packed
    }
}
