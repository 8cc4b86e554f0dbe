/// Works out written arithmetic, with brackets, powers, fractions and letters.
struct MathsExpression {
    private var rest: ArraySlice<Character>
    private let letters: [Character: Double]

    /// Not a number if any of the text is not understood.
    static func value(of text: String, _ letters: [Character: Double] = [:]) -> Double {
        var expression = MathsExpression(rest: Array(text.filter { $0 != " " && $0 != "," })[...], letters: letters)
        let value = expression.sum()
        return expression.rest.isEmpty ? value : .nan
    }

    static func holds(_ equation: String, _ letters: [Character: Double]) -> Bool {
        let sides = equation.split(separator: "=").map { value(of: String($0), letters) }
        return sides.count == 2 && MathsMethod.same(sides[0], sides[1])
    }

    private mutating func take(_ mark: Character) -> Bool {
        guard rest.first == mark else { return false }
        rest.removeFirst()
        return true
    }

    private mutating func sum() -> Double {
        var total = product()
        while let mark = rest.first, take("+") || take("−") { total += mark == "+" ? product() : -product() }
        return total
    }

    private mutating func product() -> Double {
        var total = power()
        while let mark = rest.first {
            if take("÷") || take("/") {
                total /= power()
            } else if take("×") || mark == "(" || letters[mark] != nil {
                total *= power()
            } else {
                break
            }
        }
        return total
    }

    private mutating func power() -> Double {
        let base = atom()
        return take("²") ? base * base : take("³") ? base * base * base : base
    }

    private mutating func atom() -> Double {
        if take("−") { return -atom() }
        if take("(") || take("{") {
            let inside = sum()
            return take(")") || take("}") ? inside : .nan
        }
        if let letter = rest.first, let value = letters[letter], take(letter) { return value }
        let digits = rest.prefix { $0.isASCII && ($0.isNumber || $0 == ".") }
        rest.removeFirst(digits.count)
        return (Double(String(digits)) ?? .nan) + (rest.first == "{" ? atom() : 0)
    }
}
