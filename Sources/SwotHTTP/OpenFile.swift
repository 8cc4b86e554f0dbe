import Glibc

/// A file that is sent from disk. It may be deleted as soon as it is open, and its space is freed once it is sent.
public final class OpenFile: Sendable {
    public struct CannotOpen: Error, CustomStringConvertible {
        public let description: String
    }

    let descriptor: Int32
    let size: Int

    public init(path: String) throws {
        descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else {
            throw CannotOpen(description: "Cannot open \(path): \(String(cString: strerror(errno))).")
        }
        size = max(0, lseek(descriptor, 0, SEEK_END))
    }

    deinit { close(descriptor) }
}
