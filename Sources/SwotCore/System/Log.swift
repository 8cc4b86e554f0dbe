import Glibc
import SwotRules
import Synchronization

/// The log, which is standard error. No secret goes in it, and nothing that a learner typed.
package enum Log {
    package enum Level: String, Sendable {
        case info, error
    }

    fileprivate static let isStructured = Atomic(false)

    /// From now on each line is a JSON object. Until then it is a sentence for whoever typed the command.
    package static func structure() { isStructured.store(true, ordering: .relaxed) }
}

/// Writes one line to the log.
package func log(_ message: String, as level: Log.Level = .error, _ details: JSON = [:]) {
    let record: JSON = ["time": Clock.system.now.json, "level": level.rawValue.json, "message": message.json]
    let line = Log.isStructured.load(ordering: .relaxed) ? record.adding(details).text : message
    let bytes = Array((line + "\n").utf8)
    _ = write(STDERR_FILENO, bytes, bytes.count)
}
