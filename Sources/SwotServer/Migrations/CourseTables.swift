import SwotStore

extension Migration {
    static let practiceAndCourses = Migration("flags and courses") { db in
        try db.run(
            """
            CREATE TABLE flags (
                id TEXT PRIMARY KEY, type TEXT NOT NULL, seed BIGINT NOT NULL, difficulty TEXT NOT NULL,
                reason TEXT NOT NULL, times BIGINT NOT NULL, first_at BIGINT NOT NULL,
                UNIQUE (type, seed, difficulty, reason))
            """)
        // `version` is the one that learners get, or null while the course is only a draft or has been withdrawn.
        try db.run(
            """
            CREATE TABLE courses (
                id TEXT PRIMARY KEY, version TEXT, draft TEXT, is_shipped BIGINT NOT NULL,
                author_id TEXT REFERENCES accounts ON DELETE SET NULL)
            """)
        // Old versions stay, since a device that downloaded one may send its quizzes at any time.
        try db.run(
            """
            CREATE TABLE course_versions (
                course_id TEXT NOT NULL REFERENCES courses, version TEXT NOT NULL, outline TEXT NOT NULL,
                body TEXT NOT NULL, was_published BIGINT NOT NULL, PRIMARY KEY (course_id, version))
            """)
        try db.run(
            """
            CREATE TABLE course_media (
                course_id TEXT NOT NULL REFERENCES courses, version TEXT NOT NULL, name TEXT NOT NULL,
                type TEXT NOT NULL, size BIGINT NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (course_id, version, name))
            """)
        // The final quiz is the lesson with an empty id.
        try db.run(
            """
            CREATE TABLE passes (
                account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, course_id TEXT NOT NULL,
                lesson_id TEXT NOT NULL, passed_at BIGINT NOT NULL, PRIMARY KEY (account_id, course_id, lesson_id))
            """)
        // `stars` is the sum of the three answers, from 3 to 15.
        try db.run(
            """
            CREATE TABLE ratings (
                account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, course_id TEXT NOT NULL,
                stars BIGINT NOT NULL, rated_at BIGINT NOT NULL, PRIMARY KEY (course_id, account_id))
            """)
        try db.run(
            """
            CREATE TABLE surveys (
                account_id TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, answers TEXT NOT NULL,
                reminder BIGINT, answered_at BIGINT NOT NULL)
            """)
    }
}
