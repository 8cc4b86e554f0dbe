import FoundationEssentials
import SwotRules
import Synchronization

/// The system's time zones, each read once.
package final class Zones: Sendable {
    private let known = Mutex<[String: Zone]>([:])

    package init() {}

    /// With no dots, a name cannot lead out of the zones' folder.
    package static func isName(_ name: String) -> Bool {
        (1...64).contains(name.utf8.count)
            && name.unicodeScalars.allSatisfy {
                $0.isASCIILetter || $0.isASCIIDigit || "/_+-".unicodeScalars.contains($0)
            }
    }

    /// A zone that this system does not have is taken to keep the offset that the device last reported.
    package func zone(named name: String, utcOffset: Int) -> Zone { zone(named: name) ?? Zone(utcOffset: utcOffset) }

    package func zone(named name: String) -> Zone? {
        if let zone = known.withLock({ $0[name] }) { return zone }
        guard Self.isName(name), let file = FileManager.default.contents(atPath: "/usr/share/zoneinfo/" + name),
            let zone = Zone(tzif: Array(file))
        else { return nil }
        known.withLock { $0[name] = zone }
        return zone
    }
}
