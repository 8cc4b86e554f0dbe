import Glibc
import SwotRules

/// A file in `TMPDIR` for work that is too big for memory. It is gone when this is. One thread uses it at a time.
package final class ScratchFile: @unchecked Sendable {
    package let path: String
    package private(set) var size = 0
    private let descriptor: Int32
    private let isNamed: Bool

    private static var folder: String { getenv("TMPDIR").map { String(cString: $0) } ?? "/tmp" }

    /// Without a name, the file leaves nothing behind even if the program is killed. A library that resolves the path
    /// or replaces the file needs one.
    package init(isNamed: Bool = false) throws(Invalid) {
        var template = Array("\(Self.folder)/swot-XXXXXX".utf8CString)
        descriptor = mkstemp(&template)
        guard descriptor >= 0 else { throw Self.failure }
        let name = String(decoding: template.dropLast().map { UInt8(bitPattern: $0) }, as: UTF8.self)
        if !isNamed { unlink(name) }
        self.isNamed = isNamed
        path = isNamed ? name : "/proc/self/fd/\(descriptor)"
    }

    deinit {
        if isNamed { unlink(path) }
        close(descriptor)
    }

    /// Gives the place of the bytes in the file.
    @discardableResult
    package func append(_ bytes: some Collection<UInt8>) throws(Invalid) -> Range<Int> {
        let start = size
        let isWritten = bytes.withContiguousStorageIfAvailable(put) ?? Array(bytes).withUnsafeBufferPointer(put)
        guard isWritten else { throw Self.failure }
        return start..<size
    }

    private func put(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        var rest = bytes
        while !rest.isEmpty {
            guard case let count = write(descriptor, rest.baseAddress, rest.count), count > 0 else { return false }
            rest = UnsafeBufferPointer(rebasing: rest[count...])
            size += count
        }
        return true
    }

    package func bytes(at place: Range<Int>) throws(Invalid) -> [UInt8] {
        let bytes = [UInt8](unsafeUninitializedCapacity: place.count) { buffer, filled in
            filled = max(0, pread(descriptor, buffer.baseAddress, place.count, place.lowerBound))
        }
        guard bytes.count == place.count else { throw Self.failure }
        return bytes
    }

    static var failure: Invalid {
        Invalid(.noRoom, "Cannot use a temporary file in \(folder): \(String(cString: strerror(errno))).")
    }
}
