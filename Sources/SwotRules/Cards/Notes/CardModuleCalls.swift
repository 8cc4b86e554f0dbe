struct MediaKind: AutoWritable {
    let type: String
    let isPicture: Bool
}

/// The editor's rules and the modes', as a device calls them.
///
/// It keeps nothing between calls. A game is its cards, a seed and the moves so far, and is played afresh each time.
public enum CardModule {
    /// The attachment is the start of a file of so many bytes.
    static func checkMedia(bytes: Int64, attachment: [UInt8]) throws(Invalid) -> MediaKind {
        let format = try MediaFormat.check(attachment, size: Int(clamping: bytes))
        return MediaKind(type: format.type, isPicture: format.isPicture)
    }

    static func openNote(cards: [HeldCard]) -> OpenNote { OpenNote(cards) }

    static func noteChanges(cards: [HeldCard], note: CardNote, name: String) throws(Invalid) -> NoteChanges {
        try OpenNote(cards).changes(for: note, name: name)
    }

    static func drill(_ setup: Drill.Setup, moves: [Drill.Move]) throws(Invalid) -> DrillView {
        var drill = Drill(setup)
        for move in moves { try drill.take(move) }
        return drill.view
    }

    static func match(cards: [HeldCard], seed: Int64, moves: [MatchGame.Pick]) throws(Invalid) -> MatchView {
        var match = MatchGame(cards, seed: seed)
        for move in moves { try match.pick(move.tile, at: move.at) }
        return match.view
    }
}
