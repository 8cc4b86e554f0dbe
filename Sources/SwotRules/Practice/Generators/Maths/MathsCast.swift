/// The children and belongings of maths stories.
enum MathsCast {
    /// Short and regular in spelling, so that a name is never the hard part. Stories use no pronouns for them.
    static let children = [
        "Aisha", "Ben", "Carla", "Dev", "Ella", "Femi", "Grace", "Hassan", "Isla", "Jack", "Kofi", "Lena", "Mei",
        "Noah", "Omar", "Priya", "Rosa", "Sam", "Tariq", "Uma", "Viktor", "Wen", "Yusuf", "Zara",
    ]

    static let collections = ["stickers", "marbles", "beads", "shells", "stamps", "cards", "badges", "conkers"]
}

extension Dice {
    mutating func child() -> String { pick(MathsCast.children) }

    mutating func twoChildren() -> (String, String) {
        let (first, count) = (roll(0...MathsCast.children.count - 1), MathsCast.children.count)
        return (MathsCast.children[first], MathsCast.children[(first + roll(1...count - 1)) % count])
    }

    mutating func things() -> String { pick(MathsCast.collections) }

    /// Either 1 or −1.
    mutating func sign() -> Int { oneIn(2) ? 1 : -1 }

    /// Different numbers from a range, in a random order.
    mutating func numbers(_ count: Int, in range: ClosedRange<Int>) -> [Int] {
        var numbers: [Int] = []
        while numbers.count < min(count, range.count) {
            let number = roll(range)
            if !numbers.contains(number) { numbers.append(number) }
        }
        return numbers
    }

    /// A fraction between 0 and 1 that keeps one of these denominators in its lowest terms.
    mutating func fraction(over bottoms: Int...) -> MathsFraction {
        let bottom = pick(bottoms)
        return MathsFraction(pick((1..<bottom).filter { MathsFraction.commonFactor($0, bottom) == 1 }), bottom)
    }
}
