/// A count of everything in an Anki file that cannot be carried over.
struct Losses {
    enum Kind: String, CaseIterable {
        case brokenCard = "Cards left out because their note, note type or template is missing or too big"
        case noteWithoutCards = "Notes left out because they make no card"
        case emptyFront = "Cards with nothing on the front"
        case emptyBack = "Cards with nothing on the back"
        case tooLong = "Notes left out because a field is over 50,000 characters, or all of them are too long"
        case shortenedTags = "Notes whose tags were too long or too many, and were cut short"
        case unknownField = "Templates that name a field which their notes do not have"
        case unknownFilter = "Template filters that were not applied"
        case script = "Note types whose scripts are off until you turn them on"
        case formatting = "Notes that lose their colours, links or scripts, which only a package keeps"
        case latex = "LaTeX that stays as source text, since Anki had not drawn it"
        case missingMedia = "Pictures and sounds that are not in this file"
        case outsideMedia = "Pictures and sounds left out because they are addresses, not files"
        case bigMedia = "Pictures and sounds left out because they are over 20 MB"
        case unusableMedia = "Files left out because a browser cannot show or play them"
        case unusedMedia = "Files left out because no card shows them"
        case filteredDeck = "Filtered decks left out, whose cards are back in their own decks"
        case emptyDeck = "Decks left out because they have no cards"
        case oddPreset = "Presets with a setting outside Swot’s range, which takes its usual value"
        case oldReviews = "Cards that keep only their latest 10,000 answers"
        case reviewWithoutCard = "Reviews left out because their card is gone"
        case guessedType = "Note types read as front and back, since a text file has no templates"
        case notANote = "Rows left out because they are comments or have no fields"
    }

    private static let mostExamples = 5

    /// Sentences about the whole file, which come first.
    var remarks: [String] = []
    private var counts: [Kind: Int] = [:]
    private var names: [Kind: Set<String>] = [:]

    mutating func add(_ kind: Kind, count: Int = 1) { counts[kind, default: 0] += count }

    /// Counts a named thing once, however often it is met.
    mutating func add(_ kind: Kind, named name: String) {
        names[kind, default: []].insert(String(name.prefix(80)).printable)
    }

    var warnings: [String] {
        remarks
            + Kind.allCases.compactMap { kind in
                guard let names = names[kind] else {
                    return counts[kind].flatMap { $0 > 0 ? "\(kind.rawValue): \($0)." : nil }
                }
                let examples = names.sorted().prefix(Self.mostExamples).map { "“\($0)”" }.joined(separator: ", ")
                let more = names.count - Self.mostExamples
                return "\(kind.rawValue): \(examples)\(more > 0 ? " and \(more) more" : "")."
            }
    }
}
