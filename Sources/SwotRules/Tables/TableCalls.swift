/// A card that was read, with the stack that the file names for it, if any.
struct FoundCard: AutoWritable {
    let text: CardText  // json: flat
    let stack: String
}

/// The reader of cards, as a device calls it. The text is the call's attachment.
public enum TableModule {
    static func fileKind(name: String, attachment: [UInt8]) throws(Invalid) -> FileKind {
        try FileKind(name: name, start: attachment)
    }

    static func checkTableSize(bytes: Int64) throws(Invalid) { try Table.checkSize(Int(clamping: bytes)) }

    static func previewTable(_ choices: ImportChoices, existing: [CardText] = [], attachment: [UInt8])
        throws(Invalid) -> CardPreview
    {
        CardPreview(of: try read(attachment, by: choices), by: choices, beside: existing, total: nil)
    }

    static func readTable(_ choices: ImportChoices, existing: [CardText] = [], attachment: [UInt8])
        throws(Invalid) -> [FoundCard]
    {
        let cards = try read(attachment, by: choices).accepted(by: choices, beside: existing)
        return cards.map { FoundCard(text: $0.text, stack: String($0.stack.unicodeScalars.suffix(200))) }
    }

    private static func read(_ bytes: [UInt8], by choices: ImportChoices) throws(Invalid) -> CardReading {
        try CardReading(text: String(decoding: bytes, as: UTF8.self), choices: choices)
    }
}
