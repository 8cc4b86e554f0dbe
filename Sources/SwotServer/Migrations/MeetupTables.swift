import SwotStore

extension Migration {
    static func meetupTables(_ db: Transaction) -> [SQL] {
        let series: StaticString = "TEXT NOT NULL REFERENCES meetup_series ON DELETE CASCADE"
        return [
            // Every meetup is one date of a series, which for most has only that date. `account_id` is the host.
            """
            CREATE TABLE meetup_series (
                id TEXT PRIMARY KEY, account_id \(fixed: anAccount), group_id TEXT REFERENCES groups ON DELETE CASCADE,
                weeks BIGINT NOT NULL, picture TEXT, created_at BIGINT NOT NULL)
            """,
            "CREATE INDEX meetup_series_by_account ON meetup_series (account_id)",
            "CREATE INDEX meetup_series_by_group ON meetup_series (group_id)",
            "CREATE TABLE meetup_pictures (series_id \(fixed: series) PRIMARY KEY, bytes BYTEA NOT NULL)",
            // `account_id` repeats the series' host, which puts these rows in the host's download of their data.
            """
            CREATE TABLE meetups (
                id TEXT PRIMARY KEY, series_id \(fixed: series), account_id \(fixed: anAccount), week BIGINT NOT NULL,
                name TEXT NOT NULL, description TEXT NOT NULL, tags TEXT NOT NULL, city TEXT NOT NULL,
                place TEXT NOT NULL, link TEXT NOT NULL, is_public BIGINT NOT NULL, capacity BIGINT,
                starts_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, time_zone TEXT NOT NULL,
                is_cancelled BIGINT NOT NULL DEFAULT 0, revision BIGINT NOT NULL DEFAULT 0, remind_at BIGINT,
                changed_at BIGINT NOT NULL)
            """,
            "CREATE INDEX meetups_by_series ON meetups (series_id, starts_at)",
            "CREATE INDEX meetups_by_account ON meetups (account_id, ends_at)",
            "CREATE INDEX meetups_to_remind ON meetups (remind_at) WHERE remind_at IS NOT NULL",
            // `turn` is the order of answering, and so of the waiting list.
            """
            CREATE TABLE meetup_guests (
                meetup_id TEXT NOT NULL REFERENCES meetups ON DELETE CASCADE, account_id \(fixed: anAccount),
                answer TEXT NOT NULL, turn BIGINT NOT NULL, PRIMARY KEY (meetup_id, account_id))
            """,
            "CREATE INDEX meetup_guests_by_account ON meetup_guests (account_id)",
            "CREATE INDEX meetup_guests_in_turn ON meetup_guests (meetup_id, answer, turn)",
            // An invitation that came through a group ends with the membership.
            """
            CREATE TABLE meetup_invitations (
                series_id \(fixed: series), account_id \(fixed: anAccount),
                group_id TEXT REFERENCES groups ON DELETE CASCADE, PRIMARY KEY (series_id, account_id))
            """,
            "CREATE INDEX meetup_invitations_by_account ON meetup_invitations (account_id)",
            "CREATE INDEX meetup_invitations_by_group ON meetup_invitations (group_id)",

            // What Discover and search read: the next public date of each series, and the terms that lead to it.
            // A term is bytes, which both databases sort alike.
            """
            CREATE TABLE meetup_listings (
                starts_at BIGINT NOT NULL, meetup_id TEXT NOT NULL, series_id \(fixed: series) UNIQUE,
                words TEXT NOT NULL, PRIMARY KEY (starts_at, meetup_id)
            ) \(fixed: db.inKeyOrder)
            """,
            """
            CREATE TABLE meetup_terms (
                term BYTEA NOT NULL, starts_at BIGINT NOT NULL, meetup_id TEXT NOT NULL,
                PRIMARY KEY (term, starts_at, meetup_id),
                FOREIGN KEY (starts_at, meetup_id) REFERENCES meetup_listings ON DELETE CASCADE
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE INDEX meetup_terms_by_listing ON meetup_terms (starts_at, meetup_id)",

            "CREATE TABLE calendar_links (account_id \(fixed: anAccount) PRIMARY KEY, secret_hash TEXT NOT NULL UNIQUE)",
        ]
    }
}
