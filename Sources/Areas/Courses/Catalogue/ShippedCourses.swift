import SwotCore
import SwotFormats
import SwotHTTP
import SwotStore

private enum ShippedCourses {
    static let folder = "/content/courses/"
    static let files = BundledFile.all.filter { $0.path.hasPrefix(folder) }

    /// Read once, and only by a start that finds them new.
    static let versions = Result {
        try Dictionary(grouping: files) { $0.path.dropFirst(folder.count).prefix { $0 != "/" } }.values.map { files in
            CourseVersion(
                try CoursePackage(
                    files: files.map { (String($0.path.dropFirst(folder.count)), Array($0.plain.buffer)) }))
        }
    }
}

extension Services {
    /// Publishes the courses that are built into the program. One that the operator has replaced, withdrawn or begun
    /// to replace is left alone.
    func addShippedCourses() async throws {
        let fingerprint = Secret.hash(ShippedCourses.files.map(\.hash).joined())
        guard try await store.read({ try $0.setting(.shippedCourses) }) != fingerprint else { return }
        for new in try ShippedCourses.versions.get() {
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
