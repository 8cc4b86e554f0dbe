// Frozen. See Released.swift.

/// The paper that an address with a seed printed. Its marking key may still be wanted.
struct PrintedPaper {
    private typealias Part = (types: [String], count: Int)
    private typealias Section = (title: String, minutes: Int, parts: [Part])
    private typealias Drawn = (ref: String, key: String, question: String)

    private static let comprehension = "comprehension"

    let json: String

    init?(address: [String]) {
        guard address.count == 5, let seed = Int64(address[1]),
            let (title, plan) = Self.plan(
                address[0], count: Int(address[2]) ?? 0, minutes: Int(address[3]) ?? 0,
                topics: address[4].pieces(between: ","))
        else { return nil }
        var dice = Dice(seed: UInt64(bitPattern: seed))
        var (all, sections) = ([Drawn](), [String]())
        for section in plan {
            guard let drawn = Self.draw(section.parts, dice: &dice) else { return nil }
            sections.append(
                object([
                    "title": quoted(section.title), "seconds": String(section.minutes * 60),
                    "first": String(all.count), "count": String(drawn.count),
                ]))
            all += drawn
        }
        json = object([
            "paper": quoted(address[0]), "title": quoted(title), "sections": list(sections),
            "refs": list(all.map { $0.ref }), "questions": list(all.map { $0.question }),
        ])
    }

    private static func types(_ subject: Subject, isSpatial: Bool? = nil) -> [String] {
        Generator.all.filter { $0.subject == subject && $0.isSpatial == isSpatial ?? $0.isSpatial }.map { $0.type }
            .filter { $0 != comprehension }
    }

    private static func plan(_ name: String, count: Int, minutes: Int, topics: [String]) -> (String, [Section])? {
        func short(_ title: String, _ subject: Subject, _ count: Int) -> (String, [Section]) {
            (title + " in ten minutes", [(title, 10, [(types(subject), count)])])
        }
        let passage: Part = ([comprehension], 10)
        switch name {
        case "ten-maths": return short("Maths", .maths, 10)
        case "ten-english": return short("English", .english, 12)
        case "ten-verbal": return short("Verbal reasoning", .verbal, 12)
        case "ten-nonverbal": return short("Non-verbal reasoning", .nonverbal, 12)
        case "one-hour":
            let parts: [Part] = [
                (types(.maths), 15), passage, (types(.english), 5), (types(.verbal), 15), (types(.nonverbal), 15),
            ]
            return ("One-hour paper", [("All subjects", 60, parts)])
        case "kent":
            let sections: [Section] = [
                ("English", 25, [passage, (types(.english), 14)]),
                ("Maths", 25, [(types(.maths), 25)]),
                ("Verbal reasoning", 20, [(types(.verbal), 32)]),
                ("Non-verbal reasoning", 6, [(types(.nonverbal, isSpatial: false), 12)]),
                ("Spatial reasoning", 5, [(types(.nonverbal, isSpatial: true), 10)]),
            ]
            return ("Kent Test mock", sections)
        default:
            let types = Generator.all.map { $0.type }.filter { topics.contains($0) }
            guard name == "custom", !types.isEmpty, (1...100).contains(count), (1...180).contains(minutes) else {
                return nil
            }
            let others = types.filter { $0 != comprehension }
            let reading = others.count == types.count ? 0 : min(60, (count + types.count - 1) / types.count)
            let parts: [Part] = [([comprehension], reading), (others, others.isEmpty ? 0 : count - reading)]
            return ("Your own paper", [("Your own paper", minutes, parts)])
        }
    }

    private static func draw(_ parts: [Part], dice: inout Dice) -> [Drawn]? {
        var chosen: [Drawn] = []
        for part in parts {
            let types = dice.shuffled(part.types)
            var seeds = types.map { _ in UInt32(dice.roll(0...100_000_000)) * 10 }
            for index in 0..<part.count {
                let (slot, share) = (index % types.count, index * 10 / part.count)
                let level: Difficulty = share < 3 ? .easy : share < 7 ? .medium : .hard
                for tries in 1...20 {
                    guard let made = make(types[slot], seed: seeds[slot], at: level) else { return nil }
                    seeds[slot] += 1
                    if tries < 20, chosen.contains(where: { $0.key == made.key }) { continue }
                    chosen.append(made)
                    break
                }
            }
        }
        return chosen
    }

    private static func make(_ type: String, seed: UInt32, at level: Difficulty) -> Drawn? {
        guard let question = Generator.all.first(where: { $0.type == type })?.question(seed: seed, at: level) else {
            return nil
        }
        let key = question.key
        let ref = object([
            "type": quoted(type), "seed": String(seed), "difficulty": quoted(level.rawValue), "key": quoted(key),
        ])
        return (ref, key, question.json(topic: type, difficulty: level))
    }
}
