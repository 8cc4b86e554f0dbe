import SwotRules

/// One thing that is wrong with a course, and where its author will find it.
public struct CourseFault: Hashable, Sendable, CustomStringConvertible, JSONWritable {
    /// The file's path within the course.
    let file: String
    /// The line, counted from 1, or `nil` when the fault is in the file as a whole.
    public let line: Int?
    /// What is wrong, and what to do.
    public let cause: String

    /// `02-plan.md:14: …`. Control characters are masked, since a zip's names could otherwise drive a terminal.
    public var description: String {
        let text = file + (line.map { ":\($0)" } ?? "") + ": " + cause
        return String(text.unicodeScalars.map { $0.properties.generalCategory == .control ? "?" : Character($0) })
    }

    /// `file`, `line` and `cause`.
    public var json: JSON { .fields(["file": file.json, "line": line.json, "cause": cause.json]) }
}

/// Everything that is wrong with a course.
public struct CourseFaults: Error, Equatable, Sendable, CustomStringConvertible {
    /// The faults, by file and then by line.
    public let faults: [CourseFault]

    init(_ faults: [CourseFault]) {
        var seen: Set<CourseFault> = []
        self.faults = faults.filter { seen.insert($0).inserted }.sorted {
            ($0.file, $0.line ?? 0) < ($1.file, $1.line ?? 0)
        }
    }

    init(file: String, _ cause: String) { self.init([CourseFault(file: file, line: nil, cause: cause)]) }

    /// One fault to a line.
    public var description: String { faults.map(\.description).joined(separator: "\n") }
}

/// Collects faults while reading goes on, so that an author can mend them all in one go.
final class FaultList {
    private(set) var faults: [CourseFault] = []

    func add(_ file: String, line: Int? = nil, _ cause: String) {
        faults.append(CourseFault(file: file, line: line, cause: cause))
    }

    func throwIfAny() throws(CourseFaults) {
        guard faults.isEmpty else { throw CourseFaults(faults) }
    }
}
