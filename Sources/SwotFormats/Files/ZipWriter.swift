import CZip
import Glibc

/// Packs files into a zip in memory.
enum ZipWriter {
    static func bytes(of files: [CoursePackage.File]) throws(CourseFaults) -> [UInt8] {
        let failure = CourseFaults(file: "The zip", "This could not be made. Check that no two files share a name.")
        guard let target = zip_source_buffer_create(nil, 0, 0, nil) else { throw failure }
        defer { zip_source_free(target) }
        guard let archive = zip_open_from_source(target, ZIP_TRUNCATE, nil) else { throw failure }
        // Closing the archive would otherwise free the bytes that it has just written.
        zip_source_keep(target)
        guard files.allSatisfy({ add($0, to: archive) }), zip_close(archive) == 0 else {
            zip_discard(archive)
            throw failure
        }

        guard zip_source_open(target) == 0 else { throw failure }
        defer { zip_source_close(target) }
        var bytes: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while case let count = zip_source_read(target, &chunk, UInt64(chunk.count)), count != 0 {
            guard count > 0 else { throw failure }
            bytes += chunk[..<Int(count)]
        }
        return bytes
    }

    private static func add(_ file: CoursePackage.File, to archive: OpaquePointer) -> Bool {
        // The library reads this copy when the archive closes, and then frees it.
        guard let copy = malloc(file.bytes.count + 1) else { return false }
        copy.copyMemory(from: file.bytes, byteCount: file.bytes.count)
        guard let source = zip_source_buffer(archive, copy, UInt64(file.bytes.count), 1) else {
            free(copy)
            return false
        }
        guard zip_file_add(archive, file.path, source, 0) >= 0 else {
            zip_source_free(source)
            return false
        }
        return true
    }
}
