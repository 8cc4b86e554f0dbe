import SwotCore
import SwotRules
import SwotStore

extension Note {
    /// A note that has its card's id, is of the basic type or names no files leaves those columns empty.
    init(_ row: inout Row, of card: ID<Card>) throws {
        self.init(
            id: try row.next(ID<Note>?.self) ?? card.note, type: try row.next(ID<NoteType>?.self) ?? .basic,
            fields: try row.nextJSON(), isRich: try row.next(), tags: try row.nextJSON())
        guid = try row.next()
        if let text = try row.next(String?.self) { files = try [NamedFile](json: JSON(parsing: text)) }
        otherWordings = try row.nextJSON()
    }
}

extension Transaction {
    /// The other cards of a card's note that still have their words.
    func siblings(of card: Card, in account: ID<Account>) throws -> [Card] {
        let isKept: SQL = """
            id <> \(card.id) AND account_id || '' = \(account) AND fields <> '[]'
                AND EXISTS (SELECT 1 FROM stacks WHERE stacks.id = stack_id AND stacks.deleted = 0)
            """
        return try all(
            """
            SELECT \(fixed: Card.columns) FROM cards WHERE note_id = \(card.note.id) AND \(isKept) UNION ALL
            SELECT \(fixed: Card.columns) FROM cards WHERE id = \(card.note.id) AND note_id IS NULL AND \(isKept)
            """, Card.init)
    }
}

/// Every card of a note has the same copy of it. These are the only two ways in which one is written.
extension Changes {
    /// A card that joins a note takes it as it now is, whatever its sender last saw.
    func joining(_ card: Card) throws -> Card {
        let siblings = try db.siblings(of: card, in: account)
        guard let note = siblings.first?.note else { return card }
        try note.check(cards: siblings.count + 1)
        var card = card
        card.note = note
        return card
    }

    /// Saves a card whose note has changed, and gives that note to its siblings.
    func put(withSiblings card: Card) throws {
        let siblings = try db.siblings(of: card, in: account)
        try card.note.check(cards: siblings.count + 1)
        try put(card)
        for var sibling in siblings where sibling.note != card.note {
            sibling.note = card.note
            try put(sibling)
        }
    }
}
