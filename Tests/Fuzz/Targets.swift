import Glibc

@testable import SwotFormats
@testable import SwotRules

// libFuzzer's way in to the parsers. fuzz/parsers.py builds this, and names the target in SWOT_FUZZ.
// A parser may refuse anything. It may not crash, hang or use up memory.

private let target = getenv("SWOT_FUZZ").map { String(cString: $0) } ?? ""

private final class Bin: CardReceiver {
    func take(_ type: NoteType) {}
    func expect(cards: Int) {}
    func take(_ card: ImportedCard) { _ = (card.text.plain(.front), card.text.media) }
    func take(media bytes: [UInt8], format: MediaFormat, named name: String) -> ID<Media> { ID { 1 } }
}

/// A changed byte only breaks a zip's checksum. So an input can be names and contents in turn, which are zipped here.
private func parts(of bytes: [UInt8]) -> [(path: String, bytes: [UInt8])] {
    let pieces = bytes.split(separator: Array("<PART>".utf8), omittingEmptySubsequences: false)
    return stride(from: 1, to: pieces.count, by: 2).map {
        (String(decoding: pieces[$0 - 1], as: UTF8.self), Array(pieces[$0]))
    }
}

private func file(from bytes: [UInt8]) throws -> [UInt8] {
    let parts = parts(of: bytes)
    return parts.isEmpty ? bytes : try CoursePackage.zip(parts)
}

private func withPath(to bytes: [UInt8], _ read: (String) throws -> Void) rethrows {
    let path = "input-\(getpid())"
    let file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
    _ = write(file, bytes, bytes.count)
    close(file)
    defer { unlink(path) }
    try read(path)
}

private func parse(_ bytes: [UInt8]) throws {
    let text = String(decoding: bytes, as: UTF8.self)
    switch target {
    case "events":
        let json = try JSON(parsing: bytes)
        let again = try? JSON(parsing: json.bytes)
        precondition(again?.text == json.text, "What was written does not read back the same.")
        _ = (try? Event(json: json, sentBy: ID { 1 }, place: 0)).map { ($0.json, $0.awards, $0.day) }
        _ = ((try? Card(json: json))?.json, (try? Stack(json: json))?.json, (try? Question(json: json))?.json)
    case "words":
        _ = (
            Instant(text)?.description, Day(text)?.description, ID<Card>(text), SearchWords.of(text),
            RichText(text).plain
        )
        let card = CardText(storedFront: text, back: text, tags: [], isRich: true)
        _ = (card.plain(.front), card.media)
    case "media": _ = (PictureHeader(bytes), MediaFormat(of: bytes), try? BankPicture(bytes))
    case "templates":
        _ = try? Protobuf(bytes[...]).fractions(1)
        var type = NoteType.builtIn(orBasic: .basic)
        (type.id, type.css, type.templates[0].front, type.templates[0].back) = (ID { 1 }, text, text, text)
        let (layout, note) = (
            CardLayout(type), Note(id: ID { 1 }, type: type.id, fields: [text], isRich: true, tags: [])
        )
        _ = (layout.text(of: note, ordinal: 0, deck: ""), layout.html(.back, of: note, ordinal: 0, deck: ""))
    case "cards", "workbooks", "packages":
        try withPath(to: file(from: bytes)) { path in
            if case .cards(let source) = try ImportSource(path: path, name: "Input", choices: ImportChoices()) {
                _ = try? CardFile(source, name: "Input", choices: ImportChoices())
            }
            _ = try CardImport(path: path, name: "Input", choices: ImportChoices(), into: Bin())
        }
        if target == "workbooks" { _ = try QuestionFile.read(file(from: bytes)) }
    case "notes":
        for form in CardForm.allCases {
            var choices = ImportChoices()
            choices.form = form
            _ = (try? CardReading(text: text, choices: choices))?.preview(by: choices)
        }
        _ = try NameList(text).preview
    case "numbers":
        for number in [0, -2.5, 0.285, 46082.75, 1e-7, 9e14] {
            _ = NumberFormat(code: text).text(of: number, countsFrom1904: false)
        }
    case "questions": _ = try QuestionFile.read(file(from: bytes))
    case "lists": try AikenReader(text.lines).read(into: Intake())
    case "qti": try QTIReader.read(bytes, into: Intake())
    case "courses": _ = try CoursePackage(files: parts(of: bytes))
    case "reviews": try withPath(to: bytes) { _ = try ReviewLog(path: $0) }
    default: fatalError("There is no target called “\(target)”.")
    }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func tryInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    try? parse(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
