import Foundation

/// Ways to answer the questions on measures, averages and longer stories.
enum MathsStoryMethods {
    static let byType: [String: [MathsMethod]] = [
        "money": money, "time": time, "timetables": timetables, "units": units, "averages": averages,
        "word-problems": stories,
    ]

    private static let money: [MathsMethod] = [
        .sum("pays with") { $0[1] - $0[0] },
        .reading("coins") { paper in
            let words = ["three", "four", "five", "six", "seven", "eight", "nine"]
            let counts = paper.mentioned(words).compactMap(words.firstIndex).map { Double($0 + 3) }
            return zip(counts, paper.n).map(*).reduce(0, +)
        },
        .reading("change") { paper in
            let prices = paper.mentioned(paper.table.map { $0[0] }).compactMap { item in
                paper.table.first { $0[0] == item }
            }
            return paper.n[2] - zip(prices, paper.n).map { MathsPaper.value($0[1]) * $1 }.reduce(0, +)
        },
        .sum("packs") { $0[3] * ($0[0] - $0[1] / $0[2]) }, .sum("per kilogram") { $0[0] * $0[1] / 1_000 },
        .sum("How much do") { $0[1] * $0[2] / $0[0] },
    ]

    private static let time: [MathsMethod] = [
        .sum("When does it end") { $0[0] + $0[1] }, .balancing("When did it start") { ($0 + $1[0], $1[1]) },
        .balancing("How long") { (fmod($1[0] + $0, 24 * 60), $1[1]) }, .sum(" pm ") { $0[0] + 12 * 60 },
        .sum("How many minutes") { $0[0] * 60 }, .sum("games") { $0[3] + $0[0] * ($0[1] + $0[2]) - $0[2] },
    ]

    /// Each bus's times at the stops that the prompt names, in the order that it names them.
    private static func buses(_ paper: MathsPaper) -> [[Double]] {
        let rows = paper.table.dropFirst()
        let stops = paper.mentioned(rows.map { $0[0] }).compactMap { stop in rows.first { $0[0] == stop } }
        return paper.table[0].indices.dropFirst().map { bus in stops.map { MathsPaper.value($0[bus]) } }
    }

    private static let timetables: [MathsMethod] = [
        .reading("A bus leaves") { paper in buses(paper).first { $0[0] == paper.n[0] }?[1] ?? .nan },
        .reading("How long does") { paper in buses(paper).map { $0[1] - $0[0] }[Int(paper.n[0]) - 1] },
        .reading("the wait") { paper in buses(paper).map { $0[0] - paper.n[0] }.filter { $0 >= 0 }.min() ?? .nan },
        .reading("latest") { paper in buses(paper).filter { $0[0] <= paper.n[0] }.map { $0[1] }.max() ?? .nan },
        .reading("walks") { paper in buses(paper).first { $0[0] >= paper.n[0] + paper.n[1] }?[1] ?? .nan },
    ]

    private static let unitSizes: [Substring: Double] = [
        "mm": 0.001, "cm": 0.01, "m": 1, "km": 1_000, "g": 1, "kg": 1_000, "ml": 1, "litres": 1_000, "miles": 1_600,
    ]

    /// Each quantity in a text, in metres, grams or millilitres.
    private static func quantities(_ text: String) -> [Double] {
        let words = text.split { $0.isWhitespace }
        return zip(words, words.dropFirst()).compactMap { number, unit in
            guard number.first?.isNumber == true, let size = unitSizes[unit.prefix { $0.isLetter }] else { return nil }
            return MathsPaper.value(String(number)) * size
        }
    }

    private static func measuring(_ phrase: String, _ work: @escaping @Sendable ([Double]) -> Double) -> MathsMethod {
        MathsMethod(phrase: phrase) { paper in
            let answer = work(quantities(paper.prompt))
            return { MathsMethod.same(quantities($0)[0], answer) }
        }
    }

    private static let units: [MathsMethod] = [
        measuring("is left") { $0[0] - $0[1] }, measuring("total length") { $0.reduce(0, +) },
        .reading("filled") { quantities($0.prompt)[0] / quantities($0.prompt)[1] },
        measuring("About how far") { $0[2] },
        measuring(" in") { $0[0] },
    ]

    private static func mean(_ values: [Double]) -> Double { values.reduce(0, +) / Double(values.count) }

    private static let averages: [MathsMethod] = [
        .trying("missing score") {
            $1.count - 1 == Int($1[0]) && MathsMethod.same(mean($1.dropFirst(2) + [$0]), $1[1])
        },
        .sum("score now") { mean(Array(repeating: $0[1], count: Int($0[0])) + [$0[2]]) }, .sum("mean", mean),
        .trying("mode") { mode, n in
            n.allSatisfy { other in other == mode || n.count { $0 == other } < n.count { $0 == mode } }
        },
        .sum("range") { ($0.max() ?? 0) - ($0.min() ?? 0) },
        .trying("median") { median, n in n.contains(median) && n.count { $0 < median } == n.count { $0 > median } },
    ]

    private static let stories: [MathsMethod] = [
        .sum("packs") { $0[0] * $0[1] - $0[2] }, .balancing("seats") { ($0 + $1[1] - $1[2] + $1[3], $1[0]) },
        .balancing("thinks of") { (($0 + $1[0]) * $1[1], $1[2]) }, .balancing("weeks") { ($1[1] + $0 * $1[2], $1[0]) },
        .sum("coach") { $0[0] - $0[1] * $0[2] / 60 }, .balancing("between them") { ($0 + $0 - $1[1], $1[0]) },
        .balancing("legs") { sheep, n in (4 * sheep + 2 * (n[0] - sheep), n[1]) },
        .balancing("jar") { jar, n in (jar + (n[0] - jar) / 2, n[1]) },
    ]
}
