/// What a pupil's daily plan works towards.
public struct ExamAim: Equatable, Sendable, JSONReadable, AutoWritable {
    /// The name of the mock that is most like the exam.
    let paper: String
    /// The day of the exam, if it is known.
    let date: Day?
    /// How long the plan should take each day.
    let minutes: Int

    /// How many questions fill a day.
    var questionsADay: Int { minutes * 60 / secondsForAQuestion }
    /// Retries take no more than a quarter of the day.
    var retriesADay: Int { min(Mistake.mostInADay, questionsADay / 4) }
}

extension ExamAim {
    /// Reads `paper`, `date` and `minutes`.
    public init(json: JSON) throws(Invalid) {
        self.init(
            paper: try json.name("paper"), date: try json.read("date"), minutes: try json.read("minutes", in: 10...60))
    }
}

private var secondsForAQuestion: Int { 45 }

/// About how long so many questions take.
func questionMinutes(for questions: Int) -> Int { (questions * secondsForAQuestion + 59) / 60 }
