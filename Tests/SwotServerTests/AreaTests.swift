import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer
@testable import SwotStore

struct AreaTests {
    @Test(arguments: Engine.allCases)
    func everyTableHasOneOwner(on engine: Engine) async throws {
        let store = try await School(on: engine).server.services.store
        let tables = try await store.read { try $0.tables().map(\.name) }.filter { $0 != "migrations" }
        let owned = Area.all.flatMap { $0.features.flatMap(\.value) }
        #expect(owned.sorted() == tables.sorted())
    }

    @Test(arguments: Engine.allCases)
    func aReactionThatRefusesUndoesTheWholeTransaction(on engine: Engine) async throws {
        struct Counted: Happening {
            typealias Answer = Int
            let upTo: Int
        }
        let reactions = Reactions([
            .to(Counted.self) { db, _ in try db.value("SELECT COUNT(*) FROM things") ?? 0 },
            .to(Counted.self) { _, counted in
                guard counted.upTo < 5 else { throw Invalid(.tooMany, "Too many.") }
                return counted.upTo
            },
        ])
        let things = Migration("things") { try $0.run("CREATE TABLE things (number BIGINT)") }
        let store = try await Store(engine.freshDatabase(), migrations: [things], reactions: reactions)
        func add(_ number: Int) async throws -> [Int] {
            try await store.write { db in
                try db.run("INSERT INTO things VALUES (\(number))")
                return try db.raise(Counted(upTo: number))
            }
        }
        #expect(try await add(3) == [1, 3])
        await #expect(throws: Invalid.self) { try await add(5) }
        #expect(try await add(4) == [2, 4])
    }

    @Test func aHappeningThatNobodyHearsIsAFault() async throws {
        struct Unheard: Happening {}
        let store = try await Store(Engine.sqlite.freshDatabase(), migrations: [])
        await #expect(throws: StoreError.self) { try await store.write { try $0.raise(Unheard()) } }
    }
}
