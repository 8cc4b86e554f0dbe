/// What was typed in a search box, read.
indirect enum CardSearch {
    enum State: String, CaseIterable {
        case due, new, learn, review, suspended, buried, shaky
    }

    /// A number that a card may have. Days are counted from today, so those that are past are below zero.
    enum Measure: String {
        case due, reps, lapses, ease, flag, added, introduced, cardNumber
        case interval = "ivl"
        case stability = "s"
        case difficulty = "d"
        case recall = "r"

        static var properties: [Measure] { [.due, .interval, .reps, .lapses, .ease, .stability, .difficulty, .recall] }
    }

    case all([CardSearch])
    case any([CardSearch])
    case not(CardSearch)
    case words(Wildcards)
    /// It is matched against the note's key, and `pattern` against its fields as they are.
    case word(Pattern)
    case pattern(Pattern)
    case withoutGaps(Wildcards, marks: Pattern)
    case field(Wildcards, TextTest)
    case tag(TextTest)
    case untagged
    case stack(Wildcards)
    case noteType(Wildcards)
    case template(Wildcards)
    case state(State)
    case measure(Measure, Comparison)
    case rated(Comparison, Rating?)

    init(_ typed: String, on shelf: Shelf) throws(Invalid) {
        var reader = try SearchReader(typed, fieldNames: shelf.fieldNames)
        self = try reader.whole()
    }

    /// For a list that changes as the learner types. What cannot be read yet is taken as plain words.
    static func forgiving(_ typed: String, on shelf: Shelf) -> CardSearch {
        if let search = try? CardSearch(typed, on: shelf) { return search }
        return .all(plainWords(in: typed).map { .words($0) })
    }

    static func plainWords(in typed: String) -> [Wildcards] {
        typed.searchKey.pieces(between: " ").prefix(100).map { Wildcards(within: Wildcards.typed(for: $0)) }
    }

    func finds(_ slot: Box.Slot, in stack: SearchedStack, data: inout StudyData) -> Bool {
        switch self {
        case .all(let parts):
            for part in parts where !part.finds(slot, in: stack, data: &data) { return false }
            return true
        case .any(let parts):
            for part in parts where part.finds(slot, in: stack, data: &data) { return true }
            return false
        case .not(let part): return !part.finds(slot, in: stack, data: &data)
        case .words(let wildcards):
            let key = data.key(of: slot.card)
            return wildcards.fits(key: key.fields) || !key.first.isEmpty && wildcards.fits(key: key.first)
        case .word(let pattern):
            return pattern.isFound(in: String(decoding: data.key(of: slot.card).fields, as: UTF8.self))
        case .stack(let name): return name.fitsBranch(stack.name)
        case .state(let state): return stack.isCard(slot, in: state)
        case .measure(let measure, let comparison) where measure != .cardNumber:
            guard let value = stack.thousandths(of: measure, in: slot) else { return false }
            return comparison.allows(thousandths: value)
        default:
            guard let card = data.shelf.cards[slot.card] else { return false }
            return finds(card, at: stack.moment, data: data)
        }
    }

    /// The terms that need the card itself, which is slower to get.
    private func finds(_ card: Card, at moment: Moment, data: StudyData) -> Bool {
        let note = card.note
        switch self {
        case .tag(let test): return note.tags.contains { test.passes($0, isTag: true) }
        case .untagged: return note.tags.isEmpty
        case .measure(_, let comparison): return comparison.allows(thousandths: 1000 * Int64(card.ordinal + 1))
        case .noteType(let name): return name.fits(data.shelf.type(of: note).name)
        case .pattern(let pattern): return pattern.isFound(in: note.fields.joined(separator: "\u{1F}"))
        case .withoutGaps(let wildcards, let marks):
            guard data.shelf.type(of: note).kind != .standard else { return false }
            return wildcards.fits(key: SearchKey.bytes(of: note.fields.map { marks.replacing(in: $0) { _ in "" } }))
        case .template(let name):
            let templates = data.shelf.type(of: note).templates
            return templates.indices.contains(card.ordinal) && name.fits(templates[card.ordinal].name)
        case .field(let name, let test):
            let type = data.shelf.type(of: note)
            return type.fields.indices.contains { place in
                !type.fields[place].isEmpty && name.fits(type.fields[place])
                    && test.passes(note.searched(field: place, of: type), isTag: false)
            }
        case .rated(let days, let wanted):
            var isFound = false
            let history = data.histories[card.id] ?? CardHistory()
            history.replay(with: card.earlier, utcOffset: moment.utcOffset) { doing in
                guard let rating = doing.what.rating, wanted == nil || rating == wanted else { return }
                let day = doing.moment.today.number - moment.today.number
                if days.allows(thousandths: 1000 * Int64(day)) { isFound = true }
            }
            return isFound
        default: return false
        }
    }
}

extension Shelf {
    fileprivate var fieldNames: [String] { (NoteType.builtIn + types.values).flatMap { $0.fields } }
}
