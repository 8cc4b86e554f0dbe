import SwotFormats
import SwotRules

/// The flags of `swot import` that say what the app's preview asks.
struct ImportFlags {
    static let options: Set = [
        "--format", "--encoding", "--separator", "--card-separator", "--sheet", "--headings", "--front", "--back",
        "--tags", "--stack", "--join-lines", "--faults", "--answers", "--changes",
    ]
    static let switches: Set = ["--skip-duplicates", "--restore-deleted"]
    private static let mostSheets = 500

    let choices: ImportChoices
    let questionTables: [TableChoice]
    let insistsOnQuestions: Bool

    init(_ arguments: Arguments) throws {
        func number(_ flag: String, allowsNone: Bool = false) throws -> Int? {
            guard let text = arguments[flag] else { return nil }
            if allowsNone, text == "none" { return 0 }
            guard let number = Int(text), (1...1_000_000).contains(number) else {
                throw UsageError("\(flag) takes a number, counted from 1\(allowsNone ? ", or “none”" : "").")
            }
            return number
        }
        func column(_ flag: String, allowsNone: Bool = false) throws -> JSON {
            try number(flag, allowsNone: allowsNone).map { $0 - 1 }.json
        }
        func isFirst(_ flag: String, of words: String...) throws -> JSON {
            guard let text = arguments[flag] else { return .null }
            guard words.contains(text) else { throw UsageError("\(flag) takes “\(words[0])” or “\(words[1])”.") }
            return (text == words[0]).json
        }
        let table = JSON.fields([
            "headingRow": try number("--headings", allowsNone: true).json, "front": try column("--front"),
            "back": try column("--back"), "tags": try column("--tags", allowsNone: true),
            "stack": try column("--stack", allowsNone: true),
            "joinsLines": try isFirst("--join-lines", of: "yes", "no"),
            "answers": arguments["--answers"].json,
        ])
        let sheet = try number("--sheet")
        let tables = JSON.array((1...Self.mostSheets).map { sheet ?? $0 == $0 ? table : ["leftOut": true.json] })
        insistsOnQuestions = arguments["--format"] == "questions"
        let json = JSON.fields([
            "format": insistsOnQuestions ? .null : arguments["--format"].json, "encoding": arguments["--encoding"].json,
            "separator": arguments["--separator"].json, "cardSeparator": arguments["--card-separator"].json,
            "tables": tables, "skipFaults": try isFirst("--faults", of: "skip", "stop"),
            "skipDuplicates": arguments.has("--skip-duplicates").json, "changes": arguments["--changes"].json,
            "restoreDeleted": arguments.has("--restore-deleted").json,
        ])
        do {
            (choices, questionTables) = (try ImportChoices(json: json), try [TableChoice](json: tables))
        } catch {
            throw UsageError(error.message)
        }
    }
}
