import SwotStore

extension Migration {
    static let syncHistory = Migration("the history of each cursor") { _ in }
}
