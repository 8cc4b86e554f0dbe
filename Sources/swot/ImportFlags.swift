import SwotFormats
import SwotRules

/// The flags of `swot import` that say what the app's preview asks.
struct ImportFlags {
    static let options: Set = [
        "--format", "--encoding", "--separator", "--card-separator", "--sheet", "--headings", "--front", "--back",
        "--tags", "--stack", "--join-lines", "--faults", "--answers", "--changes", "--columns", "--count-from",
        "--commas",
    ]
    static let switches: Set = ["--skip-duplicates", "--restore-deleted"]
    private static let mostSheets = 500

    let choices: ImportChoices
    let questions: QuestionChoices
    let insistsOnQuestions: Bool
    /// For a class list, which is read only when asked for.
    let names: NameChoices?
    let sheet: Int?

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
        let format = arguments["--format"] ?? ""
        let (isNames, columns) = (format == "names", arguments["--columns"]?.pieces(between: ",").map(\.trimmed))
        let questionForm = format == "table" ? nil : QuestionChoices.Form(rawValue: format)
        insistsOnQuestions = format == "questions" || questionForm != nil || columns != nil && !isNames
        let table = JSON.fields([
            "roles": isNames ? .null : columns.json,
            "countsFrom": arguments["--count-from"].map { Int($0) ?? -1 }.json,
            "headingRow": try number("--headings", allowsNone: true).json, "front": try column("--front"),
            "back": try column("--back"), "tags": try column("--tags", allowsNone: true),
            "stack": try column("--stack", allowsNone: true),
            "joinsLines": try isFirst("--join-lines", of: "yes", "no"),
            "answers": arguments["--answers"].json,
        ])
        let sheet = try number("--sheet")
        self.sheet = sheet
        let tables = JSON.array((1...Self.mostSheets).map { sheet ?? $0 == $0 ? table : ["leftOut": true.json] })
        let json = JSON.fields([
            "encoding": arguments["--encoding"].json,
            "separator": arguments["--separator"].json, "cardSeparator": arguments["--card-separator"].json,
            "tables": tables, "skipFaults": try isFirst("--faults", of: "skip", "stop"),
            "skipDuplicates": arguments.has("--skip-duplicates").json, "changes": arguments["--changes"].json,
            "restoreDeleted": arguments.has("--restore-deleted").json,
        ])
        do {
            let cardForm = insistsOnQuestions || isNames ? nil : arguments["--format"]
            choices = try ImportChoices(json: json.adding(["format": cardForm.json]))
            let form = format == "table" ? .table : questionForm
            questions = try QuestionChoices(json: json.adding(["format": form.json]))
            let list: JSON = [
                "commas": arguments["--commas"].json, "separator": json["separator"], "headingRow": table["headingRow"],
                "columns": columns.map { $0.map { (Int(UInt16($0) ?? 0)) - 1 } }.json,
            ]
            names = isNames ? try NameChoices(json: list) : nil
        } catch {
            throw UsageError(error.message)
        }
    }
}
