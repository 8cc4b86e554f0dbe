enum TimetableQuestions {
    static let generator = Generator(
        maths: "timetables", title: "Timetables",
        tip: "Each column is one journey. Put a finger on the row for your stop, then follow the column.",
        easy: [arrival, journey], medium: [journey, wait], hard: [latest, walkAndRide])

    /// Three buses and one trip between two of their stops.
    private struct Route {
        let stops: [String]
        /// The time of each bus at each stop.
        let times: [[Int]]
        let (from, to, bus): (Int, Int, Int)

        init(_ dice: inout Dice, _ level: Difficulty) {
            stops = dice.pick(4, from: ["Market", "Library", "Station", "Park", "Castle", "Harbour", "Museum", "Zoo"])
            let step = level == .easy ? 5 : 1
            var first = [dice.roll(7 * 60...16 * 60) / step * step]
            for stop in 0..<3 { first.append(first[stop] + dice.roll(7...22) / step * step) }
            let second = dice.roll(30...50) / step * step
            let delays = [0, second, second + dice.roll(30...50) / step * step]
            times = delays.map { delay in first.map { $0 + delay } }
            from = dice.roll(0...1)
            to = dice.roll(from + (level == .easy ? 1 : 2)...3)
            bus = dice.roll(0...2)
        }

        var origin: String { "the " + stops[from] }
        var goal: String { "the " + stops[to] }
        var leaves: Int { times[bus][from] }
        var arrives: Int { times[bus][to] }

        var table: [[String]] {
            [["Stop", "Bus 1", "Bus 2", "Bus 3"]]
                + stops.indices.map { stop in [stops[stop]] + times.map { "\(clock: $0[stop])" } }
        }

        /// A time to read from the table, with the same stop on other buses among the wrong ones.
        func reading(stop: Int, _ dice: inout Dice) -> MathsProblem.Solution {
            let others = times.map { $0[stop] } + dice.shuffled(times.flatMap { $0 })
            return .text("\(clock: times[bus][stop])", wrong: others.map { "\(clock: $0)" })
        }
    }

    private static func arrival(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        return MathsProblem(
            "A bus leaves \(route.origin) at \(clock: route.leaves).\nWhen does it reach \(route.goal)?",
            table: route.table, route.reading(stop: route.to, &dice),
            steps: [
                "Bus \(route.bus + 1) leaves \(route.origin) at \(clock: route.leaves).",
                "Follow its column down to \(route.goal): \(clock: route.arrives).",
            ])
    }

    private static func journey(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let (times, right) = (route.times[route.bus], route.arrives - route.leaves)
        let slips = [right + 40, times[3] - times[0], times[route.to - 1] - route.leaves]
        return MathsProblem(
            "How long does Bus \(route.bus + 1) take from \(route.origin) to \(route.goal)?", table: route.table,
            .number(right, slips: dice.shuffled(slips), near: level == .easy ? 5 : 2, format: .unit(" minutes")),
            steps: ["It leaves at \(clock: route.leaves) and arrives at \(clock: route.arrives)."]
                + TimeQuestions.counting(from: route.leaves, to: route.arrives) + ["So it takes \(right) minutes."])
    }

    private static func wait(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, wait) = (Route(&dice, level), dice.roll(11...27))
        let now = route.leaves - wait
        let slips = route.times.map { abs($0[route.from] - now) } + [wait + 40]
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) gets to the stop at \(route.origin) at \(clock: now).\n"
                + "How long is the wait for the next bus?", table: route.table,
            .number(wait, slips: dice.shuffled(slips.filter { $0 > 1 }), near: 2, format: .unit(" minutes")),
            steps: ["The next bus leaves \(route.origin) at \(clock: route.leaves)."]
                + TimeQuestions.counting(from: now, to: route.leaves) + ["So the wait is \(wait) minutes."])
    }

    private static func latest(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let deadline = (route.arrives + dice.roll(8...25)) / 5 * 5
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) must be at \(route.goal) by \(clock: deadline).\n"
                + "What time is the **latest** bus to catch from \(route.origin)?",
            table: route.table, route.reading(stop: route.from, &dice),
            steps: [
                "The last bus to reach \(route.goal) in time is Bus \(route.bus + 1), at \(clock: route.arrives).",
                "It leaves \(route.origin) at \(clock: route.leaves).",
            ])
    }

    private static func walkAndRide(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, walk, wait) = (Route(&dice, level), dice.roll(12...25), dice.roll(4...24))
        let home = route.leaves - wait - walk
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) leaves home at \(clock: home), walks for \(walk) minutes to "
                + "\(route.origin) and catches the next bus.\nWhen does that bus reach \(route.goal)?",
            table: route.table, route.reading(stop: route.to, &dice),
            steps: [
                "The walk ends at \(clock: home + walk).",
                "The next bus from \(route.origin) is Bus \(route.bus + 1), at \(clock: route.leaves).",
                "It reaches \(route.goal) at \(clock: route.arrives).",
            ])
    }
}
