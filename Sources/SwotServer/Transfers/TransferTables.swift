import SwotStore

extension Migration {
    static let transfers = Migration("transfers") { _ in }
}
