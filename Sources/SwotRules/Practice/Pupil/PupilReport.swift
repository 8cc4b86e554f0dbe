/// How a pupil stands in the 11+. The pupil's device, the parent's page and the tutor's all draw this.
package struct PupilReport: AutoWritable {
    struct Topic: AutoWritable {
        let id: String
        let title: String
        let level: Mastery
        let answers: Int
    }

    /// Something that would raise the expected score.
    struct Raiser: AutoWritable {
        enum Kind: String, JSONWritable {
            case learn, practise, pace
        }

        let kind: Kind
        /// The topic's, or for `pace` the subject's.
        let id: String
        let title: String
        /// About how many percentage points it is worth.
        let gain: Int
    }

    struct Part: AutoWritable {
        let id: String
        let title: String
        let expected: ExpectedScore?
        /// The expected score at the end of each of the last weeks that has one, and lastly today's.
        let weeks: [Int]
        /// What it was four weeks ago, or in the first of `weeks` if that is later.
        let monthAgo: Int?
        let raisers: [Raiser]
        let topics: [Topic]
    }

    private static let weeksShown = 12

    /// Whether there is a plan or any answer, without which there is nothing to show.
    let isBegun: Bool
    /// The title of the mock that the scores are for.
    let mock: String
    /// Days until the exam, while it is still to come.
    let examIn: Int?
    let subjects: [Part]

    package init(_ record: PracticeRecord, _ difficulties: Difficulties, bank: QuestionBank) throws(Invalid) {
        let shape = try bank.mock(for: record.aim)
        let ratings = Self.weeklyRatings(of: record, difficulties)
        isBegun = record.aim != nil || record.results.contains { $0.question.isGenerated }
        (mock, examIn) = (shape.title, record.daysToExam)
        subjects = Subject.allCases.map { Part($0, ratings: ratings, mock: shape) }
    }

    /// Each subject that has an expected score, for a letter.
    package var expectedScores: [(subject: String, low: Int, high: Int)] {
        subjects.compactMap { part in part.expected.map { (part.title, $0.low, $0.high) } }
    }

    /// The rating as it stood each week up to today, in one pass over the answers.
    private static func weeklyRatings(of record: PracticeRecord, _ difficulties: Difficulties) -> [PupilRating] {
        var rating = PupilRating(difficulties)
        var waiting = record.results[...]
        return (0..<weeksShown).reversed().map { weeksAgo in
            let day = record.today + -7 * weeksAgo
            while let result = waiting.first, result.day <= day || weeksAgo == 0 {
                rating.take(result)
                waiting.removeFirst()
            }
            var then = rating.settled
            then.move(to: day)
            return then
        }
    }
}

extension PupilReport.Part {
    fileprivate init(_ subject: Subject, ratings: [PupilRating], mock: MockShape) {
        let scores = ratings.compactMap { ExpectedScore($0, in: subject, of: mock) }
        let (rating, recent) = (ratings[ratings.count - 1], Array(scores.suffix(5)))
        self.init(
            id: subject.rawValue, title: subject.title, expected: scores.last, weeks: scores.map { $0.percent },
            monthAgo: recent.count > 1 ? recent[0].percent : nil,
            raisers: scores.isEmpty ? [] : rating.raisers(in: subject, of: mock),
            topics: Syllabus.places(in: subject).map { place in
                PupilReport.Topic(
                    id: Syllabus.topics[place].type, title: rating.title(place), level: rating.mastery(place),
                    answers: rating.topics[place].answers)
            })
    }
}

extension PupilRating {
    /// The three things that are worth most marks. A topic that has not been begun waits for those that it needs.
    fileprivate func raisers(in subject: Subject, of mock: MockShape) -> [PupilReport.Raiser] {
        typealias Raiser = PupilReport.Raiser
        let shares = mock.shares
        var all: [(raiser: Raiser, gain: Double)] = []
        func add(_ kind: Raiser.Kind, _ id: String, _ title: String, gain: Double) {
            if gain > 0 {
                all.append((Raiser(kind: kind, id: id, title: title, gain: gain.asPercent), gain))
            }
        }
        for place in Syllabus.places(in: subject) where topics[place].isBegun || isReady(for: place) {
            let topic = topics[place]
            add(topic.isBegun ? .practise : .learn, topic.type, title(place), gain: gain(place, share: shares[place]))
        }
        let lostToTheClock =
            expectedShare(in: subject, of: mock, isTimed: false).mean
            - expectedShare(in: subject, of: mock, isTimed: true).mean
        if ability.leanings[Self.clock].mean < -0.3 {
            add(.pace, subject.rawValue, subject.title, gain: lostToTheClock)
        }
        return all.ordered { $0.gain > $1.gain }.prefix(3).map { $0.raiser }
    }

    /// Whether every topic that this one needs has been begun.
    func isReady(for place: Int) -> Bool {
        Syllabus.topics[place].needs.compactMap(Syllabus.place).allSatisfy { topics[$0].isBegun }
    }
}

extension PracticeRecord {
    var daysToExam: Int? { aim?.date.flatMap { $0 >= today ? $0.number - today.number : nil } }
}
