/// What the plan and readiness need to know of a mock.
struct MockShape {
    let paper: String
    let title: String
    let minutes: Int
    /// How many questions it holds on average, for each topic of the syllabus.
    let counts: [Double]

    func count(in subject: Subject) -> Double { Syllabus.places(in: subject).reduce(0) { $0 + counts[$1] } }

    /// The share of its subject's marks that each topic carries.
    var shares: [Double] {
        var shares = counts
        for subject in Subject.allCases {
            let total = max(1, count(in: subject))
            for place in Syllabus.places(in: subject) { shares[place] /= total }
        }
        return shares
    }
}

extension QuestionBank {
    /// The mock that a pupil has chosen, or else the first.
    func mock(for aim: ExamAim?) throws(Invalid) -> MockShape {
        guard let format = formats.first(where: { $0.id == aim?.paper }) ?? formats.first(where: { $0.isMock }) else {
            throw Invalid(.noSuchPaper, "There is no paper of that name.")
        }
        var counts = Syllabus.topics.map { _ in 0.0 }
        for (type, count) in expectedQuestions(in: format) {
            if let place = Syllabus.place(of: type) { counts[place] += count }
        }
        return MockShape(paper: format.id, title: format.title, minutes: format.minutes, counts: counts)
    }
}
