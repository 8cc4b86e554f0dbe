/// What a card brought from another program. Its answers count for its schedule, and earn no points.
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
    package static let most = 10_000
    /// The end of the year 9999, in milliseconds.
    private static let latest: Int64 = 253_402_300_799_999
    private static let ratings = Rating.allCases

    /// Oldest first.
    public private(set) var all: [Review] = []
    /// It stays packed, since a device holds one for every card and reads it only to replay the card.
    private var packedSchedule = ""
    /// The program's own rows, which only an export reads.
    package private(set) var log = ""

    static let empty = EarlierReviews()

    private init() {}

    /// Puts answers in order, keeping the latest if there are too many.
    public init(_ reviews: [Review]) {
        let possible = reviews.filter { (0...Self.latest).contains($0.at.milliseconds) }
        all = possible.sorted { $0.at < $1.at }.suffix(Self.most)
    }

    package init(_ reviews: [Review], schedule: EarlierSchedule?, log: String) {
        self.init(reviews)
        (packedSchedule, self.log) = (schedule?.packed ?? "", log)
    }

    package var schedule: EarlierSchedule? { EarlierSchedule(packed: packedSchedule) }

    /// Whether the card brought nothing.
    public var isEmpty: Bool { all.isEmpty && packedSchedule.isEmpty && log.isEmpty }

    /// Reads a list of answers, or an object with ``members``.
    public init(json: JSON) throws(Invalid) {
        if case .object = json { try self.init(among: json) } else { try self.init(among: ["earlier": json]) }
    }

    /// Reads ``members`` from among an object's others.
    init(among json: JSON) throws(Invalid) {
        var time: Int64 = 0
        for number in try json.read("earlier", or: [Int64]()) {
            guard number >= 0, number / 4 <= Self.latest - time, all.count < Self.most else {
                throw .expected("up to \(Self.most) earlier reviews, oldest first")
            }
            time += number / 4
            all.append(Review(at: Instant(milliseconds: time), rating: Self.ratings[Int(number % 4)]))
        }
        packedSchedule = try json.read("earlierSchedule", or: "")
        log = try json.read("earlierLog", or: "")
        guard packedSchedule.utf8.count <= 200, log.utf8.count <= Self.most * 60 else {
            throw .expected("as a sync gave it")
        }
    }

    /// What is there of `earlier`, `earlierSchedule` and `earlierLog`.
    var members: JSON {
        var object = JSONObject()
        object.put("earlier", unlessEmpty: answers)
        object.put("earlierSchedule", unlessEmpty: packedSchedule)
        object.put("earlierLog", unlessEmpty: log)
        return object.json
    }

    /// The answers alone, if there is nothing else.
    public var json: JSON { packedSchedule.isEmpty && log.isEmpty ? answers : members }

    /// For each answer, four times the milliseconds since the one before, plus 0 for again up to 3 for easy.
    private var answers: JSON {
        var time: Int64 = 0
        return .array(
            all.map { review in
                defer { time = review.at.milliseconds }
                return .int((review.at.milliseconds - time) * 4 + Int64(review.rating.grade - 1))
            })
    }

    /// Answers alone start with their count. With anything else, -1 comes first.
    func pack(into packer: inout Packer) {
        if !packedSchedule.isEmpty || !log.isEmpty {
            packer.put(-1)
            packer.put(packedSchedule)
            packer.put(log)
        }
        packer.put(all.count)
        var time: Int64 = 0
        for review in all {
            packer.put(review.at.milliseconds - time)
            packer.put(review.rating.grade)
            time = review.at.milliseconds
        }
    }

    init(_ reader: inout Unpacker) {
        var ahead = reader
        if ahead.int() == -1 {
            reader = ahead
            (packedSchedule, log) = (reader.text(), reader.text())
        }
        var time: Int64 = 0
        all = (0..<reader.count()).map { _ in
            time &+= reader.long()
            return Review(at: Instant(milliseconds: time), rating: Rating(grade: reader.long()) ?? .good)
        }
    }
}
