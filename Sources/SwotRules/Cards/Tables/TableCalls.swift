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

    /// What the table would do to those of these stacks that it names.
    static func compareTable(_ choices: ImportChoices, known: [KnownStack], ignoresNames: Bool, attachment: [UInt8])
        throws(Invalid) -> [StackUpdate]
    {
        var lenient = choices
        lenient.refusesNothing = true
        let cards = try read(attachment, by: choices).accepted(by: lenient)
        let byName = Dictionary(grouping: cards) { ignoresNames ? "" : $0.stack }
        return known.compactMap { stack in
            byName[stack.name].map { StackUpdate($0.map { $0.text }, to: stack, choices: choices) }
        }
    }

    private static func read(_ bytes: [UInt8], by choices: ImportChoices) throws(Invalid) -> CardReading {
        try CardReading(text: String(decoding: bytes, as: UTF8.self), choices: choices)
    }
}
