import SwotStore

extension Migration {
    static let classes = Migration("classes") { _ in }
}
