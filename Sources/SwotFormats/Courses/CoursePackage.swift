import SwotRules

/// A course that has passed every check, with the media that it uses.
public struct CoursePackage: Sendable {
    /// A file and its path, which has `/` between folders.
    public typealias File = (path: String, bytes: [UInt8])
    /// A media file under a name that is safe in a URL, with its MIME type.
    public typealias Media = (name: String, type: String, bytes: [UInt8])

    /// The most bytes in a zip, and in all of a course's files once unpacked.
    public static let mostBytes = 50_000_000
    /// The most files in a course.
    public static let mostFiles = 500
    /// The most lessons in a course.
    static let mostLessons = 50

    /// The text of the course.
    public let course: Course
    /// The files that the course refers to, and no others.
    public let media: [Media]

    /// Reads a course from its files.
    public init(files: [File]) throws(CourseFaults) {
        let faults = FaultList()
        let folder = try CourseFolder(files)
        let shelf = MediaShelf(folder: folder, faults: faults)
        let course = CourseFile(folder: folder, shelf: shelf, faults: faults).read()
        guard let course, faults.faults.isEmpty else { throw CourseFaults(faults.faults) }
        (self.course, media) = (course, shelf.used)
    }

    /// Reads a course from a folder.
    public init(folder: String) throws(CourseFaults) { try self.init(files: Self.files(inFolder: folder)) }

    /// Reads a course from a zip. Nothing is written to disk.
    public init(zip: [UInt8]) throws(CourseFaults) { try self.init(files: CourseZip.files(in: zip)) }

    /// Reads a course from a folder or a zip, whichever is at the path.
    public init(path: String) throws(CourseFaults) {
        guard !FolderReader.isFolder(path) else {
            try self.init(folder: path)
            return
        }
        try self.init(files: CourseZip.files(in: FolderReader.bytes(at: path, atMost: Self.mostBytes), named: path))
    }

    /// The files in a folder and below it, within the limits. Hidden files are left out.
    static func files(inFolder path: String) throws(CourseFaults) -> [File] {
        try FolderReader.files(in: path)
    }

    /// A zip of these files.
    public static func zip(_ files: [File]) throws(CourseFaults) -> [UInt8] {
        do {
            return try ZipBuilder.bytes(of: files)
        } catch {
            throw CourseFaults(file: "The zip", "This could not be made. \((error as? Invalid)?.message ?? "")")
        }
    }

    /// What the course holds, in one line.
    public var summary: String {
        func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }
        let kilobytes = (media.reduce(0) { $0 + $1.bytes.count } + 999) / 1000
        let parts = [
            count(course.lessons.count, "lesson"), count(course.minutes, "minute"),
            count(course.lessons.flatMap(\.pages).count, "page"),
            count(course.lessons.flatMap(\.quiz).count, "question"), count(media.count, "media file"),
        ]
        return "\(course.title) (\(course.id)) has no faults: \(parts.joined(separator: ", ")) (\(kilobytes) kB)."
    }
}
