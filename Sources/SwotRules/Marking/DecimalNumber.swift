/// An exact decimal of any length, so that an answer on the very edge of its tolerance is marked the same everywhere.
package struct DecimalNumber: Equatable, Sendable, CustomStringConvertible {
    package private(set) var isNegative: Bool
    /// Lowest first, with no zero at either end.
    private var digits: [Int]
    /// The power of ten of the lowest digit.
    private(set) var power: Int

    private init(isNegative: Bool, digits: [Int], power: Int) {
        let zeros = digits.prefix { $0 == 0 }.count
        self.digits = Array(digits[zeros...])
        while self.digits.last == 0 { self.digits.removeLast() }
        self.isNegative = isNegative && !self.digits.isEmpty
        self.power = self.digits.isEmpty ? 0 : power + zeros
    }

    /// Reads any usual spelling, such as `+1,250.50` or `6e23`. A comma must mark thousands.
    package init?(_ typed: String) {
        let parts = typed.folded.swapping(" ", for: "").swapping("−", for: "-").pieces(between: "e")
        var text = parts[0]
        let isNegative = text.utf8.first == UInt8(ascii: "-")
        if isNegative || text.utf8.first == UInt8(ascii: "+") { text.removeFirst() }
        let halves = text.pieces(between: ".")
        let thousands = halves[0].pieces(between: ",")
        let fraction = Array(halves.dropFirst().joined().utf8)
        let all = Array(thousands.joined().utf8) + fraction
        guard parts.count <= 2, let exponent = parts.count == 2 ? Int(parts[1]) : 0, (-60...60).contains(exponent),
            halves.count <= 2, thousands.dropFirst().allSatisfy({ $0.utf8.count == 3 }),
            thousands.count == 1 || thousands[0] != "0", !all.isEmpty, all.allSatisfy({ (48...57).contains($0) })
        else { return nil }
        self.init(isNegative: isNegative, digits: all.reversed().map { Int($0) - 48 }, power: exponent - fraction.count)
    }

    package var isZero: Bool { digits.isEmpty }

    /// Near enough to tell whether two answers could be the same.
    var approximate: Double {
        digits.reversed().reduce(0.0) { $0 * 10 + Double($1) } * Formula.power(10, Double(power))
            * (isNegative ? -1 : 1)
    }

    package var half: DecimalNumber {
        let five = Self.sum([(5, self)])
        return DecimalNumber(isNegative: five.isNegative, digits: five.digits, power: five.power - 1)
    }

    /// The sum of small multiples.
    package static func sum(_ terms: [(times: Int, number: DecimalNumber)]) -> DecimalNumber {
        let lowest = terms.map { $0.number.power }.min() ?? 0
        let highest = terms.map { $0.number.power + $0.number.digits.count }.max() ?? 0
        var columns = [Int](repeating: 0, count: highest - lowest + 3)
        for (times, number) in terms {
            for (place, digit) in number.digits.enumerated() {
                columns[number.power - lowest + place] += digit * (number.isNegative ? -times : times)
            }
        }
        var carry = 0
        for place in columns.indices {
            let total = columns[place] + carry
            columns[place] = (total % 10 + 10) % 10
            carry = (total - columns[place]) / 10
        }
        guard carry < 0 else { return DecimalNumber(isNegative: false, digits: columns, power: lowest) }
        var opposite = sum(terms.map { (-$0.times, $0.number) })
        opposite.isNegative = true
        return opposite
    }

    package func isWithin(_ tolerance: DecimalNumber, of other: DecimalNumber) -> Bool {
        [1, -1].allSatisfy { !Self.sum([(1, tolerance), ($0, self), (-$0, other)]).isNegative }
    }

    package var description: String {
        let places = max(0, -power)
        var all = [Int](repeating: 0, count: max(0, power)) + digits
        while all.count <= places { all.append(0) }
        var bytes = all.reversed().map { UInt8($0 + 48) }
        if places > 0 { bytes.insert(UInt8(ascii: "."), at: bytes.count - places) }
        return (isNegative ? "-" : "") + String(decoding: bytes, as: UTF8.self)
    }
}
