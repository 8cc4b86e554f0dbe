import SwotStore

extension Migration {
    /// `parent` refers to nothing, since a device that sends all it has again may send a stack before its parent.
    static let stackTree = Migration("stacks inside stacks") { db in
        try db.run("ALTER TABLE stacks ADD COLUMN parent TEXT")
    }
}
