enum TimetableQuestions {
    static let generator = Generator(
        maths: "timetables", title: "Timetables",
        tip: "Each column is one journey. Put a finger on the row for your stop, then follow the column.",
        easy: [arrival, journey], medium: [journey, wait, latest],
        hard: [walkAndRide, leaveHome, quickest, missedBus, runningLate, errand])

    /// Three buses and one trip between two of their stops. The buses do not all go at the same pace.
    private struct Route {
        let stops: [String]
        /// The time of each bus at each stop.
        var times: [[Int]] = []
        let (from, to, bus): (Int, Int, Int)
        let near: Miscount

        init(_ dice: inout Dice, _ level: Difficulty) {
            stops = dice.pick(4, from: ["Market", "Library", "Station", "Park", "Castle", "Harbour", "Museum", "Zoo"])
            let step = level == .easy ? 5 : 1
            let legs = [dice.roll(10...19), dice.roll(10...19), dice.roll(10...19)]
            var start = dice.roll(420...960) / step * step
            for _ in 0..<3 {
                var run = [start]
                for stop in 0..<3 { run.append(run[stop] + (legs[stop] + dice.roll(0...4)) / step * step) }
                times.append(run)
                start += dice.roll(40...55) / step * step
            }
            from = dice.roll(0...1)
            to = dice.roll(from + (level == .easy ? 1 : 2)...3)
            bus = dice.roll(0...2)
            near = .by(step, "miscounted the minutes")
        }

        var origin: MathsText { "the \(stops[from])" }
        var goal: MathsText { "the \(stops[to])" }
        var leaves: Int { times[bus][from] }
        var arrives: Int { times[bus][to] }

        var table: [[String]] {
            [["Stop", "Bus 1", "Bus 2", "Bus 3"]]
                + stops.indices.map { stop in [stops[stop]] + times.map { MathsFormat.clock.write($0[stop]).string } }
        }

        /// A time to read from the table, among others from it.
        func reading(stop: Int) -> MathsAnswer {
            let all = times.flatMap { $0 }
            return .pick(times[bus][stop], among: all, as: .clock) { (time: Int) in
                let cell = all.firstIndex(of: time) ?? 0
                return
                    "This is when Bus \(cell / 4 + 1) is at the \(stops[cell % 4]). Check the \(cell / 4 == bus ? "row for the stop" : "column for the bus")."
            }
        }

        /// The result of using each of the other buses.
        func otherBuses(_ slips: Slips<Int>, _ result: ([Int]) -> Int) -> Slips<Int> {
            slips.and(times.map(result), "used the wrong bus")
        }
    }

    private static func arrival(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        return MathsProblem(
            "arrival", asks: "A bus leaves \(route.origin) at \(clock: route.leaves).",
            "When does it reach \(route.goal)?", table: route.table, answer: route.reading(stop: route.to),
            hints: "Find \(clock: route.leaves) in the row for \(route.origin).",
            "Stay in that column, and go down to \(route.goal).",
            steps: "Bus \(route.bus + 1) leaves \(route.origin) at \(clock: route.leaves).",
            "Follow its column down to \(route.goal): \(clock: route.arrives).")
    }

    private static func journey(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let (times, right) = (route.times[route.bus], route.arrives - route.leaves)
        let hours = route.arrives / 60 - route.leaves / 60
        return MathsProblem(
            "journey-time", asks: "How long does Bus \(route.bus + 1) take from \(route.origin) to \(route.goal)?",
            table: route.table,
            answer: .number(
                right, as: .unit(" minutes"), near: route.near,
                slips: [
                    right + 40 * hours: "subtracted as if an hour had 100 minutes",
                    times[3] - times[0]: "timed the whole route",
                    times[route.to - 1] - route.leaves: "got off one stop early",
                ]),
            hints: "In the column for Bus \(route.bus + 1), find the times at both stops.",
            "Count on from \(clock: route.leaves), by way of the whole hour if you pass one.",
            steps: "It leaves at \(clock: route.leaves) and arrives at \(clock: route.arrives).",
            TimeQuestions.counting(from: route.leaves, to: route.arrives), "So it takes \(right) minutes.")
    }

    private static func wait(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, wait) = (Route(&dice, level), dice.roll(11...29))
        let now = route.leaves - wait
        let slips: Slips<Int> = [wait + 40 * (route.leaves / 60 - now / 60): "subtracted as if an hour had 100 minutes"]
        return MathsProblem(
            "waiting-time", asks: "\(dice.child()) gets to the stop at \(route.origin) at \(clock: now).",
            "How long is the wait for the next bus?", table: route.table,
            answer: .number(
                wait, as: .unit(" minutes"), near: route.near,
                slips: route.otherBuses(slips) { abs($0[route.from] - now) }),
            hints: "Look along the row for \(route.origin) for the first time after \(clock: now).",
            "Count on from \(clock: now) to that time.",
            steps: "The next bus leaves \(route.origin) at \(clock: route.leaves).",
            TimeQuestions.counting(from: now, to: route.leaves), "So the wait is \(wait) minutes.")
    }

    private static func latest(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let deadline = (route.arrives + dice.roll(8...25)) / 5 * 5
        return MathsProblem(
            "latest-bus", asks: "\(dice.child()) must be at \(route.goal) by \(clock: deadline).",
            "What time is the **latest** bus to catch from \(route.origin)?", table: route.table,
            answer: route.reading(stop: route.from),
            hints: "In the row for \(route.goal), find the last time before \(clock: deadline).",
            "Go up that column to \(route.origin).",
            steps: "The last bus to reach \(route.goal) in time is Bus \(route.bus + 1), at \(clock: route.arrives).",
            "It leaves \(route.origin) at \(clock: route.leaves).")
    }

    private static func walkAndRide(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, walk, wait) = (Route(&dice, level), dice.roll(12...25), dice.roll(4...30))
        let home = route.leaves - wait - walk
        return MathsProblem(
            "walk-and-ride",
            asks:
                "\(dice.child()) leaves home at \(clock: home), walks for \(walk) minutes to \(route.origin) and catches the next bus.",
            "When does that bus reach \(route.goal)?", table: route.table, answer: route.reading(stop: route.to),
            hints: "Add \(walk) minutes to \(clock: home).",
            "Find the first bus from \(route.origin) after that, and follow its column down.",
            steps: "The walk ends at \(clock: home + walk).",
            "The next bus from \(route.origin) is Bus \(route.bus + 1), at \(clock: route.leaves).",
            "It reaches \(route.goal) at \(clock: route.arrives).")
    }

    private static func leaveHome(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, walk) = (Route(&dice, level), dice.roll(8...19))
        let (deadline, right) = ((route.arrives + dice.roll(8...25)) / 5 * 5, route.leaves - walk)
        let slips: Slips<Int> = [
            route.leaves: "forgotten the walk", route.leaves + walk: "added the walk instead of counting back",
        ]
        return MathsProblem(
            "leave-home",
            asks:
                "\(dice.child()) lives \(walk) minutes from the stop at \(route.origin), and must be at \(route.goal) by \(clock: deadline).",
            "What is the **latest** time to leave home?", table: route.table,
            answer: .number(
                right, as: .clock, near: route.near, slips: route.otherBuses(slips) { $0[route.from] - walk }),
            hints: "Find the last bus that reaches \(route.goal) by \(clock: deadline).",
            "See when it leaves \(route.origin), and count back \(walk) minutes.",
            steps: "Bus \(route.bus + 1) is the last to arrive in time, at \(clock: route.arrives).",
            "It leaves \(route.origin) at \(clock: route.leaves).", "\(walk) minutes before that is \(clock: right).")
    }

    private static func quickest(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let lengths = route.times.map { $0[route.to] - $0[route.from] }
        let right = lengths.min() ?? 0
        let slips: Slips<Int> = [
            route.times.map { $0[route.to - 1] - $0[route.from] }.min() ?? 0: "got off one stop early"
        ]
        return MathsProblem(
            "quickest-bus", asks: "The buses do not all go at the same speed.",
            "How long does the **quickest** take from \(route.origin) to \(route.goal)?", table: route.table,
            answer: .number(
                right, as: .unit(" minutes"), near: route.near, slips: slips.and(lengths, "timed a slower bus")),
            hints: "Time Bus 1 from \(clock: route.times[0][route.from]) to \(clock: route.times[0][route.to]).",
            "Time the other two in the same way, and choose the least.",
            steps: MathsText(lines: (0..<3).map { "Bus \($0 + 1) takes \(lengths[$0]) minutes." }),
            "The quickest takes \(right) minutes.")
    }

    private static func missedBus(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, late) = (Route(&dice, level), dice.roll(3...12))
        guard route.bus > 0 else { return nil }
        let now = route.times[route.bus - 1][route.from] + late
        let right = route.arrives - now
        return MathsProblem(
            "missed-bus",
            asks:
                "\(dice.child()) gets to \(route.origin) \(late) minutes too late for Bus \(route.bus), and takes the next one.",
            "How long do the wait and the ride to \(route.goal) take altogether?", table: route.table,
            answer: .number(
                right, as: .unit(" minutes"), near: route.near,
                slips: [
                    route.arrives - route.leaves: "left out the wait", route.leaves - now: "left out the ride",
                    right + late: "timed it from when Bus \(route.bus) left",
                ]),
            hints: "Add \(late) minutes to the time when Bus \(route.bus) leaves \(route.origin).",
            "Count from then until the next bus reaches \(route.goal).",
            steps: "The wait starts at \(clock: now).",
            "Bus \(route.bus + 1) reaches \(route.goal) at \(clock: route.arrives).",
            "From \(clock: now) to \(clock: route.arrives) is \(right) minutes.")
    }

    private static func runningLate(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (route, late, walk) = (Route(&dice, level), dice.roll(11...28), dice.roll(6...15))
        let (off, right) = (route.arrives + late, route.arrives + late + walk)
        return MathsProblem(
            "running-late",
            asks: "\(dice.child()) takes the bus that is due to leave \(route.origin) at \(clock: route.leaves).",
            "It reaches \(route.goal) \(late) minutes late. Home is a walk of \(walk) minutes from there.",
            "At what time does the walk end?", table: route.table,
            answer: .number(
                right, as: .clock, near: route.near,
                slips: [
                    off: "forgotten the walk", right - late: "forgotten that the bus is late",
                    right + late: "added the delay twice",
                ]),
            hints: "When is the \(clock: route.leaves) bus due at \(route.goal)?",
            "Add the \(late) minutes, and then the walk.",
            steps: "It is due at \(route.goal) at \(clock: route.arrives).", "\(late) minutes later is \(clock: off).",
            "\(walk) minutes after that is \(clock: right).")
    }

    private static func errand(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let route = Route(&dice, level)
        let (stop, first) = (route.from + 1, route.times[0])
        guard route.bus > 0 else { return nil }
        let stay = (route.times[route.bus][stop] - first[stop] - dice.roll(3...20)) / 5 * 5
        return MathsProblem(
            "break-a-journey",
            asks:
                "\(dice.child()) takes Bus 1 to the \(route.stops[stop]), stays for \(stay) minutes, and then catches the next bus.",
            "When does that bus get to \(route.goal)?", table: route.table, answer: route.reading(stop: route.to),
            hints: "Add \(stay) minutes to the time when Bus 1 reaches the \(route.stops[stop]).",
            "Look along the same row for the next bus, and follow its column down.",
            steps: "The stay is from \(clock: first[stop]) to \(clock: first[stop] + stay).",
            "The next bus is Bus \(route.bus + 1), at \(clock: route.times[route.bus][stop]).",
            "It reaches \(route.goal) at \(clock: route.arrives).")
    }
}
