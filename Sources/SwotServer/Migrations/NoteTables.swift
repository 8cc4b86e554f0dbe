import SwotRules
import SwotStore

extension Migration {
    static let notes = Migration("notes and their types") { db in
        try db.takeYourTime()
        // Each card carries its note. Without a `note_id` the note has the card's, and without a `note_type` it is a
        // front and a back. `fields` and `files` are JSON lists, and a card that has been wiped has no fields.
        let statements: [SQL] = [
            "ALTER TABLE cards RENAME COLUMN front TO fields",
            """
            UPDATE cards SET fields =
                CASE WHEN fields = '' AND back = '' THEN '[]' ELSE \(db.jsonList(of: "fields, back")) END
            """,
            "ALTER TABLE cards DROP COLUMN back",
            "ALTER TABLE cards ADD COLUMN note_id TEXT",
            "ALTER TABLE cards ADD COLUMN note_type TEXT",
            "ALTER TABLE cards ADD COLUMN ordinal BIGINT NOT NULL DEFAULT 0",
            "ALTER TABLE cards ADD COLUMN guid TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE cards ADD COLUMN files TEXT",
            "CREATE INDEX cards_by_note ON cards (note_id) WHERE note_id IS NOT NULL",
            """
            CREATE TABLE note_types (
                account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, id TEXT NOT NULL, seq BIGINT NOT NULL,
                body TEXT NOT NULL, PRIMARY KEY (account_id, id))
            """,
            "CREATE INDEX note_types_by_seq ON note_types (account_id, seq)",
        ]
        for statement in statements { try db.run(statement) }
        let stacks = try db.all("SELECT account_id, id FROM stacks WHERE deleted = 0") {
            (account: try $0.next(String.self), id: try $0.next(String.self))
        }
        for stack in stacks { try db.gatherNotes(in: stack.id, of: stack.account) }
    }
}

extension Transaction {
    /// Gives one note to cards that were made from one, as a change that devices will fetch.
    fileprivate func gatherNotes(in stack: String, of account: String) throws {
        var families: [String: [DrawnCard]] = [:]
        try each(
            """
            SELECT id, origin, fields, rich, tags, other_wordings FROM cards
            WHERE stack_id = \(stack) AND deleted = 0 AND (origin <> '' OR rich = 1 AND fields LIKE '%gap%')
            """
        ) { row in
            let (id, origin): (String, [String]) = (try row.next(), try row.next(String.self).parts(around: "/"))
            let card = DrawnCard(
                id: id, number: origin.last.flatMap { UInt8($0) }.map(Int.init) ?? 0, sides: try row.nextJSON(),
                isRich: try row.next(), tags: (try? row.nextJSON()) ?? [], isSettled: try row.next(String.self) == "[]")
            families[origin.count > 1 ? origin.dropLast().joined(separator: "/") : id, default: []].append(card)
        }
        let notes = families.values.compactMap(GatheredNote.init)
        guard !notes.isEmpty, var seq: Int64 = try value("SELECT seq FROM cursors WHERE account_id = \(account)") else {
            return
        }
        for note in notes {
            for card in note.cards {
                seq += 1
                try run(
                    """
                    UPDATE cards SET note_id = \(card.id == note.cards[0].id ? nil : note.cards[0].id),
                        note_type = \(note.type), ordinal = \(card.number), fields = \(note.fields.json.text),
                        tags = \(note.tags.json.text), written_seq = COALESCE(written_seq, seq), seq = \(seq)
                    WHERE id = \(card.id)
                    """)
            }
        }
        let mark = Int64.random(in: 1..<1 << 48)
        try run("UPDATE cursors SET seq = \(seq), mark = \(mark) WHERE account_id = \(account)")
        try run("INSERT INTO cursor_marks (account_id, seq, mark) VALUES (\(account), \(seq), \(mark))")
    }
}
