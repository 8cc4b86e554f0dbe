import FoundationEssentials
import SwotRules

/// A file of cards that has been opened. Its kind is told from its contents, not from its name.
enum CardSource {
    case package(AnkiPackage)
    case ankiText(AnkiText)
    case workbook(format: String, Sheets)
    case table(Table)

    init(path: String, name: String) throws {
        let bytes = try InputFile.start(of: path, count: Table.mostBytes + 1)
        if FileKind.isZip(bytes) {
            self = try Self.source(in: ZipFile(path: path))
        } else if FileKind.isPackageName(name) {
            throw Self.notAPackage
        } else if let export = try AnkiText(bytes, title: Self.title(of: name)) {
            self = .ankiText(export)
        } else {
            self = .table(try Table(bytes: bytes))
        }
    }

    static let notAPackage = Invalid(
        "damagedFile", "This is not an Anki package, or is cut short. Export or download it again.")

    static func title(of name: String) -> String {
        URL(filePath: name, directoryHint: .notDirectory).deletingPathExtension().lastPathComponent
    }

    private static func source(in zip: ZipFile) throws -> CardSource {
        if let package = try AnkiPackage(zip) { return .package(package) }
        if zip.has(ExcelWorkbook.mainPart) { return .workbook(format: "xlsx", try ExcelWorkbook(zip).sheets()) }
        if zip.has(OpenWorkbook.mainPart) { return .workbook(format: "ods", try OpenWorkbook.sheets(in: zip)) }
        throw Invalid(
            "unknownFormat", "This zip is not an Anki package, or an .xlsx or .ods workbook. Unpack it first.")
    }
}
