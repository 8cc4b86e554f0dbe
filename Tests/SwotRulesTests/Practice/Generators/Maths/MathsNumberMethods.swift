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

    private static func divisors(_ number: Double) -> [Double] {
        [Double](from: 1, to: number).filter { $0.divides(number) }
    }

    private static func isPrime(_ number: Double) -> Bool { divisors(number).count == 2 }

    private static func isWhole(_ number: Double) -> Bool { MathsMethod.same(number, number.rounded()) }

    private static func primeFactors(_ number: Double) -> [Double] {
        number == 1 ? [] : [divisors(number)[1]] + primeFactors(number / divisors(number)[1])
    }

    /// Every number that uses each digit once.
    private static func arrangements(_ digits: [Double], after start: Double = 0) -> [Double] {
        if digits.isEmpty { return [start] }
        return digits.flatMap { digit in arrangements(digits.filter { $0 != digit }, after: start * 10 + digit) }
    }

    /// The whole numbers that round to a number.
    private static func roundingTo(_ number: Double, unit: Double) -> [Double] {
        [Double](from: number - unit, to: number + unit).filter { round($0, to: unit) == number }
    }

    private static let placeValue: [MathsMethod] = [
        .box, .sum(" more than") { $0[1] + $0[0] }, .sum(" less than") { $0[1] - $0[0] },
        .sum("pins") { n in (n[0] * n[1] + n[2] * n[3]) / n[4] },
        .sum("Four cards") { n in
            let numbers = arrangements(n).sorted()
            return (numbers.last { !Double(2).divides($0) } ?? .nan) - numbers[0]
        },
        .sum("swap places") { n in
            let digits = String(Int(n[0])).compactMap { Double(String($0)) }
            let swapped = digits.map { $0 == n[1] ? n[2] : $0 == n[2] ? n[1] : $0 }
            return swapped.reduce(0) { $0 * 10 + $1 } - n[0]
        },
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
        .sum("planks") { round($0[0] * $0[1], to: 0.1) },
        .sum("their answers") { abs(round($0[0], to: $0[1]) - round($0[0], to: $0[2])) },
        .reading("both together") { paper in
            let ranges = [roundingTo(paper.n[0], unit: paper.n[1]), roundingTo(paper.n[2], unit: paper.n[3])]
            return ranges.compactMap { paper.says("greatest") ? $0.last : $0.first }.sum
        },
        .trying("a multiple of") { round($0, to: $1[1]) == $1[0] && $1[2].divides($0) },
        .trying("largest") { round($0, to: $1[1]) == $1[0] && round($0 + 1, to: $1[1]) != $1[0] },
        .trying("smallest") { round($0, to: $1[1]) == $1[0] && round($0 - 1, to: $1[1]) != $1[0] },
        .sum("Estimate") { round($0[0], to: $0[2]) * round($0[1], to: $0[2]) },
        .sum("hundredth") { round($0[0], to: 0.01) }, .sum("tenth") { round($0[0], to: 0.1) },
        .sum("whole number") { round($0[0], to: 1) }, .sum("nearest") { round($0[0], to: $0[1]) },
    ]

    private static let roman: [MathsMethod] = [
        .sum("written in") { $0[0] }, .reading("bridge") { $0.numerals[1] - $0.numerals[0] },
        .reading("×") { $0.numerals[0] * $0.numerals[1] }, .reading("÷") { $0.numerals[0] / $0.numerals[1] },
        MathsMethod(phrase: "comes next") { paper in { isSteady(paper.numerals + [MathsPaper.value($0)]) } },
        .reading("") { $0.numerals.sum },
    ]

    private static let addition: [MathsMethod] = [
        .box, .sum("altogether") { $0[0] + $0[1] }, .sum("are left") { $0[0] - $0[1] },
        .sum("move in") { $0[0] + $0[1] - $0[2] }, .balancing("festival") { ($0 + $1[1] + $1[2], $1[0]) },
        .sum("fewer than") { n in n[0] + n[0] + n[1] }, .sum("more than") { n in n[0] + n[0] - n[1] },
        .balancing("library") { ($1[0] - $0, $1[1] + $0) }, .sum("crates") { $0[1] + $0[2] - $0[0] }, .calculation,
    ]

    private static let multiplication: [MathsMethod] = [
        .sum("this fact") { $0[0] * $0[1] == $0[2] ? $0[3] * $0[4] : .nan }, .sum("crates") { $0.reduce(1, *) },
        .sum("tickets") { n in n[0] * n[1] + n[2] * n[3] }, .sum("seats") { n in n[0] * n[1] - n[2] },
        .sum("How many") { $0[0] * $0[1] }, .calculation,
    ]

    private static let division: [MathsMethod] = [
        .trying("What was the number") { floor($0 / $1[0]) == $1[1] && fmod($0, $1[0]) == $1[2] },
        .sum("remainder") { fmod($0[0], $0[1]) }, .sum("shared") { $0[0] / $0[1] },
        .sum("needed") { ceil($0[0] / $0[1]) }, .sum("filled") { floor($0[0] / $0[1]) },
        .trying("spare") { spare, n in spare < n[2] && n[2].divides(n[0] + n[1] + spare) },
        .balancing("oranges") { ($0 * $1[2], $1[0] * $1[1]) }, .balancing("piano") { ($1[1] + $0 * $1[2], $1[0]) },
        .calculation,
    ]

    private static let order: [MathsMethod] = [
        .box, MathsMethod(phrase: "equals") { paper in { MathsExpression.value(of: $0) == paper.n[0] } }, .calculation,
    ]

    private static let negatives: [MathsMethod] = [
        .box, .sum("freezer") { n in n[0] - n[1] * n[2] / 60 },
        .sum("quiz") { n in n[0] * n[3] - n[1] * (n[2] - n[3]) }, .sum("diver") { n in n[1] - (n[0] + n[2] - n[3]) },
        .sum("falls") { $0[0] - $0[1] }, .sum("rises") { $0[0] + $0[1] }, .sum("difference") { abs($0[0] - $0[1]) },
        .balancing("sunrise") { ($0 + $1[0] - $1[1], $1[2]) }, .balancing("halfway") { ($0 - $1[0], $1[1] - $0) },
        .reading("warmest") { paper in
            let readings = paper.table.dropFirst().map { MathsPaper.value($0[1]) }.sorted()
            return readings[readings.count - 1] - readings[0]
        },
        .calculation,
    ]

    private static let factors: [MathsMethod] = [
        .trying("is a factor") { $0.divides($1[0]) }, .trying("is a multiple") { $1[0].divides($0) },
        .trying("is a prime") { value, _ in isPrime(value) },
        .sum("How many factors") { Double(divisors($0[0]).count) },
        .sum("est common") { n in divisors(n[0]).last { $0.divides(n[1]) } ?? .nan },
        .sum("party bags") { n in divisors(n[1]).last { $0.divides(n[0]) } ?? .nan },
        .sum("four prime") { primeFactors($0[0]).count == 4 ? primeFactors($0[0]).sum : .nan },
        .sum("all the prime") { [Double](from: $0[0], to: $0[1]).filter(isPrime).sum },
        .sum("piles") { n in
            [Double](from: 11, to: 99).first { fmod($0, n[0]) == n[2] && fmod($0, n[1]) == n[2] } ?? .nan
        },
        .sum("of both") { n in Double([Double](from: n[0], to: n[1]).count { n[2].divides($0) && n[3].divides($0) }) },
        .sum("flash") { n in divisors(n[0] * n[1]).first { n[0].divides($0) && n[1].divides($0) } ?? .nan },
    ]

    private static let squares: [MathsMethod] = [
        .box, .sum("squared") { pow($0[0], 2) }, .balancing("multiplies by") { ($0 * $0 * $1[0] + $1[1], $1[2]) },
        .balancing("squares it") { ($0 * $0 + $1[0], $1[1]) },
        .sum("sum of all") { [Double](from: $0[0], to: $0[1]).filter { isWhole(sqrt($0)) }.sum },
        .sum("tiles") { $0[0] - pow(floor(sqrt($0[0])), 2) }, .sum("The cube of") { pow(cbrt($0[0] + $0[1]), 2) },
        .trying("square number") { value, _ in isWhole(sqrt(value)) },
        .trying("cube number") { value, _ in isWhole(cbrt(value)) }, .calculation,
    ]

    /// The shaded squares, provided that the description counts as many.
    private static func shaded(_ paper: MathsPaper) -> Double {
        let count = Double(paper.picture.marks.count { $0.fill != "#fff" })
        return count == MathsPaper.numbers(in: paper.description).dropFirst(2).reduce(0, +) ? count : .nan
    }

    private static let equivalents: [MathsMethod] = [
        .box, .ordering, .sum("mixed number") { $0[0] }, .sum("halfway") { $0.mean },
        .reading("more squares") { $0.n[0] * Double($0.picture.marks.count) - shaded($0) },
        .reading("shaded") { shaded($0) / Double($0.picture.marks.count) },
        .reading("What fraction of") { paper in
            // Hours are read as minutes, wherever they stand.
            let sizes: [String: Double] = [" metres": 100, " days": 24 * 60, " years": 12]
            return paper.n[1] / paper.n[0] / (sizes.first { paper.says($0.key) }?.value ?? 1)
        },
        .balancing("add up to") { bottom, n in ((n[1] - bottom) / bottom, n[0]) }, .sum("simplest form") { $0[0] },
    ]

    private static let fractionSums: [MathsMethod] = [
        .box, .sum("is left") { 1 - $0[0] - $0[1] }, .sum("potatoes") { $0[0] * $0[1] },
        .balancing("cake") { ($1[0] + $0 * $1[1], 1) }, .balancing("ribbon") { ($0 * $1[1], $1[0]) },
        .sum("walks") { $0[0] * $0[1] }, .calculation,
    ]

    private static let amounts: [MathsMethod] = [
        .box, .sum("same number") { $0[1] / $0[0] * $0[2] },
        .balancing("buns") { start, n in (start * (1 - n[0]) * (1 - n[1]), n[2]) },
        .sum("by bus") { n in n[0] * (1 - n[1] - n[2]) }, .balancing("tank") { ($0 * $1[0] + $1[1], $0 * $1[2]) },
        .sum("the rest") { $0[0] * (1 - $0[1]) * (1 - $0[2]) }, .sum("gives away") { $0[0] * (1 - $0[1]) },
        .balancing("of a ") { ($0 * $1[0], $1[1]) }, .sum(" of ") { $0[0] * $0[1] },
    ]

    private static let decimals: [MathsMethod] = [
        .reading("closest") { paper in paper.values.min { abs($0 - paper.n[0]) < abs($1 - paper.n[0]) } ?? .nan },
        .ordering, .sum("as a decimal") { $0[0] }, .sum("halfway") { $0.mean },
        .sum("rope") { n in n[0] - n[1] * n[2] },
        .sum("this fact") { $0[0] * $0[1] == $0[2] ? $0[3] * $0[4] : .nan }, .sum("urn") { $0[0] / $0[1] },
        .calculation,
    ]

    private static let percentages: [MathsMethod] = [
        .sum("sofa") { n in n[0] * (1 - n[1] / 100) * (1 - n[2] / 100) },
        .balancing("club grows") { rise, n in (n[0] + n[0] * rise / 100, n[1]) },
        .balancing("pines") { all, n in (all * n[0] / 100 + all * n[1] + n[2], all) },
        .sum("band") { $0.reduce(1, *) / 10_000 },
        .sum("as a percentage") { 100 * $0[0] / $0[1] }, .balancing("before") { ($0 - $0 * $1[0] / 100, $1[1]) },
        .sum("% off") { $0[0] * (1 - $0[1] / 100) }, .sum("goes up") { $0[0] * (1 + $0[1] / 100) },
        .sum("% of") { $0[0] * $0[1] / 100 },
    ]

    private static let ratio: [MathsMethod] = [
        .balancing("In a jar") { green, n in (green * n[2] / n[3] * n[0] / n[1], n[4]) },
        .balancing("ponies") { ($0 * $1[2], $1[0] * $1[1]) },
        .balancing("paint") { added, n in
            let blue = n[0] * n[1] / (n[1] + n[2])
            return (blue / (n[0] - blue + added), n[3] / n[4])
        },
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
        .balancing("van") { ($1[0] * $0 + $1[1], $1[2]) },
        .balancing("triangle") { longest, n in
            let middle = longest - n[2]
            return (middle / n[0] + middle + longest, n[3])
        },
        MathsMethod(phrase: "the same as") { paper in
            { option in [1, 5].allSatisfy { MathsExpression.holds(paper.lines[1] + "=" + option, ["n": $0]) } }
        },
        MathsMethod(phrase: "the value of") { paper in
            let letter = Character(paper.text(after: "value of ", before: "?"))
            return { MathsExpression.holds(paper.lines[0], [letter: MathsPaper.value($0)]) }
        },
        .reading("If n") {
            MathsExpression.value(of: $0.text(after: "what is ", before: "?"), ["n": $0.n[0], "y": $0.n[1]])
        },
        MathsMethod(phrase: "Hiring") { paper in
            { option in
                let once = paper.says("voucher") ? -paper.n[1] : paper.n[1]
                return [1, 5].allSatisfy { MathsExpression.value(of: option, ["n": $0]) == once + $0 * paper.n[0] }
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
        .balancing("The third term") { first, n in ((first * n[0] + n[1]) * n[0] + n[1], n[2]) },
        .balancing("equal steps") { first, n in ((n[1] - first) / (n[0] - 1), (n[3] - first) / (n[2] - 1)) },
        .sum("seventh") { n in
            let gaps = zip(n.dropFirst(), n).map { $0 - $1 }
            return n[4] + term(5, of: gaps) + term(6, of: gaps)
        },
        .balancing("two before") { first, n in
            let second = (n[0] - first) / 2
            return (first + second + n[0], n[1])
        },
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
