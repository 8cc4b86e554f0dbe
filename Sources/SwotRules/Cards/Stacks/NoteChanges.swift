/// What saving a note does.
struct NoteChanges: AutoConvertible {
    struct Saved: AutoConvertible {  // json: omitted
        var text: CardText  // json: flat
        /// A card with no id is new.
        var card: String?
        /// The text that the editor opened. Another device may have changed the card since.
        var was: CardText?
        var origin: String?
    }

    struct Removed: AutoConvertible {
        let card: String
    }

    let cards: [Saved]
    let removed: [Removed]
}
