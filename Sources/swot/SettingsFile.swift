import FoundationEssentials
import SwotRules

/// A file of `NAME=value` lines, with `#` before a comment. A name is a variable's, or an option's.
enum SettingsFile {
    /// Gives the settings by their variables' names.
    static func read(_ path: String) throws -> [String: String] {
        guard let data = FileManager.default.contents(atPath: path) else {
            throw Invalid(.badSetting, "Cannot read the settings file “\(path)”.")
        }
        guard let text = String(validating: data, as: UTF8.self), !data.contains(0) else {
            throw Invalid(.badSetting, "The settings file “\(path)” is not in UTF-8. Save it as UTF-8.")
        }
        var settings: [String: String] = [:]
        let lines = text.swapping("\u{FEFF}", for: "").split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        for (index, whole) in lines.enumerated() {
            func fault(_ cause: String) -> Invalid { Invalid(.badSetting, "\(path), line \(index + 1): \(cause)") }
            let line = String(whole).trimmed
            guard !line.isEmpty, !line.hasPrefix("#") else { continue }
            guard let sign = line.firstIndex(of: "=") else { throw fault("Write a setting as NAME=value.") }
            let typed = String(line[..<sign]).trimmed
            let name = Setup.variable(for: typed.hasPrefix("export ") ? String(typed.dropFirst(7)).trimmed : typed)
            // What is not a name may be part of a secret.
            guard typed.allSatisfy({ $0.isLetter || $0.isNumber || "_- ".contains($0) }) else {
                throw fault("Write a setting as NAME=value.")
            }
            guard SettingNames.isKnown(name) else { throw fault("There is no setting called \(typed).") }
            guard let value = value(String(line[sign...].dropFirst()).trimmed) else {
                throw fault("The value of \(typed) opens a quotation mark that does not close at its end.")
            }
            guard settings.updateValue(value, forKey: name) == nil else { throw fault("\(typed) is set twice.") }
        }
        return settings
    }

    private static func value(_ text: String) -> String? {
        guard let quote = text.first, quote == "\"" || quote == "'" else {
            return text.hasPrefix("#") ? "" : text.swapping("\t#", for: " #").pieces(between: " #")[0].trimmed
        }
        guard let end = text.dropFirst().firstIndex(of: quote) else { return nil }
        let rest = String(text[end...].dropFirst()).trimmed
        return rest.isEmpty || rest.hasPrefix("#") ? String(text[..<end].dropFirst()) : nil
    }
}
