import CZip
import Glibc

/// Unpacks a zip in memory. The sizes that it declares are never trusted: only bytes that come out are counted.
struct ZipReader {
    private let archive: OpaquePointer

    static func files(in zip: [UInt8], named name: String = "The zip") throws(CourseFaults) -> [CoursePackage.File] {
        guard zip.count <= CoursePackage.mostBytes else {
            throw CourseFaults(file: name, "This is larger than \(Allowance.sizeLimit). Make its media smaller.")
        }
        // The library reads from this memory until the archive is discarded.
        let copy = UnsafeMutableRawBufferPointer.allocate(byteCount: zip.count, alignment: 1)
        defer { copy.deallocate() }
        copy.copyBytes(from: zip)
        let source = zip_source_buffer_create(copy.baseAddress, UInt64(copy.count), 0, nil)
        guard let archive = zip_open_from_source(source, ZIP_RDONLY, nil) else {
            zip_source_free(source)
            throw CourseFaults(file: name, "This is not a zip file, or it is damaged. Zip the course's folder again.")
        }
        defer { zip_discard(archive) }
        guard let count = UInt64(exactly: zip_get_num_entries(archive, 0)), count <= Allowance.mostEntries else {
            throw CourseFaults(file: name, "This has more than \(CoursePackage.mostFiles) files. Remove some.")
        }
        return try ZipReader(archive: archive).files(count: count)
    }

    private func files(count: UInt64) throws(CourseFaults) -> [CoursePackage.File] {
        let faults = FaultList()
        var wanted: [(index: UInt64, path: String)] = []
        for index in 0..<count {
            let path = FilePath(zip_get_name(archive, index, 0).map { String(cString: $0) } ?? "")
            if let cause = path.escape ?? (isLink(index) ? FilePath.linkCause : nil) {
                faults.add(path.text, cause)
            } else if !path.isClutter, path.text.utf8.last != UInt8(ascii: "/") {
                wanted.append((index, path.text))
            }
        }
        try faults.throwIfAny()

        var allowance = Allowance()
        var files: [CoursePackage.File] = []
        for (index, path) in wanted {
            guard let bytes = bytes(at: index, atMost: allowance.bytes) else {
                throw CourseFaults(file: path, "This is damaged or has a password. Zip the folder again, without one.")
            }
            try allowance.spend(bytes.count, on: path)
            files.append((path, bytes))
        }
        return files
    }

    private func isLink(_ index: UInt64) -> Bool {
        var system: UInt8 = 0
        var attributes: UInt32 = 0
        zip_file_get_external_attributes(archive, index, 0, &system, &attributes)
        return attributes >> 16 & S_IFMT == S_IFLNK
    }

    private func bytes(at index: UInt64, atMost limit: Int) -> [UInt8]? {
        guard let file = zip_fopen_index(archive, index, 0) else { return nil }
        defer { zip_fclose(file) }
        var bytes: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while bytes.count <= limit {
            let count = zip_fread(file, &chunk, UInt64(chunk.count))
            guard count >= 0 else { return nil }
            if count == 0 { break }
            bytes += chunk[..<Int(count)]
        }
        return bytes
    }
}
