import SwotRules

/// A number format that shows a date, a time or a length of time.
struct MomentFormat {
    private static let months = "January February March April May June July August September October November December"
        .pieces(between: " ")
    private static let weekdays = "Thursday Friday Saturday Sunday Monday Tuesday Wednesday".pieces(between: " ")

    /// Each run of one letter. An `m` that means minutes is `n` here.
    private var runs: [(token: NumberFormat.Token, count: Int)] = []

    init(_ tokens: [NumberFormat.Token]) {
        for token in tokens {
            if case .mark = token, runs.last?.token == token {
                runs[runs.count - 1].count += 1
            } else {
                runs.append((token, 1))
            }
        }
        let units = runs.indices.compactMap { index -> (index: Int, unit: Character)? in
            switch runs[index].token {
            case .mark(let unit) where unit.isLetter, .elapsed(let unit): (index, unit)
            default: nil
            }
        }
        for (place, (index, _)) in units.enumerated() where runs[index].token == .mark("m") && runs[index].count < 3 {
            if units[..<place].last?.unit == "h" || units[(place + 1)...].first?.unit == "s" {
                runs[index].token = .mark("n")
            }
        }
    }

    func text(of number: Double, countsFrom1904: Bool) -> String? {
        guard (0..<2_900_000).contains(number) else { return nil }
        let places = min(runs.first { $0.token == .mark("0") }?.count ?? 0, 3)
        let scale = [1, 10, 100, 1000][places]
        let (total, part) = Int((number * 86_400 * Double(scale)).rounded()).quotientAndRemainder(dividingBy: scale)
        let (days, seconds) = total.quotientAndRemainder(dividingBy: 86_400)
        // Excel counts a 29 February 1900 that never was.
        let since1970 = days - (countsFrom1904 ? 24_107 : days < 60 ? 25_568 : 25_569)
        let iso = Day(number: since1970).description
        let date = iso.pieces(between: "-").compactMap { Int($0) }
        guard date.count == 3 else { return nil }
        func padded(_ value: Int, _ width: Int) -> String {
            String(repeating: "0", count: max(0, width - "\(value)".count)) + "\(value)"
        }
        func named(_ name: String, _ count: Int) -> String { String(name.prefix(count == 3 ? 3 : count == 5 ? 1 : 9)) }
        let hasHalves = runs.contains { $0.token == .halfOfDay }
        var shown = runs.map { token, count -> String in
            switch token {
            case .mark("y"), .mark("e"): count > 2 || token == .mark("e") ? "\(date[0])" : padded(date[0] % 100, 2)
            case .mark("m"): count > 2 ? named(Self.months[date[1] - 1], count) : padded(date[1], count)
            case .mark("d"):
                count > 2 ? named(Self.weekdays[(since1970 % 7 + 7) % 7], min(count, 4)) : padded(date[2], count)
            case .mark("h"): hasHalves ? padded((seconds / 3600 + 11) % 12 + 1, count) : padded(seconds / 3600, 2)
            case .mark("n"): padded(seconds / 60 % 60, count)
            case .mark("s"): padded(seconds % 60, count)
            case .mark("0"): padded(part, places)
            case .mark(let mark): String(repeating: mark, count: count)
            case .elapsed(let unit): "\(total / (unit == "h" ? 3600 : unit == "m" ? 60 : 1))"
            case .halfOfDay: seconds < 43_200 ? "AM" : "PM"
            case .text(let text): text
            case .general: ""
            }
        }
        // 03/04/05 is three different days in three countries, so a whole date in figures is written as ISO 8601 has it.
        let figures = runs.indices.filter {
            runs[$0].token == .mark("y") || [.mark("m"), .mark("d")].contains(runs[$0].token) && runs[$0].count < 3
        }
        if figures.count == 3, figures[2] - figures[0] == 4, "/-.".contains(shown[figures[0] + 1].first ?? " ") {
            shown.replaceSubrange(figures[0]...figures[2], with: [iso])
        }
        return shown.joined()
    }
}
