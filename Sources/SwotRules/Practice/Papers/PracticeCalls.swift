/// What there is to practise.
struct Catalogue: AutoWritable {
    struct Topic: AutoWritable {
        let id: String
        let title: String
    }

    struct Subject: AutoWritable {
        let id: String
        let title: String
        let topics: [Topic]
    }

    let subjects: [Subject]
    let papers: [FormatOutline]
}

/// The generators and papers, as a device calls them.
public struct PracticeModule {
    private var loaded: QuestionBank?
    private var formats: [ExamFormat] = []
    var pupil = KnownPupil()

    /// A module that waits for its word lists.
    public init() {}

    /// The attachment is an object from each file's name to its text.
    mutating func loadWords(attachment: [UInt8]) throws(Invalid) {
        guard case .object(let members) = try JSON(parsing: attachment) else { throw .expected("an object") }
        var files: [(name: String, text: String)] = []
        for member in members { files.append((member.key, try String(json: member.value))) }
        loaded = QuestionBank(words: try WordLists(files: files))
    }

    mutating func loadFormats(formats: [ExamFormat]) { self.formats = formats }

    func catalogue() throws(Invalid) -> Catalogue {
        let bank = try bank()
        let subjects = Subject.allCases.map { subject in
            let generators = bank.generators.filter { $0.subject == subject }
            let topics = generators.map { Catalogue.Topic(id: $0.type, title: $0.title) }
            return Catalogue.Subject(id: subject.rawValue, title: subject.title, topics: topics)
        }
        let papers = bank.formats.map { FormatOutline($0) }
        return Catalogue(subjects: subjects, papers: papers)
    }

    func question(ref: QuestionRef) throws(Invalid) -> QuestionView { try bank().view(of: ref) }

    func generate(type: String, seed: Int64, difficulty: Difficulty) throws(Invalid) -> QuestionView {
        try question(ref: bank().question(type, seed: UInt32(truncatingIfNeeded: seed), difficulty: difficulty).1)
    }

    func bankQuestion(bank: String, id: String, topic: String, question: Question, seed: Int64 = 0) -> QuestionView {
        let type = [BankTopic.subject, bank, topic].joined(separator: ":")
        var ref = QuestionRef(type: type, seed: BankTopic.seed(of: id), difficulty: question.difficulty, key: id)
        ref.odds = question.answer.odds
        return QuestionView(body: question.body(shuffledBy: Dice(sent: seed)), ref: ref, topic: topic)
    }

    func nextInBank(ids: [String], results: [PracticeResult], seed: Int64 = 0) -> Int? {
        var dice = Dice(sent: seed)
        return BankTopic.next(among: ids, after: results, dice: &dice)
    }

    func mark(answer: Answer, given: Given) -> Marking { answer.marking(of: given) }

    private func bank() throws(Invalid) -> QuestionBank { try loadedBank }

    var loadedBank: QuestionBank {
        get throws(Invalid) {
            guard var bank = loaded else { throw Invalid(.noWords, "The word lists have not been loaded.") }
            bank.formats = formats
            return bank
        }
    }
}
