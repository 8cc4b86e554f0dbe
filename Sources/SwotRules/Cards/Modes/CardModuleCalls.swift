struct MediaKind: AutoWritable {
    let type: String
    let isPicture: Bool
}

/// The rules of the modes and of media, as a device calls them.
///
/// It keeps nothing between calls. A game is its cards, a seed and the moves so far, and is played afresh each time.
public enum CardModule {
    /// The attachment is the start of a file of so many bytes.
    static func checkMedia(bytes: Int64, attachment: [UInt8]) throws(Invalid) -> MediaKind {
        let format = try MediaFormat.check(attachment, size: Int(clamping: bytes))
        return MediaKind(type: format.type, isPicture: format.isPicture)
    }

    /// How what was typed on a card differs from its answer, unless it is right.
    static func compareTyped(typed: String, answer: String, language: String) -> Difference? {
        let (given, key) = (String(typed.trimmed.unicodeScalars.prefix(500)), String(answer.unicodeScalars.prefix(500)))
        return Expected(answer, language: language).mark(given) == .right ? nil : Difference(given, from: key)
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
