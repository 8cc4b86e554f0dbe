import SwotStore

extension Migration {
    static let groups = Migration("groups") { _ in }
}
