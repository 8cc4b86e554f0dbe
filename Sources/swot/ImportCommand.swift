import FoundationEssentials
import Glibc
import SwotRules

/// Reads a file with the same rules as the app, and shows what it would import.
struct ImportCommand {
    private let path: String
    private let wantsJSON: Bool

    init(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--dry-run", "--json"], plainAtMost: 1)
        guard let path = arguments.plain.first else { throw UsageError("Name the file to read.") }
        guard arguments.has("--dry-run") else {
            throw UsageError("Add --dry-run to check a file here. To keep its cards, import it in the app.")
        }
        (self.path, wantsJSON) = (path, arguments.has("--json"))
    }

    func run() throws {
        let table = try Table(bytes: try contents())
        let found = TableCards(table)
        if let fault = found.faults.first { throw fault }
        guard wantsJSON else {
            for card in found.cards {
                print("\(card.text.front.debugDescription) → \(card.text.back.debugDescription)")
            }
            for warning in found.warnings { print("Note: \(warning)") }
            return print("Cards: \(found.cards.count). Nothing was stored.")
        }
        let stack = URL(filePath: path).deletingPathExtension().lastPathComponent
        let format: JSON =
            table.separator == .tab ? "tsv" : [.comma, .semicolon].contains(table.separator) ? "csv" : "text"
        let report: JSON = [
            "format": format, "cards": .array(found.cards.map { $0.text.json.adding(["stack": stack.json]) }),
            "questions": [], "media": 0.json, "reviews": 0.json, "warnings": found.warnings.json,
        ]
        print(report.text)
    }

    /// Reads one byte past the limit at most, so that a huge file is refused without being read.
    private func contents() throws -> [UInt8] {
        func failure() -> Invalid { Invalid("unreadable", "Cannot read \(path): \(String(cString: strerror(errno))).") }
        guard let file = fopen(path, "rb") else { throw failure() }
        defer { fclose(file) }
        let bytes = [UInt8](unsafeUninitializedCapacity: Table.mostBytes + 1) { buffer, count in
            count = fread(buffer.baseAddress, 1, Table.mostBytes + 1, file)
        }
        guard ferror(file) == 0 else { throw failure() }
        return bytes
    }
}
