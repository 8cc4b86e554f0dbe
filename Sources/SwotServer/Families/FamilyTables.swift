import SwotStore

extension Migration {
    static let families = Migration("families") { _ in }
}
