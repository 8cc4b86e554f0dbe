/// One first try at a question. Only the rules read it.
struct PracticeResult {
    enum Setting: Int {
        case practice, placement
        /// A mistake that came back with fresh numbers.
        case retry
        case paper
    }

    let question: QuestionRef
    /// `nil` when a paper's question was left out.
    let isRight: Bool?
    let day: Day
    var setting = Setting.practice
    var isHelped = false
    /// 0 in practice, and otherwise the number of the paper.
    var sitting = 0

    var type: String { question.type }
    var seed: UInt32 { question.seed }
}

// There are thousands, so each is a list with no names. Its mark is 1, 0, or -1 for no answer.
extension PracticeResult: JSONConvertible {
    typealias JSONForm = JSON

    init(json: JSON) throws(Invalid) {
        let parts = try [JSON](json: json)
        guard parts.count == 10, let setting = Setting(rawValue: try Int(json: parts[7])) else {
            throw .expected("results of ten parts")
        }
        var question = QuestionRef(
            type: try String(json: parts[0]), seed: UInt32(truncatingIfNeeded: try Int64(json: parts[1])),
            difficulty: try Difficulty(json: parts[2]), key: try String(json: parts[3]))
        question.odds = try Int?(json: parts[4])
        let mark = try Int(json: parts[5])
        self.init(
            question: question, isRight: mark < 0 ? nil : mark == 1, day: Day(number: try Int(json: parts[6])),
            setting: setting, isHelped: try Bool(json: parts[8]), sitting: try Int(json: parts[9]))
    }

    var json: JSON {
        let mark = isRight.map { $0 ? 1 : 0 } ?? -1
        return [
            type.json, seed.json, question.difficulty.json, question.key.json, question.odds.json, mark.json,
            day.number.json, setting.rawValue.json, isHelped.json, sitting.json,
        ]
    }
}
