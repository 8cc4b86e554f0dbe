import CGD
import Dispatch
import SwotHTTP
import SwotRules

/// Makes a picture that others will see: upright, and drawn afresh so that nothing but its pixels is kept.
package enum Portrait {
    package static let mostBytes = 15 << 20
    static let side: Int32 = 256

    /// Decoding takes four bytes a pixel, so pictures are also taken one at a time.
    private static let mostPixels = 25_000_000
    private static let queue = DispatchQueue(label: "swot.portraits")
    private static let unreadable = Invalid(.badPicture, "That picture cannot be read. Choose a JPEG, PNG or WebP.")

    /// A short hash, which gives each new picture a new address.
    package static func version(of jpeg: [UInt8]) -> String { String(Secret.hash(jpeg).prefix(12)) }

    /// Gives a JPEG: a small square from the centre or, given its longest side, the whole picture.
    package static func make(from file: [UInt8], fitting longest: Int32? = nil) async throws -> [UInt8] {
        try await make(from: file, fitting: longest) { picture, count in gdImageJpegPtr(picture, &count, 85) }
    }

    /// Gives a square PNG, as an installed app's icon must be, with the whole picture in the middle of a white ground.
    package static func makeIcon(from file: [UInt8], side: Int32) async throws -> [UInt8] {
        try await make(from: file, fitting: side) { picture, count in
            guard let icon = gdImageCreateTrueColor(side, side) else { return nil }
            defer { gdImageDestroy(icon) }
            let whole = SIMD2(picture.pointee.sx, picture.pointee.sy)
            let fitted = pointwiseMax(.one, whole &* side / whole.max())
            let corner = (SIMD2(side, side) &- fitted) / 2
            gdImageFilledRectangle(icon, 0, 0, side - 1, side - 1, 0xFF_FFFF)
            gdImageCopyResampled(icon, picture, corner.x, corner.y, 0, 0, fitted.x, fitted.y, whole.x, whole.y)
            return gdImagePngPtr(icon, &count)
        }
    }

    /// Gives a file's bytes for libgd to free, and sets their number.
    private typealias Encoder = @Sendable (gdImagePtr, inout Int32) -> UnsafeMutableRawPointer?

    private static func make(from file: [UInt8], fitting longest: Int32?, encode: @escaping Encoder) async throws
        -> [UInt8]
    {
        guard let header = PictureHeader(file) else { throw unreadable }
        guard max(header.width, header.height) <= 20_000, header.width * header.height <= mostPixels else {
            throw Invalid(.pictureTooBig, "That picture has more than 25 megapixels. Choose a smaller one.")
        }
        let drawn = await withCheckedContinuation { continuation in
            queue.async { continuation.resume(returning: draw(file, header, fitting: longest, encode: encode)) }
        }
        guard let drawn else { throw unreadable }
        return drawn
    }

    private static func draw(_ file: [UInt8], _ header: PictureHeader, fitting longest: Int32?, encode: Encoder)
        -> [UInt8]?
    {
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
        let whole = SIMD2(source.pointee.sx, source.pointee.sy)
        let crop = longest == nil ? SIMD2(repeating: whole.min()) : whole
        let fitted =
            longest.map { pointwiseMax(.one, whole &* min($0, whole.max()) / whole.max()) } ?? SIMD2(side, side)
        let turned = header.orientation >= 5 ? SIMD2(fitted.y, fitted.x) : fitted
        guard let small = gdImageCreateTrueColor(fitted.x, fitted.y) else { return nil }
        defer { gdImageDestroy(small) }
        guard let upright = gdImageCreateTrueColor(turned.x, turned.y) else { return nil }
        defer { gdImageDestroy(upright) }

        // JPEG has no transparency, so white shows through.
        gdImageFilledRectangle(small, 0, 0, fitted.x - 1, fitted.y - 1, 0xFF_FFFF)
        let corner = (whole &- crop) / 2
        gdImageCopyResampled(small, source, 0, 0, corner.x, corner.y, fitted.x, fitted.y, crop.x, crop.y)
        let (width, height) = (turned.x, turned.y)
        for y in 0..<height {
            for x in 0..<width {
                let from = stored(x, y, width: width, height: height, orientation: header.orientation)
                gdImageSetPixel(upright, x, y, gdImageGetTrueColorPixel(small, from.x, from.y))
            }
        }

        var count: Int32 = 0
        guard let bytes = encode(upright, &count) else { return nil }
        defer { gdFree(bytes) }
        return Array(UnsafeRawBufferPointer(start: bytes, count: Int(count)))
    }

    /// Where the camera stored the pixel that belongs at this place.
    private static func stored(_ x: Int32, _ y: Int32, width: Int32, height: Int32, orientation: Int) -> (
        x: Int32, y: Int32
    ) {
        let (fromRight, fromBottom) = (width - 1 - x, height - 1 - y)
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

extension FileReply {
    /// A picture that only some may see. With none, there is nothing here.
    package init(privateJPEG jpeg: [UInt8]?, cacheControl: String = "private, max-age=3600") throws {
        guard let jpeg else { throw Problem.notFound }
        self.init(type: "image/jpeg", bytes: jpeg, cacheControl: cacheControl)
        // The next person to sign in on a shared device may have no right to it.
        headers.append(("Vary", "Cookie, Authorization"))
    }
}

extension RateLimits.Rule {
    package static let pictures = Self(burst: 10, interval: 30, cause: "You have sent many pictures just now.")
}
