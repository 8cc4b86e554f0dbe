import SwotFormats
import SwotRules
import SwotStore

extension Services {
    /// Publishes the courses that are built into the program. One that the operator has replaced, withdrawn or begun
    /// to replace is left alone.
    func addShippedCourses() async throws {
        let folder = "/content/courses/"
        let files = BundledFile.all.filter { $0.path.hasPrefix(folder) }
        let fingerprint = Secret.hash(files.map(\.hash).joined())
        guard try await store.read({ try $0.setting(.shippedCourses) }) != fingerprint else { return }
        let byCourse = Dictionary(grouping: files) { $0.path.dropFirst(folder.count).prefix { $0 != "/" } }
        for files in byCourse.values {
            let new = CourseVersion(
                try CoursePackage(
                    files: files.map { (String($0.path.dropFirst(folder.count)), Array($0.plain.buffer)) }))
            try await store.write { db in
                guard
                    try !db.exists(
                        "SELECT 1 FROM courses WHERE id = \(new.id) AND (is_shipped = 0 OR draft IS NOT NULL)")
                else { return }
                try db.saveDraft(new, by: nil)
                try db.publishDraft(of: new.id, isShipped: true)
            }
        }
        try await store.write { try $0.set(.shippedCourses, to: fingerprint) }
    }
}

extension Setting {
    fileprivate static let shippedCourses = Setting(name: "shipped_courses")
}

/// Adds a course, or updates the one with its id, straight in the database.
public func publish(_ package: CoursePackage, in database: Database) async throws {
    let new = CourseVersion(package)
    try await Store(database, migrations: migrations).write { db in
        try db.saveDraft(new, by: nil)
        try db.publishDraft(of: new.id)
    }
}
