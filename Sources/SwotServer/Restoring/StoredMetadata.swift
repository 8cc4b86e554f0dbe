import SwotCore
import SwotStore

extension Transaction {
    /// Strips the files that data version 12 stored, one at a time. Cards and questions name them by id, and so do not change.
    func stripStoredMediaIfDue() throws {
        let due = Setting(name: "media_unstripped")
        guard try setting(due) != nil else { return }
        try takeYourTime()
        try set(due, to: nil)
        func stripped(from rows: SQL) throws -> MediaFile? {
            guard
                let (type, bytes) = try first(
                    "SELECT type, bytes FROM \(rows)",
                    {
                        (try $0.next(String.self), try $0.next([UInt8].self))
                    })
            else { return nil }
            let file = MediaFile(type: type, bytes: bytes)
            return file.bytes == bytes ? nil : file
        }
        let mayHoldAny: SQL = "(type LIKE 'image/%' OR type LIKE '%/mp4')"
        for hash: String in try all("SELECT hash FROM media_files WHERE \(mayHoldAny)", { try $0.next() }) {
            guard let file = try stripped(from: "media_files WHERE hash = \(hash)") else { continue }
            try run(
                """
                INSERT INTO media_files (hash, type, size, bytes)
                VALUES (\(file.hash), \(file.type), \(file.bytes.count), \(file.bytes)) ON CONFLICT DO NOTHING
                """)
            try run("UPDATE media SET file = \(file.hash) WHERE file = \(hash)")
            try run("DELETE FROM media_files WHERE hash = \(hash)")
        }
        for id: String in try all("SELECT id FROM question_pictures", { try $0.next() }) {
            guard let file = try stripped(from: "question_pictures WHERE id = \(id)") else { continue }
            // Two of an account's pictures may now be the same, and each must keep its id.
            try run(
                """
                UPDATE question_pictures SET size = \(file.bytes.count), bytes = \(file.bytes), hash = CASE WHEN EXISTS (
                    SELECT 1 FROM question_pictures twin WHERE twin.account_id = question_pictures.account_id
                        AND twin.hash = \(file.hash)) THEN id ELSE \(file.hash) END
                WHERE id = \(id)
                """)
        }
        let courseFiles: [SQL] = try all("SELECT course_id, version, name FROM course_media WHERE \(mayHoldAny)") {
            "course_id = \(try $0.next(String.self)) AND version = \(try $0.next(String.self)) AND name = \(try $0.next(String.self))"
        }
        for row in courseFiles {
            guard let file = try stripped(from: "course_media WHERE \(row)") else { continue }
            try run("UPDATE course_media SET size = \(file.bytes.count), bytes = \(file.bytes) WHERE \(row)")
        }
    }
}
