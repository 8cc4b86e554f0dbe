/// Clues to the order in which five children finished, which only one order fits.
enum VerbalRace {
    private enum Kind {
        case ahead, justBehind, atAnEnd, notAtAnEnd, oneBetween
    }

    /// Children are numbered by their true places, from 0.
    private struct Clue {
        let kind: Kind
        let one: Int
        let other: Int

        func holds(_ places: [Int]) -> Bool {
            switch kind {
            case .ahead: places[one] < places[other]
            case .justBehind: places[one] == places[other] + 1
            case .atAnEnd: places[one] == one && one % 4 == 0
            case .notAtAnEnd: places[one] % 4 != 0
            case .oneBetween: abs(places[one] - places[other]) == 2
            }
        }

        func text(_ names: [String]) -> String {
            switch kind {
            case .ahead: "\(names[one]) was somewhere ahead of \(names[other])."
            case .justBehind: "\(names[one]) was just behind \(names[other])."
            case .atAnEnd: "\(names[one]) was \(one == 0 ? "first" : "last")."
            case .notAtAnEnd: "\(names[one]) was neither first nor last."
            case .oneBetween: "Exactly one child was between \(names[one]) and \(names[other])."
            }
        }
    }

    /// Every way to give five children their places.
    private static let orders: [[Int]] = (0..<5).reduce([[]]) { orders, _ in
        orders.flatMap { order in (0..<5).filter { !order.contains($0) }.map { order + [$0] } }
    }

    static func question(_ names: [String], _ difficulty: Difficulty, _ dice: inout Dice) -> Question? {
        let kinds: [Kind] = difficulty.choose(
            [.justBehind, .atAnEnd], [.justBehind, .atAnEnd, .ahead], [.justBehind, .ahead, .notAtAnEnd, .oneBetween])
        var (clues, open): ([Clue], [[Int]]) = ([], orders)
        for _ in 0..<200 where open.count > 1 {
            let clue = Clue(kind: dice.pick(kinds), one: dice.roll(0...4), other: dice.roll(0...4))
            guard clue.holds([0, 1, 2, 3, 4]) else { continue }
            // A clue that rules out little would only make the list longer.
            let left = open.filter { clue.holds($0) }
            if left.count * 5 <= open.count * 3 { (clues, open) = (clues + [clue], left) }
        }
        let asked = dice.roll(0...4)
        guard open.count == 1, !clues.contains(where: { $0.kind == .atAnEnd && $0.one == asked }) else { return nil }
        let firmest = clues.first { $0.kind == .atAnEnd } ?? clues.first { $0.kind == .justBehind } ?? clues[0]
        let method = "Draw five boxes, from 1st to 5th, and try the names in them."
        let start = "Start with a clue that leaves little choice: " + firmest.text(names)
        let place = WordProse.place(asked)
        let task = WordTask(
            skill: "order",
            prompt: """
                \(WordProse.list(dice.shuffled(names))) ran a race, with no ties.
                \(dice.shuffled(clues).map { $0.text(names) }.joined(separator: "\n"))
                Who came **\(place)**?
                """, hints: [method, start],
            steps: [
                method, start,
                "Only one order fits every clue: \(names.joined(separator: ", ")). So **\(names[asked])** came \(place).",
            ])
        return task.choosing(names[asked], from: names, &dice) { name in
            "With \(name) \(place), the clues cannot all be true. Put \(name) in that box, and test them one by one."
        }
    }
}
