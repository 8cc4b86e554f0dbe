import SwotRules

/// A kind of file that a course may show, which every current browser can.
struct MediaType {
    enum Role: String {
        case picture, audio, video
    }

    static let all = [
        MediaType(.picture, "image/svg+xml", ["svg"], isStart: Drawing.isSVG),
        MediaType(.picture, "image/png", ["png"]) { $0.starts(with: [0x89] + "PNG\r\n".utf8) },
        MediaType(.picture, "image/jpeg", ["jpg", "jpeg"]) { $0.starts(with: [0xFF, 0xD8, 0xFF]) },
        MediaType(.picture, "image/webp", ["webp"]) { $0.starts(with: "RIFF".utf8) && $0.has("WEBP", at: 8) },
        MediaType(.audio, "audio/mpeg", ["mp3"]) {
            $0.has("ID3", at: 0) || $0.count > 1 && $0[0] == 0xFF && $0[1] >= 0xE0
        },
        MediaType(.audio, "audio/mp4", ["m4a"]) { $0.has("ftyp", at: 4) },
        MediaType(.video, "video/mp4", ["mp4"]) { $0.has("ftyp", at: 4) },
        MediaType(.video, "video/webm", ["webm"]) { $0.starts(with: [0x1A, 0x45, 0xDF, 0xA3]) },
    ]

    let role: Role
    let mime: String
    let endings: [String]
    /// Whether a file begins as this kind does.
    let isStart: @Sendable ([UInt8]) -> Bool

    private init(_ role: Role, _ mime: String, _ endings: [String], isStart: @escaping @Sendable ([UInt8]) -> Bool) {
        (self.role, self.mime, self.endings, self.isStart) = (role, mime, endings, isStart)
    }

    static func of(_ path: FilePath) -> MediaType? { all.first { $0.endings.contains(path.ending) } }
}

extension [UInt8] {
    fileprivate func has(_ mark: String, at offset: Int) -> Bool { dropFirst(offset).starts(with: mark.utf8) }
}
