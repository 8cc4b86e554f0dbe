import SwotRules

/// What is left of the limits while a course's files are read, from wherever they come.
struct Allowance {
    static let sizeLimit = "\(CoursePackage.mostBytes / 1_000_000) MB"
    /// Folders and clutter are not files of the course, but walking through them must still come to an end.
    static let mostEntries = CoursePackage.mostFiles * 10

    private(set) var bytes = CoursePackage.mostBytes
    private var files = CoursePackage.mostFiles

    mutating func spend(_ count: Int, on path: String) throws(CourseFaults) {
        guard files > 0 else {
            throw CourseFaults(file: path, "The course has more than \(CoursePackage.mostFiles) files. Remove some.")
        }
        guard count <= bytes else {
            throw CourseFaults(
                file: path, "This file takes the course past its limit of \(Self.sizeLimit). Make it smaller.")
        }
        files -= 1
        bytes -= count
    }
}
