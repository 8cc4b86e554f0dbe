/// One of the learner's stacks, to which a table may be a newer version.
struct KnownStack: AutoReadable {
    struct Card: AutoReadable {
        let id: String
        let text: CardText  // json: flat
    }

    let id: String
    /// The name that the table's cards give it. It is empty for the stack that takes those which name none.
    let name: String
    let cards: [Card]
}

/// What a table's cards would do to one stack.
struct StackUpdate: AutoWritable {
    struct Change: AutoWritable {
        let card: String
        let before: CardText
        let after: CardText
    }

    let stack: String
    let name: String
    var added: [CardText] = []
    var changes: [Change] = []
    var unchanged = 0
    /// How many rows give a known front another back, and are added beside it.
    var clashes = 0

    init(_ rows: [CardText], to known: KnownStack, choices: ImportChoices) {
        (stack, name) = (known.id, known.name)
        let held = Set(known.cards.map { $0.text.duplicateKey })
        let said = Set(rows.map { $0.duplicateKey })
        let fresh = rows.filter { !held.contains($0.duplicateKey) }
        // A row rewords a card only if each is alone in having that front and no match.
        let unclaimed = Dictionary(grouping: known.cards.filter { !said.contains($0.text.duplicateKey) }) {
            $0.text.front.folded
        }
        let rivals = Dictionary(grouping: fresh) { $0.front.folded }
        func original(of row: CardText) -> KnownStack.Card? {
            let front = row.front.folded
            return rivals[front]?.count == 1 && unclaimed[front]?.count == 1 ? unclaimed[front]?[0] : nil
        }
        let edits = fresh.count { original(of: $0) != nil }
        let isNewVersion = ImportChoices.isNewVersion(
            agreeing: rows.count - fresh.count, edits: edits, ofAtMost: min(rows.count, known.cards.count))
        let choice = choices.changes ?? (isNewVersion ? .update : .add)
        for row in rows {
            if held.contains(row.duplicateKey), choices.skipsDuplicates {
                unchanged += 1
            } else if !held.contains(row.duplicateKey), let card = original(of: row) {
                take(row, for: card, as: choice)
            } else {
                added.append(row)
            }
        }
    }

    private mutating func take(_ row: CardText, for card: KnownStack.Card, as choice: ImportChoices.Changes) {
        switch choice {
        case .keep: unchanged += 1
        case .add:
            added.append(row)
            clashes += 1
        case .update:
            var after = row
            if after.tags.isEmpty { after.tags = card.text.tags }
            changes.append(Change(card: card.id, before: card.text, after: after))
        }
    }
}

extension ImportChoices {
    /// A new version of a file mostly says what it said before. Another file of the same name does not.
    package static func isNewVersion(agreeing: Int, edits: Int, ofAtMost size: Int) -> Bool {
        agreeing >= edits && (agreeing + edits) * 2 >= size
    }
}
