import FoundationEssentials
import SwotRules
import SwotStore

/// The operator's settings. `--smtp-url` is also `SWOT_SMTP_URL`, and so on, and a flag wins over a variable.
///
/// Anyone on the machine can read a command line, so secrets have only variables. `NAME_FILE` names a file to read
/// a value from, as systemd and Docker provide secrets.
struct Setup {
    private(set) var variables: [String: String] = [:]

    init(_ arguments: Arguments, options: Set<String>) throws {
        for (name, value) in ProcessInfo.processInfo.environment where name.hasPrefix("SWOT_") && !value.isEmpty {
            guard ["_PASSWORD_FILE", "_SECRET_FILE", "_DATABASE_FILE"].contains(where: name.hasSuffix) else {
                variables[name] = variables[name] ?? value
                continue
            }
            guard let file = FileManager.default.contents(atPath: value) else {
                throw Invalid("badSetting", "Cannot read “\(value)”, which \(name) names.")
            }
            variables[String(name.dropLast("_FILE".count))] = String(decoding: file, as: UTF8.self).trimmed
        }
        if arguments["--data"] != nil { variables["SWOT_DATABASE"] = nil }
        for option in options {
            guard let value = arguments[option] else { continue }
            variables["SWOT" + option.dropFirst().uppercased().swapping("-", for: "_")] = value
        }
    }

    var folder: String { variables["SWOT_DATA"] ?? "data" }

    func database() throws -> Database {
        guard let url = variables["SWOT_DATABASE"] else { return .sqlite(path: folder + "/swot.sqlite") }
        guard url.hasPrefix("postgres://") || url.hasPrefix("postgresql://") else {
            throw UsageError("--database takes a URL such as postgresql://swot@localhost/swot.")
        }
        return .postgres(url: url)
    }
}
