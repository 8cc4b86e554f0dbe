import CZip
import CZstd
import Glibc
import SwotRules

/// A zip on disk or in memory, whose entries are read a piece at a time. Only the bytes that come out count towards a limit.
final class ZipFile {
    typealias Piece = UnsafeRawBufferPointer

    static let mostEntries = 500_000
    private static let pieceSize = 1 << 17
    private static let damaged = Invalid(
        .damagedFile, "This file is cut short, damaged or has a password. Export or download it again.")

    private let archive: OpaquePointer

    convenience init(path: String) throws(Invalid) { try self.init(zip_open(path, ZIP_RDONLY, nil)) }

    convenience init(bytes: [UInt8]) throws(Invalid) {
        // The library reads from this copy, and frees it with the archive.
        guard let copy = malloc(bytes.count + 1) else { throw Self.damaged }
        copy.copyMemory(from: bytes, byteCount: bytes.count)
        guard let source = zip_source_buffer_create(copy, UInt64(bytes.count), 1, nil) else {
            free(copy)
            throw Self.damaged
        }
        let archive = zip_open_from_source(source, ZIP_RDONLY, nil)
        if archive == nil { zip_source_free(source) }
        try self.init(archive)
    }

    private init(_ archive: OpaquePointer?) throws(Invalid) {
        guard let archive else { throw Self.damaged }
        self.archive = archive
        guard zip_get_num_entries(archive, 0) <= Self.mostEntries else {
            throw Invalid(.tooBig, "This holds more than \(Self.mostEntries) files. Export it in parts.")
        }
    }

    static func names(at path: String) throws(Invalid) -> [String] { try ZipFile(path: path).names }

    static func open<Value>(_ bytes: [UInt8], _ use: (ZipFile, [String]) throws -> Value) throws -> Value {
        let zip = try ZipFile(bytes: bytes)
        return try use(zip, zip.names)
    }

    deinit { zip_discard(archive) }

    /// In the order of the entries.
    var names: [String] {
        (0..<UInt64(max(zip_get_num_entries(archive, 0), 0))).map {
            zip_get_name(archive, $0, 0).map { String(cString: $0) } ?? ""
        }
    }

    func isLink(at index: Int) -> Bool {
        var (system, attributes): (UInt8, UInt32) = (0, 0)
        zip_file_get_external_attributes(archive, UInt64(index), 0, &system, &attributes)
        return attributes >> 16 & S_IFMT == S_IFLNK
    }

    /// The whole entry, or else a start of it that is longer than the count.
    func start(at index: Int, pastCount count: Int) throws -> [UInt8] {
        struct Enough: Error {}
        var bytes: [UInt8] = []
        do {
            try read(opened: zip_fopen_index(archive, UInt64(index), 0)) { piece in
                bytes += piece
                if bytes.count > count { throw Enough() }
            }
        } catch is Enough {}
        return bytes
    }

    func has(_ name: String) -> Bool { zip_name_locate(archive, name, 0) >= 0 }

    func bytes(of name: String, isZstd: Bool = false, atMost limit: Int) throws -> [UInt8] {
        var bytes: [UInt8] = []
        try read(name, isZstd: isZstd, atMost: limit) { bytes += $0 }
        return bytes
    }

    /// `isZstd` undoes a second layer of compression, inside the zip's own.
    func read(_ name: String, isZstd: Bool = false, atMost limit: Int, into take: (Piece) throws -> Void) throws {
        let tooBig = Invalid(.tooBig, "“\(name)” in this file unpacks to more than \(limit >> 20) MB. Split it up.")
        var declared = zip_stat_t()
        guard zip_stat(archive, name, 0, &declared) == 0 else { throw Self.damaged }
        guard declared.size <= limit else { throw tooBig }
        var left = limit
        func counted(_ piece: Piece) throws {
            left -= piece.count
            guard left >= 0 else { throw tooBig }
            try take(piece)
        }
        try isZstd ? readZstd(name, into: counted) : read(opened: zip_fopen(archive, name, 0), into: counted)
    }

    private func read(opened file: OpaquePointer?, into take: (Piece) throws -> Void) throws {
        guard let file else { throw Self.damaged }
        defer { zip_fclose(file) }
        let buffer = UnsafeMutableRawPointer.allocate(byteCount: Self.pieceSize, alignment: 1)
        defer { buffer.deallocate() }
        while case let count = zip_fread(file, buffer, UInt64(Self.pieceSize)), count != 0 {
            guard count > 0 else { throw Self.damaged }
            try take(Piece(start: buffer, count: Int(count)))
        }
    }

    private func readZstd(_ name: String, into take: (Piece) throws -> Void) throws {
        guard let stream = ZSTD_createDStream() else { throw Self.damaged }
        defer { ZSTD_freeDStream(stream) }
        let buffer = UnsafeMutableRawPointer.allocate(byteCount: Self.pieceSize, alignment: 1)
        defer { buffer.deallocate() }
        var isMidFrame = false
        try read(opened: zip_fopen(archive, name, 0)) { piece in
            var input = ZSTD_inBuffer(src: piece.baseAddress, size: piece.count, pos: 0)
            var hasMore = true
            while hasMore {
                var output = ZSTD_outBuffer(dst: buffer, size: Self.pieceSize, pos: 0)
                let wanted = ZSTD_decompressStream(stream, &output, &input)
                guard ZSTD_isError(wanted) == 0 else { throw Self.damaged }
                try take(Piece(start: buffer, count: output.pos))
                isMidFrame = wanted != 0
                hasMore = input.pos < input.size || isMidFrame && output.pos == output.size
            }
        }
        if isMidFrame { throw Self.damaged }
    }
}
