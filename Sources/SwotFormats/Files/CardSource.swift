import FoundationEssentials
import SwotRules

/// A file that has been opened by the reader that explains it best. A dry run and an import both start here.
package enum ImportSource {
    case questions(QuestionFile)
    case cards(CardSource)

    /// The kind of file is told from its contents, not from its name.
    package init(path: String, name: String, choices: ImportChoices, questions given: QuestionChoices? = nil) throws {
        func questions() throws -> ImportSource? {
            guard !choices.insistsOnCards else { return nil }
            return try QuestionFile.readIfQuestions(
                at: path, choices: given ?? QuestionChoices(encoding: choices.encoding)
            )
            .map(Self.questions)
        }
        let bytes = try InputFile.start(of: path, count: Table.mostBytes + 1)
        guard FileKind.isZip(bytes) else {
            guard !FileKind.isPackageName(name) else { throw CardSource.notAPackage }
            self =
                try questions() ?? .cards(CardSource(text: bytes, title: CardSource.title(of: name), choices: choices))
            return
        }
        let zip = try ZipFile(path: path)
        if let package = try AnkiPackage(zip) {
            self = .cards(CardSource(format: "anki", content: .package(package)))
        } else if let (format, sheets) = try Sheets.read(zip) {
            if QuestionFile.couldBe(in: sheets), let found = try questions() {
                self = found
            } else {
                let reading = try sheets.reading(by: choices)
                self = .cards(CardSource(format: format, content: .rows(reading, nil)))
            }
        } else if let found = try questions() {
            self = found
        } else {
            let folder = try NoteFolder(zip, names: ZipFile.names(at: path), choices: choices)
            self = .cards(CardSource(format: "zip", content: .rows(folder.reading, folder)))
        }
    }
}

/// A file of cards.
package struct CardSource {
    enum Content {
        case package(AnkiPackage)
        case ankiText(AnkiText)
        case rows(CardReading, NoteFolder?)
    }

    static let notAPackage = Invalid(
        .damagedFile, "This is not an Anki package, or is cut short. Export or download it again.")

    let format: String
    let content: Content
    /// About the encoding of Anki's text.
    var doubt: Doubt?

    static func title(of name: String) -> String {
        URL(filePath: name, directoryHint: .notDirectory).deletingPathExtension().lastPathComponent
    }
}

extension CardSource {
    fileprivate init(text bytes: [UInt8], title: String, choices: ImportChoices) throws {
        try Table.checkSize(bytes.count)
        let decoded = try DecodedText(bytes, encoding: choices.encoding)
        if !choices.insistsOnCards, let notes = try AnkiText(decoded.text, title: title) {
            self.init(format: "anki-text", content: .ankiText(notes), doubt: decoded.doubt)
            return
        }
        var reading = try CardReading(text: decoded.text, choices: choices)
        if let doubt = decoded.doubt { reading.doubts.insert(doubt, at: 0) }
        let isCSV = [.comma, .semicolon].contains(reading.separator)
        let format =
            reading.form != .table ? reading.form.rawValue : reading.separator == .tab ? "tsv" : isCSV ? "csv" : "text"
        self.init(format: format, content: .rows(reading, nil))
    }
}
