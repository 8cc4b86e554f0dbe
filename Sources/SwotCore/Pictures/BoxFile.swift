/// Blanks the metadata of an AVIF picture, or of an M4A or MP4 recording (ISO/IEC 14496-12).
///
/// These files point into themselves by position, so nothing is moved: what goes is overwritten where it lies.
struct BoxFile {
    private typealias Box = (name: String, start: Int, body: Range<Int>)

    private let file: FileFields
    private var kept: [UInt8]

    static func stripped(_ bytes: [UInt8]) -> [UInt8] {
        var stripper = BoxFile(file: FileFields(bytes: bytes[...]), kept: bytes)
        for box in stripper.boxes(in: 0..<bytes.count) {
            switch box.name {
            case "moov": stripper.strip(movie: box.body)
            case "meta": stripper.stripItems(in: box.body.dropFirst(4))
            case "uuid", "udta": stripper.free(box)
            default: break
            }
        }
        return stripper.kept
    }

    private func boxes(in range: Range<Int>) -> [Box] {
        var (found, place): ([Box], Int) = ([], range.lowerBound)
        while place + 8 <= range.upperBound, found.count < 100_000 {
            let short = file.number(at: place, size: 4)
            let (head, size) = short == 1 ? (16, file.number(at: place + 10, size: 6)) : (8, short)
            let end = size == 0 ? range.upperBound : min(range.upperBound, place + size)
            guard place + head <= end else { break }
            found.append((file.text(at: place + 4, size: 4), place, place + head..<end))
            place = end
        }
        return found
    }

    private mutating func strip(movie range: Range<Int>) {
        let parts = boxes(in: range)
        for box in parts + parts.filter({ $0.name == "trak" }).flatMap({ boxes(in: $0.body) })
        where ["udta", "meta", "uuid"].contains(box.name) {
            free(box)
        }
    }

    /// A picture's Exif and XMP are items beside it. They are blanked, and given a type that no reader knows.
    private mutating func stripItems(in range: Range<Int>) {
        let parts = boxes(in: range)
        guard let list = parts.first(where: { $0.name == "iinf" })?.body,
            let places = parts.first(where: { $0.name == "iloc" })?.body
        else { return }
        var items: Set<Int> = []
        for entry in boxes(in: list.dropFirst(file.number(at: list.lowerBound, size: 1) == 0 ? 6 : 8)) {
            let start = entry.body.lowerBound
            let idSize = file.number(at: start, size: 1) == 2 ? 2 : 4
            let type = start + 6 + idSize
            guard file.has("Exif", at: type) || file.has("mime", at: type) else { continue }
            items.insert(file.number(at: start + 4, size: idSize))
            kept.replaceSubrange(type..<type + 4, with: "skip".utf8)
        }
        let inline = parts.first { $0.name == "idat" }?.body.lowerBound ?? 0
        var blanked = 0
        for extent in extents(of: items, listedIn: places, inlineFrom: inline) where blanked < kept.count {
            blank(extent)
            blanked += extent.count
        }
    }

    private func extents(of items: Set<Int>, listedIn range: Range<Int>, inlineFrom inline: Int) -> [Range<Int>] {
        var place = range.lowerBound
        func next(_ size: Int) -> Int {
            defer { place += size }
            // No file here is near 2^48 bytes, and so no sum of these overflows.
            return file.number(at: place + max(0, size - 6), size: min(size, 6))
        }
        let (version, sizes) = (next(4) >> 24, next(2))
        let (offsetSize, lengthSize, baseSize) = (sizes >> 12, sizes >> 8 & 15, sizes >> 4 & 15)
        guard lengthSize > 0 else { return [] }
        var (found, left): ([Range<Int>], Int) = ([], next(version < 2 ? 2 : 4))
        while left > 0, place < range.upperBound {
            let (id, method, _) = (next(version < 2 ? 2 : 4), next(version > 0 ? 2 : 0) & 15, next(2))
            let base = next(baseSize) + (method == 1 ? inline : 0)
            for _ in 0..<next(2) where place < range.upperBound {
                let (_, offset, length) = (next(version > 0 ? sizes & 15 : 0), next(offsetSize), next(lengthSize))
                if items.contains(id) {
                    found.append((base + offset..<base + offset + length).clamped(to: kept.indices))
                }
            }
            left -= 1
        }
        return found
    }

    private mutating func free(_ box: Box) {
        kept.replaceSubrange(box.start + 4..<box.start + 8, with: "free".utf8)
        blank(box.body)
    }

    private mutating func blank(_ range: Range<Int>) {
        kept.replaceSubrange(range, with: repeatElement(0, count: range.count))
    }
}
