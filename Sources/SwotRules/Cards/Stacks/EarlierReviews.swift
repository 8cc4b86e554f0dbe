/// The answers that a card was given in another program. They count for its schedule, and earn no points.
public struct EarlierReviews: Equatable, Sendable, JSONConvertible {
    /// One answer.
    public struct Review: Equatable, Sendable {
        /// When it was given.
        public let at: Instant
        /// How well the card was remembered.
        public let rating: Rating

        /// An answer at a time.
        public init(at: Instant, rating: Rating) { (self.at, self.rating) = (at, rating) }
    }

    /// The most that one card keeps.
    static let most = 10_000
    /// The end of the year 9999, in milliseconds.
    private static let latest: Int64 = 253_402_300_799_999
    private static let ratings = Rating.allCases

    /// Oldest first.
    public let all: [Review]

    static let empty = EarlierReviews(inOrder: [])

    init(inOrder reviews: [Review]) { all = reviews }

    /// Puts answers in order, keeping the latest if there are too many.
    public init(_ reviews: [Review]) {
        let possible = reviews.filter { (0...Self.latest).contains($0.at.milliseconds) }
        all = possible.sorted { $0.at < $1.at }.suffix(Self.most)
    }

    /// Reads what ``json`` writes.
    public init(json: JSON) throws(Invalid) {
        var (reviews, time): ([Review], Int64) = ([], 0)
        for number in try [Int64](json: json) {
            guard number >= 0, number / 4 <= Self.latest - time, reviews.count < Self.most else {
                throw .expected("up to \(Self.most) earlier reviews, oldest first")
            }
            time += number / 4
            reviews.append(Review(at: Instant(milliseconds: time), rating: Self.ratings[Int(number % 4)]))
        }
        all = reviews
    }

    /// For each answer, four times the milliseconds since the one before, plus 0 for again up to 3 for easy.
    public var json: JSON {
        var time: Int64 = 0
        return .array(
            all.map { review in
                defer { time = review.at.milliseconds }
                return .int(
                    (review.at.milliseconds - time) * 4 + Int64(Self.ratings.firstIndex(of: review.rating) ?? 0))
            })
    }
}
