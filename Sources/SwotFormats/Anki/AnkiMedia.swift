import FoundationEssentials
import SwotRules

/// Finds the pictures and sounds that cards name, and hands each over the first time. Nothing is ever fetched.
struct AnkiMedia<Notes: AnkiNotes, Receiver: CardReceiver> {
    private enum Found {
        case file(ID<Media>, isPicture: Bool)
        case lost(Losses.Kind)
    }

    private let notes: Notes
    private let receiver: Receiver
    private let entries: [String: String]
    private var found: [String: Found] = [:]
    /// Files that are refused count too, since unpacking them takes as long.
    private var bytesLeft = 4 << 30

    init(notes: Notes, receiver: Receiver) {
        (self.notes, self.receiver) = (notes, receiver)
        entries = Dictionary(notes.media.map { ($0.name, $0.entry) }) { first, _ in first }
    }

    var unused: [String] { entries.keys.filter { found[$0] == nil } }

    /// Gives the markup that shows a file, or the reason that there is none.
    mutating func markup(for reference: String, description: String) throws -> (markup: String?, loss: Losses.Kind?) {
        switch try find(reference) {
        case .file(let id, true): ("<img src=\"\(id)\" alt=\"\(description)\">", nil)
        case .file(let id, false): ("<audio src=\"\(id)\"></audio>", nil)
        case .lost(let kind): (nil, kind)
        }
    }

    private mutating func find(_ reference: String) throws -> Found {
        if reference.hasPrefix("data:") {
            let code = reference.utf8.drop { $0 != UInt8(ascii: ",") }.dropFirst()
            let bytes = Data(base64Encoded: Data(code), options: .ignoreUnknownCharacters).map(Array.init) ?? []
            return try handOver(bytes, named: "pasted")
        }
        var name = entries[reference] == nil ? reference.withoutPercentEscapes : reference
        // A note type may have its LaTeX drawn as SVG.
        if entries[name] == nil, name.hasPrefix("latex-") { name = name.swapping(".png", for: ".svg") }
        if let known = found[name] { return known }
        guard let entry = entries[name] else { return .lost(reference.holds("//") ? .outsideMedia : .missingMedia) }
        let result: Found
        do {
            result = try handOver(notes.bytes(ofMedia: entry, atMost: MediaFormat.mostBytes), named: name)
        } catch let refusal as Invalid where refusal.cause == .tooBig {
            bytesLeft -= MediaFormat.mostBytes
            result = .lost(.bigMedia)
        }
        guard bytesLeft >= 0 else {
            throw Invalid(.tooBig, "This package holds too many pictures and sounds. Export it in parts.")
        }
        found[name] = result
        return result
    }

    private mutating func handOver(_ bytes: [UInt8], named name: String) throws -> Found {
        bytesLeft -= bytes.count
        guard let format = MediaFormat(of: bytes) else { return .lost(.unusableMedia) }
        let id = try receiver.take(media: bytes, format: format, named: name.printable.keepingEnd(200))
        return .file(id, isPicture: format.isPicture)
    }
}

extension String {
    /// A picture's address may be written as in a link, with `%20` for a space.
    var withoutPercentEscapes: String {
        var (bytes, rest): ([UInt8], Markup) = ([], Markup(utf8))
        while let byte = rest.popFirst() {
            let digits = rest.prefix(2).compactMap(Hex.value)
            guard byte == UInt8(ascii: "%"), digits.count == 2 else {
                bytes.append(byte)
                continue
            }
            bytes.append(digits[0] << 4 | digits[1])
            rest = rest.dropFirst(2)
        }
        return bytes[...].text
    }
}
