import SwotRules

/// A table of reviews in the columns that FSRS's tools share: `card_id`, `review_time` and `review_rating`.
package struct ReviewLog {
    private static let mostBytes = 500 << 20
    private static let headings = ["card_id", "review_time", "review_rating"]
    /// From 1973 to 2286. A time in seconds or in microseconds falls outside.
    private static let milliseconds: Range<Int64> = 100_000_000_000..<10_000_000_000_000

    package private(set) var reviews: [ReviewHistory.Review] = []
    package private(set) var warnings: [String] = []

    package init(path: String) throws(Invalid) {
        let bytes = try InputFile.start(of: path, count: Self.mostBytes + 1)
        guard bytes.count <= Self.mostBytes else {
            throw Invalid(.tooBig, "The log is bigger than \(Self.mostBytes >> 20) MB. Leave out the oldest cards.")
        }
        if let plain = Self.plainReviews(in: bytes) {
            reviews = plain
            return
        }
        var (reader, names) = try RowReader.pastHeadings(Self.headings, in: Array(DecodedText(bytes).text.utf8))
        let columns = Self.headings.compactMap { names.firstIndex(of: $0) }
        var numbers: [String: Int64] = [:]
        var unrated = 0
        while let row = try reader.next() {
            let (card, time, grade) = (row[columns[0]], row[columns[1]], row[columns[2]])
            func fault(_ what: String) -> Invalid { Invalid(.badReview, "Row \(row.number) has \(what).") }
            // Anki logs a change of due date as a review with this rating.
            if grade == "0" {
                unrated += 1
                continue
            }
            guard !card.isEmpty else { throw fault("no card_id") }
            guard let rating = grade.wholeNumber.flatMap(Rating.init(grade:)) else {
                throw fault("the review_rating “\(grade.prefix(40))”. It must be from 1 to 4")
            }
            guard let instant = Self.instant(time) else {
                throw fault("the review_time “\(time.prefix(40))”. Give milliseconds since 1970, or RFC 3339")
            }
            let number = numbers[card] ?? Int64(numbers.count)
            if number == numbers.count { numbers[card] = number }
            reviews.append(
                .init(card: number, time: instant, rating: rating, utcOffset: Self.offset(in: time, at: instant)))
        }
        guard !reviews.isEmpty else { throw Invalid(.noRows, "There are no reviews here to fit.") }
        if unrated > 0 { warnings.append("Rows with a rating of 0 are not reviews, and were left out: \(unrated).") }
    }

    /// The usual log is whole numbers and commas, and is read without making strings. Any other gives `nil`.
    private static func plainReviews(in bytes: [UInt8]) -> [ReviewHistory.Review]? {
        guard let end = bytes.firstIndex(of: 10), bytes.last == 10 else { return nil }
        let names = bytes[..<end].text.trimmed.pieces(between: ",")
        let columns = headings.compactMap { names.firstIndex(of: $0) }
        guard columns.count == headings.count else { return nil }
        var reviews: [ReviewHistory.Review] = []
        var cells = [Int64](repeating: 0, count: names.count)
        var (column, value, digits) = (0, Int64(0), 0)
        for byte in bytes[(end + 1)...] where byte != 13 {
            if byte >= 48, byte <= 57, digits < 18 {
                (value, digits) = (value * 10 + Int64(byte - 48), digits + 1)
                continue
            }
            guard digits > 0, byte == (column == cells.count - 1 ? 10 : UInt8(ascii: ",")) else { return nil }
            cells[column] = value
            (column, value, digits) = (byte == 10 ? 0 : column + 1, 0, 0)
            guard byte == 10 else { continue }
            let time = cells[columns[1]]
            guard let rating = Rating(grade: cells[columns[2]]), milliseconds.contains(time) else { return nil }
            reviews.append(.init(card: cells[columns[0]], time: Instant(milliseconds: time), rating: rating))
        }
        return reviews.isEmpty ? nil : reviews
    }

    /// How far the time as it is written is ahead of UTC, in minutes.
    private static func offset(in text: String, at instant: Instant) -> Int {
        guard let written = Instant(text.dropLast(6) + "Z"), ["+", "-"].contains(text.dropLast(5).last) else {
            return 0
        }
        return Int((written.milliseconds - instant.milliseconds) / 60_000)
    }

    private static func instant(_ text: String) -> Instant? {
        guard let number = text.wholeNumber else { return Instant(text) ?? Instant(text + "Z") }
        return milliseconds.contains(number) ? Instant(milliseconds: number) : nil
    }
}
