import SwotRules

/// The files beside and below `course.md`, however many folders they were wrapped in.
struct CourseFolder {
    typealias File = (path: FilePath, bytes: [UInt8])

    let courseFile: File
    private let files: [String: File]

    init(_ given: [CoursePackage.File]) throws(CourseFaults) {
        let faults = FaultList()
        var allowance = Allowance()
        var all: [String: File] = [:]
        for (text, bytes) in given {
            // Notepad adds .txt to a name unless it is told not to.
            let path = FilePath(text.lowercased().hasSuffix(".md.txt") ? String(text.dropLast(4)) : text)
            if let cause = path.escape {
                faults.add(text, cause)
            } else if !path.isClutter {
                try allowance.spend(bytes.count, on: text)
                if all.updateValue((path, bytes), forKey: path.key) != nil {
                    faults.add(text, "Two files have this name. Rename or remove one.")
                }
            }
        }
        try faults.throwIfAny()

        let found = all.values.filter { $0.path.name.lowercased() == "course.md" }
            .sorted { ($0.path.parts.count, $0.path.key) < ($1.path.parts.count, $1.path.key) }
        guard let top = found.first else {
            throw CourseFaults(file: "course.md", "This file is missing. Every course has one, beside its lessons.")
        }
        if let other = found.dropFirst().first, other.path.parts.count == top.path.parts.count {
            throw CourseFaults(file: other.path.text, "This is a second course. Give one course at a time.")
        }
        let root = top.path.parts.dropLast()
        var files: [String: File] = [:]
        for file in all.values where file.path.parts.starts(with: root) {
            let path = FilePath(file.path.parts.dropFirst(root.count).joined(separator: "/"))
            files[path.key] = (path, file.bytes)
        }
        self.files = files
        courseFile = (FilePath(top.path.name), top.bytes)
    }

    subscript(path: FilePath) -> File? { files[path.key] }

    /// In the order of their numbers, so that 10 follows 9, and then of their names.
    var lessonFiles: [File] {
        func order(_ path: FilePath) -> (Int, String) { (Int(path.name.prefix(while: \.isNumber)) ?? .max, path.key) }
        let others = ["course.md", "readme.md", "licence.md", "license.md"]
        return files.values.filter { $0.path.parts.count == 1 && $0.path.ending == "md" }
            .filter { !others.contains($0.path.key) }.sorted { order($0.path) < order($1.path) }
    }
}
