/// How well a card was remembered. The Leitner box takes `again` as a miss and the rest as passes.
public enum Rating: String, CaseIterable, JSONConvertible, Sendable {
    case again, hard, good, easy
}

/// A card's place in the Leitner box: levels 1 to 7, and 8 once it has graduated.
public struct Level: Hashable, Sendable, JSONConvertible {
    /// Where new and missed cards go.
    static let first = Level(number: 1)
    /// Where a pass at level 7 leads. A graduated card is never due.
    static let graduated = Level(number: 8)

    /// From 1 to 8.
    public let number: Int

    private init(number: Int) { self.number = number }

    typealias JSONForm = Int

    /// Reads a number from 1 to 8.
    public init(json: JSON) throws(Invalid) {
        guard case .int(let number) = json, (1...8).contains(number) else {
            throw .expected("a level from 1 to 7, or 8 for graduated")
        }
        self.number = Int(number)
    }

    /// The level's number.
    public var json: JSON { number.json }

    /// A pass moves a card up one. A miss goes back to the first level, however high the card had climbed.
    func after(_ rating: Rating) -> Level {
        rating == .again ? .first : Level(number: min(number + 1, Self.graduated.number))
    }
}
