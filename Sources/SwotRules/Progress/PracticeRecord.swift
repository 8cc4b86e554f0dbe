/// All that a pupil's levels and plan are worked out from. A device and the server make it from the same events.
package struct PracticeRecord: AutoConvertible {
    /// A lesson that was finished, or a paper that was handed in.
    struct Visit: AutoConvertible {
        let name: String
        let day: Day
    }

    var today: Day
    /// Oldest first, as are the two after it.
    var results: [PracticeResult] = []
    var lessons: [Visit] = []
    var papers: [Visit] = []
    var aim: ExamAim?
    /// Whether the pupil lets tutors see the levels.
    package var sharesLevels = false

    func lastLesson(on topic: String) -> Day? { lessons.last { $0.name == topic }?.day }
}
