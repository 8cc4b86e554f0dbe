/// Makes questions of one type from a seed.
public struct Generator: Sendable {
    /// Makes one question, or gives `nil` when the rolls did not make a fair one.
    public typealias Make = @Sendable (inout Dice, Recipe) -> Question?

    /// A stable name, such as `place-value`. Learners' progress is stored under it.
    public let type: String
    /// The paper it belongs to.
    public let subject: Subject
    /// The topic as a pupil knows it.
    public let title: String
    /// A sentence or two on the method.
    let tip: String
    /// Whether the Kent Test would put it in the spatial section.
    public let isSpatial: Bool
    private let make: Make

    /// A generator with its names, its tip and its way of making a question.
    init(
        type: String, subject: Subject, title: String, tip: String, isSpatial: Bool = false, make: @escaping Make
    ) {
        self.type = type
        self.subject = subject
        self.title = title
        self.tip = tip
        self.isSpatial = isSpatial
        self.make = make
    }

    /// Every generator, in the order of the menus.
    public static var all: [Generator] { maths + english + verbal + nonVerbal }

    /// The question for a seed, which is the same on every platform.
    ///
    /// It is `nil` only when the word lists that this type needs are missing.
    public func question(seed: UInt32, difficulty: Difficulty, words: WordLists) -> Question? {
        let flavour = (type + difficulty.rawValue).utf8.reduce(UInt64(0)) { $0 &* 131 &+ UInt64($1) }
        var dice = Dice(seed: flavour &* 0x1_0000_0001 ^ UInt64(seed))
        let recipe = Recipe(seed: seed, difficulty: difficulty, words: words)
        for _ in 0..<1_000 {
            guard var question = make(&dice, recipe) else { continue }
            question.topic = type
            question.difficulty = difficulty
            return question
        }
        return nil
    }
}

/// What a generator is asked for.
public struct Recipe: Sendable {
    /// Questions in a row have seeds in a row, so a type that walks its list by the seed does not repeat.
    let seed: UInt32
    /// How hard the question should be.
    let difficulty: Difficulty
    /// The vocabulary and passages.
    let words: WordLists
}
