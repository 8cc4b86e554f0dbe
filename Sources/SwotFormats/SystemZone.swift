import CICal
import SwotRules
import Synchronization

extension Zone {
    /// libical loads and extends its zones as they are used, so it is asked by one thread at a time.
    private static let library = Mutex(())

    /// With no dots, a name cannot lead out of the zones' folder.
    public static func isName(_ name: String) -> Bool {
        (1...64).contains(name.utf8.count)
            && name.unicodeScalars.allSatisfy {
                $0.isASCIILetter || $0.isASCIIDigit || "/_+-".unicodeScalars.contains($0)
            }
    }

    /// One of the system's zones, such as Europe/London.
    public init?(named name: String) {
        guard Self.isName(name),
            let address = Self.library.withLock({ _ in
                icaltimezone_get_builtin_timezone(name).map { Int(bitPattern: $0) }
            })
        else { return nil }
        self.init { time in
            Self.library.withLock { _ in
                var utc = icaltime_from_timet_with_zone(
                    Int(time.milliseconds / 1000), 0, icaltimezone_get_utc_timezone())
                return Int(icaltimezone_get_utc_offset_of_utc_time(OpaquePointer(bitPattern: address), &utc, nil)) / 60
            }
        }
    }
}
