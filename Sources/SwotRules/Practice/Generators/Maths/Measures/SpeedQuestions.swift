enum SpeedQuestions {
    static let generator = Generator(
        maths: "speed", title: "Speed, distance and time",
        tip: "A speed is the distance covered in one hour. For minutes, think what fraction of an hour they are.",
        easy: [distance, speed, time], medium: [distanceInMinutes, speedInMinutes, timeInMinutes],
        hard: [twoLegs, meeting, arrival, catchUp, wayBack, perSecond])

    private static let kmh = MathsFormat.unit(" km/h")

    private static func vehicle(_ dice: inout Dice) -> String { dice.pick(["coach", "lorry", "train", "van"]) }

    private static func distance(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speed, hours) = (dice.roll(8...18) * 5, dice.roll(2...6))
        return MathsProblem(
            "distance", asks: "A \(vehicle(&dice)) travels at \(speed) km/h for \(hours) hours.", "How far does it go?",
            answer: .number(
                speed * hours, as: .unit(" km"), near: .by(hours * 5),
                slips: [
                    speed + hours: "added instead of multiplying", speed.over(hours): "divided instead of multiplying",
                    speed * (hours + 1): "counted an hour too many",
                ]),
            hints: "\(speed) km/h means \(speed) km in each hour.", "It does that \(hours) times.",
            steps: "It goes \(speed) km in each hour.", "\(speed) × \(hours) = \(speed * hours) km")
    }

    private static func speed(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speed, hours) = (dice.roll(11...24), dice.roll(2...6))
        let distance = speed * hours
        return MathsProblem(
            "speed", asks: "A cyclist rides \(distance) km in \(hours) hours, at a steady pace.", "What is the speed?",
            answer: .number(
                speed, as: kmh,
                slips: [
                    distance * hours: "multiplied instead of dividing",
                    distance - hours: "subtracted instead of dividing", speed - 10: "missed out ten lots of \(hours)",
                ]),
            hints: "The speed is the distance covered in one hour.",
            "Share the \(distance) km between the \(hours) hours.",
            steps: "Find the distance for one hour.", "\(distance) ÷ \(hours) = \(speed) km/h")
    }

    private static func time(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speed, hours) = (dice.pick([12, 15, 20, 25, 30]), dice.roll(4...12))
        let distance = speed * hours
        return MathsProblem(
            "time", asks: "A boat sails \(distance) km at \(speed) km/h.", "How many hours does it take?",
            answer: .number(
                hours, near: .by(1, "lost count of the \(speed)s"),
                slips: [
                    distance - speed: "subtracted instead of dividing",
                    distance.over(10): "divided by 10 instead of \(speed)",
                ]),
            hints: "It covers \(speed) km in each hour.", "How many \(speed)s make \(distance)?",
            steps: "Each \(speed) km takes one hour.", "\(distance) ÷ \(speed) = \(hours) hours")
    }

    /// A speed that covers a whole number of kilometres in the minutes.
    private static func trip(_ dice: inout Dice) -> (speed: Int, minutes: Int, distance: Int, share: MathsFraction) {
        let minutes = dice.pick([10, 12, 15, 20, 30, 40, 45])
        let share = MathsFraction(minutes, 60)
        let speed = dice.roll(36...96) / share.bottom * share.bottom
        return (speed, minutes, share.of(speed), share)
    }

    private static func distanceInMinutes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speed, minutes, distance, share) = trip(&dice)
        return MathsProblem(
            "distance", asks: "A \(vehicle(&dice)) travels at \(speed) km/h for \(minutes) minutes.",
            "How far does it go?",
            answer: .number(
                distance, as: .unit(" km"), near: .by(share.top),
                slips: [
                    speed * minutes: "treated the minutes as hours",
                    (speed * minutes).over(100): "counted 100 minutes in an hour",
                    speed - distance: "found the distance for the rest of the hour",
                    speed.over(minutes): "divided the speed by \(minutes)",
                ]),
            hints: "What fraction of an hour is \(minutes) minutes?", "Find that fraction of \(speed) km.",
            steps: "\(minutes) minutes is \(share) of an hour.", "\(share) × \(speed) = \(distance) km")
    }

    private static func speedInMinutes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speed, minutes, distance, share) = trip(&dice)
        let piece = 60 / share.bottom
        return MathsProblem(
            "speed", asks: "A \(vehicle(&dice)) goes \(distance) km in \(minutes) minutes, at a steady pace.",
            "What is the speed?",
            answer: .number(
                speed, as: kmh, near: .table(share.bottom),
                slips: [
                    (distance * 100).over(minutes): "counted 100 minutes in an hour",
                    distance: "given the distance for \(minutes) minutes, not for an hour",
                    distance * minutes: "multiplied the distance by the minutes",
                ]),
            hints: "The speed is the distance covered in a whole hour.",
            "It goes \(distance / share.top) km in \(piece) minutes. How many of those make an hour?",
            steps: share.top == 1 ? "" : "In \(piece) minutes: \(distance) ÷ \(share.top) = \(distance / share.top) km",
            "An hour is \(share.bottom) lots of \(piece) minutes.",
            "\(distance / share.top) × \(share.bottom) = \(speed) km/h")
    }

    private static func timeInMinutes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speed, distance) = (dice.pick([4, 5, 6, 10, 12, 15, 20]), dice.roll(3...19))
        let each = 60 / speed
        return distance == speed || each * distance > 150
            ? nil
            : MathsProblem(
                "time", asks: "\(dice.child()) \(speed < 7 ? "walks" : "cycles") \(distance) km at \(speed) km/h.",
                "How many minutes does it take?",
                answer: .number(
                    each * distance, near: .table(each),
                    slips: [
                        speed * distance: "multiplied the distance by the speed",
                        (distance * 100).over(speed): "counted 100 minutes in an hour",
                        each: "stopped at the time for one kilometre",
                    ]),
                hints: "\(speed) km takes an hour. How many minutes does one kilometre take?",
                "Multiply that by \(distance).",
                steps: "One kilometre: 60 ÷ \(speed) = \(each) minutes",
                "\(each) × \(distance) = \(each * distance) minutes")
    }

    private static func twoLegs(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (hours, slow, gain) = (dice.numbers(2, in: 2...4), dice.roll(35...60), dice.roll(2...6))
        let (time, fast) = (hours.total, slow + gain * hours.total)
        let (first, second) = (slow * hours[0], fast * hours[1])
        let right = (first + second) / time
        return MathsProblem(
            "average-speed",
            asks:
                "A \(vehicle(&dice)) goes at \(slow) km/h for \(hours[0]) hours, and then at \(fast) km/h for \(hours[1]) hours.",
            "What is its average speed for the whole journey?",
            answer: .number(
                right, as: kmh,
                slips: [
                    (slow + fast).over(2): "taken the middle of the two speeds, though the times differ",
                    slow + gain * hours[0]: "swapped the two times", first + second: "stopped at the total distance",
                ]),
            hints: "Find the distance for each part. The first is \(slow) × \(hours[0]).",
            "Divide the total distance by the total time.",
            steps: "\(slow) × \(hours[0]) = \(first)", "\(fast) × \(hours[1]) = \(second)",
            "\(adding: [first, second]) km in \(time) hours", "\(first + second) ÷ \(time) = \(right) km/h")
    }

    private static func meeting(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((one, other), speeds, hours) = (dice.twoChildren(), dice.numbers(2, in: 9...19), dice.roll(2...4))
        let (both, gap, right) = (speeds.total, speeds.total * hours, speeds[0] * hours)
        return MathsProblem(
            "meeting",
            asks: "\(one) and \(other) are \(gap) km apart, and set off together to cycle towards each other.",
            "\(one) rides at \(speeds[0]) km/h, and \(other) at \(speeds[1]) km/h.",
            "How far has \(one) ridden when they meet?",
            answer: .number(
                right, as: .unit(" km"), near: .table(hours),
                slips: [
                    gap - right: "found how far \(other) has ridden", gap.over(2): "made them meet halfway",
                    hours: "stopped at the number of hours",
                ]),
            hints: "By how much does the \(gap) km gap shrink in each hour?",
            "Find how long they ride for, then use \(one)'s speed.",
            steps: "Each hour: \(adding: speeds) km", "\(gap) ÷ \(both) = \(hours) hours",
            "\(speeds[0]) × \(hours) = \(right) km")
    }

    private static func arrival(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((speed, minutes, part, _), hours) = (trip(&dice), dice.roll(1...3))
        let (start, rest, drive) = (dice.roll(96...150) * 5, dice.roll(3...8) * 5, hours * 60 + minutes)
        let right = start + drive + rest
        return MathsProblem(
            "arrival-time", asks: "A coach sets off at \(clock: start) on a trip of \(speed * hours + part) km.",
            "It drives at \(speed) km/h, and also stops for \(rest) minutes.", "When does it arrive?",
            answer: .number(
                right, as: .clock, near: TimeQuestions.fiveMinutes,
                slips: [
                    right - rest: "forgotten the stop",
                    right - minutes + part: "counted the last \(part) km as \(part) minutes",
                    right - minutes + 60: "rounded the driving up to a whole hour",
                ]),
            hints: "How many whole hours of \(speed) km fit into the trip?",
            "What fraction of an hour does the rest take? Add the stop too.",
            steps: "\(speed * hours) km takes \(hours, counting: "hour"), and \(part) km takes \(minutes) minutes.",
            "With the stop, that is \(minutes: drive + rest).", "So it arrives at \(clock: right).")
    }

    private static func catchUp(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((one, other), slow, gain, wait) = (
            dice.twoChildren(), dice.roll(5...9) * 10, dice.roll(2...6) * 10, dice.roll(3...9)
        )
        let (lead, fast) = (slow * wait, slow + gain)
        return lead % gain != 0
            ? nil
            : MathsProblem(
                "catching-up", asks: "\(one) walks at \(slow) m a minute.",
                "\(other) sets off from the same place \(wait) minutes later, and follows at \(fast) m a minute.",
                "How many minutes does \(other) take to catch up?",
                answer: .number(
                    lead / gain,
                    slips: [
                        lead / gain + wait: "timed it from when \(one) set off",
                        lead.over(fast): "forgotten that \(one) keeps walking",
                        lead / gain - wait: "taken off the \(wait) minutes of waiting",
                    ]),
                hints: "How far ahead is \(one) after \(wait) minutes?",
                "By how much does \(other) close that gap each minute?",
                steps: "The lead: \(slow) × \(wait) = \(lead) m", "Each minute: \(fast) − \(slow) = \(gain) m",
                "\(lead) ÷ \(gain) = \(lead / gain) minutes")
    }

    private static func wayBack(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (speeds, distance) = (dice.pick(2, from: [10, 12, 15, 20, 30]), dice.roll(4...14))
        let (there, back) = (distance * 60 / speeds[0], distance * 60 / speeds[1])
        return MathsProblem(
            "there-and-back",
            asks: "\(dice.child()) cycles to a lake at \(speeds[0]) km/h, which takes \(there) minutes.",
            "The ride back along the same road is at \(speeds[1]) km/h.", "How many minutes does the ride back take?",
            answer: .number(
                back, near: .table(60 / speeds[1]),
                slips: [
                    (there * speeds[1]).over(speeds[0]): "made the faster ride take longer",
                    there + back: "added both rides", distance: "stopped at the distance",
                ]),
            hints: "At \(speeds[0]) km/h, how many minutes does one kilometre take? Use that to find the distance.",
            "Now find the minutes for one kilometre at \(speeds[1]) km/h.",
            steps: "Going, a kilometre takes \(60 / speeds[0]) minutes.",
            "The distance is \(there) ÷ \(60 / speeds[0]) = \(distance) km",
            "Coming back, a kilometre takes \(60 / speeds[1]) minutes.",
            "\(distance) × \(60 / speeds[1]) = \(back) minutes")
    }

    private static func perSecond(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (pace, seconds, minutes) = (dice.roll(6...15), dice.pick([4, 5, 8, 12, 20]), dice.roll(3...12))
        let (each, right) = (pace * 60, pace * 60 * minutes)
        return MathsProblem(
            "change-units", asks: "A pigeon flies \(pace * seconds) m every \(seconds) seconds.",
            "How many kilometres does it fly in \(minutes) minutes?",
            answer: .number(
                right, as: .decimal(" km"), near: .by(each, "miscounted the minutes"),
                slips: [
                    right * 10: "counted 100 m in a kilometre", pace * 100 * minutes: "counted 100 seconds in a minute",
                    each: "stopped at one minute",
                ]),
            hints: "Find how far it flies in one second, and then in one minute.",
            "Multiply by \(minutes), and change the metres into kilometres.",
            steps: "In a second: \(pace * seconds) ÷ \(seconds) = \(pace) m", "In a minute: \(pace) × 60 = \(each) m",
            "\(each) × \(minutes) = \(right) m", "That is \(decimal: right) km.")
    }
}
