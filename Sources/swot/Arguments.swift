struct UsageError: Error {
    let description: String

    init(_ description: String) { self.description = description }
}

/// The words after a command. An option's value follows it, after a space or an equals sign.
struct Arguments {
    private(set) var plain: [String] = []
    private var values: [String: String] = [:]

    init(_ words: [String], options: Set<String> = [], flags: Set<String> = [], plainAtMost: Int = 0) throws {
        // Every command takes the settings file, so that one line runs any of them. Whatever opens the data may need
        // somewhere for the backup before an upgrade.
        let options = options.union(options.contains("--data") ? ["--config", "--backups"] : ["--config"])
        var rest = words[...]
        while let word = rest.popFirst() {
            let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            if flags.contains(word) {
                values[word] = ""
            } else if options.contains(parts[0]) {
                guard let value = parts.count == 2 ? parts[1] : rest.popFirst() else {
                    throw UsageError("\(word) needs a value.")
                }
                values[parts[0]] = value
            } else if word.hasPrefix("--") || plain.count == plainAtMost {
                throw UsageError("This command does not take “\(word.hasPrefix("--") ? parts[0] : word)”.")
            } else {
                plain.append(word)
            }
        }
    }

    subscript(option: String) -> String? { values[option] }

    func has(_ flag: String) -> Bool { values[flag] != nil }
}
