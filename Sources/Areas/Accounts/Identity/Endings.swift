import SwotCore
import SwotRules
import SwotStore

/// Something that was ended on purpose, and that a restore must not bring back.
///
/// That the newer data lacks a thing is no proof, since that data may itself have gone back in time. So each ending
/// leaves a mark. A mark is a hash: it names nobody, but whoever holds the thing can look for it.
package struct Ending {
    package let mark: String

    /// The words are part of the stored data.
    package init(_ words: String) { mark = String(Secret.hash(words).prefix(32)) }

    package static func account(_ id: ID<Account>) -> Ending { Ending("account \(id)") }

    package static func password(_ hash: String, of account: ID<Account>) -> Ending {
        Ending("password \(account) \(hash)")
    }

    package static func email(_ address: String, of account: ID<Account>) -> Ending {
        Ending("email \(account) \(address)")
    }

    package static func friendship(_ one: ID<Account>, _ other: ID<Account>) -> Ending {
        Ending("friendship \(min(one, other)) \(max(one, other))")
    }

    package static func parent(_ parent: ID<Account>, of child: ID<Account>) -> Ending {
        Ending("parent \(parent) \(child)")
    }
}

extension Transaction {
    package func noteEnding(_ ending: Ending) throws {
        try run("INSERT INTO endings (mark) VALUES (\(ending.mark)) ON CONFLICT DO NOTHING")
    }

    package func hasEnded(_ ending: Ending) throws -> Bool {
        try exists("SELECT 1 FROM endings WHERE mark = \(ending.mark)")
    }
}
