/// One writer and a few readers. A transaction is a closure: it takes effect whole, or not at all if it throws.
public final class Store: Sendable {
    private static let readerCount = 3

    public let migrations: [Migration]
    private let writer: Worker
    private let readers: [Worker]
    private let longReader: Worker
    private let onCommit: @Sendable (any Sendable) -> Void

    /// Opens the database and brings it up to date. `onCommit` gets the notes that transactions leave.
    public init(
        _ database: Database, migrations: [Migration], reactions: Reactions = Reactions(),
        onCommit: @escaping @Sendable (any Sendable) -> Void = { _ in }
    ) async throws {
        (self.migrations, self.onCommit) = (migrations, onCommit)
        try await Worker(database, isWriter: true, isPatient: true).perform { db in
            try db.takeYourTime()
            try db.migrate(through: migrations)
        }
        writer = try Worker(database, isWriter: true, reactions: reactions)
        readers = try (0..<Self.readerCount).map { _ in try Worker(database, isWriter: false, reactions: reactions) }
        longReader = try Worker(database, isWriter: false, isPatient: true, reactions: reactions)
    }

    /// Returns once the change is safely on disk. The work may be run twice, so it must change nothing but the database.
    public func write<Value: Sendable>(_ work: @escaping @Sendable (Transaction) throws -> Value) async throws -> Value
    {
        let (value, notes) = try await writer.perform { (try work($0), $0.followUps.notes) }
        notes.forEach(onCommit)
        return value
    }

    /// For reading a whole history. Such reads wait for each other, and nothing else waits for them.
    public func readAtLength<Value: Sendable>(_ work: @escaping @Sendable (Transaction) throws -> Value) async throws
        -> Value
    {
        try await longReader.perform(work)
    }

    /// Sees every write that had returned before it was called.
    public func read<Value: Sendable>(_ work: @escaping @Sendable (Transaction) throws -> Value) async throws -> Value {
        try await (readers.first { !$0.isBusy } ?? readers[Int.random(in: readers.indices)]).perform(work)
    }
}
