import SwotRules

/// One of Anki's sets of deck options. It keeps those that Swot has no use for too, so that an export gives them back.
struct AnkiPreset: Sendable {
    /// An option: where it lies in an older collection's JSON, its usual value, and how a newer collection stores it.
    private struct Option: Sendable {
        let group: String?
        let key: String
        let usual: JSON
        let read: @Sendable (Protobuf) -> JSON

        var path: String { group.map { $0 + "." + key } ?? key }

        init(_ path: String, _ usual: JSON, read: @escaping @Sendable (Protobuf) -> JSON) {
            let parts = path.pieces(between: ".")
            (group, key) = (parts.count > 1 ? parts[0] : nil, parts[parts.count - 1])
            (self.usual, self.read) = (usual, read)
        }

        static func whole(_ path: String, _ field: UInt64, _ usual: Int = 0) -> Option {
            Option(path, usual.json) { .int(Int64(clamping: $0.number(field) ?? 0)) }
        }

        static func fraction(_ path: String, _ field: UInt64, _ usual: Double) -> Option {
            Option(path, number(usual)) { $0.fractions(field).first.map { number($0) } ?? .null }
        }

        static func list(_ path: String, _ field: UInt64, _ usual: [Double] = []) -> Option {
            Option(path, .array(usual.map(number))) { .array($0.fractions(field).map(number)) }
        }

        static func flag(_ path: String, _ field: UInt64, _ usual: Bool = false, isOpposite: Bool = false) -> Option {
            Option(path, usual.json) { (($0.number(field) ?? 0 != 0) != isOpposite).json }
        }

        static func text(_ path: String, _ field: UInt64) -> Option { Option(path, "") { $0.text(field).json } }

        /// A value of the usual one's kind and of a modest size, or else the usual one.
        func tidied(_ value: JSON) -> JSON {
            switch (usual, value) {
            case (.bool, .bool): value
            case (.string, .string(let text)): String(text.printable.unicodeScalars.prefix(200)).json
            case (.array, .array(let items)): .array(items.prefix(30).compactMap { Double($0.text) }.map(number))
            case (.int, _), (.decimal, _): Double(value.text).map(number) ?? usual
            default: usual
            }
        }
    }

    private static let options: [Option] = [
        .list("new.delays", 1, [1, 10]), .whole("new.perDay", 9, 20), .flag("new.bury", 27),
        Option("new.initialFactor", .int(2500)) {
            $0.fractions(11).first.map { number(($0 * 1000).rounded()) } ?? .null
        },
        Option("new.ints", [1, 4, 0].json) { preset in
            .array([18, 19, 0].map { .int(Int64(clamping: preset.number($0) ?? 0)) })
        },
        Option("new.order", .int(1)) { .int($0.number(20) == 1 ? 0 : 1) },
        .whole("rev.perDay", 10, 200), .whole("rev.maxIvl", 16, 36_500), .flag("rev.bury", 28),
        .fraction("rev.ease4", 12, 1.3), .fraction("rev.hardFactor", 13, 1.2), .fraction("rev.ivlFct", 15, 1),
        .list("lapse.delays", 2, [10]), .fraction("lapse.mult", 14, 0), .whole("lapse.minInt", 17, 1),
        .whole("lapse.leechAction", 21, 1), .whole("lapse.leechFails", 22, 8),
        .list("fsrsWeights", 3), .list("fsrsParams5", 5), .list("fsrsParams6", 6),
        .fraction("desiredRetention", 37, 0.9), .fraction("sm2Retention", 40, 0.9),
        .list("easyDaysPercentages", 4, [1, 1, 1, 1, 1, 1, 1]), .flag("buryInterdayLearning", 29),
        .whole("newMix", 30), .whole("interdayLearningMix", 31), .whole("newSortOrder", 32), .whole("reviewOrder", 33),
        .whole("newGatherPriority", 34), .whole("newPerDayMinimum", 35), .whole("maxTaken", 24, 60),
        .whole("timer", 25),
        .flag("autoplay", 23, true, isOpposite: true), .flag("replayq", 26, true, isOpposite: true),
        .flag("stopTimerOnAnswer", 38), .flag("waitForAudio", 44, true), .whole("questionAction", 36),
        .whole("answerAction", 43), .fraction("secondsToShowQuestion", 41, 0), .fraction("secondsToShowAnswer", 42, 0),
        .text("weightSearch", 45), .text("ignoreRevlogsBeforeDate", 46),
    ]

    /// The preset that every collection has.
    static let standardID: Int64 = 1

    var id = standardID
    var name = "Default"
    private var values: [String: JSON] = [:]

    /// Reads an older collection's preset, or what ``kept`` wrote.
    init(json: JSON = .null) {
        id = Int64(json["id"].text) ?? id
        name = Self.tidied(name: (try? json.read("name")) ?? name)
        for option in Self.options {
            values[option.path] = option.tidied((option.group.map { json[$0] } ?? json)[option.key])
        }
    }

    /// Reads a newer collection's.
    init(id: Int64, name: String, config: Protobuf) {
        (self.id, self.name) = (id, Self.tidied(name: name))
        for option in Self.options { values[option.path] = option.tidied(option.read(config)) }
    }

    private static func tidied(name: String) -> String { name.printable.trimmed.keepingEnd(200) }

    subscript(path: String) -> JSON {
        get { values[path] ?? .null }
        set { values[path] = newValue }
    }

    func number(_ path: String) -> Double { Double(self[path].text) ?? 0 }

    func numbers(_ path: String) -> [Double] {
        if case .array(let items) = self[path] { items.compactMap { Double($0.text) } } else { [] }
    }

    func isOn(_ path: String) -> Bool { self[path].text == "true" }

    /// Anki's fractions have 32 bits, and none is negative.
    static func number(_ value: Double) -> JSON {
        let value = Float(value.isFinite ? min(max(value, 0), 1e9) : 0)
        return value == value.rounded() ? .int(Int64(value)) : .decimal(value.description)
    }

    /// The options that are not as usual.
    var unusual: JSON { json(of: Self.options.filter { self[$0.path].text != $0.usual.text }) }

    /// What a stack keeps of it.
    var kept: String { JSON.fields(["id": .int(id), "name": name.json]).adding(unusual).text }

    /// As an older collection has it.
    var json: JSON {
        let head: JSON = ["id": .int(id), "name": name.json, "mod": .int(0), "usn": .int(0), "dyn": .bool(false)]
        return head.adding(json(of: Self.options))
    }

    private func json(of options: [Option]) -> JSON {
        func members(in group: String?) -> [(key: String, value: JSON)] {
            options.filter { $0.group == group }.map { ($0.key, self[$0.path]) }
        }
        let groups: [String] = ["new", "rev", "lapse"].filter { !members(in: $0).isEmpty }
        return .object(groups.map { (key: $0, value: JSON.object(members(in: $0))) } + members(in: nil))
    }
}
