import SwotStore

extension Migration {
    static let classes = Migration("classes") { db in
        let account: StaticString = "TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE"
        let classroom: StaticString = "TEXT NOT NULL REFERENCES classes ON DELETE CASCADE"
        let assignment: StaticString = "TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE"
        let counter: StaticString = "BIGINT NOT NULL DEFAULT 0"
        let statements: [SQL] = [
            // With no code, nobody can join.
            """
            CREATE TABLE classes (
                id TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE, tutor_id \(fixed: account), code TEXT UNIQUE)
            """,
            "CREATE INDEX classes_by_tutor ON classes (tutor_id)",
            "CREATE TABLE made_accounts (account_id \(fixed: account) PRIMARY KEY, tutor_id \(fixed: account))",
            "CREATE INDEX made_accounts_by_tutor ON made_accounts (tutor_id)",
            """
            CREATE TABLE extra_time (
                account_id \(fixed: account), class_id \(fixed: classroom), percent BIGINT NOT NULL,
                PRIMARY KEY (account_id, class_id))
            """,
            "CREATE INDEX extra_time_by_class ON extra_time (class_id)",
            // `subject` is a stack's or a course's id. `total` counts questions, cards or a course's quizzes.
            """
            CREATE TABLE assignments (
                id TEXT PRIMARY KEY, class_id \(fixed: classroom), tutor_id \(fixed: account), kind TEXT NOT NULL,
                title TEXT NOT NULL, subject TEXT NOT NULL, total BIGINT NOT NULL, set_at BIGINT NOT NULL, due_at BIGINT,
                is_for_all BIGINT NOT NULL, answers_shown TEXT NOT NULL, step BIGINT NOT NULL, sections TEXT NOT NULL,
                topics TEXT NOT NULL, answer_key TEXT NOT NULL)
            """,
            "CREATE INDEX assignments_by_class ON assignments (class_id, set_at, id)",
            "CREATE INDEX assignments_by_tutor ON assignments (tutor_id)",
            "CREATE INDEX live_quizzes ON assignments (set_at) WHERE kind = 'live' AND answers_shown = 'tutor'",
            """
            CREATE TABLE set_questions (
                assignment_id \(fixed: assignment), place BIGINT NOT NULL, identity TEXT NOT NULL, body TEXT NOT NULL,
                PRIMARY KEY (assignment_id, place))
            """,
            // A pupil can download this row, less any column with "secret" in its name. So `score` waits for release.
            // `seen_seq` is how far the pupil's study has been read for a stack or a course that is still watched.
            """
            CREATE TABLE class_work (
                assignment_id \(fixed: assignment), account_id \(fixed: account), active_at BIGINT, finished_at BIGINT,
                done \(fixed: counter), secret_marks TEXT NOT NULL DEFAULT '', late_answers \(fixed: counter),
                late_after_release \(fixed: counter), closes_at BIGINT, seen_seq BIGINT, awaits_release \(fixed: counter),
                score BIGINT, sitting TEXT, PRIMARY KEY (assignment_id, account_id))
            """,
            "CREATE INDEX class_work_by_account ON class_work (account_id, finished_at)",
            "CREATE INDEX class_work_timed ON class_work (closes_at) WHERE closes_at IS NOT NULL",
            "CREATE INDEX class_work_watched ON class_work (account_id) WHERE seen_seq IS NOT NULL",
            "CREATE INDEX class_work_unreleased ON class_work (assignment_id) WHERE awaits_release = 1",
            """
            CREATE TABLE class_cards_passed (
                assignment_id \(fixed: assignment), account_id \(fixed: account), card_id TEXT NOT NULL,
                PRIMARY KEY (assignment_id, account_id, card_id)
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE INDEX class_cards_passed_by_account ON class_cards_passed (account_id)",
        ]
        for statement in statements { try db.run(statement) }
    }
}
