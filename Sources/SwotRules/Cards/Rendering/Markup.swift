/// HTML or a template, as UTF-8. Every mark that matters in either is ASCII, so they are cut up as bytes.
package typealias Markup = ArraySlice<UInt8>

extension Markup {
    package var text: String { String(decoding: self, as: UTF8.self) }

    /// With A to Z in lower case, which is all that the names of HTML and CSS need.
    var lowerText: String { String(decoding: map { $0 >= 65 && $0 <= 90 ? $0 + 32 : $0 }, as: UTF8.self) }

    /// Whether these bytes come at an index. The mark is in lower case, and letters match in either case.
    package func has(_ mark: StaticString, at index: Int) -> Bool {
        guard mark.utf8CodeUnitCount <= endIndex - index else { return false }
        var offset = 0
        while offset < mark.utf8CodeUnitCount {
            defer { offset += 1 }
            let byte = self[index + offset]
            if (byte >= 65 && byte <= 90 ? byte + 32 : byte) != mark.utf8Start[offset] { return false }
        }
        return true
    }

    /// Where a mark next starts. It must not begin with a letter.
    package func find(_ mark: StaticString, from start: Int) -> Int? {
        let first = mark.utf8Start[0]
        var index = endOfRun(from: start) { $0 != first }
        while index < endIndex, !has(mark, at: index) { index = endOfRun(from: index + 1) { $0 != first } }
        return index < endIndex ? index : nil
    }

    package func endOfComment(at start: Int) -> Int? {
        if has("<!--", at: start) { return find("-->", from: start).map { $0 + 3 } ?? endIndex }
        return has("<!", at: start) ? find(">", from: start).map { $0 + 1 } ?? endIndex : nil
    }

    /// Reads `[sound:name]`.
    func sound(at start: Int) -> (name: String, end: Int)? {
        guard has("[sound:", at: start), let close = self[start...].prefix(500).find("]", from: start) else {
            return nil
        }
        return (HTMLEntity.decoding(self[start + 7..<close]), close + 1)
    }
}
