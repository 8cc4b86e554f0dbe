import CZlib

extension Response {
    /// The response packed with gzip, when the client takes it and it is long enough to gain.
    func compressed(for request: Request) -> Response {
        guard case .bytes(let bytes) = body, bytes.count > 1400, isText, request.accepts(encoding: "gzip"),
            let packed = Gzip.pack(bytes)
        else { return self }
        let more = [(name: "Content-Encoding", value: "gzip"), (name: "Vary", value: "Accept-Encoding")]
        return Response(status: status, headers: headers + more, body: .bytes(packed))
    }

    private var isText: Bool { headers.contains { $0.name == "Content-Type" && $0.value.hasSuffix("json") } }
}

/// The gzip format, for replies and for what is stored packed.
public enum Gzip {
    private static let gzipWindow: Int32 = 15 + 16
    private static let size = Int32(MemoryLayout<z_stream>.size)

    /// Gives `nil` only when memory runs out.
    public static func pack(_ bytes: [UInt8]) -> [UInt8]? {
        var stream = z_stream()
        guard deflateInit2_(&stream, 3, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, size) == Z_OK
        else {
            return nil
        }
        defer { deflateEnd(&stream) }
        var output = [UInt8](repeating: 0, count: Int(deflateBound(&stream, UInt(bytes.count))))
        let status = bytes.withUnsafeBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                (stream.next_in, stream.avail_in) = (
                    UnsafeMutablePointer(mutating: input.baseAddress), UInt32(input.count)
                )
                (stream.next_out, stream.avail_out) = (output.baseAddress, UInt32(output.count))
                return deflate(&stream, Z_FINISH)
            }
        }
        return status == Z_STREAM_END ? Array(output.prefix(Int(stream.total_out))) : nil
    }

    /// Undoes ``pack(_:)``. It believes the length that the bytes end with, so it is not for what a user sent.
    public static func unpack(_ bytes: [UInt8]) -> [UInt8]? {
        var stream = z_stream()
        guard inflateInit2_(&stream, gzipWindow, ZLIB_VERSION, size) == Z_OK else { return nil }
        defer { inflateEnd(&stream) }
        var output = [UInt8](repeating: 0, count: bytes.suffix(4).reversed().reduce(0) { $0 << 8 | Int($1) })
        let status = bytes.withUnsafeBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                (stream.next_in, stream.avail_in) = (
                    UnsafeMutablePointer(mutating: input.baseAddress), UInt32(input.count)
                )
                (stream.next_out, stream.avail_out) = (output.baseAddress, UInt32(output.count))
                return inflate(&stream, Z_FINISH)
            }
        }
        return status == Z_STREAM_END ? output : nil
    }
}
