import CQREncode
import SwotRules

/// A QR code, ready to draw, without its margin.
package struct QRCode: Codable {
    /// Modules along each side.
    let size: Int
    /// The dark modules as an SVG path.
    let path: String

    package init(_ text: String) throws {
        let rows = try Self.modules(of: text)
        size = rows.count
        path = rows.indices.flatMap { y in rows.indices.filter { rows[y][$0] }.map { "M\($0) \(y)h1v1h-1z" } }.joined()
    }

    /// Row by row, whether each module is dark.
    fileprivate static func modules(of text: String) throws -> [[Bool]] {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, 1) else {
            throw Invalid(.textTooLong, "The link is too long for a QR code.")
        }
        defer { QRcode_free(code) }
        let size = Int(code.pointee.width)
        return (0..<size).map { y in (0..<size).map { code.pointee.data[y * size + $0] & 1 == 1 } }
    }
}

extension QRCode {
    /// A QR code in half blocks, black on white whatever the terminal's own colours.
    package static func terminalCode(for text: String) throws -> String {
        let rows = try QRCode.modules(of: text)
        func isDark(_ x: Int, _ y: Int) -> Bool { rows.indices.contains(x) && rows.indices.contains(y) && rows[y][x] }
        return stride(from: -4, to: rows.count + 4, by: 2).map { y in
            let blocks = (-4..<rows.count + 4).map {
                [" ", "▄", "▀", "█"][(isDark($0, y) ? 2 : 0) + (isDark($0, y + 1) ? 1 : 0)]
            }
            return "\u{1B}[30;107m" + blocks.joined() + "\u{1B}[0m"
        }.joined(separator: "\n")
    }
}
