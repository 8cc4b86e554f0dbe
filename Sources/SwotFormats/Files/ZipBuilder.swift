import CZip
import FoundationEssentials
import SwotRules

/// Makes a zip on disk from files that are given one at a time, so that they need not fit in memory together.
package final class ZipBuilder: @unchecked Sendable {
    private struct Entry {
        let name: String
        let file: ScratchFile
        /// The whole file, if there is none.
        let place: Range<Int>?
        let isPacked: Bool
    }

    private let contents: ScratchFile
    private var entries: [Entry] = []

    package init() throws { contents = try ScratchFile() }

    static func bytes(of files: [(path: String, bytes: [UInt8])]) throws -> [UInt8] {
        let builder = try ZipBuilder()
        for file in files { try builder.add(file.path, bytes: file.bytes) }
        let zip = try builder.finish()
        return try withExtendedLifetime(zip) { Array(try Data(contentsOf: URL(filePath: zip.path))) }
    }

    /// Pictures and sounds are packed already, and gain nothing from being packed again.
    package func add(_ name: String, bytes: [UInt8], isPacked: Bool = true) throws {
        entries.append(Entry(name: name, file: contents, place: try contents.append(bytes), isPacked: isPacked))
    }

    package func add(_ name: String, file: ScratchFile) {
        entries.append(Entry(name: name, file: file, place: nil, isPacked: true))
    }

    package func finish() throws -> ScratchFile {
        let zip = try ScratchFile(isNamed: true)
        guard let archive = zip_open(zip.path, ZIP_CREATE | ZIP_TRUNCATE, nil) else { throw ScratchFile.failure }
        guard entries.allSatisfy({ add($0, to: archive) }), zip_close(archive) == 0 else {
            defer { zip_discard(archive) }
            throw Invalid(.noRoom, "Cannot write a zip: \(String(cString: zip_strerror(archive))).")
        }
        return zip
    }

    private func add(_ entry: Entry, to archive: OpaquePointer) -> Bool {
        // To the library, a length of 0 is the rest of the file.
        let (start, length) = (UInt64(entry.place?.lowerBound ?? 0), Int64(entry.place?.count ?? 0))
        let source =
            entry.place?.isEmpty == true
            ? zip_source_buffer(archive, nil, 0, 0) : zip_source_file(archive, entry.file.path, start, length)
        guard let source else { return false }
        guard case let index = zip_file_add(archive, entry.name, source, 0), index >= 0 else {
            zip_source_free(source)
            return false
        }
        let (method, effort): (Int32, UInt32) = entry.isPacked ? (ZIP_CM_DEFLATE, 3) : (ZIP_CM_STORE, 0)
        return zip_set_file_compression(archive, UInt64(index), method, effort) == 0
    }
}
