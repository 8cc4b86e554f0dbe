/// A learner's word on something that they typed for a card.
public struct JudgedWording: Equatable, Sendable, JSONReadable, AutoWritable {
    private static let limit = TextLimit("A wording", longest: 500)

    let card: String
    /// What the card wanted then. A wording says nothing about the other side, or about a card that has been rewritten.
    let key: String
    let typed: String
    let isRight: Bool  // json: "right"

    init(card: String, key: String, typed: String, isRight: Bool) {
        (self.card, self.key, self.typed, self.isRight) = (card, key, typed, isRight)
    }

    /// Reads `card`, `key`, `typed` and `right`.
    public init(json: JSON) throws(Invalid) {
        self.init(
            card: try Self.limit.check(json.read("card")), key: try Self.limit.check(json.read("key")),
            typed: try Self.limit.check(json.read("typed")), isRight: try json.read("right"))
    }
}
