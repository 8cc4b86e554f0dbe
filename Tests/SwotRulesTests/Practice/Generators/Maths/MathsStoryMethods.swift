import Foundation

/// Ways to answer the questions on measures, averages and longer stories.
enum MathsStoryMethods {
    static let byType: [String: [MathsMethod]] = [
        "money": money, "time": time, "timetables": timetables, "units": units, "averages": averages,
        "word-problems": stories, "speed": speed, "calendars": calendars,
    ]

    private static let money: [MathsMethod] = [
        .sum("an offer") { n in n[0] * Double([Double](from: 1, to: n[3]).count { !n[1].divides($0) }) },
        .sum("profit") { n in (n[1] - n[2]) * n[3] - n[0] },
        .balancing("The change from") { each, n in (n[0] + n[1] * each + n[3], n[2]) },
        .balancing("equal numbers") { coins, n in (coins * Array(n.prefix(3)).mean, n[3]) },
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
        .reading("flight") { $0.n[0] + $0.n[1] + ($0.says("ahead") ? $0.n[2] : -$0.n[2]) },
        .reading("real time") { paper in
            let drift = paper.n[0] * (paper.n[2] - paper.n[1]) / 60
            return paper.n[2] + (paper.says("gains") ? drift : -drift)
        },
        .sum("swims") { n in (n[1] - n[0]) * n[2] },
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
        .reading("to leave home") { paper in (buses(paper).last { $0[1] <= paper.n[1] }?[0] ?? .nan) - paper.n[0] },
        .reading("quickest") { paper in buses(paper).map { $0[1] - $0[0] }.min() ?? .nan },
        .reading("too late") { paper in
            let (runs, missed) = (buses(paper), Int(paper.n[1]) - 1)
            return runs[missed + 1][1] - runs[missed][0] - paper.n[0]
        },
        .reading("due to leave") { paper in
            (buses(paper).first { $0[0] == paper.n[0] }?[1] ?? .nan) + paper.n[1] + paper.n[2]
        },
        .reading("stays for") { paper in
            let runs = buses(paper)
            return runs.first { $0[0] >= runs[0][0] + paper.n[1] }?[1] ?? .nan
        },
        .reading("A bus leaves") { paper in buses(paper).first { $0[0] == paper.n[0] }?[1] ?? .nan },
        .reading("How long does") { paper in buses(paper).map { $0[1] - $0[0] }[Int(paper.n[0]) - 1] },
        .reading("the wait") { paper in buses(paper).map { $0[0] - paper.n[0] }.filter { $0 >= 0 }.min() ?? .nan },
        .reading("latest") { paper in buses(paper).filter { $0[0] <= paper.n[0] }.map { $0[1] }.max() ?? .nan },
        .reading("walks") { paper in buses(paper).first { $0[0] >= paper.n[0] + paper.n[1] }?[1] ?? .nan },
    ]

    private static let unitSizes: [Substring: Double] = [
        "mm": 0.001, "cm": 0.01, "m": 1, "km": 1_000, "g": 1, "kg": 1_000, "ml": 1, "litre": 1_000, "litres": 1_000,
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
        .reading("is about") { paper in
            let (first, second) = (paper.n[0], paper.n[1])
            let given = paper.text(after: "how much is ", before: " in ").split(separator: " ")[1]
            return paper.n[2] * (paper.prompt.split(separator: " ")[1] == given ? second / first : first / second)
        },
        measuring("is left") { $0[0] - $0[1] }, measuring("total length") { $0.sum },
        .reading("filled") { floor(quantities($0.prompt)[0] / quantities($0.prompt)[1] + 1e-9) },
        .reading("tins") { (quantities($0.prompt)[0] - quantities($0.prompt)[1]) / $0.n[0] },
        .reading("laps") { quantities($0.prompt)[1] / quantities($0.prompt)[0] - $0.n[2] },
        .reading("pile") { quantities($0.prompt)[0] * $0.n[1] }, measuring(" in") { $0.sum },
    ]

    private static func copies(_ count: Double, of value: Double) -> [Double] {
        Array(repeating: value, count: Int(count))
    }

    private static let averages: [MathsMethod] = [
        .trying("missing score") {
            $1.count - 1 == Int($1[0]) && MathsMethod.same((Array($1.dropFirst(2)) + [$0]).mean, $1[1])
        },
        .sum("score now") { (copies($0[0], of: $0[1]) + [$0[2]]).mean },
        .balancing("boxes") { box, n in ((copies(n[0] - 1, of: n[2]) + [box]).mean, n[1]) },
        .sum("them all") { (copies($0[0], of: $0[1]) + copies($0[2], of: $0[3])).mean },
        .reading("mean mark") { zip($0.column(1), $0.column(0)).flatMap { copies($0, of: $1) }.mean },
        .balancing("Three numbers") { largest, n in ([largest - n[2], n[1], largest].mean, n[0]) },
        .sum("mean") { $0.mean },
        .trying("mode") { mode, n in
            n.allSatisfy { other in other == mode || n.count { $0 == other } < n.count { $0 == mode } }
        },
        .sum("range") { ($0.max() ?? 0) - ($0.min() ?? 0) },
        .trying("median") { median, n in n.contains(median) && n.count { $0 < median } == n.count { $0 > median } },
    ]

    private static let stories: [MathsMethod] = [
        .balancing("aunt") { aunt, n in (aunt + aunt / n[0] + 2 * n[1], n[2]) },
        .balancing("houses") { last, n in ([Double](from: 0, to: n[0] - 1).map { last - $0 * n[1] }.sum, n[2]) },
        .balancing("same amount") { weeks, n in (n[0] + weeks * n[1], n[2] + weeks * n[3]) },
        .balancing("Three friends") { most, n in (most + 2 * most / n[1] + n[2], n[0]) },
        .sum("packs") { $0[0] * $0[1] - $0[2] }, .balancing("seats") { ($0 + $1[1] - $1[2] + $1[3], $1[0]) },
        .balancing("thinks of") { (($0 + $1[0]) * $1[1], $1[2]) }, .balancing("weeks") { ($1[1] + $0 * $1[2], $1[0]) },
        .sum("trees") { n in (n[0] - 1) * n[1] }, .balancing("between them") { ($0 + $0 - $1[1], $1[0]) },
        .balancing("legs") { sheep, n in (4 * sheep + 2 * (n[0] - sheep), n[1]) },
        .balancing("jar") { jar, n in (jar + (n[0] - jar) / 2, n[1]) },
    ]

    /// Hours are read as minutes.
    private static let speed: [MathsMethod] = [
        .sum("average speed") { n in (n[0] * n[1] + n[2] * n[3]) / (n[1] + n[3]) },
        .balancing("they meet") { ridden, n in (ridden / n[1], (n[0] - ridden) / n[2]) },
        .sum("When does it arrive") { n in n[0] + n[1] / n[2] * 60 + n[3] },
        .balancing("catch up") { time, n in (n[0] * (time + n[1]), n[2] * time) },
        .balancing("ride back") { ($0 * $1[2], $1[0] * $1[1]) }, .sum("pigeon") { n in n[0] / n[1] * n[2] * 0.06 },
        .sum("How far") { $0[0] * $0[1] / 60 }, .sum("the speed") { $0[0] / $0[1] * 60 },
        .sum("How many hours") { $0[0] / $0[1] }, .sum("How many minutes") { $0[0] / $0[1] * 60 },
    ]

    private static let weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    private static let months = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]

    /// The dates in a text, as days since 1970 by the C library's calendar, all in one year.
    static func dates(in text: String) -> [Double] {
        let words = text.split { !$0.isLetter && !$0.isNumber }.map(String.init)
        return zip(words, words.dropFirst()).compactMap { day, month in
            guard let day = Int32(day), let month = months.firstIndex(of: month) else { return nil }
            var time = tm()
            (time.tm_year, time.tm_mon, time.tm_mday) = (123, Int32(month), day)
            let seconds = timegm(&time)
            return time.tm_mday == day ? Double(seconds / 86_400) : .nan
        }
    }

    private static func weekday(of date: Double, _ paper: MathsPaper) -> String {
        let known = weekdays.firstIndex(of: paper.mentioned(weekdays)[0]) ?? 0
        return weekdays[(known + Int(date - dates(in: paper.prompt)[0])) % 7]
    }

    private static func dating(_ phrase: String, _ work: @escaping @Sendable (Double, MathsPaper) -> Double)
        -> MathsMethod
    {
        MathsMethod(phrase: phrase) { paper in
            let answer = work(dates(in: paper.prompt)[0], paper)
            return { dates(in: $0) == [answer] }
        }
    }

    private static let calendars: [MathsMethod] = [
        .naming("day of the week") { weekday(of: dates(in: $0.prompt)[1], $0) }, .sum("birthday") { $0[0] * 7 + $0[1] },
        dating("book") { $0 + 7 * $1.n[1] }, dating("puppy") { $0 - 7 * $1.n[1] - $1.n[2] },
        dating("course") { $0 + 7 * ($1.n[0] - 1) },
        .reading("sown") { dates(in: $0.prompt)[1] - dates(in: $0.prompt)[0] },
        .reading("A show") { Double([Double](from: dates(in: $0.prompt)[0], to: dates(in: $0.prompt)[1]).count) },
        dating("swim") { start, paper in
            start + ([Double](from: 1, to: 150).first { paper.n[0].divides($0) && paper.n[1].divides($0) } ?? .nan)
        },
        dating("fair") { _, paper in
            let month = months[(months.firstIndex(of: paper.mentioned(months)[0]) ?? 0) + 1]
            let (first, wanted) = (dates(in: "1 " + month)[0], paper.mentioned(weekdays)[1])
            let days = [Double](from: first, to: first + 27).filter { weekday(of: $0, paper) == wanted }
            return days[["first", "second", "third", "fourth"].firstIndex(where: paper.says) ?? 0]
        },
        .reading("planted") { paper in
            let named = paper.mentioned(months).compactMap(months.firstIndex)
            return (paper.n[3] - paper.n[1]) * 12 + Double(named[1] - named[0])
        },
    ]
}
