/// The four operations, kept to whole numbers above zero.
enum VerbalOperation: String, CaseIterable {
    case add = "+"
    case subtract = "−"
    case multiply = "×"
    case divide = "÷"

    func apply(_ left: Int, _ right: Int) -> Int? {
        switch self {
        case .add: left + right
        case .subtract: left > right ? left - right : nil
        case .multiply: left * right
        case .divide: right > 0 && left >= right && left % right == 0 ? left / right : nil
        }
    }

    var inverse: VerbalOperation {
        switch self {
        case .add: .subtract
        case .subtract: .add
        case .multiply: .divide
        case .divide: .multiply
        }
    }

    var scales: Bool { self == .multiply || self == .divide }
}

/// A sum that is built from the left, one step at a time.
///
/// It never multiplies or divides after adding or subtracting, so working from the left and the usual order of
/// operations agree.
struct VerbalSum {
    let numbers: [Int]
    let operations: [VerbalOperation]
    /// The running total after each number.
    let totals: [Int]

    var value: Int { totals[totals.count - 1] }

    /// Rolls different numbers that suit the operations.
    ///
    /// Gives `nil` when a total is not whole, or is too big to hold in mind.
    init?(_ operations: [VerbalOperation], largest: Int, dice: inout Dice) {
        var numbers: [Int] = []
        var totals: [Int] = []
        for operation in operations {
            let number = dice.roll(2...(operation.scales ? min(largest, 12) : largest))
            if numbers.isEmpty {
                let start = dice.roll(2...(operation.scales ? min(largest, 12) : largest))
                numbers = [operation == .divide ? start * number : start]
                totals = numbers
            }
            guard let total = operation.apply(totals[totals.count - 1], number), total <= 150 else { return nil }
            numbers.append(number)
            totals.append(total)
        }
        guard !totals.isEmpty, Set(numbers).count == numbers.count else { return nil }
        self.numbers = numbers
        self.operations = operations
        self.totals = totals
    }

    /// The sum written with these names in place of its numbers.
    func text(with names: [String]) -> String {
        zip(operations, names.dropFirst()).reduce(names[0]) { "\($0) \($1.0.rawValue) \($1.1)" }
    }

    var text: String { text(with: numbers.map { String($0) }) }

    /// "4 × 3 = 12" and "12 − 5 = 7"
    var working: [String] {
        operations.indices.map { "\(totals[$0]) \(operations[$0].rawValue) \(numbers[$0 + 1]) = \(totals[$0 + 1])" }
    }
}
