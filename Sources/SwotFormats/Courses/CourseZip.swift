/// Unpacks a course's zip in memory. The sizes that it declares are never trusted: only bytes that come out are counted.
enum CourseZip {
    static func files(in bytes: [UInt8], named name: String = "The zip") throws(CourseFaults) -> [CoursePackage.File] {
        guard bytes.count <= CoursePackage.mostBytes else {
            throw CourseFaults(file: name, "This is larger than \(Allowance.sizeLimit). Make its media smaller.")
        }
        guard let zip = try? ZipFile(bytes: bytes) else {
            throw CourseFaults(file: name, "This is not a zip file, or it is damaged. Zip the course's folder again.")
        }
        let names = zip.names
        guard names.count <= Allowance.mostEntries else {
            throw CourseFaults(file: name, "This has more than \(CoursePackage.mostFiles) files. Remove some.")
        }
        let faults = FaultList()
        var wanted: [(index: Int, path: String)] = []
        for (index, path) in names.map(FilePath.init).enumerated() {
            if let cause = path.escape ?? (zip.isLink(at: index) ? FilePath.linkCause : nil) {
                faults.add(path.text, cause)
            } else if !path.isClutter, path.text.utf8.last != UInt8(ascii: "/") {
                wanted.append((index, path.text))
            }
        }
        try faults.throwIfAny()

        var allowance = Allowance()
        var files: [CoursePackage.File] = []
        for (index, path) in wanted {
            guard let bytes = try? zip.start(at: index, pastCount: allowance.bytes) else {
                throw CourseFaults(file: path, "This is damaged or has a password. Zip the folder again, without one.")
            }
            try allowance.spend(bytes.count, on: path)
            files.append((path, bytes))
        }
        return files
    }
}
