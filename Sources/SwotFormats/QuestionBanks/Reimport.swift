import SwotRules

/// Pairs the questions of a file with those that a bank has already, so that importing again updates them.
///
/// A file's own numbers and names are never enough by themselves, since every other file has a question 1 too.
package struct Reimport {
    package typealias Known = (id: String, label: String, question: Question)

    /// For each question of the file, the place of the one in the bank that it replaces.
    package private(set) var matches: [Int?]
    /// The file's questions, with whatever was added in the app that the file has no word on.
    package private(set) var questions: [Question]

    package init(_ incoming: [(label: String, question: Question)], into known: [Known]) {
        (matches, questions) = (incoming.map { _ in nil }, incoming.map(\.question))
        guard !known.isEmpty else { return }
        var isTaken = known.map { _ in false }
        var matches = matches
        let (new, old) = (incoming.map { Traits($0.label, $0.question) }, known.map { Traits($0.label, $0.question) })

        /// Pairs those that are left and have the same key. With `onlyIfAlone`, a key that several share pairs none.
        func pair(
            onlyIfAlone: Bool = false, by key: (Traits) -> String?,
            where fits: (Traits, Traits) -> Bool = { _, _ in true }
        ) {
            let waiting = new.indices.filter { matches[$0] == nil }
            guard !waiting.isEmpty else { return }
            var candidates = Dictionary(grouping: old.indices.reversed().filter { !isTaken[$0] }) { key(old[$0]) }
            for (key, places) in Dictionary(grouping: waiting, by: { key(new[$0]) }) where key != nil {
                guard var others = candidates.removeValue(forKey: key),
                    !onlyIfAlone || others.count == 1 && places.count == 1
                else { continue }
                for place in places {
                    guard let found = others.indices.suffix(50).last(where: { fits(new[place], old[others[$0]]) })
                    else { continue }
                    let match = others.remove(at: found)
                    (matches[place], isTaken[match]) = (match, true)
                }
            }
        }

        let ids = Dictionary(known.enumerated().map { ($1.id, $0) }) { first, _ in first }
        for (place, entry) in incoming.enumerated() {
            guard let match = ids[entry.label.lowercased()], !isTaken[match] else { continue }
            (matches[place], isTaken[match]) = (match, true)
        }
        let exported = Set(matches.compactMap { $0 })
        pair { $0.prompt + "\0" + $0.options + "\0" + $0.right + "\0" + $0.pictures }
        pair { $0.prompt + "\0" + $0.options + "\0" + $0.pictures }
        pair { $0.label.isEmpty ? nil : $0.label + "\0" + $0.prompt }
        pair { $0.label.isEmpty || $0.offered.count < 3 ? nil : $0.label + "\0" + $0.options }
        pair(by: { $0.prompt }, where: { Set($0.offered).intersection($1.offered).count * 2 > $0.offered.count })
        // "Which is the odd one out?" with other options is another question, if the bank asks it often.
        let uses = Dictionary(grouping: old, by: \.prompt).mapValues(\.count)
        pair(onlyIfAlone: true) { uses[$0.prompt] == 1 ? $0.prompt : nil }
        pair(
            onlyIfAlone: true, by: { $0.offered.count < 3 ? nil : $0.options + "\0" + $0.right },
            where: { $0.isReworded(as: $1) })

        self.matches = matches
        for (place, match) in matches.enumerated() {
            guard let match, !exported.contains(match) else { continue }
            let before = known[match].question
            if questions[place].figure == nil { questions[place].figures = before.figures }
            if questions[place].explanation.isEmpty { questions[place].explanation = before.explanation }
            if questions[place].topic.isEmpty { questions[place].topic = before.topic }
        }
    }

    private struct Traits {
        let label: String
        let prompt: String
        let offered: [String]
        let options: String
        let right: String
        let pictures: String

        init(_ label: String, _ question: Question) {
            (self.label, prompt, pictures) = (label, question.prompt.searchKey, question.pictures.joined())
            offered = (question.answer.groups.first ?? []).map(\.markup).sorted()
            options = offered.joined(separator: "\0")
            right = question.answer.rightOptions.map(\.markup).joined(separator: "\0")
        }

        /// Whether the prompts differ in one short stretch, as when a typing slip is mended.
        func isReworded(as other: Traits) -> Bool {
            let start = zip(prompt.utf8, other.prompt.utf8).prefix { $0 == $1 }.count
            let end = zip(prompt.utf8.reversed(), other.prompt.utf8.reversed()).prefix { $0 == $1 }.count
            return (start + end) * 5 >= max(prompt.utf8.count, other.prompt.utf8.count) * 4
        }
    }
}
