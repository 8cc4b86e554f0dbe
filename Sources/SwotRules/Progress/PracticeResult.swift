/// One first try at a generated question. Only the rules read it.
struct PracticeResult {
    let type: String
    let seed: UInt32
    /// `nil` when a paper's question was left out.
    let isRight: Bool?
    let day: Day
    /// 0 in practice, and otherwise the number of the paper.
    let sitting: Int

    init(_ question: QuestionRef, isRight: Bool?, day: Day, sitting: Int) {
        (type, seed) = (question.type, question.seed)
        (self.isRight, self.day, self.sitting) = (isRight, day, sitting)
    }
}

// There are thousands, so each is a list with no names. Its mark is 1, 0, or -1 for no answer.
extension PracticeResult: JSONConvertible {
    typealias JSONForm = JSON

    init(json: JSON) throws(Invalid) {
        let parts = try [JSON](json: json)
        guard parts.count == 5 else { throw .expected("results of five parts") }
        type = try String(json: parts[0])
        seed = UInt32(truncatingIfNeeded: try Int64(json: parts[1]))
        let mark = try Int(json: parts[2])
        isRight = mark < 0 ? nil : mark == 1
        day = Day(number: try Int(json: parts[3]))
        sitting = try Int(json: parts[4])
    }

    var json: JSON {
        let mark = isRight.map { $0 ? 1 : 0 } ?? -1
        return [type.json, seed.json, mark.json, day.number.json, sitting.json]
    }
}
