import SwotRules

/// A zip of notes, such as an Obsidian vault, with the pictures and sounds that they show.
struct NoteFolder {
    private static let mostNotes = 5000
    /// Until a card is kept, it names a picture by this and the picture's place in the zip.
    private static let pending = "<img src=\"zip:"

    private(set) var reading = CardReading(.notes)
    private let zip: ZipFile
    private let files: [(entry: String, path: FilePath)]

    init(_ zip: ZipFile, names: [String], choices: ImportChoices) throws {
        self.zip = zip
        files = names.map { ($0, FilePath($0.swapping("\\", for: "/"))) }.filter { !$1.isClutter }
        let notes = files.filter { ["md", "markdown", "txt", "csv", "tsv"].contains($0.path.ending) }
        guard (1...Self.mostNotes).contains(notes.count), !zip.has("[Content_Types].xml") else {
            throw Invalid(
                .unknownFormat,
                "This zip is not an Anki package, a workbook, or a folder of up to \(Self.mostNotes) notes. Unpack it first."
            )
        }
        let byPath = Dictionary(files.enumerated().map { ($1.path.key, $0) }) { first, _ in first }
        // Obsidian finds a picture by its name alone, wherever in the vault it is.
        let byName = Dictionary(files.enumerated().map { ($1.path.name.lowercased(), $0) }) { first, _ in first }
        var (size, found, leftOut) = (0, [(path: FilePath, reading: CardReading)](), [String]())
        for (entry, path) in notes {
            let bytes = try zip.bytes(of: entry, atMost: Table.mostBytes)
            size += bytes.count
            try Table.checkSize(size)
            do {
                let decoded = try DecodedText(bytes, encoding: choices.encoding)
                var one = try CardReading(text: decoded.text, choices: choices) { address, words in
                    let target = FilePath(address.withoutPercentEscapes)
                    let beside = FilePath((path.parts.dropLast() + target.parts).joined(separator: "/"))
                    guard !address.holds("://"), let place = byPath[beside.key] ?? byName[target.name.lowercased()]
                    else { return nil }
                    return "\(Self.pending)\(place)\" alt=\"\(words.escapedForXML)\">"
                }
                one.doubts += [decoded.doubt].compactMap { $0 }
                found.append((path, one))
            } catch {
                guard notes.count > 1 else { throw error }
                if error.cause == .badEncoding { reading.warnings.append("“\(path.name)”: \(error.words)") }
                leftOut.append(path.name)
            }
        }
        // Where some notes mark their cards, the others are only notes.
        let isVault = found.contains { $0.reading.form == .notes }
        for (path, one) in found {
            if isVault, one.form != .notes, one.form != .labelled, path.ending == "md" {
                leftOut.append(path.name)
            } else {
                reading.add(one, from: path.name, stack: notes.count > 1 ? path.stem : "")
            }
        }
        if !leftOut.isEmpty {
            let examples = leftOut.prefix(5).map { "“\($0)”" }.joined(separator: ", ")
            reading.warnings.append(
                "Files left out because no cards were found in them: \(leftOut.count), such as \(examples).")
        }
        guard reading.cards.count <= Table.mostRows else {
            throw Invalid(.tooManyRows, "There are more than \(Table.mostRows) rows. Split the table in two.")
        }
    }

    /// The card with its pictures and sounds handed over. `ids` remembers those that have been.
    func keeping(
        _ text: CardText, in receiver: some CardReceiver, ids: inout [Int: (ID<Media>, Bool)?], losses: inout Losses
    )
        throws -> CardText
    {
        guard text.isRich else { return text }
        let sides = try [text.front, text.back].map { side in
            let pieces = side.pieces(between: Self.pending)
            return try pieces[0]
                + pieces.dropFirst().map { piece in
                    let (number, after) = (piece.prefix { $0 != "\"" }, piece.drop { $0 != ">" }.dropFirst())
                    guard let place = Int(number), files.indices.contains(place) else { return String(after) }
                    if ids[place] == nil {
                        let bytes = (try? zip.bytes(of: files[place].entry, atMost: MediaFormat.mostBytes)) ?? []
                        let name = files[place].path.name
                        ids[place] = .some(
                            try MediaFormat(of: bytes).map {
                                (try receiver.take(media: bytes, format: $0, named: name), $0.isPicture)
                            })
                    }
                    guard let (id, isPicture) = ids[place] ?? nil else {
                        losses.add(.unusableMedia, named: files[place].path.name)
                        return "[\(files[place].path.name.escapedForXML)]" + after
                    }
                    return isPicture
                        ? "<img src=\"\(id)" + piece.dropFirst(number.count) : "<audio src=\"\(id)\"></audio>" + after
                }.joined()
        }
        return text.with(front: sides[0], back: sides[1])
    }
}
