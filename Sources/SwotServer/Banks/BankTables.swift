import SwotStore

extension Migration {
    static let banks = Migration("banks") { _ in }
}
