/// Reads a file's fields. Whatever lies beyond its end is 0.
struct FileFields {
    let bytes: ArraySlice<UInt8>
    var isBigEndian = true

    func part(at place: Int, size: Int) -> FileFields { FileFields(bytes: bytes.dropFirst(place).prefix(size)) }

    func has(_ text: String, at place: Int) -> Bool { bytes.dropFirst(place).starts(with: text.utf8) }

    func text(at place: Int, size: Int) -> String { String(decoding: part(at: place, size: size).bytes, as: UTF8.self) }

    func number(at place: Int, size: Int) -> Int {
        let field = part(at: place, size: size).bytes
        guard field.count == size else { return 0 }
        return isBigEndian ? field.reduce(0) { $0 << 8 | Int($1) } : field.reversed().reduce(0) { $0 << 8 | Int($1) }
    }
}
