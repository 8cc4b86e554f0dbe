/// Why a topic's lesson is offered.
enum LessonOffer: String, JSONWritable {
    case fresh, stuck
}

extension PupilRating {
    /// The lesson comes before a new topic, and after repeated misses unless it was followed today.
    func lessonOffer(_ place: Int, in record: PracticeRecord) -> LessonOffer? {
        let (topic, last) = (topics[place], record.lastLesson(on: topics[place].type))
        if topic.isStuck, last != record.today { return .stuck }
        return topic.practised <= 1 && topic.latest.last != true && last == nil ? .fresh : nil
    }
}

extension Syllabus.Topic {
    /// How many of a passage's questions follow the one with this seed.
    func questionsLeft(after seed: UInt32) -> Int { run - 1 - Int(seed % UInt32(run)) }

    /// Whether enough of the last passage is left to be worth reading it again.
    func carriesOn(after seed: UInt32) -> Bool { questionsLeft(after: seed) >= 5 }

    /// A round ends with its passage, so that the passage never changes in the middle.
    func questionsInRound(after seed: UInt32?) -> Int {
        guard hasPassage else { return ProgressReport.quizLength }
        guard let seed, carriesOn(after: seed) else { return min(ProgressReport.quizLength, run) }
        return min(ProgressReport.quizLength, questionsLeft(after: seed))
    }
}

/// Chooses the questions that one pupil practises.
struct QuestionChooser {
    /// How many seeds are tried in search of a question that is new, or of one skill.
    private static let mostTries = 60

    let bank: QuestionBank
    let record: PracticeRecord
    let rating: PupilRating

    /// A question of one topic, or of any of a subject's. `previous` is the one before it in this round.
    func next(in choice: String, after previous: QuestionRef?, isPlacement: Bool, dice: inout Dice) throws(Invalid)
        -> QuestionRef
    {
        let place = try topic(in: choice, dice: &dice)
        let topic = Syllabus.topics[place]
        let difficulty = rating.suitableDifficulty(place, isPlacement: isPlacement)
        guard topic.hasPassage else { return try unseen(topic.type, difficulty, dice: &dice) { _ in true } }
        let seed = try passageSeed(topic, difficulty, after: previous, dice: &dice)
        return try bank.question(topic.type, seed: seed, difficulty: difficulty).1
    }

    /// Another question of the skill that was missed. One about a passage stays with the passage that has been read.
    func retry(of missed: QuestionRef, dice: inout Dice) throws(Invalid) -> QuestionRef {
        func isAlike(_ other: QuestionRef) -> Bool {
            other.key != missed.key && (missed.skill.isEmpty || other.skill == missed.skill)
        }
        let topic = Syllabus.topics[try topic(in: missed.type, dice: &dice)]
        guard topic.hasPassage else { return try unseen(missed.type, missed.difficulty, dice: &dice, where: isAlike) }
        let start = missed.seed - missed.seed % UInt32(topic.run)
        var others: [QuestionRef] = []
        for seed in (0..<topic.run).map({ start &+ UInt32($0) }) where seed != missed.seed {
            others.append(try bank.question(missed.type, seed: seed, difficulty: missed.difficulty).1)
        }
        let alike = others.filter(isAlike)
        return dice.pick(alike.isEmpty ? others : alike)
    }

    /// A passage is too much reading for one question, so a mix leaves it out. It leans towards what is known least.
    private func topic(in choice: String, dice: inout Dice) throws(Invalid) -> Int {
        if let place = Syllabus.place(of: choice) { return place }
        let mix = (Subject(rawValue: choice).map(Syllabus.places) ?? []).filter {
            !Syllabus.topics[$0].hasPassage && Syllabus.topics[$0].type != record.results.last?.type
        }
        guard !mix.isEmpty else { throw Invalid(.noSuchTopic, "There is no question type “\(choice)”.") }
        let (one, other) = (dice.pick(mix), dice.pick(mix))
        return rating.knowing(other) < rating.knowing(one) ? other : one
    }

    private func passageSeed(
        _ topic: Syllabus.Topic, _ difficulty: Difficulty, after previous: QuestionRef?, dice: inout Dice
    ) throws(Invalid) -> UInt32 {
        if let previous, previous.type == topic.type, topic.questionsLeft(after: previous.seed) > 0 {
            return previous.seed &+ 1
        }
        if let last = record.lastSeed(of: topic.type), topic.carriesOn(after: last) { return last &+ 1 }
        let seen = record.results.filter { $0.type == topic.type }.map { $0.seed }
        return try bank.passageStart(topic.type, difficulty: difficulty, seen: seen, dice: &dice)
    }

    /// Seeds in a row walk through a word list without repeating. What was met in a paper or a retry is passed over.
    private func unseen(
        _ type: String, _ difficulty: Difficulty, dice: inout Dice, where isWanted: (QuestionRef) -> Bool
    )
        throws(Invalid) -> QuestionRef
    {
        let own = record.results.filter { $0.type == type }
        let walked = own.last { $0.question.difficulty == difficulty && $0.setting != .paper && $0.setting != .retry }
        let start = walked.map { $0.seed &+ 1 } ?? UInt32(dice.roll(0...1_000_000_000))
        var lastMet: [String: Int] = [:]
        for (index, result) in own.enumerated() { lastMet[result.question.key] = index }
        // Failing a new one, it is the one that was met longest ago, and failing the skill, any.
        var best = (ref: try bank.question(type, seed: start, difficulty: difficulty).1, met: Int.max)
        for step in 0..<Self.mostTries {
            let ref =
                step == 0 ? best.ref : try bank.question(type, seed: start &+ UInt32(step), difficulty: difficulty).1
            guard isWanted(ref) else { continue }
            guard let met = lastMet[ref.key] else { return ref }
            if met < best.met { best = (ref, met) }
        }
        return best.ref
    }
}

extension PracticeRecord {
    func lastSeed(of type: String) -> UInt32? { results.last { $0.type == type && $0.setting == .practice }?.seed }
}
