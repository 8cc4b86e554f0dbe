import FoundationEssentials
import SwotRules
import SwotServer
import SwotStore

/// The operator's settings. `--smtp-url` is also `SWOT_SMTP_URL`, in the environment or in the settings file. A flag
/// wins over the environment, and the environment over the file.
///
/// Anyone on the machine can read a command line, so secrets have no flags. `NAME_FILE` names a file to read a value
/// from, as systemd and Docker provide secrets.
struct Setup {
    private(set) var variables: [String: String] = [:]

    init(_ arguments: Arguments) throws {
        let environment = ProcessInfo.processInfo.environment.filter { $0.key.hasPrefix("SWOT_") && !$0.value.isEmpty }
        if let path = arguments["--config"] ?? environment["SWOT_CONFIG"] { try add(SettingsFile.read(path)) }
        try add(environment)
        if arguments["--data"] != nil { variables["SWOT_DATABASE"] = nil }
        for option in ServeCommand.options {
            if let value = arguments[option] { variables[Self.variable(for: option)] = value }
        }
    }

    static func variable(for name: String) -> String {
        let name = name.drop { $0 == "-" }.uppercased().swapping("-", for: "_")
        return name.hasPrefix("SWOT_") ? name : "SWOT_" + name
    }

    static func namesAFile(_ name: String) -> Bool {
        ["_PASSWORD_FILE", "_SECRET_FILE", "_DATABASE_FILE", "_TOKEN_FILE"].contains(where: name.hasSuffix)
    }

    private mutating func add(_ settings: [String: String]) throws {
        // In this order, `NAME_FILE` comes after `NAME` and wins.
        for (name, value) in settings.sorted(by: <) where !value.isEmpty {
            guard Self.namesAFile(name) else {
                variables[name] = value
                continue
            }
            guard let file = FileManager.default.contents(atPath: value) else {
                throw Invalid("badSetting", "Cannot read “\(value)”, which \(name) names.")
            }
            variables[String(name.dropLast("_FILE".count))] = String(decoding: file, as: UTF8.self).trimmed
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

    func backups() throws -> Backups { try Backups(variables, dataFolder: folder) }
}
