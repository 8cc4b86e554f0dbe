import SwotRules
import SwotStore

/// Something that was ended on purpose, and that a restore must not bring back.
///
/// That the newer data lacks a thing is no proof, since that data may itself have gone back in time. So each ending
/// leaves a mark. A mark is a hash: it names nobody, but whoever holds the thing can look for it.
enum Ending {
    case account(ID<Account>)
    case password(String, of: ID<Account>)
    case email(String, of: ID<Account>)
    case friendship(ID<Account>, ID<Account>)
    case parent(ID<Account>, of: ID<Account>)
    case membership(ID<Group>, ID<Account>)
    case group(ID<Group>)
    case announcement(String)
    case series(ID<MeetupSeries>)
    case message(ID<Message>)

    /// These words are part of the stored data.
    var mark: String {
        let words =
            switch self {
            case .account(let id): "account \(id)"
            case .password(let hash, let account): "password \(account) \(hash)"
            case .email(let address, let account): "email \(account) \(address)"
            case .friendship(let one, let other): "friendship \(min(one, other)) \(max(one, other))"
            case .parent(let parent, let child): "parent \(parent) \(child)"
            case .membership(let group, let account): "membership \(group) \(account)"
            case .group(let id): "group \(id)"
            case .announcement(let id): "announcement \(id)"
            case .series(let id): "series \(id)"
            case .message(let id): "message \(id)"
            }
        return String(Secret.hash(words).prefix(32))
    }
}

extension Transaction {
    func noteEnding(_ ending: Ending) throws {
        try run("INSERT INTO endings (mark) VALUES (\(ending.mark)) ON CONFLICT DO NOTHING")
    }

    func hasEnded(_ ending: Ending) throws -> Bool { try exists("SELECT 1 FROM endings WHERE mark = \(ending.mark)") }
}
