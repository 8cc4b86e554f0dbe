/// The generators with their word lists: a bank that never runs out.
public struct QuestionBank: Sendable {
    static let comprehension = "comprehension"

    /// Every generator, in the order of the menus.
    public let generators = Generator.all
    let words: WordLists

    /// Swot's own papers.
    public var formats: [ExamFormat] = []

    /// A bank that draws on these lists.
    public init(words: WordLists) { self.words = words }

    /// The generator of a type.
    func generator(_ type: String) throws(Invalid) -> Generator {
        guard let generator = generators.first(where: { $0.type == type }) else {
            throw Invalid(.noSuchTopic, "There is no question type “\(type)”.")
        }
        return generator
    }

    /// A question, and the reference that makes it again.
    public func question(_ type: String, seed: UInt32, difficulty: Difficulty) throws(Invalid) -> (
        Question, QuestionRef
    ) {
        guard let question = try generator(type).question(seed: seed, difficulty: difficulty, words: words) else {
            throw Invalid(.noWords, "The word lists for “\(type)” are missing.")
        }
        var ref = QuestionRef(type: type, seed: seed, difficulty: difficulty, key: question.fingerprint)
        (ref.skill, ref.odds) = (question.skill, question.answer.odds)
        return (question, ref)
    }

    func view(of wanted: QuestionRef) throws(Invalid) -> QuestionView {
        let (question, made) = try question(wanted.type, seed: wanted.seed, difficulty: wanted.difficulty)
        let generator = try generator(wanted.type)
        return QuestionView(
            body: question.body(), ref: wanted, topic: generator.title, tip: RichTextView(generator.tip),
            changed: made.key != wanted.key)
    }
}

extension Question {
    /// An FNV-1a hash of what is asked and what is right. The wrong options and their order make no difference.
    fileprivate var fingerprint: String {
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        func mix(_ text: String) {
            var text = text
            text.withUTF8 { for byte in $0 { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01B3 } }
        }
        mix(prompt)
        mix(figure?.description ?? "")
        mix(passage?.title ?? "")
        for row in table { row.forEach(mix) }
        let rights = answer.rightOptions.map { option in
            switch option {
            case .text(let text): text
            case .figure(let figure): figure.svg
            }
        }
        rights.sorted().forEach(mix)
        return String(hash, radix: 36)
    }
}
