import Glibc
import SwotRules

/// The questions in a file of any kind that a bank can import. The kind is told from the contents, not from the name.
package struct QuestionFile: Sendable {
    package struct Entry: Sendable {
        /// Such as "Row 4" or "Line 12".
        package let place: String
        /// The id or name that the file gives it.
        package let label: String
        package var question: Question
        /// How it differs from what the file had.
        package var notes: [String]
    }

    /// A row or a question that cannot be used.
    package struct Fault: Sendable {
        package let place: String
        package let start: String
        package let cause: String

        package var message: String { place + (start.isEmpty ? "" : " (“\(start)”)") + " cannot be used. " + cause }
    }

    package static let mostBytes = 50 << 20
    package static let mostQuestions = 50_000

    package internal(set) var format = ""
    package internal(set) var entries: [Entry] = []
    package internal(set) var faults: [Fault] = []
    /// What was assumed or passed over in the file as a whole.
    package internal(set) var warnings: [String] = []
    /// By the names that the questions' figures use.
    package internal(set) var pictures: [String: BankPicture] = [:]
    /// How each table was read, in order.
    package internal(set) var tables: [TableLayout] = []
    /// False for a table that could as well hold flashcards.
    package internal(set) var isSurelyQuestions = false

    /// `choices` overrule what was detected, for each table in turn.
    package static func read(_ bytes: [UInt8], choices: [TableChoice] = []) throws -> QuestionFile {
        guard bytes.count <= mostBytes else {
            throw Invalid("tooBig", "The file is bigger than \(mostBytes >> 20) MB. Split it into smaller ones.")
        }
        let intake = Intake(choices: choices)
        intake.file.format = try read(bytes, into: intake, mayBeBundle: true)
        return intake.finish()
    }

    /// Gives `nil` for a file that is better read as cards, or whose faults the reader of cards will name.
    package static func readIfQuestions(at path: String) throws -> QuestionFile? {
        // A pipe can be read only once, and is left to the reader of cards.
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
        guard let start = try? InputFile.start(of: path, count: 4) else { return nil }
        if start.starts(with: zipMark) {
            guard let names = try? ZipFile.names(at: path), !names.contains(where: { $0.hasPrefix("collection.anki") })
            else { return nil }
        }
        let bytes = try InputFile.start(of: path, count: mostBytes + 1)
        guard bytes.count <= mostBytes else { return nil }
        let intake = Intake(choices: [], isOnlyIfSure: true)
        do {
            intake.file.format = try read(bytes, into: intake, mayBeBundle: true)
        } catch {
            if intake.file.isSurelyQuestions { throw error }
        }
        return intake.file.isSurelyQuestions ? intake.finish() : nil
    }

    /// As if the file had asked for every question to be shuffled.
    package mutating func shuffleOptions() {
        for place in entries.indices { entries[place].question.shuffles = entries[place].question.canShuffle }
        warnings.removeAll { $0 == Self.alwaysFirst }
    }

    static let alwaysFirst =
        "The right option is always the first, and options keep their order unless you ask for shuffling."
    private static let zipMark: [UInt8] = [0x50, 0x4B, 3, 4]

    /// Gives the format's name.
    private static func read(_ bytes: [UInt8], into intake: Intake, mayBeBundle: Bool) throws -> String {
        if bytes.starts(with: zipMark) {
            return try ZipFile.open(bytes) { zip, names in
                if zip.has(ExcelWorkbook.mainPart) {
                    let workbook = try ExcelWorkbook(zip)
                    try QuestionTable.read(workbook.sheets(), pictures: workbook.pictures(), into: intake)
                    return "xlsx"
                }
                if zip.has(OpenWorkbook.mainPart) {
                    if names.contains(where: { $0.hasPrefix("Pictures/") }) {
                        intake.warn("Pictures inside an .ods workbook are not read. Save it as .xlsx to bring them.")
                    }
                    try QuestionTable.read(OpenWorkbook.sheets(in: zip), pictures: [], into: intake)
                    return "ods"
                }
                guard mayBeBundle, !zip.has("word/document.xml") else {
                    throw Invalid(
                        "unknownFormat",
                        "This is not a workbook. Copy its questions and paste them, or save it as text.")
                }
                try readBundle(zip, names: names, into: intake)
                return "zip"
            }
        }
        let (text, encoding) = try TextEncoding.decode(bytes)
        guard text.utf8.contains(where: { $0 > 32 }) else {
            throw Invalid("noRows", "There is nothing here to import. Add some questions.")
        }
        if encoding == .windows1252 {
            intake.warn("The file was read as Windows-1252. If letters look wrong, save it as UTF-8.")
        }
        if MoodleReader.recognises(text) {
            intake.file.isSurelyQuestions = true
            try MoodleReader.read(text, into: intake)
            return "moodle"
        }
        let table = QuestionTable.Delimited(text)
        if !table.hasHeadings {
            var lineEnds = 0
            let sample = text.utf8.prefix { byte in
                if byte == 10 || byte == 13 { lineEnds += 1 }
                return lineEnds < 2000
            }
            let start = String(decoding: sample, as: UTF8.self).lines
            let isGIFT = GIFTBlocks(start).isLikely
            if isGIFT || AikenReader(start).isLikely {
                intake.file.isSurelyQuestions = true
                let lines = text.lines
                try isGIFT ? GIFTReader.read(GIFTBlocks(lines), into: intake) : AikenReader(lines).read(into: intake)
                return isGIFT ? "gift" : "aiken"
            }
        }
        try table.read(into: intake)
        return table.separator == .tab ? "tsv" : "csv"
    }

    /// A zip of one or more files of questions, with their pictures.
    private static func readBundle(_ zip: ZipFile, names: [String], into intake: Intake) throws {
        let paths = names.map { FilePath($0.swapping("\\", for: "/")) }
        let files = Swift.zip(names, paths).filter { !$1.isClutter && !$1.text.hasSuffix("/") }
        let sources = files.filter {
            ["csv", "tsv", "txt", "xlsx", "ods", "gift", "xml"].contains($1.ending) && $1.stem.squashed != "readme"
        }
        guard (1...50).contains(sources.count), files.count <= 20_000 else {
            throw Invalid(
                "unknownFormat",
                "This zip must hold from 1 to 50 files of questions, such as a CSV file or a workbook, and their pictures."
            )
        }
        var left = 2 * mostBytes
        func unpack(_ name: String, atMost limit: Int) throws -> [UInt8] {
            guard left > 0 else {
                throw Invalid("tooBig", "This zip unpacks to more than \(mostBytes >> 19) MB. Split it up.")
            }
            var bytes: [UInt8] = []
            defer { left -= bytes.count }
            try zip.read(name, atMost: limit) { bytes += $0 }
            return bytes
        }
        for (name, path) in files where Intake.pictureEndings.contains(path.ending) {
            intake.offer(path.text) { try BankPicture(unpack(name, atMost: BankPicture.mostBytes)) }
        }
        defer { intake.withdrawOffers() }
        for (name, path) in sources {
            intake.source = sources.count > 1 ? "“\(path.name)”" : ""
            intake.folder = path.parts.dropLast().joined(separator: "/")
            _ = try read(unpack(name, atMost: mostBytes), into: intake, mayBeBundle: false)
        }
    }
}
