import CZip
import SwotRules

extension ZipFile {
    static func names(at path: String) throws(Invalid) -> [String] {
        _ = try ZipFile(path: path)
        guard let archive = zip_open(path, ZIP_RDONLY, nil) else { return [] }
        defer { zip_discard(archive) }
        return (0..<UInt64(max(zip_get_num_entries(archive, 0), 0))).compactMap {
            zip_get_name(archive, $0, 0).map { String(cString: $0) }
        }
    }

    static func open<Value>(_ bytes: [UInt8], _ use: (ZipFile, [String]) throws -> Value) throws -> Value {
        let file = try ScratchFile()
        defer { withExtendedLifetime(file) {} }
        try file.append(bytes)
        return try use(ZipFile(path: file.path), names(at: file.path))
    }
}
