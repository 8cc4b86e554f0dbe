import SwotFormats
import SwotRules
import Synchronization

/// The system's time zones, each looked up once.
package final class Zones: Sendable {
    private let known = Mutex<[String: Zone]>([:])

    package init() {}

    /// A zone that this system does not have is taken to keep the offset that the device last reported.
    package func zone(named name: String, utcOffset: Int) -> Zone { zone(named: name) ?? Zone(utcOffset: utcOffset) }

    package func zone(named name: String) -> Zone? {
        if let zone = known.withLock({ $0[name] }) { return zone }
        guard let zone = Zone(named: name) else { return nil }
        known.withLock { $0[name] = zone }
        return zone
    }
}
