/// A question that was missed, and when it comes back. A generated one comes back as another of the same skill.
struct Mistake {
    /// Days to wait after each right retry in a row. One more right retry masters it.
    static let intervals = [1, 3, 7]
    /// More retries than this would crowd out everything else.
    static let mostInADay = 10

    let question: QuestionRef
    var due: Day
    var rightInARow = 0

    /// The mistake after a retry, or `nil` once it is mastered. A right answer before its day proves little.
    func after(retryOn day: Day, isRight: Bool, isHelped: Bool) -> Mistake? {
        guard isRight else { return Mistake(question: question, due: day + 1) }
        guard due <= day else { return self }
        guard !isHelped else { return Mistake(question: question, due: day + 1, rightInARow: rightInARow) }
        guard rightInARow < Self.intervals.count else { return nil }
        return Mistake(question: question, due: day + Self.intervals[rightInARow], rightInARow: rightInARow + 1)
    }
}
