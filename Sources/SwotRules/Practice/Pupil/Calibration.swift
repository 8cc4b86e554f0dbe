/// Works out ``Difficulties`` from many pupils' records, one after another.
package struct Calibration {
    /// Fewer pupils than this say little of a topic, and their own results could be read from it.
    package static let fewestPupils = 5
    /// So that no one pupil, keen or mischievous, decides how hard a topic is.
    private static let mostAnswersOnATopic = 40

    private var learnt = Syllabus.topics.map { _ in TopicDifficulty() }
    private var pupils = Syllabus.topics.map { _ in 0 }

    package init() {}

    package mutating func take(_ record: PracticeRecord) {
        var pupil = PupilRating(starting: learnt)
        var answers = Syllabus.topics.map { _ in 0 }
        // An answer with no odds is to a question of an earlier release, which is not made any more.
        for result in record.results where result.question.odds != nil && result.isRight != nil {
            guard let place = Syllabus.place(of: result.type), answers[place] < Self.mostAnswersOnATopic else {
                continue
            }
            answers[place] += 1
            pupil.take(result)
        }
        for place in answers.indices where answers[place] > 0 {
            learnt[place] = pupil.topics[place].difficulty
            pupils[place] += 1
        }
    }

    package var difficulties: Difficulties {
        let known = learnt.indices.filter { pupils[$0] >= Self.fewestPupils }
        return Difficulties(topics: known.map { .init(type: Syllabus.topics[$0].type, numbers: learnt[$0].numbers) })
    }
}
