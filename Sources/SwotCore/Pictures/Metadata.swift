import CZlib
import Glibc
import SwotRules

/// Takes out of a file what says where, when and by whom it was made, and leaves its pixels and sounds as they are.
///
/// Every picture, sound and video that is stored as it came passes through here. Doing it twice changes nothing more.
/// Only the way that the camera was held is kept, since a photograph would otherwise be shown on its side.
package enum Metadata {
    package static func stripped(_ bytes: [UInt8]) -> [UInt8] {
        switch MediaFormat(of: bytes)?.ending {
        case "jpg": jpeg(bytes)
        case "png": png(bytes)
        case "webp": webP(bytes)
        case "gif": gif(bytes)
        case "avif", "m4a": BoxFile.stripped(bytes)
        case "svg": svg(bytes)
        case "mp3": mp3(bytes)
        default: bytes
        }
    }

    /// A tag with a cover picture is left empty, since that picture has metadata of its own.
    private static func mp3(_ bytes: [UInt8]) -> [UInt8] {
        guard bytes.starts(with: "ID3".utf8), bytes.count > 10 else { return bytes }
        let end = min(bytes.count, 10 + bytes[6..<10].reduce(0) { $0 << 7 | Int($1 & 127) })
        guard (10..<end).contains(where: { bytes[$0..<end].starts(with: "PIC".utf8) }) else { return bytes }
        return "ID3".utf8 + [3, 0, 0, 0, 0, 0, 10] + [UInt8](repeating: 0, count: 10) + bytes[end...]
    }

    /// Exif with the orientation alone, unless that is the usual one.
    private static func bareExif(of bytes: [UInt8]) -> [UInt8]? {
        guard let orientation = PictureHeader(bytes)?.orientation, orientation > 1 else { return nil }
        return Array("MM\0*".utf8) + [
            0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, UInt8(orientation), 0, 0, 0, 0, 0, 0,
        ]
    }

    /// Whatever follows the picture goes too: phones put further photographs and a video there, each with its position.
    private static func jpeg(_ bytes: [UInt8]) -> [UInt8] {
        let file = FileFields(bytes: bytes[...])
        var (kept, place, exif) = (Array(bytes.prefix(2)), 2, bareExif(of: bytes))
        kept.reserveCapacity(bytes.count)
        while case let start = nextMarker(in: bytes, from: place), start < bytes.count {
            kept += bytes[place..<start]
            let marker = bytes[start + 1]
            guard marker != 0xD9 else { return kept + [0xFF, 0xD9] }
            place = min(bytes.count, start + 2 + max(2, file.number(at: start + 2, size: 2)))
            if marker != 0xE0, let block = exif.take() {
                kept += [0xFF, 0xE1, 0, UInt8(block.count + 8)] + "Exif\0\0".utf8 + block
            }
            let drawsIt =
                switch marker {
                case 0xE0: file.has("JFIF", at: start + 4)
                case 0xE2: file.has("ICC_PROFILE", at: start + 4)
                case 0xEE: file.has("Adobe", at: start + 4)
                default: marker < 0xE0
                }
            if drawsIt { kept += bytes[start..<place] }
        }
        return kept + bytes[place...]
    }

    /// Passes over the coded picture, in which FF is followed only by 0 or a restart's number.
    private static func nextMarker(in bytes: [UInt8], from place: Int) -> Int {
        bytes.withUnsafeBufferPointer { buffer in
            guard let base = buffer.baseAddress else { return 0 }
            var place = place
            while place + 1 < buffer.count, let found = memchr(base + place, 0xFF, buffer.count - place - 1) {
                place = UnsafeRawPointer(found) - UnsafeRawPointer(base)
                let next = buffer[place + 1]
                if next >= 0xC0, next != 0xFF, !(0xD0...0xD8).contains(next) { return place }
                place += 1
            }
            return buffer.count
        }
    }

    private static let pngChunks =
        "IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT bKGD pHYs acTL fcTL fdAT CgBI".pieces(between: " ")

    private static func png(_ bytes: [UInt8]) -> [UInt8] {
        let file = FileFields(bytes: bytes[...])
        guard file.has("IHDR", at: 12) || file.has("CgBI", at: 12) else { return bytes }
        var (kept, place, exif) = (Array(bytes.prefix(8)), 8, bareExif(of: bytes))
        while place < bytes.count {
            let name = file.text(at: place + 4, size: 4)
            let chunk = file.part(at: place, size: 12 + file.number(at: place, size: 4)).bytes
            if name == "IDAT", let block = exif.take() {
                let body = Array("eXIf".utf8) + block
                kept += bigEndian(block.count) + body + bigEndian(Int(crc32(0, body, UInt32(body.count))))
            }
            if pngChunks.contains(name) { kept += chunk }
            place = name == "IEND" ? bytes.count : place + chunk.count
        }
        return kept
    }

    private static func webP(_ bytes: [UInt8]) -> [UInt8] {
        let file = FileFields(bytes: bytes[...], isBigEndian: false)
        var (kept, place) = (Array(bytes.prefix(12)), 12)
        while place < bytes.count {
            let length = file.number(at: place + 4, size: 4)
            let chunk = file.part(at: place, size: 8 + length + length % 2).bytes
            if ["VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"].contains(file.text(at: place, size: 4)) {
                kept += chunk
            }
            place += chunk.count
        }
        guard kept.count < bytes.count, kept.count > 20 else { return bytes }
        // The flags that announce Exif and XMP.
        if file.has("VP8X", at: 12) { kept[20] &= ~0x0C }
        kept.replaceSubrange(4..<8, with: bigEndian(kept.count - 8).reversed())
        return kept
    }

    private static func gif(_ bytes: [UInt8]) -> [UInt8] {
        let file = FileFields(bytes: bytes[...])
        func colours(flagsAt place: Int) -> Int {
            let flags = file.number(at: place, size: 1)
            return flags & 0x80 == 0 ? 0 : 6 << (flags & 7)
        }
        var place = min(bytes.count, 13 + colours(flagsAt: 10))
        var kept = Array(bytes.prefix(place))
        while place < bytes.count, bytes[place] == 0x21 || bytes[place] == 0x2C {
            let isPicture = bytes[place] == 0x2C
            var end = isPicture ? place + 11 + colours(flagsAt: place + 9) : place + 2
            while case let length = file.number(at: end, size: 1), length > 0 { end += 1 + length }
            end = min(bytes.count, end + 1)
            // Of the extensions, only a frame's timing and the count of loops are for showing it.
            if isPicture || file.number(at: place + 1, size: 1) == 0xF9 || file.has("NETSCAPE2.0", at: place + 3) {
                kept += bytes[place..<end]
            }
            place = end
        }
        return kept + (file.has(";", at: place) ? bytes[place...place] : bytes[place...])
    }

    /// A drawing may have photographs set in it.
    private static func svg(_ bytes: [UInt8]) -> [UInt8] {
        let pieces = bytes.split(separator: Array(";base64,".utf8), omittingEmptySubsequences: false)
        var kept = Array(pieces[0])
        for piece in pieces.dropFirst() {
            let coded = piece.prefix { !"\"')<".utf8.contains($0) }
            // Drawing programs break it into lines, some of them with character references.
            let text = String(decoding: coded.filter { $0 > 32 }, as: UTF8.self)
            let inner = [UInt8](
                base64URL: ["&#10;", "&#13;", "&#xA;", "&#xa;"].reduce(text) { $0.swapping($1, for: "") })
            let bare = inner.map { MediaFormat(of: $0)?.ending == "svg" ? $0 : stripped($0) }
            kept += ";base64,".utf8
            kept += bare == inner ? Array(coded) : Array((bare ?? []).base64.utf8)
            kept += piece.dropFirst(coded.count)
        }
        return kept
    }

    private static func bigEndian(_ number: Int) -> [UInt8] {
        [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
    }
}
