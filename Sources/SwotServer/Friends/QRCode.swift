import CQREncode
import SwotRules

/// A QR code, ready to draw, without its margin.
struct QRCode: Codable {
    /// Modules along each side.
    let size: Int
    /// The dark modules as an SVG path.
    let path: String

    init(_ text: String) throws {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, 1) else {
            throw Invalid("textTooLong", "The link is too long for a QR code.")
        }
        defer { QRcode_free(code) }
        let size = Int(code.pointee.width)
        self.size = size
        path = (0..<size * size).filter { code.pointee.data[$0] & 1 == 1 }
            .map { "M\($0 % size) \($0 / size)h1v1h-1z" }.joined()
    }
}
