import SwotRules

/// A collection's decks, and the settings by which it counts days. Older collections keep them as JSON in one row, and
/// newer ones as tables.
struct DeckList {
    private static let mostRows = 200_000

    private(set) var decks: [Int64: (name: String, options: DeckOptions)] = [:]
    /// The day from which due days are counted.
    private(set) var firstDay = Day(number: 0)
    /// Anki's first scheduler had no Hard button for a card that was being learnt.
    private(set) var hadThreeButtons = false
    private var settings = JSON.null
    private var filtered: [String] = []
    private var oddPresets: [String] = []

    init(_ database: AnkiDatabase) throws {
        if database.has("notetypes") { try readTables(database) } else { try readJSON(database) }
        try database.each("crt", in: "col", atMost: 1) { row in
            let created = Instant(milliseconds: min(max(row.number(0), 0), 1 << 40) * 1000)
            // With no offset, all that is known is that the time was four in the morning somewhere.
            let minutesWest = (try? settings.read("creationOffset", in: -1440...1440)) ?? -9 * 60
            firstDay = created.adding(seconds: -minutesWest * 60).utcDay
        }
    }

    /// `used` are the decks that have cards of their own.
    func countLosses(in losses: inout Losses, used: Set<Int64>) {
        var needed = Set(filtered + [AnkiCatalogue.defaultDeck])
        for name in used.compactMap({ decks[$0]?.name }) {
            let parts = name.pieces(between: StackTree.divider).prefix(StackTree.deepest * 2)
            for depth in parts.indices { needed.insert(parts[...depth].joined(separator: StackTree.divider)) }
        }
        for deck in decks.values where !needed.contains(deck.name) { losses.add(.emptyDeck, named: deck.name) }
        for name in filtered { losses.add(.filteredDeck, named: name) }
        for name in oddPresets { losses.add(.oddPreset, named: name) }
        if let hour = try? settings.read("rollover", in: 0...23), hour != 4 {
            losses.remarks.append("In Anki your day turns at \(hour):00. Here it turns at 4:00.")
        }
    }

    private mutating func readJSON(_ database: AnkiDatabase) throws {
        try database.each("decks, conf, dconf", in: "col", atMost: 1) { row in
            settings = (try? JSON(parsing: row.bytes(1))) ?? .null
            hadThreeButtons = (try? settings.read("schedVer", or: 1)) == 1
            var presets: [Int64: DeckOptions.Preset] = [:]
            for (id, json) in (try? AnkiCatalogue.members(row.bytes(2))) ?? [] {
                presets[id] = take(AnkiPreset(json: json))
            }
            guard let listed = try? AnkiCatalogue.members(row.bytes(0)) else { throw Self.unreadable }
            for (id, deck) in listed {
                guard let name: String = try? deck.read("name") else { throw Self.unreadable }
                let options = DeckOptions(
                    description: (try? deck.read("desc")) ?? "",
                    preset: Int64(deck["conf"].text).flatMap { presets[$0] },
                    newPerDay: Int(deck["newLimit"].text), reviewsPerDay: Int(deck["reviewLimit"].text),
                    retention: Int(deck["desiredRetention"].text))
                decks[id] = (name, options)
                if deck["dyn"].text == "1" { filtered.append(name) }
            }
        }
    }

    private static var unreadable: Invalid { AnkiDatabase.damaged("its decks and note types cannot be read") }

    private mutating func readTables(_ database: AnkiDatabase) throws {
        var members: [(key: String, value: JSON)] = []
        try database.each("KEY, val", in: "config", atMost: Self.mostRows) { row in
            guard ["creationOffset", "rollover", "newCardsIgnoreReviewLimit"].contains(row.text(0)) else { return }
            members.append((row.text(0), (try? JSON(parsing: row.bytes(1))) ?? .null))
        }
        settings = .object(members)
        var presets: [UInt64: DeckOptions.Preset] = [:]
        try database.each("id, name, config", in: "deck_config", atMost: Self.mostRows) { row in
            let preset = AnkiPreset(id: row.number(0), name: row.text(1), config: try Protobuf(row.bytes(2)[...]))
            presets[UInt64(bitPattern: preset.id)] = take(preset)
        }
        try database.each("id, name, kind", in: "decks", atMost: Self.mostRows) { row in
            let (name, kind) = (row.text(1).swapping("\u{1F}", for: "::"), try Protobuf(row.bytes(2)[...]))
            let deck = try Protobuf(kind.all(1).last ?? [])
            let options = DeckOptions(
                description: deck.text(4), preset: deck.number(1).flatMap { presets[$0] },
                newPerDay: deck.number(7).map(Int.init(clamping:)),
                reviewsPerDay: deck.number(6).map(Int.init(clamping:)),
                retention: deck.fractions(10).first.flatMap { Int(exactly: ($0 * 100).rounded()) })
            decks[row.number(0)] = (name, options)
            if !kind.all(2).isEmpty { filtered.append(name) }
        }
    }

    private mutating func take(_ preset: AnkiPreset) -> DeckOptions.Preset {
        let taken = DeckOptions.Preset(preset, countsNew: settings["newCardsIgnoreReviewLimit"].text != "true")
        if !taken.isWhollyKept { oddPresets.append(preset.name) }
        return taken
    }
}
