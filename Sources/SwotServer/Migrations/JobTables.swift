import SwotStore

extension Migration {
    static let longWork = Migration("work that is done in slices") { db in
        try db.run(
            """
            CREATE TABLE chores (
                kind TEXT NOT NULL, subject TEXT NOT NULL, place TEXT NOT NULL, PRIMARY KEY (kind, subject))
            """)
        try db.run("CREATE TABLE job_items (name TEXT PRIMARY KEY, not_before BIGINT NOT NULL)")
        // A row of an index has a limit in PostgreSQL, which a group's words could pass.
        try db.run("DROP INDEX groups_by_size")
        try db.run("CREATE INDEX groups_by_size ON groups (size, id)")
    }
}
