import SwotStore

extension Migration {
    static let library = Migration("library") { _ in }
}
