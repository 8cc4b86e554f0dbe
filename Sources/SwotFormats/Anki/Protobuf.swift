import SwotRules

/// The fields of one protocol buffer message, read without its schema.
struct Protobuf {
    private static let damaged = Invalid(.damagedFile, "Part of this Anki package is damaged. Export it again.")

    private var numbers: [UInt64: UInt64] = [:]
    private var runs: [(field: UInt64, bytes: ArraySlice<UInt8>)] = []

    init(_ bytes: ArraySlice<UInt8>) throws(Invalid) {
        var rest = bytes
        while !rest.isEmpty {
            let key = try Self.varint(&rest)
            let length: UInt64
            switch key & 7 {
            case 0:
                numbers[key >> 3] = try Self.varint(&rest)
                continue
            case 1: length = 8
            case 2: length = try Self.varint(&rest)
            case 5: length = 4
            default: throw Self.damaged
            }
            guard length <= rest.count, runs.count <= ZipFile.mostEntries else { throw Self.damaged }
            runs.append((key >> 3, rest.prefix(Int(length))))
            rest = rest.dropFirst(Int(length))
        }
    }

    func number(_ field: UInt64) -> UInt64? { numbers[field] }

    func all(_ field: UInt64) -> [ArraySlice<UInt8>] { runs.filter { $0.field == field }.map(\.bytes) }

    func text(_ field: UInt64) -> String { String(decoding: all(field).last ?? [], as: UTF8.self) }

    /// A field of one or more 32-bit floats.
    func fractions(_ field: UInt64) -> [Double] {
        let bytes = Array(all(field).joined())
        return stride(from: 0, to: bytes.count - 3, by: 4).map { start in
            Double(Float(bitPattern: bytes[start..<start + 4].reversed().reduce(0) { $0 << 8 | UInt32($1) }))
        }
    }

    private static func varint(_ rest: inout ArraySlice<UInt8>) throws(Invalid) -> UInt64 {
        var value: UInt64 = 0
        for shift in stride(from: 0, to: 64, by: 7) {
            guard let byte = rest.popFirst() else { break }
            value |= UInt64(byte & 0x7F) << shift
            if byte < 0x80 { return value }
        }
        throw damaged
    }
}
