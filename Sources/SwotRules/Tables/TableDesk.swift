/// The reader of cards as a device calls it, in the form that ``Desk`` describes. The text is the call's attachment.
public enum TableDesk {
    private enum Call: String, CaseIterable, JSONConvertible {
        case fileKind, checkTableSize, previewTable, readTable
    }

    /// Answers a request.
    public static func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
        do {
            return ["result": try answer(JSON(parsing: request), attachment)]
        } catch {
            return ["error": error.json]
        }
    }

    private static func answer(_ request: JSON, _ bytes: [UInt8]) throws(Invalid) -> JSON {
        let call: Call = try request.read("call")
        if call == .fileKind { return try FileKind(name: request.read("name"), start: bytes).json }
        if call == .checkTableSize {
            try Table.checkSize(Int(clamping: try request.read("bytes", as: Int64.self)))
            return .null
        }
        let (choices, existing) = (try ImportChoices(json: request), try request.read("existing", or: [CardText]()))
        let reading = try CardReading(text: String(decoding: bytes, as: UTF8.self), choices: choices)
        if call == .previewTable { return reading.preview(by: choices, beside: existing) }
        let cards = try reading.accepted(by: choices, beside: existing)
        return .array(cards.map { $0.text.json.adding(["stack": String($0.stack.unicodeScalars.suffix(200)).json]) })
    }
}
