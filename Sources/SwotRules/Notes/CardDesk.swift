/// The editor's rules and the modes' as a device calls them, in the form that ``Desk`` describes.
///
/// It keeps nothing between calls. A game is its cards, a seed and the moves so far, and is played afresh each time.
public enum CardDesk {
    private enum Call: String, CaseIterable, JSONConvertible {
        case checkMedia, openNote, noteChanges, drill, match
    }

    /// Answers a request.
    public static func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
        do {
            return ["result": try answer(JSON(parsing: request), attachment)]
        } catch {
            return ["error": error.json]
        }
    }

    private static func answer(_ request: JSON, _ attachment: [UInt8]) throws(Invalid) -> JSON {
        switch try request.read("call", as: Call.self) {
        case .checkMedia:
            let size = Int(clamping: try request.read("bytes", as: Int64.self))
            let format = try MediaFormat.check(attachment, size: size)
            return ["type": format.type.json, "isPicture": format.isPicture.json]
        case .openNote: return try OpenNote(request.read("cards")).json
        case .noteChanges:
            return try OpenNote(request.read("cards")).changes(for: request.read("note"), name: request.read("name"))
        case .drill:
            var drill = try Drill(json: request)
            for move in try request.read("moves", as: [Drill.Move].self) { try drill.take(move) }
            return drill.json
        case .match:
            var match = try MatchGame(json: request)
            for move in try request.read("moves", as: [JSON].self) {
                try match.pick(move.read("tile"), at: move.read("at", in: 0...Int(Int32.max)))
            }
            return match.json
        }
    }
}
