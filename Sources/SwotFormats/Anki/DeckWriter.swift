import SwotRules

/// The full names of the stacks that are being exported, and of those that they are inside.
///
/// Two stacks with one name would come back as one, so the later has a number.
package struct StackNames: Sendable {
    /// Places in the tree, parents first.
    let places: [Int]
    private var names: [ID<Stack>: String] = [:]

    package init(of stacks: [Stack], in tree: StackTree) {
        places = Set(stacks.compactMap { tree.place(of: $0.id) }.flatMap(tree.line)).sorted()
        var uses: [String: Int] = [:]
        for place in places {
            let stack = tree.nodes[place].stack
            let wanted =
                (stack.parent.flatMap { names[$0] }.map { $0 + StackTree.divider } ?? "") + stack.title.printable
            var name = wanted
            while uses[name.lowercased()] != nil {
                uses[wanted.lowercased(), default: 1] += 1
                name = "\(wanted) (\(uses[wanted.lowercased(), default: 1]))"
            }
            (names[stack.id], uses[name.lowercased()]) = (name, 1)
        }
    }

    package subscript(id: ID<Stack>) -> String { names[id] ?? "" }
}

/// The decks and presets of an export, as an older collection has them.
struct DeckWriter {
    private(set) var decks: [JSON] = []
    private(set) var presets: [JSON] = [AnkiPreset().json]
    private var deckIDs: [ID<Stack>: Int64] = [:]
    private var presetIDs: Set<Int64> = [AnkiPreset.standardID]

    init(_ names: StackNames, in tree: StackTree) {
        for place in names.places {
            let stack = tree.nodes[place].stack
            // A stack that was made here starts from the preset of the nearest imported stack above it.
            let kept = tree.line(from: place).lazy.compactMap { tree.nodes[$0].stack.plan.preset }.first
            // Deck 1 is Anki's own.
            let id = Int64(decks.count + 2)
            let deck = Self.deck(id: id, name: names[stack.id], description: PlainText.html(of: stack.description).text)
            decks.append(deck.adding(options(of: stack, startingFrom: kept)))
            deckIDs[stack.id] = id
        }
        guard !decks.contains(where: { $0["name"].text.lowercased() == "\"default\"" }) else { return }
        let own = Self.deck(id: 1, name: AnkiCatalogue.defaultDeck, description: "")
        decks.insert(own.adding(["conf": .int(AnkiPreset.standardID)]), at: 0)
    }

    func id(of stack: ID<Stack>) -> Int64 { deckIDs[stack] ?? 1 }

    /// The deck's preset, and the limits and retention in which it differs from that.
    private mutating func options(of stack: Stack, startingFrom kept: String?) -> JSON {
        let (original, plan) = (AnkiPreset(json: kept.flatMap { try? JSON(parsing: $0) } ?? .null), stack.plan.json)
        var preset = original
        preset.adopt(plan, isNew: kept == nil)
        if kept == nil {
            preset.name = "Swot"
            preset["desiredRetention"] = AnkiPreset.number((Double(plan["retention"].text) ?? 90) / 100)
        }
        // Anki passes over a preset whose id it has, so one that differs from the preset of that id needs another.
        let known = original.id == AnkiPreset.standardID ? AnkiPreset() : original
        if preset.unusual.text != known.unusual.text { preset.id = Int64(Fingerprint(preset.kept).bits >> 24) + 2 }
        if presetIDs.insert(preset.id).inserted { presets.append(preset.json) }
        let given = ((try? StudyPlan(json: preset.plan.json)) ?? StudyPlan()).json
        func own(_ key: String) -> JSON { plan[key].text == given[key].text ? .null : plan[key] }
        return [
            "conf": .int(preset.id), "newLimit": stack.newPerDay == preset.newPerDay ? .null : stack.newPerDay.json,
            "reviewLimit": own("reviewsPerDay"), "desiredRetention": own("retention"),
        ]
    }

    private static func deck(id: Int64, name: String, description: String) -> JSON {
        let none: JSON = [.int(0), .int(0)]
        return [
            "id": .int(id), "name": name.json, "desc": description.json, "dyn": .int(0), "mod": .int(0),
            "usn": .int(-1),
            "collapsed": .bool(false), "newToday": none, "revToday": none, "lrnToday": none, "timeToday": none,
        ]
    }
}
