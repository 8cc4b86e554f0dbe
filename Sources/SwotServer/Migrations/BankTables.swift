import SwotStore

extension Migration {
    static let banks = Migration("question banks") { db in
        // `version` rises with every change, so that a device knows when its copy of a published bank is stale.
        try db.run(
            """
            CREATE TABLE banks (
                id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
                title TEXT NOT NULL, published BIGINT NOT NULL, version BIGINT NOT NULL, changed_at BIGINT NOT NULL)
            """)
        try db.run("CREATE INDEX banks_by_account ON banks (account_id)")
        // `label` is what the imported file called the question. `words` is for searching, and `pictures` lists ids.
        try db.run(
            """
            CREATE TABLE bank_questions (
                id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
                bank_id TEXT NOT NULL REFERENCES banks ON DELETE CASCADE, position BIGINT NOT NULL, topic TEXT NOT NULL,
                label TEXT NOT NULL, words TEXT NOT NULL, pictures TEXT NOT NULL, body TEXT NOT NULL)
            """)
        try db.run("CREATE INDEX bank_questions_in_order ON bank_questions (bank_id, position, topic)")
        try db.run("CREATE INDEX bank_questions_by_account ON bank_questions (account_id)")
        // A picture is `kept` once a paper has copied its question, and then outlives its bank.
        try db.run(
            """
            CREATE TABLE question_pictures (
                id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, hash TEXT NOT NULL,
                type TEXT NOT NULL, size BIGINT NOT NULL, kept BIGINT NOT NULL, added_at BIGINT NOT NULL,
                bytes BYTEA NOT NULL, UNIQUE (account_id, hash))
            """)
    }
}
