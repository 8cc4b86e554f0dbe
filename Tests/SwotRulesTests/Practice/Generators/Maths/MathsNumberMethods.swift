import Foundation

/// Ways to answer the questions on number, fractions and algebra. The first whose phrase is in the prompt is used.
enum MathsNumberMethods {
    static let byType: [String: [MathsMethod]] = [
        "place-value": placeValue, "rounding": rounding, "roman-numerals": roman, "addition-subtraction": addition,
        "multiplication": multiplication, "division": division, "order-of-operations": order,
        "negative-numbers": negatives, "factors-primes": factors, "squares-cubes": squares,
        "equivalent-fractions": equivalents, "fraction-arithmetic": fractionSums, "fractions-of-amounts": amounts,
        "decimals": decimals, "percentages": percentages, "ratio": ratio, "algebra": algebra, "sequences": sequences,
    ]

    private static func worth(of digit: Double, in number: Double) -> Double {
        let places = (-3...6).filter {
            Int((number * 1_000).rounded()) / Int(pow(10, Double($0 + 3))) % 10 == Int(digit)
        }
        return places.count == 1 ? digit * pow(10, Double(places[0])) : .nan
    }

    private static func round(_ value: Double, to unit: Double) -> Double { (value / unit + 1e-9).rounded() * unit }

    private static func divides(_ factor: Double, _ number: Double) -> Bool { fmod(number, factor) == 0 }

    private static func divisors(_ number: Double) -> [Double] {
        stride(from: 1, through: number, by: 1).filter { divides($0, number) }
    }

    private static let placeValue: [MathsMethod] = [
        .sum("the digit") { worth(of: $0[0], in: $0[1]) },
        .sum("How much more") { worth(of: $0[1], in: $0[0]) - worth(of: $0[2], in: $0[0]) },
        .reading("made of") { paper in
            let worth: [Substring: Double] = [
                "ones": 1, "ten": 10, "tens": 10, "hundred": 100, "hundreds": 100, "thousands": 1_000,
            ]
            let parts = paper.text(after: "made of ", before: "?").replacingOccurrences(of: " and", with: ",")
            return parts.split(separator: ",").reduce(0) { total, part in
                total + part.split(separator: " ").reduce(1) { $0 * (Double($1) ?? worth[$1] ?? .nan) }
            }
        },
        .calculation,
    ]

    private static let rounding: [MathsMethod] = [
        .trying("largest") { round($0, to: $1[1]) == $1[0] && round($0 + 1, to: $1[1]) != $1[0] },
        .trying("smallest") { round($0, to: $1[1]) == $1[0] && round($0 - 1, to: $1[1]) != $1[0] },
        .sum("Estimate") { round($0[0], to: $0[2]) * round($0[1], to: $0[2]) },
        .sum("hundredth") { round($0[0], to: 0.01) }, .sum("tenth") { round($0[0], to: 0.1) },
        .sum("whole number") { round($0[0], to: 1) }, .sum("nearest") { round($0[0], to: $0[1]) },
    ]

    private static let roman: [MathsMethod] = [
        .sum("in Roman numerals") { $0[0] },
        .reading("") { paper in
            paper.prompt.split { !$0.isLetter }.map { MathsPaper.roman(String($0)) }.filter { !$0.isNaN }.reduce(0, +)
        },
    ]

    private static let addition: [MathsMethod] = [
        .box, .sum("altogether") { $0[0] + $0[1] }, .sum("difference") { abs($0[0] - $0[1]) },
        .sum("are left") { $0[0] - $0[1] }, .sum("move in") { $0[0] + $0[1] - $0[2] }, .calculation,
    ]

    private static let multiplication: [MathsMethod] = [
        .sum("this fact") { $0[0] * $0[1] == $0[2] ? $0[3] * $0[4] : .nan }, .sum("How many") { $0[0] * $0[1] },
        .calculation,
    ]

    private static let division: [MathsMethod] = [
        .box, .sum("remainder") { fmod($0[0], $0[1]) }, .sum("shared") { $0[0] / $0[1] },
        .sum("needed") { ceil($0[0] / $0[1]) }, .sum("filled") { floor($0[0] / $0[1]) }, .calculation,
    ]

    private static let order: [MathsMethod] = [
        .reading("Work out") { MathsExpression.value(of: $0.text(after: "Work out ", before: ".")) }, .calculation,
    ]

    private static let negatives: [MathsMethod] = [
        .sum("falls") { $0[0] - $0[1] }, .sum("rises") { $0[0] + $0[1] }, .sum("difference") { abs($0[0] - $0[1]) },
        .balancing("sunrise") { ($0 + $1[0] - $1[1], $1[2]) }, .balancing("halfway") { ($0 - $1[0], $1[1] - $0) },
        .reading("warmest") { paper in
            let readings = paper.table.dropFirst().map { MathsPaper.value($0[1]) }.sorted()
            return readings[readings.count - 1] - readings[0]
        },
        .calculation,
    ]

    private static let factors: [MathsMethod] = [
        .trying("is a factor") { divides($0, $1[0]) }, .trying("is a multiple") { divides($1[0], $0) },
        .trying("is a prime") { value, _ in divisors(value).count == 2 },
        .sum("How many factors") { Double(divisors($0[0]).count) },
        .sum("highest common") { n in divisors(n[0]).last { divides($0, n[1]) } ?? .nan },
        MathsMethod(phrase: "product of prime") { paper in
            {
                MathsExpression.value(of: $0) == paper.n[0]
                    && MathsPaper.numbers(in: $0).allSatisfy { divisors($0).count == 2 }
            }
        },
        .sum("") { n in divisors(n[0] * n[1]).first { divides(n[0], $0) && divides(n[1], $0) } ?? .nan },
    ]

    private static let squares: [MathsMethod] = [
        .sum("squared") { pow($0[0], 2) }, .balancing("and adds") { ($0 * $0 + $1[0], $1[1]) },
        .balancing("squares it") { ($0 * $0, $1[0]) },
        .balancing("square number") { value, _ in (sqrt(value), sqrt(value).rounded()) },
        .balancing("cube number") { value, _ in (cbrt(value), cbrt(value).rounded()) }, .calculation,
    ]

    private static let equivalents: [MathsMethod] = [
        .box, .extreme, .sum("mixed number") { $0[0] },
        .reading("shaded") { Double($0.picture.marks.count { $0.fill != "#fff" }) / Double($0.picture.marks.count) },
        .sum("simplest form") { $0[0] },
    ]

    private static let fractionSums: [MathsMethod] = [.sum("is left") { 1 - $0[0] - $0[1] }, .calculation]

    private static let amounts: [MathsMethod] = [
        .sum("the rest") { $0[0] * (1 - $0[1]) * (1 - $0[2]) }, .sum("gives away") { $0[0] * (1 - $0[1]) },
        .balancing("of a ") { ($0 * $1[0], $1[1]) }, .sum(" of ") { $0[0] * $0[1] },
    ]

    private static let decimals: [MathsMethod] = [
        .reading("closest") { paper in paper.values.min { abs($0 - paper.n[0]) < abs($1 - paper.n[0]) } ?? .nan },
        .extreme, .sum("as a decimal") { $0[0] }, .calculation,
    ]

    private static let percentages: [MathsMethod] = [
        .sum("as a percentage") { 100 * $0[0] / $0[1] }, .balancing("before") { ($0 - $0 * $1[0] / 100, $1[1]) },
        .sum("% off") { $0[0] * (1 - $0[1] / 100) }, .sum("goes up") { $0[0] * (1 + $0[1] / 100) },
        .sum("% of") { $0[0] * $0[1] / 100 },
    ]

    private static let ratio: [MathsMethod] = [
        .balancing("for every") { ($1[2] / $0, $1[0] / $1[1]) }, .sum("recipe") { $0[1] * $0[2] / $0[0] },
        .sum("map") { $0[1] * $0[2] / $0[0] },
        .balancing("more children") { total, n in (total * (n[1] - n[0]) / (n[0] + n[1]), n[2]) },
        MathsMethod(phrase: "goats to sheep") { paper in
            {
                MathsMethod.same(
                    MathsExpression.value(of: $0.replacingOccurrences(of: ":", with: "÷")), paper.n[0] / paper.n[1])
            }
        },
        .reading("share") { paper in
            let names = paper.prompt.components(separatedBy: " share")[0].split { !$0.isLetter }.filter { $0 != "and" }
            guard let asked = names.firstIndex(where: { paper.says("does \($0) get") }) else { return .nan }
            return paper.n[0] * paper.n[asked + 1] / paper.n.dropFirst().reduce(0, +)
        },
    ]

    private static let algebra: [MathsMethod] = [
        MathsMethod(phrase: "the value of") { paper in
            let letter = Character(paper.text(after: "value of ", before: "?"))
            return { MathsExpression.holds(paper.lines[0], [letter: MathsPaper.value($0)]) }
        },
        .reading("If n") {
            MathsExpression.value(of: $0.text(after: "what is ", before: "?"), ["n": $0.n[0], "y": $0.n[1]])
        },
        MathsMethod(phrase: "Hiring") { paper in
            { option in
                [1, 5].allSatisfy { MathsExpression.value(of: option, ["n": $0]) == paper.n[0] + $0 * paper.n[1] }
            }
        },
        .balancing("Tickets") { adult, n in (adult + n[4] * (n[2] - adult), n[5]) },
    ]

    private static func isSteady(_ terms: [Double]) -> Bool {
        zip(terms, terms.dropFirst()).allSatisfy { MathsMethod.same($1 - $0, terms[1] - terms[0]) }
    }

    private static func term(_ place: Double, of terms: [Double]) -> Double {
        isSteady(terms) ? (1..<Int(place)).reduce(terms[0]) { term, _ in term + terms[1] - terms[0] } : .nan
    }

    private static let sequences: [MathsMethod] = [
        .trying("next term") { isSteady($1 + [$0]) },
        MathsMethod(phrase: "missing") { paper in
            { isSteady(MathsPaper.numbers(in: paper.lines[1].replacingOccurrences(of: "□", with: $0))) }
        },
        .sum("The rule is") { n in (1..<Int(n[3])).reduce(n[0]) { term, _ in term * n[1] + n[2] } },
        MathsMethod(phrase: "nth term") { paper in
            { option in [1, 2, 3, 4].map { MathsExpression.value(of: option, ["n": $0]) } == paper.n }
        },
        .sum("th term") { term($0[0], of: Array($0.dropFirst())) },
        MathsMethod(phrase: "sticks") { paper in
            { term(MathsPaper.value($0), of: paper.table.dropFirst().map { MathsPaper.value($0[1]) }) == paper.n[0] }
        },
    ]
}
