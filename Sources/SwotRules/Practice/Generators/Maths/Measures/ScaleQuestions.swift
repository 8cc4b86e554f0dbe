enum ScaleQuestions {
    static let generator = Generator(
        maths: "scales-number-lines", title: "Scales and number lines",
        tip: "Count the spaces between two numbers, not the marks. Divide to find what one space is worth.",
        easy: [readLine, readJug], medium: [readLine, readJug, readDial],
        hard: [beyond, between, midway, pourOut, shareJug, addWeight])

    private static func line(_ dice: inout Dice, steps: [Int]) -> MarkedScale {
        let (step, spaces) = (dice.pick(steps), dice.pick([4, 5]))
        return MarkedScale(
            start: dice.roll(1...9) * step * spaces, step: step, spaces: 2 * spaces, numbered: [0, spaces, 2 * spaces],
            unit: "")
    }

    private static func jug(_ dice: inout Dice, _ level: Difficulty) -> MarkedScale {
        let (step, spaces) = dice.pick(
            level == .easy ? [(50, 2), (100, 5), (10, 5)] : [(25, 4), (20, 5), (50, 4), (40, 5), (125, 4)])
        let count = spaces == 2 ? 5 : 3
        return MarkedScale(
            start: 0, step: step * 1_000, spaces: spaces * count, numbered: (0...count).map { $0 * spaces }, unit: " ml"
        )
    }

    private static func dial(_ dice: inout Dice) -> MarkedScale {
        let (step, spaces) = dice.pick([(250, 4), (200, 5), (125, 4), (400, 5)])
        return MarkedScale(start: 0, step: step, spaces: spaces * 4, numbered: (0...4).map { $0 * spaces }, unit: " kg")
    }

    /// A mark that has no number.
    private static func mark(on scale: MarkedScale, from least: Int = 1, _ dice: inout Dice) -> Int {
        dice.pick((least...scale.spaces).filter { !scale.numbered.contains($0) })
    }

    private static func misread(_ step: Int) -> Miscount { .by(step, "miscounted the spaces") }

    private static func reading(_ skill: String, _ ask: MathsText, _ scale: MarkedScale, at mark: Int, figure: Figure)
        -> MathsProblem
    {
        let (from, each) = (scale.numbered.last { $0 < mark } ?? 0, scale.numbered[1])
        let (base, count) = (scale.value(from), mark - from)
        let guess = [100_000, 10_000, 1_000, 100, 10].first { $0 < scale.step } ?? 1
        let slips: Slips<Int> = [
            base + count * guess: "taken each space to be \(decimal: guess)",
            scale.value(from + each + count): "counted on from \(scale.number(from + each))",
            scale.value(from + each - count): "counted the spaces from the wrong end",
            count * scale.step: "forgotten to start from \(scale.number(from))",
        ]
        return MathsProblem(
            skill, asks: ask, figure: figure,
            answer: .number(scale.value(mark), as: .decimal(scale.unit), near: misread(scale.step), slips: slips),
            hints: scale.hint, "Start at \(scale.number(from)), and count on one space at a time.",
            steps: scale.working,
            "\(scale.number(from)) + \(count) × \(decimal: scale.step) = \(scale.number(mark))\(scale.unit)")
    }

    private static func readLine(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let scale = line(&dice, steps: level == .easy ? [2_000, 5_000, 10_000, 20_000] : [20, 50, 200, 500, 25_000])
        let mark = mark(on: scale, &dice)
        return reading(
            "number-line", "Which number does arrow A point to?", scale, at: mark, figure: scale.line(arrows: [mark]))
    }

    private static func readJug(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let scale = jug(&dice, level)
        let mark = mark(on: scale, from: 3, &dice)
        return reading("jug", "How much water is in the jug?", scale, at: mark, figure: scale.jug(level: mark))
    }

    private static func readDial(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let scale = dial(&dice)
        let mark = mark(on: scale, from: 3, &dice)
        return reading("dial", "What mass do the scales show?", scale, at: mark, figure: scale.dial(pointer: mark))
    }

    private static func beyond(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (step, from, gap, mark) = (
            dice.pick([3, 4, 6, 7, 8, 12, 15]), dice.roll(4...6), dice.roll(3...4), dice.roll(0...2)
        )
        let (known, back) = (dice.roll(1...step * 2), from - mark)
        let scale = MarkedScale(
            start: (known - from * step) * 1_000, step: step * 1_000, spaces: 10, numbered: [from, from + gap], unit: ""
        )
        let right = known - back * step
        return MathsProblem(
            "below-zero", asks: "Which number does arrow A point to?", figure: scale.line(arrows: [mark]),
            answer: .number(
                right, as: .signed(""), near: misread(step),
                slips: [
                    -right: "left off the minus sign", known - back: "taken each space to be 1",
                    -back * step: "counted back from zero, not from \(known)",
                ]),
            hints: scale.hint, "Count back from \(known) one space at a time. You may pass zero.",
            steps: "\(known + gap * step) − \(known) = \(gap * step)", scale.working,
            "\(known) − \(back) × \(step) = \(right)")
    }

    private static func between(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let scale = line(&dice, steps: [20, 25, 50, 150, 250, 400])
        let (a, b) = (mark(on: scale, &dice), mark(on: scale, &dice))
        let right = (b - a) * scale.step
        return b < a + 3
            ? nil
            : MathsProblem(
                "difference", asks: "What is the difference between the numbers at A and B?",
                figure: scale.line(arrows: [a, b]),
                answer: .number(
                    right, as: .decimal(""), near: misread(scale.step),
                    slips: [
                        right + scale.step: "counted the marks instead of the spaces",
                        scale.value(b): "given the number at B", (b - a) * 10: "taken each space to be 0.01",
                        (b - a) * 100: "taken each space to be 0.1",
                    ]),
                hints: scale.hint, "Count the spaces from A to B, and multiply.",
                steps: scale.working, "There are \(b - a) spaces from A to B.",
                "\(b - a) × \(decimal: scale.step) = \(decimal: right)")
    }

    private static func midway(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let scale = line(&dice, steps: [200, 500, 4_000, 6_000, 30_000])
        let (a, b) = (mark(on: scale, &dice), mark(on: scale, &dice))
        let sum = scale.value(a) + scale.value(b)
        return b < a + 3 || (b - a) % 2 == 0
            ? nil
            : MathsProblem(
                "halfway", asks: "Which number is exactly halfway between A and B?",
                figure: scale.line(arrows: [a, b]),
                answer: .number(
                    sum / 2, as: .decimal(""), near: misread(scale.step),
                    slips: [
                        (sum - scale.step) / 2: "stopped at the mark just before halfway",
                        (sum + scale.step) / 2: "gone on to the mark just after halfway",
                        (b - a) * scale.step / 2: "stopped at half of the gap",
                    ]),
                hints: scale.hint, "Read both arrows. Add the two numbers, and halve the total.",
                steps: scale.working, "A is \(scale.number(a)), and B is \(scale.number(b)).",
                "\(decimal: sum) ÷ 2 = \(decimal: sum / 2)")
    }

    private static func pourOut(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let scale = jug(&dice, level)
        let (mark, step, goal) = (
            mark(on: scale, from: 3, &dice), scale.step / 1_000, dice.pick([1_500, 1_750, 2_000, 2_250])
        )
        let water = mark * step
        return MathsProblem(
            "top-up", asks: "\(dice.child()) needs \(decimal: goal) litres of water, and has only what is in this jug.",
            "How much more is needed?", figure: scale.jug(level: mark),
            answer: .number(
                goal - water, as: .unit(" ml"), near: misread(step),
                slips: [
                    water: "stopped at the water in the jug", goal + water: "added instead of subtracting",
                    scale.spaces * step - water: "filled the jug only to its top mark",
                ]),
            hints: scale.hint, "Change \(decimal: goal) litres into millilitres, and take away the reading.",
            steps: scale.working, "The jug holds \(water) ml.", "\(goal) − \(water) = \(goal - water) ml")
    }

    private static func shareJug(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let scale = jug(&dice, level)
        let (mark, step, count) = (mark(on: scale, from: 7, &dice), scale.step / 1_000, dice.roll(2...4))
        let (water, each) = (mark * step, dice.roll(step / 5...step / 3) * 5)
        let right = water - count * each
        return MathsProblem(
            "pour-out", asks: "\(dice.child()) pours \(count) cups of \(each) ml from this jug.",
            "How much water is left?", figure: scale.jug(level: mark),
            answer: .number(
                right, as: .unit(" ml"), near: misread(step),
                slips: [
                    water - each: "poured only one cup", count * each: "found how much was poured out",
                    right - each: "poured one cup too many",
                ]),
            hints: scale.hint, "Read the jug, then take away \(count) × \(each) ml.",
            steps: scale.working, "The jug holds \(water) ml.", "\(water) − \(count) × \(each) = \(right) ml")
    }

    private static func addWeight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let scale = dial(&dice)
        let (mark, bowl) = (mark(on: scale, from: 6, &dice), dice.roll(5...13) * 50)
        let total = scale.value(mark)
        return MathsProblem(
            "net-mass", asks: "The scales show the mass of a bowl of apples. The empty bowl weighs \(bowl) g.",
            "What do the apples weigh?", figure: scale.dial(pointer: mark),
            answer: .number(
                total - bowl, as: .unit(" g"), near: misread(scale.step),
                slips: [
                    total: "forgotten to take off the bowl", total + bowl: "added the bowl",
                    total - bowl * 2: "taken off the bowl twice",
                ]),
            hints: scale.hint, "Change the reading into grams, then take off \(bowl) g.",
            steps: scale.working, "The scales show \(decimal: total) kg, which is \(total) g.",
            "\(total) − \(bowl) = \(total - bowl) g")
    }
}
