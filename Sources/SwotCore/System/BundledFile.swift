import CBundle
import SwotHTTP

/// A file of the web app or its content that was built into the program.
package struct BundledFile: Sendable {
    /// Its path on the server, such as `/index.html`.
    package let path: String
    package let hash: String
    package let plain: LastingBytes
    /// Its packed forms by `Content-Encoding`, smallest first.
    package let packed: [(encoding: String, bytes: LastingBytes)]

    package static let all: [BundledFile] = Array(
        (0...).lazy.map { swot_bundled_file_at($0)?.pointee }.prefix { $0 != nil }.compactMap {
            $0.map(BundledFile.init)
        })

    private init(_ file: swot_bundled_file) {
        func bytes(_ start: UnsafePointer<UInt8>, _ end: UnsafePointer<UInt8>) -> LastingBytes {
            LastingBytes(UnsafeRawBufferPointer(start: start, count: end - start))
        }
        path = String(cString: file.path)
        hash = String(cString: file.hash)
        plain = bytes(file.plain, file.plain_end)
        packed = [("br", bytes(file.brotli, file.brotli_end)), ("gzip", bytes(file.gzip, file.gzip_end))]
            .filter { !$0.1.buffer.isEmpty }
    }

    package var text: String { String(decoding: plain.buffer, as: UTF8.self) }
}
