import SwotStore

extension Migration {
    static let reach = Migration("who may reach whom") { _ in }
}
