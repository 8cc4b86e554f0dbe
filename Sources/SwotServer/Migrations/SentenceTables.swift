import SwotStore

extension Migration {
    static let sentences = Migration("sentences, and a post for each sitting") { db in
        // `text` is a sentence's key. Words that were stored whole are a key with no values.
        let statements: [SQL] = [
            "ALTER TABLE notices ADD COLUMN text_values TEXT NOT NULL DEFAULT '[]'",
            "ALTER TABLE feed_entries ADD COLUMN text_values TEXT NOT NULL DEFAULT '[]'",
            // The entry that began the sitting, for each of the others.
            "ALTER TABLE feed_entries ADD COLUMN post_id TEXT",
            "CREATE INDEX feed_entries_by_post ON feed_entries (post_id) WHERE post_id IS NOT NULL",
            // A post has one kind of cheer, so a like becomes that.
            """
            INSERT INTO cheers (entry_id, account_id, kind)
            SELECT entry_id, account_id, 'congratulations' FROM cheers WHERE kind = 'like' ON CONFLICT DO NOTHING
            """,
            "DELETE FROM cheers WHERE kind = 'like'",
        ]
        for statement in statements { try db.run(statement) }
    }
}
