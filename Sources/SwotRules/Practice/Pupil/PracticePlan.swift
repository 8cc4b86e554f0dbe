/// One day of a pupil's plan for the 11+.
///
/// It is chosen from what was done before today, so it does not change under the pupil's hands. Today's answers only
/// tick it off. Placement is the exception: the plan proper begins as soon as that is over.
struct PracticePlan: AutoWritable {
    struct Step: AutoWritable {
        enum Kind: String, JSONWritable {
            case placement, lesson, fresh, weak, review, mock
        }

        let kind: Kind
        /// A subject for placement, a paper for a mock, `mixed` for a review of several topics, and otherwise a topic.
        let about: String
        let title: String
        /// The type of each question that is still to be asked, in order.
        var left: [String] = []
        /// How many questions it has in all.
        var count = 0
        var minutes = 0
        var isDone = false
        /// Placement beyond today's minutes can be done now, but Today does not ask for it.
        var isForLater = false
    }

    /// How many answers place a pupil in one subject.
    static let placementLength = 8

    let steps: [Step]
    let examIn: Int?

    init(_ record: PracticeRecord, _ difficulties: Difficulties, mock: MockShape) {
        var rating = PupilRating(difficulties)
        for result in record.results where result.day < record.today || result.setting == .placement {
            rating.take(result)
        }
        self.init(record, before: rating, mock: mock)
    }

    /// `rating` has taken the answers from before today, and those of placement.
    init(_ record: PracticeRecord, before rating: PupilRating, mock: MockShape) {
        examIn = record.daysToExam
        guard let aim = record.aim else {
            steps = []
            return
        }
        var planner = Planner(record, aim: aim, rating: rating, mock: mock)
        steps = planner.steps()
    }
}
