import SwotRules

/// The settings of one Anki deck: its preset, and what it sets for itself.
struct DeckOptions: Sendable {
    /// A preset as a stack takes it. Many decks share one, so it is worked out once.
    struct Preset: Sendable {
        let newPerDay: Int
        let plan: JSON
        let isWhollyKept: Bool

        init(_ preset: AnkiPreset, countsNew: Bool) {
            let (plan, unkept) = preset.plan
            self.plan = plan.adding(["countsNew": countsNew.json, "preset": preset.kept.json])
            (newPerDay, isWhollyKept) = (preset.newPerDay, unkept == 0)
        }
    }

    var description = ""
    /// A text file has none.
    var preset: Preset?
    var newPerDay: Int?
    var reviewsPerDay: Int?
    /// A percentage.
    var retention: Int?

    func fill(_ stack: inout Stack) {
        let words = PlainText.words(of: Markup(description.utf8.prefix(20_000)))
        stack.description = String(words.unicodeScalars.prefix(2000)).trimmed
        stack.newPerDay = Self.limit(newPerDay ?? preset?.newPerDay) ?? stack.newPerDay
        let own = JSON.fields([
            "reviewsPerDay": Self.limit(reviewsPerDay).json, "retention": retention.map { min(max($0, 70), 99) }.json,
        ])
        stack.plan = (try? StudyPlan(json: own.adding(preset?.plan ?? [:]))) ?? stack.plan
        stack.plan.scheduler = .fsrs
    }

    private static func limit(_ cards: Int?) -> Int? { cards.map { min(max($0, 0), 100_000) } }
}
