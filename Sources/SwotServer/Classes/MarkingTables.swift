import SwotStore

extension Migration {
    static let marking = Migration("sittings and corrected marks") { _ in }
}
