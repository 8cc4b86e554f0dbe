import CGD
import Dispatch
import SwotRules

/// Makes a profile picture: a small upright square, drawn afresh so that nothing but its pixels is kept.
enum Portrait {
    static let mostBytes = 15 << 20
    static let side: Int32 = 256

    /// Decoding takes four bytes a pixel, so pictures are also taken one at a time.
    private static let mostPixels = 25_000_000
    private static let queue = DispatchQueue(label: "swot.portraits")
    private static let unreadable = Invalid("badPicture", "That picture cannot be read. Choose a JPEG, PNG or WebP.")

    /// Gives a JPEG.
    static func make(from file: [UInt8]) async throws -> [UInt8] {
        guard let header = PictureHeader(file) else { throw unreadable }
        guard max(header.width, header.height) <= 20_000, header.width * header.height <= mostPixels else {
            throw Invalid("pictureTooBig", "That picture has more than 25 megapixels. Choose a smaller one.")
        }
        let jpeg = await withCheckedContinuation { continuation in
            queue.async { continuation.resume(returning: draw(file, header)) }
        }
        guard let jpeg else { throw unreadable }
        return jpeg
    }

    private static func draw(_ file: [UInt8], _ header: PictureHeader) -> [UInt8]? {
        var file = file
        let size = Int32(file.count)
        let decoded =
            switch header.format {
            case .jpeg: gdImageCreateFromJpegPtr(size, &file)
            case .png: gdImageCreateFromPngPtr(size, &file)
            case .webp: gdImageCreateFromWebpPtr(size, &file)
            }
        guard let source = decoded else { return nil }
        defer { gdImageDestroy(source) }
        guard let square = gdImageCreateTrueColor(side, side) else { return nil }
        defer { gdImageDestroy(square) }
        guard let upright = gdImageCreateTrueColor(side, side) else { return nil }
        defer { gdImageDestroy(upright) }

        // JPEG has no transparency, so white shows through.
        gdImageFilledRectangle(square, 0, 0, side - 1, side - 1, 0xFF_FFFF)
        let (width, height) = (source.pointee.sx, source.pointee.sy)
        let crop = min(width, height)
        gdImageCopyResampled(square, source, 0, 0, (width - crop) / 2, (height - crop) / 2, side, side, crop, crop)
        for y in 0..<side {
            for x in 0..<side {
                let from = stored(x, y, orientation: header.orientation)
                gdImageSetPixel(upright, x, y, gdImageGetTrueColorPixel(square, from.x, from.y))
            }
        }

        var count: Int32 = 0
        guard let jpeg = gdImageJpegPtr(upright, &count, 85) else { return nil }
        defer { gdFree(jpeg) }
        return Array(UnsafeRawBufferPointer(start: jpeg, count: Int(count)))
    }

    /// Where the camera stored the pixel that belongs at this place.
    private static func stored(_ x: Int32, _ y: Int32, orientation: Int) -> (x: Int32, y: Int32) {
        let (fromRight, fromBottom) = (side - 1 - x, side - 1 - y)
        return switch orientation {
        case 2: (fromRight, y)
        case 3: (fromRight, fromBottom)
        case 4: (x, fromBottom)
        case 5: (y, x)
        case 6: (y, fromRight)
        case 7: (fromBottom, fromRight)
        case 8: (fromBottom, x)
        default: (x, y)
        }
    }
}
